// Asks the exact solver about a position that a reader has set up.

import { includes } from "../../base/board.js";
import { solve } from "../../engine/solve.js";

/** @import { Square } from "../../base/board.js" */

/**
 * A completion; or else a queen without whom there would be one; or neither.
 * @param {{ n: number, queens: Square[], blocked: Square[] }} board
 * @param {Square[]} suspects the queens worth lifting, the likeliest first
 * @param {Parameters<typeof solve>[1]} control
 * @returns {Promise<{ completion?: Square[], culprit?: Square, isImpossible?: boolean }>}
 */
export async function advise({ n, queens, blocked }, suspects, control) {
  /** @param {Square[]} kept */
  const complete = async (kept) =>
    (await solve({ n, queens: kept, blocked, algorithm: "tightest-line" }, control)).columns;

  const columns = await complete(queens);
  if (columns) return { completion: Array.from(columns, (column, row) => [row, column]) };
  for (const culprit of suspects) {
    if (await complete(queens.filter((queen) => !includes([culprit], queen)))) return { culprit };
  }
  return { isImpossible: queens.length === 0 || !(await complete([])) };
}
