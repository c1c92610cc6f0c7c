// What a right program costs, counted in the lines that it runs.
//
// A statement counts once, on its first line. A loop counts each time it tests its condition, and each iteration of
// a comprehension counts as one line. Function definitions and work inside built-in calls are not counted. The
// search's part of the work leaves out the statements that first run after a solution is found.

import { message } from "../../base/message.js";
import { adviceFor } from "./advice.js";
import { isStatement, placingOf, searchSitesOf, triesOf, workOf } from "./search.js";

/** @import { Outcome } from "../../check/outcome.js" */
/** @import { Site } from "../outline.js" */

/** @typedef {{ n: number, outcome: Outcome, counts?: number[] }} Tried */

/**
 * @typedef {object} Cost
 * @property {import("../languages.js").LanguageId} language
 * @property {number} n the size that is played, which all but `sizes` is about
 * @property {"first" | "all"} find how far its search goes
 * @property {boolean} isPartial whether only a part of the run was counted
 * @property {number} work
 * @property {{ line: number, count: number }[]} lines
 * @property {(import("./search.js").Tries & { work: number }) | null} tries with the search's part of the work
 * @property {import("./advice.js").Advice | null} advice
 * @property {{ n: number, placed: number | null, work: number }[]} sizes
 */

/** @param {Site[]} statements @param {number[]} counts */
function linesOf(statements, counts) {
  /** @type {Map<number, number>} */
  const lines = new Map();
  for (const { id, line } of statements) if (counts[id]) lines.set(line, (lines.get(line) ?? 0) + counts[id]);
  return Array.from(lines, ([line, count]) => ({ line, count })).sort((a, b) => a.line - b.line);
}

/**
 * @param {Omit<import("../blame.js").Case, "diagnosis"> & import("../judge.js").Judged} examined @param {Tried[]} tried
 * @returns {Cost | undefined}
 */
export function costOf({ diagnosis, outcome, ...examined }, tried) {
  const { run, recorded, result } = examined;
  if (outcome !== "right" || !diagnosis) return undefined;
  // The counts of a program that solves several sizes are of all of them together.
  const counted = tried.flatMap(({ n, outcome, counts }) =>
    outcome === "right" && counts && run.clues.otherSizes.length === 0 ? { n, counts } : [],
  );
  const whole = counted.find(({ n }) => n === run.n);
  // For that program, and for one that is too slow to be counted, the recording gives a lower bound.
  const own = whole ?? { n: run.n, counts: recorded.counts };
  const measured = { ...examined, diagnosis, counts: own.counts };
  const statements = recorded.outline.sites.filter(isStatement);
  const [search, tries, placing] = [searchSitesOf(measured), triesOf(measured), placingOf(measured)];
  /** @type {Cost["find"]} */
  const find = Math.max(result.found, diagnosis.solutions) === 1 && diagnosis.total !== 1 ? "first" : "all";
  const inOrder = whole ? [own, ...counted.toReversed()] : [...counted.toReversed(), own];
  const countsBySize = new Map(inOrder.map(({ n, counts }) => [n, counts]));
  const ownPlaced = run.clues.isPartial ? null : diagnosis.arrivals;
  return {
    language: /** @type {Cost["language"]} */ (run.language),
    n: run.n,
    find,
    isPartial: !whole,
    work: workOf(statements, own.counts),
    lines: linesOf(statements, own.counts),
    tries: whole && tries?.count ? { ...tries, work: workOf(search, own.counts) } : null,
    advice: adviceFor(measured, { search, find }, countsBySize) ?? null,
    sizes: counted.map(({ n, counts }) => ({
      n,
      placed: placing ? (counts[placing.id] ?? 0) : n === run.n ? ownPlaced : null,
      work: workOf(statements, counts),
    })),
  };
}

/** @param {Cost} cost */
export function costInWords({ n, isPartial, work, tries, advice }) {
  const each = tries && Number((tries.work / tries.count).toPrecision(2));
  return {
    summary: tries
      ? message("cost.split", { n, work, each, tries: message(`cost.tries.${tries.of}`, tries) })
      : message(isPartial ? "cost.partial" : "cost.total", { n, work }),
    advice:
      advice &&
      message("cost.advice", {
        what: message(`improve.${advice.id}`),
        gain: message(
          `cost.gain.${isPartial && advice.n === n && advice.of === "program" ? "least" : advice.of}`,
          advice,
        ),
      }),
  };
}
