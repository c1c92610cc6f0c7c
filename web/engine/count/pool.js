// Runs a count, or one shard of it, over a pool of workers.

import { startThread, wasm } from "#platform/count";
import { unlessAborted } from "../../base/job.js";
import { Host } from "../../workers/host.js";
import { WorkerError } from "../../workers/link.js";
import { createCounter } from "./counter.js";
import { DIVISION, jobsOfShard } from "./division.js";
import { Ledger } from "./ledger.js";
import { Pace } from "./pace.js";

/** @import { Subtotal } from "./division.js" */
/** @typedef {Host<ReturnType<typeof createCounter>>} Counter */

/** `secondsLeft` is null while it is too soon to tell. @typedef {{ subtotal: Subtotal, secondsLeft: number | null }} Tally */
/** @typedef {import("../../base/job.js").Control<Tally>} Control */

/**
 * Its numbers have been checked, and `resume` is of the same division, board and shard.
 * @typedef {{ n: number, workers: number, shard?: number, shards?: number, resume?: Subtotal }} Task
 */

/** Neighbouring jobs share tables, so a worker keeps to one stretch of them for about this long. */
const CLAIM_MS = 1000;
const SMALLEST_CLAIM = 16;
const DEATHS_IN_A_ROW = 3;
/** A smaller board is counted before a second worker could start. */
const SMALLEST_SHARED_N = 15;

/** An engine without SIMD finds the faster build invalid. */
export async function bestBuild() {
  const simd = await wasm("count-simd");
  return WebAssembly.validate(simd) ? simd : wasm("count");
}

const PROGRAM = { startThread, createService: createCounter, wasm: bestBuild, blocked: "count.blocked" };

/** Those of finished counts, whose workers may still be warm. @type {Counter[]} */
const idle = [];

/** @param {Task} task @param {Control} [control] @returns {Promise<Subtotal>} with every job done */
export async function runPool(task, { signal, onProgress } = {}) {
  signal?.throwIfAborted();
  const length = task.n < SMALLEST_SHARED_N ? 1 : task.workers;
  const counters = Array.from({ length }, () => idle.shift() ?? new Host(PROGRAM));
  const over = new AbortController();
  const stop = () => over.abort(signal?.reason);
  signal?.addEventListener("abort", stop);
  for (const counter of counters) counter.hold();
  try {
    // One job may take seconds, so a stop does not wait for the slices that are under way.
    const subtotal = await unlessAborted(
      share(task, counters, { signal: over.signal, onProgress }),
      over.signal,
    );
    idle.unshift(...counters);
    return subtotal;
  } finally {
    signal?.removeEventListener("abort", stop);
    over.abort();
    for (const counter of counters) counter.letGo();
  }
}

/** @type {(task: Task, counters: Counter[], control: Control & { signal: AbortSignal }) => Promise<Subtotal>} */
async function share({ n, shard = 1, shards = 1, resume }, counters, { signal, onProgress }) {
  /** @type {(counter: Counter, mayFallBack: boolean) => Promise<number>} */
  const open = async (counter, mayFallBack) => (await counter.connect({ mayFallBack })).call("jobs", n);
  const openings = counters.map((counter) => open(counter, false));
  const allJobs = await Promise.any(openings).catch(() => {
    signal.throwIfAborted();
    // Where there are no workers, one counter on this thread does as much as many would.
    openings[0] = open(counters[0], true);
    return openings[0];
  });
  const { first: firstJob, jobs } = jobsOfShard(allJobs, shard, shards);
  const start = { division: DIVISION, n, shard, shards, jobs, done: 0, solutions: 0n, symmetries: 0n };
  const ledger = new Ledger(resume ?? start, firstJob);
  const pace = new Pace(performance.now());

  function report() {
    signal.throwIfAborted();
    const { subtotal, finished: isDone } = ledger;
    const soFar = { subtotal, secondsLeft: pace.secondsFor(jobs - subtotal.done) };
    onProgress?.({ soFar, isDone, fraction: jobs ? subtotal.done / jobs : 1 });
  }

  /** Sees a claim through, in a new worker if need be. @param {Counter} counter @param {{ first: number, end: number }} claim */
  async function complete(counter, { first, end }) {
    for (let deaths = 0; first < end; ) {
      signal.throwIfAborted();
      try {
        const stretch = await (await counter.connect({ mayFallBack: false })).call("run", n, first, end);
        ledger.enter(stretch);
        pace.note(stretch.end - first, performance.now());
        [first, deaths] = [stretch.end, 0];
      } catch (error) {
        if (!(error instanceof WorkerError) || ++deaths === DEATHS_IN_A_ROW) throw error;
        continue;
      }
      report();
    }
  }

  /** @param {Counter} counter */
  async function keepBusy(counter) {
    for (let size = SMALLEST_CLAIM; ledger.unclaimed > 0; ) {
      // Claims shrink towards the end, so that all workers finish together.
      const fairShare = Math.ceil(ledger.unclaimed / (2 * counters.length));
      size = Math.min(Math.max(Math.min(size, fairShare), SMALLEST_CLAIM), ledger.unclaimed);
      const started = performance.now();
      await complete(counter, ledger.claim(size));
      size = Math.ceil(size * Math.min(4, CLAIM_MS / (performance.now() - started)));
    }
  }

  report();
  return new Promise((resolve, reject) => {
    const finish = () => ledger.finished && resolve(ledger.subtotal);
    // A worker that cannot start has no jobs yet, so the others simply do more.
    for (const [i, opening] of openings.entries())
      opening.then(() => keepBusy(counters[i]).then(finish, reject)).catch(() => {});
  });
}
