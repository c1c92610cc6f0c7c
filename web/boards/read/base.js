// Whether lists and pairs count from 0 or from 1. It is decided once, for the whole text.

import { message } from "../../base/message.js";
import { isList, lengthOf } from "./drafts.js";
import { isPermutation } from "./numbers.js";
import { flaw } from "./read-error.js";
import { sizeOf } from "./sizes.js";

/** @import { Draft } from "./drafts.js" */

/** `lowest` is the first 0, or else -1, that speaks for counting from 0. @typedef {{ base: number, lowest?: { value: number, line: number } }} Numbering */

/**
 * From 0 if there is a 0 or a -1, from 1 if there is an N, and otherwise from 0. Where boards disagree,
 * the most win, so that a broken one does not spoil the others.
 * @param {Draft[]} boards @param {number | undefined} size @returns {Numbering}
 */
export function numberingOf(boards, size) {
  /** @type {Numbering["lowest"]} */
  let lowest;
  let [hasHighest, votesForOne] = [false, 0];
  for (const board of boards) {
    if (board.flaw || board.base !== undefined) continue;
    const { values } = board;
    const n = sizeOf(board, 1, size);
    const low = [0, -1].find((value) => values.includes(value));
    const isHigh = values.includes(n);
    if (low !== undefined && low > (lowest?.value ?? -2)) lowest = { value: low, line: board.line };
    hasHighest ||= isHigh;
    const vote = Number(isHigh && lengthOf(board) === n) - Number(low !== undefined);
    votesForOne += isList(board) && isPermutation(values) ? 2 * vote : vote;
  }
  return (lowest ? votesForOne > 0 : hasHighest) ? { base: 1 } : { base: 0, lowest };
}

/** A list holds N, in a text that counts from 0. @param {NonNullable<Numbering["lowest"]>} lowest @param {number} n @param {number} line */
export const clashOf = (lowest, n, line) =>
  flaw("base", {
    low: String(lowest.value),
    high: String(n),
    last: String(n - 1),
    where: lowest.line === line ? "" : message("read.base.where", { line: String(lowest.line) }),
    board: message(/^(8|1[18](\d{3})*$)/.test(String(n)) ? "read.base.an" : "read.base.a", { n }),
    advice: lowest.value === 0 ? "" : message("read.base.advice"),
  });
