// How much the history of a reading looks like a search for N queens.

import { squareAt } from "./forms.js";
import { onBoard, startsFilled } from "./readings.js";

/** @import { Reading, Seen } from "./readings.js" */

/**
 * @typedef {object} Candidate
 * @property {Reading} reading
 * @property {number} changes
 * @property {number} mostQueens
 * @property {number} unattacked the most queens on one board, less one for each line that two of them share
 * @property {number} nesting the share of its changes that take queens off the top of a stack, and put at most one on
 * @property {number} firstRow
 * @property {number} lastColumn
 * @property {number} beganAt
 * @property {number} solvedAt
 * @property {boolean} isInHelper
 * @property {boolean} isPrefilled it starts with a queen in each row, all in one column, as a list of zeros does
 * @property {boolean} hasFixture a queen who is there from the start and never moves may be the filler of a list counted from 1
 */

/** @param {number[]} board @param {number} n */
function nonAttackingQueens(board, n) {
  const lines = new Set();
  for (const square of board) {
    const [row, column] = [Math.floor(square / n), square % n];
    lines
      .add(row)
      .add(n + column)
      .add(2 * n + row + column)
      .add(5 * n + row - column);
  }
  return lines.size - 3 * board.length;
}

/** @type {(these: number[], those: number[]) => boolean} */
const areEqual = (these, those) => these.length === those.length && these.every((one) => those.includes(one));

/** @param {Reading} reading @param {Seen[]} seen @param {boolean} isInHelper @returns {Candidate} */
export function measured(reading, seen, isInHelper) {
  const { n } = reading.size;
  const one = {
    changes: 0,
    mostQueens: 0,
    unattacked: 0,
    firstRow: n,
    lastColumn: 0,
    beganAt: Infinity,
    solvedAt: Infinity,
  };
  /** Both in the order in which their queens came. @type {number[][]} */
  let [before, beforeThat] = [[], []];
  let [nested, lifts] = [0, 0];
  const counts = new Set();
  for (const { squares, sighting } of seen) {
    const board = onBoard(reading, squares);
    if (areEqual(board, before)) continue;
    const kept = before.filter((square) => board.includes(square));
    const stack = [...kept, ...board.filter((square) => !kept.includes(square)).sort((a, b) => a - b)];
    const growth = board.length - before.length;
    nested += Number(kept.every((square, i) => square === before[i]) && board.length <= kept.length + 1);
    // No backtracker leaps ahead, or lifts a queen only to put it straight back.
    nested -= 2 * Number(growth > 1 || (growth > 0 && areEqual(board, beforeThat)));
    lifts += Number(board.length > 1 && growth < 0);
    counts.add(board.length);
    [before, beforeThat] = [stack, before];
    one.changes++;
    one.beganAt = Math.min(one.beganAt, sighting.time);
    one.mostQueens = Math.max(one.mostQueens, board.length);
    if (stack.length > 0) {
      const last = stack[stack.length - 1];
      one.firstRow = Math.min(one.firstRow, Math.floor(Math.min(stack[0], last) / n));
      one.lastColumn = Math.max(one.lastColumn, last % n);
    }
    if (one.unattacked >= board.length) continue;
    one.unattacked = Math.max(one.unattacked, nonAttackingQueens(board, n));
    one.solvedAt = one.unattacked === n ? sighting.time : Infinity;
  }
  // A board that is only ever filled, or always full, is not yet a search.
  const isSearch =
    Math.min(...counts) <= 2 && (40 * lifts >= one.changes || one.unattacked === one.mostQueens);
  const variety = Math.min((2 * counts.size) / (one.mostQueens || 1), 1) * (isSearch ? 1 : 0.3);
  const keepsCorner = seen.every(({ squares }) => squares.length === 0 || squares.includes(squareAt(0, 0)));
  const hasFixture = one.changes > 1 && !reading.top && !reading.left && startsFilled(seen) && keepsCorner;
  const first = onBoard(reading, seen[0].squares);
  return {
    reading,
    ...one,
    nesting: (variety * Math.max(nested, 0)) / (one.changes || 1),
    isInHelper,
    isPrefilled: first.length === n && first.every((square) => square % n === first[0] % n),
    hasFixture,
  };
}
