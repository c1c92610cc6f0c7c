import { wasm } from "#platform/search";
import { MAX_ALL_N } from "../../check/census.js";
import { conflictOf, findingOf, headline, shortfallsOf } from "../../check/findings.js";
import { checkRequest, checkText } from "../../check/report.js";
import { Engine } from "../../engine/engine.js";
import { say } from "../../words/english.js";
import { percent } from "../../words/figures.js";
import { instantiate } from "../../workers/instantiate.js";
import { JSON_FLAG, NO, refuseExtras, YES } from "../command.js";
import { hintsFrom, READING_FLAGS, readInput } from "../input.js";
import { print, showProgress, write } from "../output.js";

/** @import { Report } from "../../check/report.js" */

const SHOWN_BOARDS = 10;
const SHOWN_CONFLICTS = 5;
const LARGEST_DRAWN_N = 16;
const JSON_CHUNK = 1 << 16;

/** The board, with a star on each queen that is attacked. @param {Report} report @param {number} index */
function drawingOf(report, index) {
  const { n, queens } = report.boards.at(index);
  const squares = Array.from({ length: n }, () => new Array(n).fill(". "));
  for (const [row, column] of queens) squares[row][column] = "Q ";
  for (const [row, column] of report.judgementOf(index).conflicts.flat()) squares[row][column] = "Q*";
  return squares.map((row) => `    ${row.join(" ").trimEnd()}`);
}

/** @param {Report} report */
function* linesOf(report) {
  const { summary } = report;
  yield say("reading", summary);
  yield say(headline(summary));
  const wrong = report.wrongBoards(0, SHOWN_BOARDS).map((index) => report.judgementOf(index));
  for (const judgement of wrong) {
    const { index, line, n, conflicts, conflictCount } = judgement;
    yield `\n${say("check.board", { number: index + 1, line: String(line), finding: findingOf(judgement, summary) })}`;
    for (const conflict of conflicts.slice(0, SHOWN_CONFLICTS)) yield `  ${say(conflictOf(conflict))}`;
    if (conflictCount > SHOWN_CONFLICTS)
      yield `  ${say("finding.more", { count: conflictCount - SHOWN_CONFLICTS })}`;
    const isDrawn = judgement === wrong[0] && n <= LARGEST_DRAWN_N && conflicts.length === conflictCount;
    if (isDrawn && conflictCount > 0) yield* drawingOf(report, index);
  }
  if (summary.wrongCount > wrong.length)
    yield `\n${say("check.more", { count: summary.wrongCount - wrong.length })}`;
  if (wrong.some(({ conflictCount }) => conflictCount > 0)) yield `\n${say("finding.squares")}`;
  for (const { text, examples = [] } of summary.all ? shortfallsOf(summary.all) : []) {
    yield `\n${say(text)}`;
    for (const example of examples) yield `  ${say(example)}`;
  }
}

/**
 * One JSON object, printed a few boards at a time, since all of them may not fit in a string.
 * @param {Report} report
 */
async function printAsJson(report) {
  const { ok, reading, n, all, boardCount } = report.summary;
  const cause = all?.cause && { ...all.cause, text: say(all.cause.text) };
  let text = `${JSON.stringify({ ok, reading: say(reading), n, ...all, cause }).slice(0, -1)},"boards":[`;
  for (let index = 0; index < boardCount; index++) {
    const { n, queens, blocked } = report.boards.at(index);
    const { line, solved, conflictCount, conflicts } = report.judgementOf(index);
    const given = { n, queens, ...(blocked.length > 0 && { blocked }) };
    const board = { ...given, solved, conflictCount, conflicts, line };
    text += (index > 0 ? "," : "") + JSON.stringify(board);
    if (text.length < JSON_CHUNK) continue;
    await write(text);
    text = "";
  }
  await print(`${text}]}`);
}

/** @type {import("../command.js").Command} */
export default {
  name: "check",
  usage: "[FILE] [--n N] [--all]",
  summary: "Judge the boards in a file, or in what a program prints.",
  options: {
    n: { type: "string", value: "N", help: "the size that every board must have" },
    all: { type: "boolean", help: `these should be all the solutions, each once; for N up to ${MAX_ALL_N}` },
    ...READING_FLAGS,
    json: JSON_FLAG,
  },

  async run({ values, positionals }) {
    refuseExtras(positionals, 1);
    const request = { ...hintsFrom(values, values.n), all: values.all };
    checkRequest(request);
    const engine = new Engine(await instantiate(await wasm()));
    const steps = checkText(engine, await readInput(positionals[0]), request);
    let step = steps.next();
    for (; !step.done; step = steps.next()) {
      const { soFar, fraction = 0 } = step.value;
      showProgress(() => `${say(`stage.${soFar.stage}`)}: ${percent(fraction)}`);
    }
    const report = step.value;
    process.exitCode = report.summary.ok ? YES : NO;
    if (values.json) await printAsJson(report);
    else await print([...linesOf(report)].join("\n"));
    return process.exitCode;
  },
};
