// Runs a count, or one shard of it, over a pool of workers.

import { withCrew } from "./crew.js";
import { DIVISION, jobsOfShard } from "./division.js";
import { Ledger } from "./ledger.js";
import { guessedSeconds, Pace } from "./pace.js";

/** @import { Crew, RunJobs } from "./crew.js" */
/** @import { Subtotal } from "./division.js" */

/** `secondsLeft` is null while it is too soon to tell. @typedef {{ subtotal: Subtotal, secondsLeft: number | null }} Tally */
/** @typedef {import("../../base/job.js").Control<Tally>} Control */

/**
 * Its numbers have been checked, and `resume` is of the same division, board and shard.
 * @typedef {{ n: number, workers: number, shard?: number, shards?: number, resume?: Subtotal }} Task
 */

/**
 * Neighbouring jobs share quarters, so a worker keeps to one stretch of them for about this long. No longer, for a
 * checkpoint holds nothing that lies beyond an unfinished claim.
 */
const CLAIM_SECONDS = 1;

/** @param {Task} task @param {Control} [control] @returns {Promise<Subtotal>} with every job done */
export const runPool = (task, { signal, onProgress } = {}) =>
  withCrew(task, signal, (crew) => share(task, crew, onProgress));

/** @type {(task: Task, crew: Crew, onProgress: Control["onProgress"]) => Promise<Subtotal>} */
async function share({ n, shard = 1, shards = 1, resume }, crew, onProgress) {
  const { first: firstJob, jobs } = jobsOfShard(crew.jobs, shard, shards);
  const start = { division: DIVISION, n, shard, shards, jobs, done: 0, solutions: 0n, symmetries: 0n };
  const ledger = new Ledger(resume ?? start, firstJob);
  const jobSeconds = guessedSeconds(n) / crew.jobs;
  const pace = new Pace(performance.now(), jobSeconds);

  function report() {
    crew.signal.throwIfAborted();
    const { subtotal, finished: isDone } = ledger;
    const soFar = { subtotal, secondsLeft: pace.secondsFor(jobs - subtotal.done) };
    onProgress?.({ soFar, isDone, fraction: jobs ? subtotal.done / jobs : 1 });
  }

  /** @param {RunJobs} run @param {{ first: number, end: number }} claim */
  async function complete(run, { first, end }) {
    while (first < end) {
      const stretch = await run(first, end);
      ledger.enter(stretch);
      pace.note(stretch.end - first, performance.now());
      first = stretch.end;
      report();
    }
  }

  report();
  await crew.employ(async (run) => {
    while (ledger.unclaimed > 0) {
      // Claims shrink towards the end, so that all workers finish together.
      const size = Math.min(CLAIM_SECONDS / jobSeconds, ledger.unclaimed / (2 * crew.size));
      await complete(run, ledger.claim(Math.ceil(size)));
    }
    return ledger.finished;
  });
  return ledger.subtotal;
}
