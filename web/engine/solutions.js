import { checkControl, refuse } from "../base/arguments.js";
import { RemoteRun } from "./remote-run.js";
import { taskOf } from "./task.js";

/** @import { Control } from "../base/job.js" */
/** @import { Counters, Problem, Task } from "./types.js" */

/**
 * Every solution once, many at a time, their columns laid end to end. With `fundamental`, the first
 * of each symmetry class. The problem is read, and may be refused, at the call; the search starts when first asked.
 * @param {Problem & { fundamental?: boolean }} problem @param {Control<{ counters: Counters }>} control
 * @returns {AsyncGenerator<{ n: number, batch: Int32Array }, void>}
 */
export function solutionBatches(problem, control) {
  const task = taskOf(problem, { find: "all" });
  const { fundamental = false } = problem;
  if (typeof fundamental !== "boolean") refuse("fundamental", "boolean", fundamental, TypeError);
  checkControl(control);
  return batchesOf(task, fundamental, control);
}

/** @param {Task} task @param {boolean} fundamental @param {Control<{ counters: Counters }>} control */
async function* batchesOf(task, fundamental, control) {
  const run = new RemoteRun(task);
  try {
    for (;;) {
      const progress = await run.collect(fundamental);
      control.signal?.throwIfAborted();
      control.onProgress?.(progress);
      if (progress.soFar.batch.length > 0) yield { n: task.n, batch: progress.soFar.batch };
      if (progress.isDone) return;
    }
  } finally {
    run.close();
  }
}
