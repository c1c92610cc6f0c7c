// The puzzle's undo histories. They outlive a scene, so a reader who comes back to a position has its moves again.

/** @import { Square } from "../../base/board.js" */

/**
 * `placed` is those of the queens that the reader put down, and `notes` the squares that they have marked.
 * A stored position may have neither.
 * @typedef {{ queens: Square[], blocked: Square[], placed?: Square[], notes?: Square[] }} Position
 */
/** @typedef {{ n: number, history: Position[], at: number }} Game */

const KEPT_GAMES = 20;

/** What the attributes say of it. Notes are no part of the problem. @param {Position} position */
export const keyOf = ({ queens, blocked, placed = [] }) =>
  [queens, blocked, placed].map((squares) => squares.map(String).sort()).join("/");

/** The latest game that was left at a position, or a new one. @type {(memory: { games?: Game[] }, n: number, position: Position) => Game} */
export function gameAt(memory, n, position) {
  const games = memory.games ?? [];
  const found = games.findLast((game) => game.n === n && keyOf(game.history[game.at]) === keyOf(position));
  const game = found ?? { n, history: [position], at: 0 };
  memory.games = [...games.filter((other) => other !== game && other.history.length > 1), game].slice(
    -KEPT_GAMES,
  );
  return game;
}
