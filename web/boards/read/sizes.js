// How large a board is, where its notation does not say.

import { CHESSBOARD_N } from "../chess.js";
import { isList } from "./drafts.js";
import { largestOf } from "./numbers.js";

const SMALLEST_FULL_BOARD = 4;
const STATED = /\b(\d{1,8}) ?[x×] ?\1\b|\b(?:n|size)["']? {0,8}(?:=|:|be) {0,8}(\d{1,8})\b(?![ ,]{1,2}\d)/gi;

/**
 * Gives the size that the text last stated, as in "8x8" or "n = 8", or 0. It must be asked in the order of the text.
 * @param {string} text @returns {(offset: number) => number}
 */
export function statedSizes(text) {
  const matches = text.matchAll(STATED);
  /** @type {IteratorResult<RegExpExecArray, undefined> | undefined} */
  let next;
  let size = 0;
  return (offset) => {
    for (next ??= matches.next(); next.value && next.value.index < offset; next = matches.next())
      size = Number(next.value[1] ?? next.value[2]);
    return size;
  };
}

/**
 * @param {import("./drafts.js").Draft} draft @param {number} base
 * @param {number | undefined} size the size that the caller gave. It does not stretch or cut a board that
 *   shows its own, so that a board of the wrong size can be told from a right one.
 */
export function sizeOf(draft, base, size) {
  const { notation, n, values, blocked = [] } = draft;
  if (isList(draft)) {
    // Columns too large for the list's own length make it the first rows of a larger board.
    const overflows = () => largestOf(values) + Number(values.includes(0)) > values.length;
    return n ?? (size && size > values.length && overflows() ? size : values.length);
  }
  const showsOwnSize = notation !== "pairs" && notation !== "squares";
  if (n && (showsOwnSize || !size)) return n;

  const count = values.length / 2;
  const rows = largestOf(values, 0);
  const others = Math.max(largestOf(values, 1), largestOf(blocked)) + 1;
  const reach = notation === "squares" ? Math.max(rows, others) : Math.max(rows + 1, others) - base;
  if (size) return count === reach && count > size ? count : size;
  if (notation === "squares") return Math.max(CHESSBOARD_N, reach);
  if (values.length + blocked.length === 0) return 0;
  // N queens that reach just one square too far are a slip, and not an unfinished larger board.
  const isSlip = count >= SMALLEST_FULL_BOARD && reach === count + 1 && rows + 1 - base === count;
  return isSlip ? count : Math.max(1, reach, notation === "pairs" && reach + 1 === count ? count : 0);
}
