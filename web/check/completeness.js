// Are these all the solutions, each of them once?

import { likelyCause } from "./causes.js";
import { Census } from "./census.js";

/** @import { BoardList } from "../boards/read/board-list.js" */
/** @import { Engine } from "../engine/engine.js" */

/**
 * @typedef {object} Completeness
 * @property {number} total how many solutions there are
 * @property {number} duplicates boards that repeat an earlier solution
 * @property {number} missing
 * @property {number} restated boards that only show the one before them in another form, and count once
 * @property {{ columns: number[], times: number, lines: number[] }[]} duplicateExamples
 * @property {number[][]} missingExamples
 * @property {import("./causes.js").Cause | null} cause
 */

const EXAMPLES = 5;
const SLICE_BOARDS = 1 << 13;

/** @type {(a: Int32Array, b: Int32Array) => boolean} */
const areEqual = (a, b) => a.length === b.length && a.every((value, i) => value === b[i]);

/**
 * @param {Engine} engine @param {BoardList} boards @param {Uint8Array} isRight 1 for each solution of size n
 * @param {number} n
 * @returns {Generator<number, Completeness>} it yields how much is done
 */
export function* completenessOf(engine, boards, isRight, n) {
  const census = yield* Census.take(engine, n);
  const ranks = new Int32Array(boards.length).fill(-1);
  let restated = 0;
  for (let index = 0; index < boards.length; index++) {
    if (index % SLICE_BOARDS === 0) yield 1;
    if (!isRight[index]) continue;
    const queens = boards.queensOf(index);
    const rank = census.rankOf((row) => queens[2 * row + 1]);
    // Many programs print each solution as a list and then draw it.
    if (index > 0 && ranks[index - 1] === rank && boards.formOf(index - 1) !== boards.formOf(index)) {
      restated++;
    } else {
      ranks[index] = rank;
      census.seen[rank]++;
    }
  }

  const { seen, total } = census;
  /** @type {(test: (times: number) => boolean, most?: number) => number[]} */
  const ranksWhere = (test, most = total) => {
    const chosen = [];
    for (let rank = 0; rank < total && chosen.length < most; rank++) if (test(seen[rank])) chosen.push(rank);
    return chosen;
  };
  /** @param {number} rank */
  const linesOf = (rank) => {
    const lines = [];
    for (let at = ranks.indexOf(rank); at >= 0 && lines.length < EXAMPLES; at = ranks.indexOf(rank, at + 1)) {
      lines.push(boards.lineOf(at));
    }
    return lines;
  };
  const found = ranksWhere((times) => times > 0);
  const duplicates = seen.reduce((sum, times) => sum + times, 0) - found.length;
  const missing = total - found.length;
  const areAllAlike = isRight.every((_, index) => areEqual(boards.queensOf(index), boards.queensOf(0)));
  const [boardCount, hasWrongBoards] = [boards.length - restated, isRight.includes(0)];
  const evidence = { census, engine, found, boardCount, areAllAlike, hasWrongBoards };
  return {
    total,
    duplicates,
    missing,
    restated,
    duplicateExamples: ranksWhere((times) => times > 1, EXAMPLES).map((rank) => ({
      columns: [...census.solutionAt(rank)],
      times: seen[rank],
      lines: linesOf(rank),
    })),
    missingExamples: ranksWhere((times) => times === 0, EXAMPLES).map((rank) => [...census.solutionAt(rank)]),
    cause: duplicates + missing > 0 ? likelyCause(evidence) : null,
  };
}
