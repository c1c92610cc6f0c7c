// Calls into one worker. When the worker dies, every call that is waiting fails; none hangs.

import { wrap } from "comlink";
import { fault } from "../base/message.js";

/**
 * A running worker, as a browser or Node provides it.
 * @typedef {object} Thread
 * @property {import("comlink").Endpoint} endpoint
 * @property {(waiting: boolean) => void} expectAnswer told of each answer, and when waiting begins
 * @property {() => void} terminate
 */

/** @typedef {(onDeath: (cause: import("../base/message.js").Phrase) => void) => Thread} StartThread */
/** What a worker offers. @typedef {Record<string, (...args: any[]) => any>} Service */

export class WorkerError extends Error {
  name = "WorkerError";
}

/** @template {Service} S */
export class Link {
  #thread;
  /** @type {any} */
  #remote;
  /** @type {Set<(error: unknown) => void>} */
  #waiting = new Set();
  /** @type {unknown} */
  #endedBy;

  /** @param {StartThread} startThread */
  constructor(startThread) {
    this.#thread = startThread((cause) => this.close(fault("worker.stopped", { cause }, WorkerError)));
    this.#remote = wrap(this.#thread.endpoint);
    this.#thread.expectAnswer(false);
  }

  get alive() {
    return !this.#endedBy;
  }

  /**
   * @template {keyof S & string} Name
   * @param {Name} name
   * @param {Parameters<S[Name]>} args
   * @returns {Promise<Awaited<ReturnType<S[Name]>>>}
   */
  call(name, ...args) {
    return new Promise((resolve, reject) => {
      if (this.#endedBy) return reject(this.#endedBy);
      if (this.#waiting.add(reject).size === 1) this.#thread.expectAnswer(true);
      this.#remote[name](...args)
        .then(resolve, reject)
        .finally(() => {
          this.#waiting.delete(reject);
          this.#thread.expectAnswer(this.#waiting.size > 0);
        });
    });
  }

  /** @param {unknown} reason what waiting and later calls fail with */
  close(reason = fault("worker.closed", {}, WorkerError)) {
    if (this.#endedBy) return;
    this.#endedBy = reason;
    this.#thread.expectAnswer(false);
    this.#thread.terminate();
    for (const reject of this.#waiting) reject(reason);
    this.#waiting.clear();
  }
}
