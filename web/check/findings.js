// What there is to say of the verdicts, the same on the command line and in the page.

import { lineThrough } from "../base/board.js";
import { joined, message } from "../base/message.js";

/** @import { Square } from "../base/board.js" */
/** @import { Message, Phrase } from "../base/message.js" */
/** @import { Completeness } from "./completeness.js" */
/** @import { Judgement, Summary } from "./report.js" */

/** @param {Summary} summary */
function verdictOn({ ok, boardCount, wrongCount, all }) {
  if (boardCount === 0) return ok ? "none.right" : "none.wrong";
  if (ok && all) return all.total === 1 ? "only" : "complete";
  if (all && wrongCount === 0) return "incomplete";
  if (boardCount === 1) return wrongCount ? "one.wrong" : "one.right";
  if (wrongCount === 0) return boardCount === 2 ? "both" : "all";
  return "wrong";
}

/** @param {Summary} summary */
export const headline = (summary) => message(`verdict.${verdictOn(summary)}`, { ...summary, ...summary.all });

/** @param {Judgement} judgement @param {Summary} summary */
export function findingOf(judgement, { n: wanted }) {
  const { n, isRight, queenCount, conflictCount } = judgement;
  const found = {
    right: isRight,
    size: wanted && n !== wanted,
    queens: queenCount !== n,
    conflicts: conflictCount,
  };
  const kinds = Object.entries(found).filter(([, holds]) => holds);
  return joined(
    "comma",
    kinds.map(([kind]) => message(`finding.${kind}`, { ...judgement, wanted })),
  );
}

/** @param {[Square, Square]} conflict */
export function conflictOf(conflict) {
  const [one, other] = conflict.map((queen) => queen.join(", "));
  return message("finding.conflict", { one, other, along: message(`along.${lineThrough(conflict)}`) });
}

/** @param {number[]} columns */
const listOf = (columns) => `[${columns.join(", ")}]`;

/** @param {Completeness["duplicateExamples"][number]} example */
function repeatOf({ columns, times, lines }) {
  const where = [...new Set(lines)];
  const named = [...where, ...(times > lines.length ? ["…"] : [])].join(", ");
  return message("shortfall.repeat", { board: listOf(columns), times, count: where.length, lines: named });
}

/**
 * What keeps the boards from being all the solutions, each with its examples.
 * @param {Completeness} all @returns {{ text: Message, examples?: Phrase[] }[]}
 */
export function shortfallsOf(all) {
  const { restated, duplicates, duplicateExamples, missing, missingExamples, cause } = all;
  const values = { ...all, some: missing > missingExamples.length ? message("shortfall.some") : "" };
  return [
    restated > 0 && { text: message("shortfall.restated") },
    duplicates > 0 && {
      text: message("shortfall.repeats", values),
      examples: duplicateExamples.map(repeatOf),
    },
    missing > 0 && { text: message("shortfall.missing", values), examples: missingExamples.map(listOf) },
    cause !== null && { text: cause.text },
  ].filter((shortfall) => shortfall !== false);
}
