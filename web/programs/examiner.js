// From what a program sent, or printed, to a recorded run and its verdict. The page has this done in a worker.

import { message } from "../base/message.js";
import { decode } from "../boards/read/decode.js";
import { createCounter } from "../engine/count/counter.js";
import { Diagnoser } from "../engine/diagnosis.js";
import { Engine } from "../engine/engine.js";
import { checkedTrace, refuseLargeTrace, replayOf, sealed } from "../engine/trace.js";
import { instantiate } from "../workers/instantiate.js";
import { blameFor } from "./blame.js";
import { countsIn } from "./capture.js";
import { costOf } from "./cost/cost.js";
import { attemptsIn, holdsPrintout } from "./java/printout.js";
import { Judge } from "./judge.js";
import { shortened, withoutLaterOutput } from "./log.js";
import { checkedSettings, LIMITS } from "./request.js";
import { deliveryOf, endedAtHazard, oriented, study } from "./study.js";
import { wholeTrace } from "./trace.js";
import { refuseLongTranscript, runFromBoards } from "./transcript.js";
import { verdictOf } from "./verdict.js";

/** @import { Settings } from "./request.js" */
/** @import { Attempt } from "./study.js" */
/** @import { Trace } from "./trace.js" */

/**
 * There is nothing to play where no board was found, and only a program that is right has a cost.
 * @typedef {{ trace?: Trace, cost?: import("./cost/cost.js").Cost, n: number, language: string | null, source: string, output: string, verdict: import("./verdict.js").Verdict }} Examined
 */
/** @typedef {ReturnType<typeof createExaminer>} Examiner */

export function createExaminer() {
  const counter = createCounter();
  /** @type {Judge} */
  let judge;
  /** The program's run that was examined last. @type {{ run: Trace, judged: import("./judge.js").Judged, recorded?: import("./recorder/recorder.js").Recorded }} */
  let latest;

  /** @param {Trace} run @param {import("./judge.js").Judged} judged @returns {Examined} */
  function examined(run, judged) {
    const { language, source, output, board } = run;
    const trace = board ? sealed(run) : undefined;
    return { trace, n: judged.result.n, language, source, output, verdict: verdictOf(run, judged) };
  }

  /** A limit that was asked for stops the program. Ours only ends the recording. @param {Trace} whole @param {Settings} settings @returns {Trace} */
  function limited(whole, settings) {
    const { maxSteps, all = false, n = 0 } = checkedSettings(settings);
    const run = { ...whole, wantsAll: all, asked: n };
    const count = run.board ? judge.diagnoser.changesWithin(replayOf(run), maxSteps) : 0;
    if (count >= run.lines.length) return run;
    if (maxSteps === LIMITS.steps && run.language) return shortened(run, count);
    const cause = message("program.limit.steps", { most: maxSteps });
    return { ...withoutLaterOutput(shortened(run, count)), ended: "limit", cause };
  }

  /** @param {Attempt} attempt @param {Settings} settings */
  function judgeAttempt(attempt, settings) {
    const { run: found, recorded, fillsColumns, hasCalled, readsSize } = study(attempt, settings);
    const cut = limited(found, readsSize ? { ...settings, n: attempt.n } : settings);
    const result = judge.resultOf(cut);
    const run = oriented(cut, result.grids, fillsColumns);
    const judged = judge.judged(run, result);
    const { diagnosis } = judged;
    run.clues.blame = recorded && diagnosis ? blameFor({ run, recorded, diagnosis, result }) : null;
    return { run, judged, recorded, hasCalled, readsSize };
  }

  const examiner = {
    /** @param {BufferSource} wasm */
    async load(wasm) {
      const exports = await instantiate(wasm);
      judge = new Judge(new Diagnoser(exports), { engine: new Engine(exports), counter });
    },

    /** Before anything is examined. @param {BufferSource} wasm */
    loadCounter: (wasm) => counter.load(wasm),

    /** Says what the caller needs to choose the next run. `conclude` gives the rest. @param {Attempt} attempt @param {Settings} settings */
    program(attempt, settings) {
      const whole = judgeAttempt(attempt, settings);
      const cut = whole.judged.outcome === "wrong" ? endedAtHazard(attempt) : undefined;
      const { run, judged, recorded, hasCalled, readsSize } = cut ? judgeAttempt(cut, settings) : whole;
      const { result, diagnosis, outcome, finding } = judged;
      latest = { run, judged, recorded };
      const isIdle = !hasCalled && !run.board && finding === "silent";
      const isGiven = run.size.from === "given";
      return {
        n: result.n,
        outcome,
        finding,
        isIdle,
        ignoresSize: Boolean(readsSize) && finding === "other-size",
        isGiven,
        hasBoard: Boolean(run.board),
        isSolved: Boolean(diagnosis?.solutions),
      };
    },

    /** Of a run that was not recorded, by its result alone. @param {Attempt} attempt @param {Settings} settings */
    outcomeOf(attempt, { all = false }) {
      const run = { ...deliveryOf(attempt), n: attempt.n, wantsAll: all };
      run.size = { from: "given", name: "" };
      run.clues.isUntraced = true;
      const { outcome, finding } = judge.judged(run, judge.resultOf(run));
      return { n: attempt.n, outcome, finding, counts: countsIn(attempt.delivered) };
    },

    /** @param {import("./cost/cost.js").Tried[]} others @param {number[] | undefined} counts of the run that was examined last @returns {Examined} */
    conclude(others, counts) {
      const { run, judged, recorded } = latest;
      const own = { n: judged.result.n, outcome: judged.outcome, counts };
      const tried = [...others.filter(({ n }) => n !== own.n), ...(own.n ? [own] : [])].sort(
        (a, b) => a.n - b.n,
      );
      const sizes = tried.map(({ n, outcome }) => ({ n, outcome }));
      return {
        ...examined({ ...run, sizes }, judged),
        cost: recorded && costOf({ run, recorded, ...judged }, tried),
      };
    },

    /** What a Java program with its probe has printed. @param {string} text @param {Settings} wanted @returns {Promise<Examined>} */
    async printout(text, { all, board }) {
      const {
        attempts: [main, ...others],
        settings: own,
      } = await attemptsIn(text);
      const settings = { ...own, all, board };
      const { outcome } = examiner.program(main, settings);
      const sizes = others.map((attempt) => examiner.outcomeOf(attempt, settings));
      const wrong = outcome === "right" && others.find((_, i) => sizes[i].outcome === "wrong");
      if (wrong) examiner.program(wrong, settings);
      return examiner.conclude(
        [{ n: main.n, outcome }, ...sizes.filter(({ n }) => n !== main.n)],
        countsIn(main.delivered),
      );
    },

    /** @param {string | Blob} text @param {Settings} settings @returns {Promise<Examined>} */
    async boards(text, settings) {
      refuseLongTranscript(typeof text === "string" ? text.length : text.size);
      const input = decode(typeof text === "string" ? text : await text.arrayBuffer());
      if (holdsPrintout(input)) return examiner.printout(input, settings);
      const run = limited(runFromBoards(input, checkedSettings(settings)), settings);
      const judged = judge.judged(run, judge.resultOf(run));
      return examined({ ...run, sizes: [{ n: run.n, outcome: judged.outcome }] }, judged);
    },

    /** A run that was recorded earlier. @param {Blob} file */
    async saved(file) {
      refuseLargeTrace(file.size);
      // What is no text is no JSON either, and is refused as that.
      const text = await file
        .arrayBuffer()
        .then(decode)
        .catch(() => "");
      const played = checkedTrace(text);
      const run = wholeTrace(played);
      return {
        ...examined(run, judge.judged(run, judge.resultOf(run))),
        trace: /** @type {Trace} */ (played),
      };
    },
  };
  return examiner;
}
