import { checkControl } from "../base/arguments.js";
import { RemoteRun } from "./remote-run.js";
import { taskOf } from "./task.js";
import { travelTo } from "./travel.js";

/** @import { Frame, Position, Problem } from "./types.js" */
/** @typedef {import("../base/job.js").Control<Position>} Control */

/** A search whose moves take effect in the order they were made. One that is aborted leaves it where it was. */
export class QueuedSearch {
  /** @type {Frame | undefined} */
  frame;
  #step = 0;
  #run;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Problem & { find?: unknown }} problem */
  constructor(problem) {
    this.#run = new RemoteRun(taskOf(problem, { find: problem?.find, watched: true }));
  }

  /** @param {(from: number) => number} target asked when its turn comes @param {Control} control */
  goTo(target, control) {
    const arrival = this.#queue.then(async () => {
      const step = target(this.#step);
      checkControl(control);
      const { frame } = await travelTo(this.#run, { step }, control);
      [this.frame, this.#step] = [frame, frame.step];
      return frame;
    });
    this.#queue = arrival.catch(() => {});
    return arrival;
  }

  close() {
    this.#run.close();
  }
}
