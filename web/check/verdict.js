/** @import { Square } from "../base/board.js" */
/** @import { Ruling } from "../engine/types.js" */

/**
 * @typedef {object} Verdict
 * @property {number} n
 * @property {boolean} solved whether there are n queens, and no two attack each other
 * @property {number} queenCount
 * @property {number} conflictCount how many pairs of queens share a row, a column or a diagonal
 * @property {[Square, Square][]} conflicts the first 100 of those pairs, in reading order
 */

export const LISTED_CONFLICTS = 100;

/** @type {(n: number, queens: Int32Array, ruling: Ruling) => Verdict} */
export const verdictOf = (n, queens, { solved, ...found }) => ({
  n,
  solved,
  queenCount: queens.length / 2,
  ...found,
});
