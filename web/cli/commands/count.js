import { constants } from "node:os";
import { coreCount } from "#thread";
import { refuse, wholeNumber } from "../../base/arguments.js";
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
import { percent, roughly } from "../../words/figures.js";
import { Checkpoint } from "../checkpoint.js";
import { JSON_FLAG, optionalNumber, sizeFrom, YES } from "../command.js";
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

/** @param {Task & { shards: number }} task @param {boolean} isSaved */
function warnIfLong({ n, workers, shards, resume }, isSaved) {
  const left = resume?.jobs ? 1 - resume.done / resume.jobs : 1;
  const seconds = longWait(n, Math.min(workers, coreCount()), left / shards);
  if (seconds)
    remark(
      say("command.long", { time: roughly(seconds), advice: isSaved ? "" : say("command.long.advice") }),
    );
}

/** @param {Task & { shard: number, shards: number }} task @param {Checkpoint} [checkpoint] */
const runWithProgress = (task, checkpoint) =>
  runPool(task, {
    signal: stopOnSignals(),
    onProgress({ fraction = 0, soFar: { subtotal, secondsLeft } }) {
      checkpoint?.note(subtotal);
      const values = { percent: percent(fraction), time: roughly(secondsLeft ?? 0) };
      showProgress(
        () => `${say(nameOfPart(task))}: ${secondsLeft ? say("count.progress", values) : values.percent}`,
      );
    },
  });

/** Lets the last second's work be saved before the process ends. */
function stopOnSignals() {
  const controller = new AbortController();
  for (const name of STOP_SIGNALS) process.once(name, () => controller.abort(name));
  return controller.signal;
}

/** @type {import("../command.js").Command} */
export default {
  name: "count",
  usage: "N [--workers K] [--checkpoint FILE] [--shard I/K]",
  summary: `Count all the solutions, and the fundamental ones, for N up to ${MAX_COUNT_N}.`,
  options: {
    workers: { type: "string", value: "K", help: `from 1 to ${MAX_WORKERS}; by default one for each core` },
    checkpoint: {
      type: "string",
      value: "FILE",
      help: "save progress in FILE, and resume from it if it exists",
    },
    shard: { type: "string", value: "I/K", help: "do the I-th of K even shares, and print JSON for merge" },
    json: JSON_FLAG,
  },

  async run({ values, positionals }) {
    const part = { n: checkedSize(sizeFrom(positionals)), ...shardFrom(values.shard ?? "1/1") };
    const workers = checkedWorkers(optionalNumber(values.workers));
    const checkpoint = values.checkpoint === undefined ? undefined : new Checkpoint(values.checkpoint, part);
    const task = { ...part, workers, resume: checkpoint?.saved };
    warnIfLong(task, checkpoint !== undefined);
    try {
      const subtotal = await runWithProgress(task, checkpoint).finally(() => checkpoint?.flush());
      if (values.shard === undefined) await printTotals(totalsOf(subtotal), values.json);
      else await print(formatSubtotal(subtotal));
      return YES;
    } catch (error) {
      const stoppedBy = STOP_SIGNALS.find((name) => name === error);
      if (!stoppedBy) throw error;
      remark(
        checkpoint?.saved ? say("command.stopped.saved", { file: checkpoint.name }) : say("command.stopped"),
      );
      return 128 + constants.signals[stoppedBy];
    }
  },
};
