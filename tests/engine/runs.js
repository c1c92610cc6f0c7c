// The module that ships, on this thread, for tests that take steps by the thousand.

import { wasm } from "#platform/search";
import { Engine } from "../../web/engine/engine.js";
import { taskOf } from "../../web/engine/task.js";
import { instantiate } from "../../web/workers/instantiate.js";

export const engine = new Engine(await instantiate(await wasm()));

/** Lends a run of the problem to `use`, and gives back what that returns. */
export function withRun(problem, use, watched = true) {
  const run = engine.start(taskOf(problem, { find: problem.find, watched }));
  try {
    return use(run);
  } finally {
    run.release();
  }
}

/** Every frame from step 0 to the last or to `steps`, each taken one step at a time. */
export const framesOf = (problem, steps, read = (run) => run.frame()) =>
  withRun(problem, (run) => {
    const frames = [read(run)];
    while (frames.length <= steps && run.counters().status === "running") {
      run.step(1);
      frames.push(read(run));
    }
    return frames;
  });

/** The frame and what the panels show beside it, as one object. */
export const inDetail = (run) => ({ ...run.frame(), ...run.detail() });

/** For `fc.assert`: the same cases on every run. */
export const seeded = (numRuns) => ({ seed: 1, numRuns });
