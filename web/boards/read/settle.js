// Turns a draft into a board: gives it a size, counts its squares from 0, and finds what is off it.

import {
  firstRepeat,
  firstShared,
  inReadingOrder,
  MAX_BOARD_N,
  squareName,
  withoutRepeats,
} from "../../base/board.js";
import { message } from "../../base/message.js";
import { FILES } from "../chess.js";
import { clashOf } from "./base.js";
import { isList } from "./drafts.js";
import { flaw } from "./read-error.js";
import { sizeOf } from "./sizes.js";

/** @import { Flaw } from "./read-error.js" */
/** @typedef {{ n: number, base: number, isTurned: boolean, isChess: boolean }} Axes */

const NO_SQUARES = new Int32Array(0);

/**
 * @param {import("./drafts.js").Draft} draft @param {Int32Array} values
 * @param {import("../parse.js").Hints} hints @param {import("./base.js").Numbering} numbering
 * @returns {import("../../base/board.js").PackedBoard | Flaw}
 */
export function settle(draft, values, hints, { base: usual, lowest }) {
  const { notation, base = usual } = draft;
  if (draft.flaw) return draft.flaw;
  const n = sizeOf(draft, values, base, hints.n);
  if (n === 0) return flaw("sizeless");
  if (n > MAX_BOARD_N) return flaw("huge", { most: MAX_BOARD_N });
  if (notation === "grid" || notation === "fen") return { n, queens: values, blocked: NO_SQUARES };
  if (isList(draft) && lowest && n === values.length && values.includes(n))
    return clashOf(lowest, n, draft.line);

  const isChess = notation === "squares";
  const axes = { n, base, isTurned: hints.orientation === "columns" && !isChess, isChess };
  const queens = squaresOf(isList(draft) ? pairsIn(values, base) : values, axes);
  const blocked = draft.blocked ? squaresOf(Int32Array.from(draft.blocked), axes) : NO_SQUARES;
  if ("code" in queens) return queens;
  if ("code" in blocked) return blocked;
  const [twice, shared] = [firstRepeat(queens), firstShared(queens, blocked)];
  if (twice) return flaw("twice", { square: nameOf(...twice, axes) });
  if (shared) return flaw("blocked", { square: nameOf(...shared, axes) });
  return { n, queens, blocked: draft.blocked ? withoutRepeats(blocked) : blocked };
}

/** @param {Int32Array} list @param {number} base */
function pairsIn(list, base) {
  const pairs = new Int32Array(2 * list.length);
  let length = 0;
  for (let i = 0; i < list.length; i++) {
    if (list[i] === -1) continue;
    pairs[length++] = i + base;
    pairs[length++] = list[i];
  }
  return length < pairs.length ? pairs.subarray(0, length) : pairs;
}

/** A square as the text names it. @param {number} row @param {number} column @param {Axes} axes */
const nameOf = (row, column, { n, base, isChess }) =>
  isChess ? FILES[column] + (n - row) : squareName(row + base, column + base);

/** Rewrites pairs, in place, as rows and columns from 0. @param {Int32Array} pairs @param {Axes} axes */
function squaresOf(pairs, axes) {
  const { n, base, isTurned, isChess } = axes;
  for (let i = 0; i < pairs.length; i += 2) {
    const row = isChess ? n - pairs[i] : pairs[isTurned ? i + 1 : i] - base;
    const column = isChess ? pairs[i + 1] : pairs[isTurned ? i : i + 1] - base;
    if (row < 0 || row >= n || column < 0 || column >= n) {
      const range = isChess ? "" : message("read.off.range", { first: base, last: String(n - 1 + base) });
      const advice = Math.min(row, column) < 0 ? "" : message("read.off.advice");
      return flaw("off", { square: nameOf(row, column, axes), n, range, advice });
    }
    pairs[i] = row;
    pairs[i + 1] = column;
  }
  return inReadingOrder(pairs, n);
}
