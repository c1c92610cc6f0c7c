import { wasm as counterWasm } from "#platform/count";
import { wasm } from "#platform/diagnosis";
import { oneOf } from "../../base/arguments.js";
import { makeError } from "../../base/message.js";
import { costInWords } from "../../programs/cost/cost.js";
import { createExaminer } from "../../programs/examiner.js";
import { LANGUAGE_IDS, languageOfFile } from "../../programs/languages.js";
import { programInNotebook } from "../../programs/python/notebook.js";
import { checkedSettings, LIMITS, tidySource, USUAL_N } from "../../programs/request.js";
import { examineProgram } from "../../programs/session.js";
import { traceText } from "../../programs/trace.js";
import { refuseLongTranscript } from "../../programs/transcript.js";
import { say } from "../../words/english.js";
import { JSON_FLAG, optionalNumber, refuseExtras, STATUSES } from "../command.js";
import { readInput, textIn } from "../input.js";
import { print, printJson, remark, showProgress } from "../output.js";
import { inScratchFolder } from "../process.js";
import { declaredSource, runPython } from "../python.js";
import { showRun } from "../run-page.js";
import { destinationOf, holdsTrace, saveTrace } from "../trace-file.js";

/** @import { Cost } from "../../programs/cost/cost.js" */
/** @import { Examined } from "../../programs/examiner.js" */
/** @import { LanguageId } from "../../programs/languages.js" */
/** @import { Host } from "../../programs/session.js" */
/** @import { Settings } from "../../programs/request.js" */

const PROGRESS_MS = 250;
const PROGRAM_FLAGS = ["input", "call", "board"];

/** A saved run is judged as it was recorded, which may not be what the flags ask. @param {Settings} settings @param {Examined} examined */
function checkedAgainst({ n, all }, examined) {
  const { trace } = examined;
  const differs = { n: n && n !== trace?.n, all: all && !trace?.wantsAll };
  const [flag] = Object.entries(differs).find(([, isOther]) => isOther) ?? [];
  if (trace && flag) throw makeError("saved.flag", { flag });
  return examined;
}

/** @param {Host["run"]} run @returns {Host["run"]} */
const withProgress = (run) => async (start, capture) => {
  const began = performance.now();
  const seconds = () => Math.floor((performance.now() - began) / 1000);
  const text = () =>
    say(capture.hasStarted ? "trace.progress" : "trace.compiling", { n: start.answer, seconds: seconds() });
  const timer = setInterval(() => showProgress(text), PROGRESS_MS);
  await run(start, capture).finally(() => clearInterval(timer));
};

/** @param {string} file @param {LanguageId | undefined} language @param {Settings} settings @returns {Promise<Examined>} */
async function examine(file, language, settings) {
  const examiner = createExaminer();
  const flag = PROGRAM_FLAGS.find((name) => Reflect.get(settings, name) !== undefined);
  if (flag && !language) throw makeError("program.only", { flag });
  if (settings.call && language !== "python") throw makeError("python.only", { flag: "call" });
  const [bytes] = await Promise.all([
    readInput(file, undefined, refuseLongTranscript),
    wasm().then(examiner.load),
    counterWasm().then(examiner.loadCounter),
  ]);
  if (!language) {
    return holdsTrace(bytes)
      ? checkedAgainst(settings, await examiner.saved(new Blob([bytes])))
      : examiner.boards(new Blob([bytes]), settings);
  }
  const text = textIn(bytes, file);
  /** @param {string} source @param {Host["run"]} run */
  const examineWith = (source, run) =>
    examineProgram(
      {
        run: withProgress(run),
        examine: async (name, ...args) => Reflect.apply(examiner[name], examiner, args),
      },
      language,
      source,
      settings,
    );
  if (language === "python") {
    const source = tidySource(/\.ipynb$/i.test(file) ? programInNotebook(text) : declaredSource(file, text));
    return examineWith(source, (start, capture) => runPython(file, start, capture));
  }
  const source = tidySource(text);
  const { compiledRunner } = await import("../compilers.js");
  return inScratchFolder(async (folder) =>
    examineWith(source, await compiledRunner({ language, source, file, folder })),
  );
}

/** @param {Cost} cost */
const costAsJson = ({ work, lines, isPartial, tries, advice }) => ({ work, lines, isPartial, tries, advice });

/** @param {Examined} examined */
function asJson({
  trace,
  n,
  language,
  cost,
  verdict: { outcome, text, bug, steps, solutions, ended, sizes },
}) {
  return {
    ok: outcome === "right",
    outcome,
    language,
    n: trace?.n ?? (n || null),
    sizes: sizes.map((size) => ({
      ...size,
      placed: null,
      work: null,
      ...cost?.sizes.find((one) => one.n === size.n),
    })),
    cost: cost ? costAsJson(cost) : null,
    board: trace?.board ?? null,
    steps,
    solutions,
    ended,
    fault: bug && { id: bug.id, step: bug.step, line: bug.line, text: say(text) },
    verdict: say(text),
  };
}

/** @param {Cost} cost */
function costAsText(cost) {
  const { summary, advice } = costInWords(cost);
  return [
    "",
    say(summary),
    ...(advice ? [say(advice), say("cost.lesson.page", { ...cost.advice })] : []),
    say("cost.method"),
  ];
}

/** @param {Examined} examined */
function asText({ source: whole, cost, verdict: { text, notes, line } }) {
  const source = line && whole.split("\n")[line - 1];
  const quoted = source ? [say("trace.line", { line: String(line), text: source.trim() })] : [];
  // A program's own words must not steer the terminal.
  return [say(text), ...quoted, notes.map((note) => say(note)).join(" "), ...(cost ? costAsText(cost) : [])]
    .map((part) => part.replace(/\p{Cc}/gu, " "))
    .join("\n")
    .trimEnd();
}

/** @type {import("../command.js").Command} */
export default {
  name: "trace",
  usage: "[FILE] [--n N] [--all] [--open] [--out FILE]",
  summary:
    "Run a solver in Python, C, C++ or Java, check its result, and find the line to fix. FILE can also hold the boards that a solver printed.",
  options: {
    n: {
      type: "string",
      value: "N",
      help: `the board size that the program must solve (a program that reads N gets ${USUAL_N} by default)`,
    },
    all: { type: "boolean", help: "require the program to find all solutions" },
    language: {
      type: "string",
      value: LANGUAGE_IDS.join("|"),
      help: "the program's language, if the file's extension does not show it",
    },
    input: {
      type: "string",
      value: "TEXT",
      help: "the program's standard input, instead of N; use \\n for a new line",
    },
    call: {
      type: "string",
      value: "EXPRESSION",
      help: "the call that starts a Python program that only defines functions, such as 'solve(8)'",
    },
    board: { type: "string", value: "NAME", help: "the variable that holds the board" },
    "max-steps": {
      type: "string",
      value: "K",
      help: `stop after K steps (at most ${LIMITS.steps})`,
    },
    open: { type: "boolean", help: "show the run in the browser" },
    out: {
      type: "string",
      value: "FILE",
      help: "save the run in FILE, to play it later with <n-queens trace>",
    },
    json: JSON_FLAG,
  },

  async run({ values, positionals }) {
    refuseExtras(positionals, 1);
    const { all, call, board, out } = values;
    const [file = "-"] = positionals;
    // Before the program runs, so that nobody waits for a run that cannot be saved.
    if (out !== undefined) destinationOf(out);
    const [n, maxSteps] = [values.n, values["max-steps"]].map(optionalNumber);
    const input = values.input?.replaceAll("\\n", "\n");
    const language =
      values.language === undefined ? languageOfFile(file) : oneOf("language", values.language, LANGUAGE_IDS);
    const examined = await examine(file, language, checkedSettings({ n, maxSteps, all, input, call, board }));
    const { trace, verdict } = examined;
    if (out !== undefined && trace) saveTrace(out, traceText(trace));
    else if (out !== undefined && !values.json) remark(say("trace.unsaved", { file: out }));
    if (verdict.outcome === "unsure") remark(asText(examined));
    if (values.json) await printJson(asJson(examined));
    else if (verdict.outcome !== "unsure") await print(asText(examined));
    if (values.open)
      remark(
        trace
          ? say("trace.opened", { file: await showRun(trace, verdict, asText(examined)) })
          : say("trace.unopened"),
      );
    return STATUSES[verdict.outcome];
  },
};
