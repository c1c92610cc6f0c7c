import { oneOf } from "../../base/arguments.js";
import { csvOf, solutionsOf, statusOf } from "../../comparison/csv.js";
import {
  budgetFrom,
  CLASSICS,
  cellsOf,
  DEFAULT_BUDGET_SECONDS,
  fillCells,
  SIZES,
} from "../../comparison/table.js";
import { FINDS } from "../../engine/task.js";
import { say } from "../../words/english.js";
import { duration, grouped } from "../../words/figures.js";
import { JSON_FLAG, refuseExtras, YES } from "../command.js";
import { print, printJson, showProgress } from "../output.js";

/** @import { Cell } from "../../comparison/table.js" */

/** @param {Cell} cell */
function fieldsOf({ result, published, find }) {
  if (!result) return ["", "", ""];
  const more = result.status === "running" ? "> " : "";
  const python = published === undefined ? "" : `${published || "< 0.01"} s`;
  const solutions = result.status === "running" ? "" : grouped(result.solutions);
  return [
    more + grouped(result.tests),
    more + say(duration(result.seconds)),
    find === "all" ? solutions : python,
  ];
}

/** @param {Cell[]} cells @param {string} find */
function textOf(cells, find) {
  const rows = [
    ["", ...CLASSICS.flatMap((id) => [id, "", ""])],
    ["N", ...CLASSICS.flatMap(() => ["tests", "time", find === "all" ? "solutions" : "Python"])],
    ...SIZES.map((n) => [String(n), ...cells.filter((cell) => cell.n === n).flatMap(fieldsOf)]),
  ];
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => row[i].length)));
  const lines = rows.map((row) => row.map((field, i) => field.padStart(widths[i])).join("  "));
  return [...lines.map((line) => line.trimEnd()), "", say([`table.legend.${find}`, "table.legend"])].join(
    "\n",
  );
}

/** @param {Cell} cell @param {number} limitSeconds */
const recordOf = (cell, limitSeconds) => ({
  n: cell.n,
  algorithm: cell.algorithm,
  find: cell.find ?? "first",
  status: statusOf(cell, limitSeconds),
  tests: cell.result?.tests,
  seconds: cell.result?.seconds,
  solutions: solutionsOf(cell) ?? null,
  publishedSeconds: cell.published ?? null,
});

/** @type {import("../command.js").Command} */
export default {
  name: "table",
  usage: "[--find all] [--format csv] [--budget SECONDS]",
  summary: "Compare brute force with two kinds of backtracking, for N from 4 to 20.",
  options: {
    find: {
      type: "string",
      value: "WHICH",
      help: "find the first solution or all solutions: first or all (default: first)",
    },
    format: { type: "string", value: "F", help: "text or csv (default: text)" },
    budget: {
      type: "string",
      value: "SECONDS",
      help: `time limit per cell, except for the cells that are compared with a published Python time (default: ${DEFAULT_BUDGET_SECONDS})`,
    },
    json: JSON_FLAG,
  },

  async run({ values, positionals }) {
    refuseExtras(positionals, 0);
    const format = oneOf("format", values.format ?? "text", ["text", "csv"]);
    const find = oneOf("find", values.find ?? "first", FINDS);
    const cells = CLASSICS.flatMap((id) => cellsOf(id, find));
    const budgetSeconds = budgetFrom(values.budget);
    await fillCells(cells, {
      budgetSeconds,
      onProgress: ({ soFar: { cell, tests } }) =>
        showProgress(() => say("table.progress", { ...cell, tests })),
    });
    if (values.json) await printJson({ cells: cells.map((cell) => recordOf(cell, budgetSeconds)) });
    else await print(format === "csv" ? csvOf(cells, budgetSeconds).trimEnd() : textOf(cells, find));
    return YES;
  },
};
