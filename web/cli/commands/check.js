import { wasm as counterWasm } from "#platform/count";
import { wasm } from "#platform/search";
import { makeError } from "../../base/message.js";
import { checkText } from "../../check/check.js";
import { conflictOf, findingOf, headline, remarksOf } from "../../check/findings.js";
import { checkedRequest } from "../../check/request.js";
import { MAX_ALL_N } from "../../check/solution-index.js";
import { listIn } from "../../check/written.js";
import { createCounter } from "../../engine/count/counter.js";
import { Engine } from "../../engine/engine.js";
import { say } from "../../words/english.js";
import { percent } from "../../words/figures.js";
import { capitalised } from "../../words/say.js";
import { instantiate } from "../../workers/instantiate.js";
import { JSON_FLAG, refuseExtras, STATUSES } from "../command.js";
import { hintsFrom, READING_FLAGS, readInput, readOneBoard } from "../input.js";
import { printJson, showProgress, write } from "../output.js";

/** @import { Report } from "../../check/report.js" */

const SHOWN_BOARDS = 10;
const SHOWN_CONFLICTS = 5;
const LARGEST_DRAWN_N = 16;
const CHUNK = 1 << 16;

/** The board, with a star on each queen that is attacked. @param {Report} report @param {number} index */
function drawingOf(report, index) {
  const { n, queens } = report.boards.at(index);
  const squares = Array.from({ length: n }, () => new Array(n).fill(". "));
  for (const [row, column] of queens) squares[row][column] = "Q ";
  for (const [row, column] of report.judgementOf(index).conflicts.flat()) squares[row][column] = "Q*";
  return squares.map((row) => `    ${row.join(" ").trimEnd()}`);
}

/** @param {Report} report */
function* wrongBoardsOf(report) {
  const { summary } = report;
  const wrong = report.wrongBoards(0, SHOWN_BOARDS).map((index) => report.judgementOf(index));
  const drawn = wrong.find(({ conflictCount }) => conflictCount > 0);
  for (const judgement of wrong) {
    const { index, line, n, conflicts, conflictCount, flaw } = judgement;
    const number = summary.earlier + index + 1;
    yield `\n${say("check.board", { number, line: String(line), finding: findingOf(judgement, summary) })}`;
    if (flaw) yield `  ${capitalised(say(flaw))}`;
    for (const conflict of conflicts.slice(0, SHOWN_CONFLICTS)) yield `  ${say(conflictOf(conflict))}`;
    if (conflictCount > SHOWN_CONFLICTS)
      yield `  ${say("finding.more", { count: conflictCount - SHOWN_CONFLICTS })}`;
    if (judgement === drawn && n <= LARGEST_DRAWN_N && conflicts.length === conflictCount)
      yield* drawingOf(report, index);
  }
  if (summary.wrongCount > wrong.length)
    yield `\n${say("check.more", { count: summary.wrongCount - wrong.length })}`;
  if (drawn || wrong.some(({ lacking, trespassing }) => lacking ?? trespassing))
    yield `\n${say("finding.squares")}`;
}

/** @param {Report} report @param {boolean} listsAll of the missing solutions */
function* inWords(report, listsAll) {
  const { summary, comparison } = report;
  if (summary.boardCount > 0 || summary.totals.length === 0) yield `${say("reading", summary)}\n`;
  yield `${say(headline(summary))}\n`;
  for (const line of wrongBoardsOf(report)) yield `${line}\n`;
  for (const { text, examples = [], listsMissing } of remarksOf(summary)) {
    yield `\n${say(text)}\n`;
    if (listsMissing && listsAll) {
      for (const columns of comparison?.missing() ?? []) yield `  ${listIn(columns, summary.convention)}\n`;
      continue;
    }
    for (const example of examples) yield `  ${say(example)}\n`;
    const count = listsMissing ? Number(summary.all?.missing) - examples.length : 0;
    if (count > 0) yield `  ${say("check.missing", { count })}\n`;
  }
}

/** One object, a board at a time, since all of them may not fit in a string. @param {Report} report @param {boolean} listsAll */
function* inJson(report, listsAll) {
  const { ok, outcome, doubts, reading, n, all, cause, totals, passedOver, boardCount } = report.summary;
  const missing = listsAll && { missingExamples: [...(report.comparison?.missing() ?? [])] };
  const worded = { reading: say(reading), cause: cause && { ...cause, text: say(cause.text) } };
  const stated = totals.flatMap(({ line, value, outcome }) =>
    outcome === "unsure" ? [] : { line, value, ok: outcome === "right" },
  );
  const unsettled = doubts.map(({ line, text }) => ({ line, text: say(text) }));
  const head = {
    ok,
    outcome,
    doubts: unsettled,
    ...worded,
    n,
    ...all,
    ...missing,
    totals: stated,
    passedOver: passedOver.lines,
  };
  yield `${JSON.stringify(head).slice(0, -1)},"boards":[`;
  for (let index = 0; index < boardCount; index++) {
    const { n, queens, blocked } = report.boards.at(index);
    const { line, solved, conflictCount, conflicts, isRight, flaw } = report.judgementOf(index);
    const given = { n, queens, ...(blocked.length > 0 && { blocked }) };
    const board = { ...given, solved, conflictCount, conflicts, line, ok: isRight, error: flaw && say(flaw) };
    yield (index > 0 ? "," : "") + JSON.stringify(board);
  }
  yield "]}\n";
}

/** @param {Iterable<string>} parts */
async function writeAll(parts) {
  let text = "";
  for (const part of parts) {
    text += part;
    if (text.length < CHUNK) continue;
    await write(text);
    text = "";
  }
  await write(text);
}

/** @param {Record<string, any>} values @param {string} file */
async function requestFrom({ all, count, last, strict, missing, from, ...flags }, file) {
  if (missing && !all) throw makeError("check.missing");
  if (from === "-" && file === "-") throw makeError("check.input");
  const request = { ...hintsFrom(flags, flags.n), all, count, last, strict };
  const { hints } = checkedRequest(request);
  // The corrections are to what the program prints, and the given queens are not its work.
  const whole = {
    ...request,
    givens: from === undefined ? undefined : await readOneBoard(from, { n: hints.n }),
  };
  checkedRequest(whole);
  return whole;
}

/** @param {ReturnType<typeof checkText>} steps @param {boolean} isJson */
async function reportOn(steps, isJson) {
  try {
    for (let step = steps.next(); ; step = steps.next()) {
      if (step.done) return step.value;
      const { soFar, fraction = 0 } = step.value;
      showProgress(() => `${say(`stage.${soFar.stage}`)}: ${percent(fraction)}`);
    }
  } catch (/** @type {any} */ error) {
    const doubts = [{ line: error.line ?? null, text: say(error) }];
    if (isJson) await printJson({ ok: false, outcome: "unsure", doubts, boards: [] });
    throw error;
  }
}

/** @type {import("../command.js").Command} */
export default {
  name: "check",
  usage: "[FILE] [--n N] [--all | --count | --last] [--from FILE] [--strict]",
  summary: "Check the boards in a file, or in a program's output.",
  options: {
    n: { type: "string", value: "N", help: "the size that every board must have" },
    all: { type: "boolean", help: `require all solutions, with no duplicates (N up to ${MAX_ALL_N})` },
    missing: { type: "boolean", help: "with --all, list every solution that is missing" },
    count: {
      type: "boolean",
      help: "require the correct number of solutions; boards are optional",
    },
    last: { type: "boolean", help: "check only the last board, for a program that prints its progress" },
    from: {
      type: "string",
      value: "FILE",
      help: "require every board to contain the queens in FILE, and to avoid its blocked squares",
    },
    strict: { type: "boolean", help: "check every board, even those that look like steps of a search" },
    ...READING_FLAGS,
    json: JSON_FLAG,
  },

  async run({ values, positionals }) {
    refuseExtras(positionals, 1);
    const [file = "-"] = positionals;
    const request = await requestFrom(values, file);
    const tools = { engine: new Engine(await instantiate(await wasm())), counter: createCounter() };
    await tools.counter.load(await counterWasm());
    const report = await reportOn(checkText(tools, await readInput(file), request), values.json);
    await writeAll((values.json ? inJson : inWords)(report, values.missing));
    return STATUSES[report.summary.outcome];
  },
};
