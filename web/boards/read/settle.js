// Turns a draft into a board: gives it a size, counts its squares from 0, and refuses what is off it.

import {
  firstRepeat,
  firstShared,
  inReadingOrder,
  MAX_BOARD_N,
  squareName,
  withoutRepeats,
} from "../../base/board.js";
import { message } from "../../base/message.js";
import { CHESSBOARD_N, FILES } from "../chess.js";
import { isList } from "./base.js";
import { ReadError } from "./read-error.js";

/** @import { Draft, Drafts } from "./drafts.js" */
/** @import { PackedBoard } from "../../base/board.js" */
/** @import { Hints } from "../parse.js" */

const NO_SQUARES = new Int32Array(0);
const SMALLEST_FULL_BOARD = 4;

const POOL_LENGTH = 1 << 16;
let pool = NO_SQUARES;

/**
 * A new array. Those of small boards are cut from a larger one, since each allocation is slow.
 * @param {number} length
 */
function room(length) {
  if (length > POOL_LENGTH) return new Int32Array(length);
  if (length > pool.length) pool = new Int32Array(POOL_LENGTH);
  const part = pool.subarray(0, length);
  pool = pool.subarray(length);
  return part;
}

/** @param {ArrayLike<number>} values */
function largestOf(values, first = 0, step = 1) {
  let largest = 0;
  for (let i = first; i < values.length; i += step) if (values[i] > largest) largest = values[i];
  return largest;
}

/**
 * @param {Draft} draft @param {Drafts} drafts @param {number} base
 * @param {number | undefined} size the size that the caller gave. It does not stretch or cut a board that
 *   shows its own, so that a board of the wrong size can be told from a right one.
 */
export function sizeOf(draft, drafts, base, size) {
  const { form, start, end } = draft;
  if (isList(draft)) {
    // Columns too large for the list's own length make it the first rows of a larger board.
    const isBeginning = size && size > end - start && largestOf(drafts.valuesOf(draft)) > end - start;
    return isBeginning ? size : end - start;
  }
  const showsOwnSize = form !== "pairs" && form !== "squares";
  if (draft.n > 0 && (showsOwnSize || !size)) return draft.n;

  const values = drafts.valuesOf(draft);
  const count = values.length / 2;
  const reach =
    form === "squares"
      ? Math.max(largestOf(values, 0, 2), largestOf(values, 1, 2) + 1)
      : Math.max(largestOf(values), largestOf(draft.blocked)) + 1 - base;
  if (size) return count === reach && count > size ? count : size;
  if (form === "squares") return Math.max(CHESSBOARD_N, reach);
  if (values.length + draft.blocked.length === 0) throw new ReadError("sizeless", {}, draft.line);
  // N queens that reach just one square too far are a slip, and not an unfinished larger board.
  const isSlip =
    count >= SMALLEST_FULL_BOARD && reach === count + 1 && largestOf(values, 0, 2) + 1 - base === count;
  return isSlip ? count : Math.max(reach, form === "pairs" && reach + 1 === count ? count : 0);
}

/**
 * @param {Draft} draft @param {Drafts} drafts
 * @param {Hints} hints @param {number} openBase the base of lists and pairs
 * @returns {PackedBoard}
 */
export function settle(draft, drafts, hints, openBase) {
  const { form, line } = draft;
  const values = drafts.valuesOf(draft);
  if (form === "grid") return { n: draft.n, queens: values, blocked: NO_SQUARES };

  const ownBase = form === "json" ? 0 : form === "letting" ? 1 : openBase;
  const base = hints.base ?? ownBase;
  const n = sizeOf(draft, drafts, base, hints.n);
  if (n > MAX_BOARD_N) throw new ReadError("huge", { most: MAX_BOARD_N }, line);
  if (form === "fen") return { n, queens: values, blocked: NO_SQUARES };

  const isTurned = hints.orientation === "columns" && form !== "squares";
  const place = { n, base, isTurned, line, isChess: form === "squares" };
  const queens = isList(draft) ? squaresOfList(values, place) : squaresOfPairs(values, place);
  if (isList(draft)) return { n, queens, blocked: NO_SQUARES };

  const blocked = draft.blocked.length > 0 ? squaresOfPairs(draft.blocked, place) : NO_SQUARES;
  const twice = firstRepeat(queens);
  if (twice) throw new ReadError("twice", { square: nameOf(...twice, place) }, line);
  const shared = firstShared(queens, blocked);
  if (shared) throw new ReadError("blocked", { square: nameOf(...shared, place) }, line);
  return { n, queens, blocked: withoutRepeats(blocked) };
}

/** @typedef {{ n: number, base: number, isTurned: boolean, isChess: boolean, line: number }} Place */

/** A square as the text names it. @param {number} row @param {number} column @param {Place} place */
function nameOf(row, column, { n, base, isChess }) {
  return isChess ? FILES[column] + (n - row) : squareName(row + base, column + base);
}

/** @type {(row: number, column: number, place: Place) => ReadError} */
function offTheBoard(row, column, place) {
  const { n, base, isChess, line } = place;
  const range = isChess ? "" : message("read.off.range", { first: base, last: String(n - 1 + base) });
  const advice = Math.min(row, column) < 0 ? "" : message("read.off.advice");
  return new ReadError("off", { square: nameOf(row, column, place), n, range, advice }, line);
}

/** @param {Int32Array} values @param {Place} place */
function squaresOfList(values, place) {
  const { n, base, isTurned } = place;
  const squares = room(2 * values.length);
  let length = 0;
  for (let i = 0; i < values.length; i++) {
    if (values[i] === -1) continue;
    const other = values[i] - base;
    const row = isTurned ? other : i;
    const column = isTurned ? i : other;
    if (other < 0 || other >= n) throw offTheBoard(row, column, place);
    squares[length++] = row;
    squares[length++] = column;
  }
  const filled = length < squares.length ? squares.subarray(0, length) : squares;
  return isTurned ? inReadingOrder(filled, n) : filled;
}

/** @param {ArrayLike<number>} values @param {Place} place */
function squaresOfPairs(values, place) {
  const { n, base, isTurned, isChess } = place;
  const squares = room(values.length);
  for (let i = 0; i < values.length; i += 2) {
    const row = isChess ? n - values[i] : values[isTurned ? i + 1 : i] - base;
    const column = isChess ? values[i + 1] : values[isTurned ? i : i + 1] - base;
    if (row < 0 || row >= n || column < 0 || column >= n) throw offTheBoard(row, column, place);
    squares[i] = row;
    squares[i + 1] = column;
  }
  return inReadingOrder(squares, n);
}
