// Long work: how it says where it has got to, and how it is stopped.

/** @template T @typedef {{ soFar: T, isDone: boolean, fraction?: number }} Progress the fraction done, where that can be told */
/** @template T @typedef {{ signal?: AbortSignal, onProgress?: (progress: Progress<T>) => void }} Control */

/** The longest that a timer can wait. */
const MAX_WAIT_MS = 2 ** 31 - 1;

/** @param {number} ms @param {AbortSignal} signal */
export async function sleep(ms, signal) {
  await new Promise((resolve) => setTimeout(resolve, Math.min(ms, MAX_WAIT_MS)));
  signal.throwIfAborted();
}

/** One listener serves all who wait on a signal, because Node warns of more than ten. @type {WeakMap<AbortSignal, Set<(reason: unknown) => void>>} */
const waiting = new WeakMap();

/** Settles as `work` does, or rejects as soon as the signal is aborted. @type {<T>(work: Promise<T>, signal?: AbortSignal) => Promise<T>} */
export const unlessAborted = (work, signal) =>
  new Promise((resolve, reject) => {
    const ended = work.then(resolve, reject);
    if (!signal) return;
    signal.throwIfAborted();
    const rejects = waiting.get(signal) ?? new Set();
    if (!waiting.has(signal))
      signal.addEventListener("abort", () => {
        for (const each of rejects) each(signal.reason);
      });
    waiting.set(signal, rejects.add(reject));
    ended.then(() => rejects.delete(reject));
  });

/** One piece of work at a time: to start another stops the one under way. */
export class Job {
  /** The last report of the one under way. @type {Progress<any> | undefined} */
  progress;
  /** Resolves when the latest has ended, in whatever way. */
  ended = Promise.resolve();
  /** @type {AbortController | undefined} */
  #controller;
  #owner;

  /** @param {{ onChange?: (isProgress: boolean) => void, onError?: (error: unknown) => void }} [owner] */
  constructor(owner = {}) {
    this.#owner = owner;
  }

  get isRunning() {
    return this.#controller !== undefined;
  }

  /** @param {(control: Required<Control<any>>) => Promise<unknown>} work */
  start(work) {
    this.#controller?.abort();
    this.#controller = new AbortController();
    this.progress = undefined;
    const { signal } = this.#controller;
    /** @param {Progress<any>} progress */
    const onProgress = (progress) => {
      signal.throwIfAborted();
      this.progress = progress;
      this.#owner.onChange?.(true);
    };
    /** @param {unknown} [error] */
    const end = (error) => {
      if (signal.aborted) return;
      this.stop();
      if (error) this.#owner.onError?.(error);
    };
    this.ended = work({ signal, onProgress }).then(() => end(), end);
    this.#owner.onChange?.(false);
    return this.ended;
  }

  stop() {
    this.#controller?.abort();
    this.#controller = this.progress = undefined;
    this.#owner.onChange?.(false);
  }
}
