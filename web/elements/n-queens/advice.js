// Asks the exact solver about a position that a reader has set up.

import { solve } from "../../engine/solve.js";
import { without } from "./squares.js";

/** @import { Square } from "../../base/board.js" */

/**
 * A completion; or else a queen of the reader's without whom there would be one; or neither.
 * It is impossible if the given queens alone cannot be completed.
 * @param {{ n: number, queens: Square[], given: Square[], blocked: Square[] }} board
 * @param {Square[]} suspects the queens worth lifting, the likeliest first
 * @param {Parameters<typeof solve>[1]} control
 * @returns {Promise<{ completion?: Square[], culprit?: Square, isImpossible?: boolean }>}
 */
export async function advise({ n, queens, given, blocked }, suspects, control) {
  /** @param {Square[]} kept */
  const complete = async (kept) =>
    (await solve({ n, queens: kept, blocked, algorithm: "tightest-line" }, control)).columns;

  const columns = await complete(queens);
  if (columns) return { completion: Array.from(columns, (column, row) => [row, column]) };
  if (queens.length === given.length || !(await complete(given))) return { isImpossible: true };
  for (const culprit of without(suspects, given)) {
    if (await complete(without(queens, [culprit]))) return { culprit };
  }
  return {};
}
