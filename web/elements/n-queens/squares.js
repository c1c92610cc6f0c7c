// Lists of squares, as sets.

import { includes } from "../../base/board.js";

/** @import { Square } from "../../base/board.js" */

/** @type {(squares: Square[], others: Square[]) => Square[]} */
export function without(squares, others) {
  // Either list may hold every square of a large board.
  const unwanted = new Set(others.map(String));
  return squares.filter((square) => !unwanted.has(String(square)));
}

/** @type {(squares: Square[], square: Square) => Square[]} */
export const toggled = (squares, square) =>
  includes(squares, square) ? without(squares, [square]) : [...squares, square];
