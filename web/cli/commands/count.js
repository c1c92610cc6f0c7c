import { constants } from "node:os";
import { coreCount } from "#thread";
import { refuse, wholeNumber } from "../../base/arguments.js";
import { makeError } from "../../base/message.js";
import { numberFrom } from "../../base/numbers.js";
import { countCompletions } from "../../engine/count/completions.js";
import { totalsOf } from "../../engine/count/division.js";
import {
  checkedSize,
  checkedWorkers,
  MAX_COUNT_N,
  MAX_SHARDS,
  MAX_WORKERS,
} from "../../engine/count/limits.js";
import { longWait } from "../../engine/count/pace.js";
import { runPool } from "../../engine/count/pool.js";
import { formatSubtotal, nameOfPart } from "../../engine/count/saved.js";
import { hasGivensIn } from "../../engine/task.js";
import { say } from "../../words/english.js";
import { DAY, percent, roughly } from "../../words/figures.js";
import { Checkpoint } from "../checkpoint.js";
import { JSON_FLAG, optionalNumber, YES } from "../command.js";
import { printEstimate } from "../estimate.js";
import { boardFrom, READING_FLAGS } from "../input.js";
import { print, printTotals, remark, showProgress } from "../output.js";

/** @import { Task } from "../../engine/count/pool.js" */

const STOP_SIGNALS = /** @type {const} */ (["SIGINT", "SIGTERM"]);

/** @param {string} text */
function shardFrom(text) {
  const [, shard, shards] = text.match(/^\s*(\d+)\s*\/\s*(\d+)\s*$/)?.map(Number) ?? [];
  if (shards === undefined) refuse("--shard", "shard", text);
  wholeNumber("K in --shard I/K", shards, 1, MAX_SHARDS);
  return { shard: wholeNumber("I in --shard I/K", shard, 1, shards), shards };
}

/** @param {Record<string, any>} flags */
function estimateSecondsFrom({ estimate, checkpoint, shard }) {
  if (checkpoint !== undefined || shard !== undefined) throw makeError("estimate.alone");
  const [seconds, min, max] = [numberFrom(estimate, { fractional: true }), 0.1, DAY];
  const isFit = typeof seconds === "number" && seconds >= min && seconds <= max;
  return isFit
    ? seconds
    : refuse("SECONDS in --estimate SECONDS", "number", seconds, RangeError, { min, max });
}

/** @param {Task & { shards: number }} task @param {boolean} isSaved */
function warnIfLong({ n, workers, shards, resume }, isSaved) {
  const left = resume?.jobs ? 1 - resume.done / resume.jobs : 1;
  const cores = Math.min(workers, coreCount());
  const seconds = longWait(n, cores, left / shards);
  if (!seconds) return;
  const advice = isSaved ? "" : say("command.long.advice");
  remark(say("command.long", { time: roughly(seconds), cores, advice }));
  if (seconds >= DAY) remark(say("command.days"));
}

/** @param {number} fraction @param {number | null} secondsLeft */
const progressOf = (fraction, secondsLeft) =>
  secondsLeft
    ? say("count.progress", { percent: percent(fraction), time: roughly(secondsLeft) })
    : percent(fraction);

/** @param {Task & { shard: number, shards: number }} task @param {AbortSignal} signal @param {Checkpoint} [checkpoint] */
function countWithProgress(task, signal, checkpoint) {
  warnIfLong(task, checkpoint !== undefined);
  return runPool(task, {
    signal,
    onProgress({ fraction = 0, soFar: { subtotal, secondsLeft } }) {
      checkpoint?.note(subtotal);
      // The largest counts show no other sign of life for minutes.
      const { done, jobs } = subtotal;
      showProgress(() =>
        say("command.counting", {
          part: nameOfPart(task),
          progress: progressOf(fraction, secondsLeft),
          done,
          jobs,
        }),
      );
    },
  }).finally(() => checkpoint?.flush());
}

/**
 * Lets the last second's work be saved before the process ends.
 * @param {(signal: AbortSignal) => Promise<void>} work @param {Checkpoint} [checkpoint]
 */
async function untilStopped(work, checkpoint) {
  const controller = new AbortController();
  for (const name of STOP_SIGNALS) process.once(name, () => controller.abort(name));
  try {
    await work(controller.signal);
    return YES;
  } catch (error) {
    const stoppedBy = STOP_SIGNALS.find((name) => name === error);
    if (!stoppedBy) throw error;
    remark(
      checkpoint?.saved ? say("command.stopped.saved", { file: checkpoint.name }) : say("command.stopped"),
    );
    return 128 + constants.signals[stoppedBy];
  }
}

/** @param {import("../../base/board.js").Board} position @param {Record<string, any>} values */
function printCompletions(position, values) {
  const flag = ["checkpoint", "shard", "estimate"].find((name) => name in values);
  if (flag) throw makeError("count.position", { flag });
  checkedWorkers(optionalNumber(values.workers));
  return untilStopped(async (signal) => {
    const totals = await countCompletions(position, {
      signal,
      onProgress: ({ fraction = 0, soFar: { solutions, secondsLeft } }) =>
        showProgress(() =>
          say("command.completing", { progress: progressOf(fraction, secondsLeft), solutions }),
        ),
    });
    await printTotals(totals, values.json);
  });
}

/** @type {import("../command.js").Command} */
export default {
  name: "count",
  usage:
    "N [--workers K] [--checkpoint FILE] [--shard I/K]\nN --estimate SECONDS [--workers K]\n[N] --from FILE",
  summary: `Count all solutions and fundamental solutions, for N up to ${MAX_COUNT_N}.`,
  options: {
    workers: {
      type: "string",
      value: "K",
      help: `the number of threads, from 1 to ${MAX_WORKERS} (default: one per CPU core)`,
    },
    checkpoint: {
      type: "string",
      value: "FILE",
      help: "save progress in FILE, and resume from it if it exists",
    },
    shard: {
      type: "string",
      value: "I/K",
      help: "split the work into K equal parts (shards), count only part I, and print the result as JSON for merge",
    },
    estimate: {
      type: "string",
      value: "SECONDS",
      help: "estimate the total and the time needed, from a sample that takes SECONDS",
    },
    from: {
      type: "string",
      value: "FILE",
      help: "count the ways to complete the board in FILE (- for standard input)",
    },
    ...READING_FLAGS,
    json: JSON_FLAG,
  },

  async run({ values, positionals }) {
    const board = await boardFrom(values, positionals);
    if (hasGivensIn(board)) return printCompletions(board, values);
    const n = checkedSize(board.n);
    const workers = checkedWorkers(optionalNumber(values.workers), n);
    if (values.estimate !== undefined) {
      const task = { n, workers, seconds: estimateSecondsFrom(values) };
      return untilStopped((signal) => printEstimate(task, signal, values.json));
    }
    const part = { n, ...shardFrom(values.shard ?? "1/1") };
    const checkpoint = values.checkpoint === undefined ? undefined : new Checkpoint(values.checkpoint, part);
    return untilStopped(async (signal) => {
      const subtotal = await countWithProgress(
        { ...part, workers, resume: checkpoint?.saved },
        signal,
        checkpoint,
      );
      if (values.shard === undefined) await printTotals(totalsOf(subtotal), values.json);
      else await print(formatSubtotal(subtotal));
    }, checkpoint);
  },
};
