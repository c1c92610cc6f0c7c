import { packBoard } from "../boards/board.js";
import { checkControl } from "../engine/control.js";
import { ask } from "../engine/host.js";
import { LISTED_CONFLICTS, verdictOf } from "./verdict.js";

/**
 * Judges a board: whether it is a solution, and which queens attack each other.
 * @param {import("../boards/board.js").Board & {
 *   signal?: AbortSignal, onProgress?: (progress: { done: number }) => void }} board
 * @returns {Promise<import("./verdict.js").Verdict>}
 */
export async function check(board) {
  const { n, queens } = packBoard(board);
  checkControl(board);
  const found = await ask("judge", n, queens, LISTED_CONFLICTS);
  board.signal?.throwIfAborted();
  board.onProgress?.({ done: 1 });
  return verdictOf(n, queens, found);
}
