// The usual slips in a program that should print every solution, each known by the pattern it leaves.

import { message } from "../base/message.js";

/** @import { Engine } from "../engine/engine.js" */
/** @import { Census } from "./census.js" */

/**
 * @typedef {object} Evidence
 * @property {Census} census
 * @property {number[]} found the ranks of the different solutions that are there, in order
 * @property {number} boardCount
 * @property {boolean} areAllAlike whether every board is the same, solution or not
 * @property {boolean} hasWrongBoards
 * @property {Engine} engine
 */

/** @typedef {{ id: string, text: import("../base/message.js").Message }} Cause */

/** @param {Evidence} evidence */
function sameBoard({ boardCount, areAllAlike }) {
  return boardCount > 1 && areAllAlike ? {} : undefined;
}

/** @param {Evidence} evidence */
function eachRepeated({ census: { seen, total }, found }) {
  const times = seen[0];
  if (found.length < total || times < 2 || seen.some((count) => count !== times)) return undefined;
  return { times };
}

/** @param {Evidence} evidence */
function onePerClass({ census, found, engine }) {
  // A class has at most eight members, and the only solution of a size is a class by itself.
  if (found.length < 2 || 8 * found.length < census.total || 2 * found.length > census.total)
    return undefined;
  const classes = new Set();
  let members = 0;
  for (const rank of found) {
    const { first, size } = engine.classOf(census.solutionAt(rank));
    if (classes.size === classes.add(census.rankOf((row) => first[row])).size) return undefined;
    members += size;
  }
  return members < census.total ? undefined : { count: found.length };
}

/** @param {Evidence} evidence */
function onlyOne({ census, found, boardCount, engine }) {
  if (boardCount !== 1 || found.length !== 1 || census.total === 1) return undefined;
  const isWholeClass = engine.classOf(census.solutionAt(found[0])).size === census.total;
  return { other: isWholeClass ? message("cause.only-one.class") : "" };
}

/**
 * Mirroring reverses lexicographic order, so a solution's mirror image has the opposite rank.
 * @param {Evidence} evidence
 */
function noMirrorImages({ census: { seen, total }, found }) {
  return 2 * found.length !== total || found.some((rank) => seen[total - 1 - rank] > 0) ? undefined : {};
}

/** @param {Evidence} evidence */
function firstRowCutShort({ census, found }) {
  const tried = new Set(found.map((rank) => census.solutionAt(rank)[0]));
  const missed = new Set();
  for (let rank = 0; rank < census.total; rank++)
    if (!census.seen[rank]) missed.add(census.solutionAt(rank)[0]);
  if (found.length === 0 || missed.size === 0 || [...missed].some((column) => tried.has(column)))
    return undefined;
  // With few solutions to a column, any loss would look like this.
  if (census.total < 2 * census.n) return undefined;
  return { count: missed.size, columns: [...missed].join(", ") };
}

/** @param {Evidence} evidence */
function stoppedEarly({ census, found }) {
  if (found.length < 2 || found.length === census.total || found.at(-1) !== found.length - 1)
    return undefined;
  return { count: found.length };
}

/** One that fits gives the values for its words. The first is told. @type {Record<string, (evidence: Evidence) => {} | undefined>} */
const CAUSES = {
  "same-board": sameBoard,
  "each-repeated": eachRepeated,
  "only-one": onlyOne,
  "one-per-class": onePerClass,
  "no-mirror-images": noMirrorImages,
  "first-row": firstRowCutShort,
  "stopped-early": stoppedEarly,
};

/** @param {Evidence} evidence @returns {Cause | null} */
export function likelyCause(evidence) {
  for (const [id, explain] of Object.entries(CAUSES)) {
    // A wrong board may have been meant as one of those that are missing, which spoils the pattern.
    if (evidence.hasWrongBoards && explain !== sameBoard) continue;
    const values = explain(evidence);
    if (values) return { id, text: message(`cause.${id}`, values) };
  }
  return null;
}
