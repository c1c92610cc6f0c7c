// The usual slips in a program that should print every solution, each known by the pattern it leaves.

import { message } from "../base/message.js";

/**
 * `found` has the ranks of the different solutions that are there, in order. `areAllAlike` counts wrong boards too.
 * @typedef {{ census: import("./census.js").Census, engine: import("../engine/engine.js").Engine,
 *   found: number[], boardCount: number, areAllAlike: boolean, hasWrongBoards: boolean }} Evidence
 */
/** @typedef {{ id: string, text: import("../base/message.js").Message }} Cause */

/** One that fits gives the values for its words. The first is told. @type {Record<string, (evidence: Evidence) => {} | false>} */
const CAUSES = {
  "same-board": ({ boardCount, areAllAlike }) => boardCount > 1 && areAllAlike && {},

  "each-repeated": ({ census: { seen } }) =>
    seen[0] >= 2 && seen.every((times) => times === seen[0]) && { times: seen[0] },

  "only-one"({ census, found, boardCount, engine }) {
    if (boardCount !== 1 || found.length !== 1 || census.total === 1) return false;
    const isWholeClass = engine.classOf(census.solutionAt(found[0])).size === census.total;
    return { other: isWholeClass ? message("cause.only-one.class") : "" };
  },

  "one-per-class"({ census, found, engine }) {
    // A class has at most eight members, and the only solution of a size is a class by itself.
    if (found.length < 2 || 8 * found.length < census.total || 2 * found.length > census.total) return false;
    const classes = new Set();
    let members = 0;
    for (const rank of found) {
      const { first, size } = engine.classOf(census.solutionAt(rank));
      if (classes.size === classes.add(census.rankOf((row) => first[row])).size) return false;
      members += size;
    }
    return members >= census.total && { count: found.length };
  },

  // Mirroring reverses lexicographic order, so a solution's mirror image has the opposite rank.
  "no-mirror-images": ({ census: { seen, total }, found }) =>
    2 * found.length === total && found.every((rank) => seen[total - 1 - rank] === 0) && {},

  "first-row"({ census, found }) {
    // With few solutions to a column, any loss would look like this.
    if (found.length === 0 || census.total < 2 * census.n) return false;
    const tried = new Set(found.map((rank) => census.solutionAt(rank)[0]));
    const missed = new Set();
    for (let rank = 0; rank < census.total; rank++)
      if (!census.seen[rank]) missed.add(census.solutionAt(rank)[0]);
    const isClean = missed.size > 0 && ![...missed].some((column) => tried.has(column));
    return isClean && { count: missed.size, columns: [...missed].join(", ") };
  },

  "stopped-early"({ census, found }) {
    const count = found.length;
    return count >= 2 && count < census.total && found.at(-1) === count - 1 && { count };
  },
};

/** @param {Evidence} evidence @returns {Cause | null} */
export function likelyCause(evidence) {
  for (const [id, explain] of Object.entries(CAUSES)) {
    // A wrong board may have been meant as one of those that are missing, which spoils the pattern.
    if (evidence.hasWrongBoards && id !== "same-board") continue;
    const values = explain(evidence);
    if (values) return { id, text: message(`cause.${id}`, values) };
  }
  return null;
}
