import { constants } from "node:os";
import { coreCount } from "#thread";
import { refuse, wholeNumber } from "../../base/arguments.js";
import { fault } from "../../base/message.js";
import { numberFrom } from "../../base/numbers.js";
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
import { say } from "../../words/english.js";
import { DAY, percent, roughly } from "../../words/figures.js";
import { Checkpoint } from "../checkpoint.js";
import { JSON_FLAG, optionalNumber, sizeFrom, YES } from "../command.js";
import { printEstimate } from "../estimate.js";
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
  if (checkpoint !== undefined || shard !== undefined) throw fault("estimate.alone");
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

/** @param {Task & { shard: number, shards: number }} task @param {AbortSignal} signal @param {Checkpoint} [checkpoint] */
function countWithProgress(task, signal, checkpoint) {
  warnIfLong(task, checkpoint !== undefined);
  return runPool(task, {
    signal,
    onProgress({ fraction = 0, soFar: { subtotal, secondsLeft } }) {
      checkpoint?.note(subtotal);
      const values = { percent: percent(fraction), time: roughly(secondsLeft ?? 0) };
      const { done, jobs } = subtotal;
      // The largest counts show no other sign of life for minutes.
      const line = () => (secondsLeft ? say("count.progress", values) : values.percent);
      showProgress(() => say("command.counting", { part: nameOfPart(task), progress: line(), done, jobs }));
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

/** @type {import("../command.js").Command} */
export default {
  name: "count",
  usage: "N [--workers K] [--checkpoint FILE] [--shard I/K]\nN --estimate SECONDS [--workers K]",
  summary: `Count all the solutions, and the fundamental ones, for N up to ${MAX_COUNT_N}.`,
  options: {
    workers: { type: "string", value: "K", help: `from 1 to ${MAX_WORKERS}; by default one for each core` },
    checkpoint: {
      type: "string",
      value: "FILE",
      help: "save progress in FILE, and resume from it if it exists",
    },
    shard: { type: "string", value: "I/K", help: "do the I-th of K even shares, and print JSON for merge" },
    estimate: {
      type: "string",
      value: "SECONDS",
      help: "do not count, but estimate the total and the time from a sample",
    },
    json: JSON_FLAG,
  },

  async run({ values, positionals }) {
    const n = checkedSize(sizeFrom(positionals));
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
