// Long work: how it says where it has got to, and how it is stopped.

/**
 * @template T
 * @typedef {{ soFar: T, isDone: boolean, fraction?: number }} Progress the fraction done, where that can be told
 */

/**
 * @template T
 * @typedef {{ signal?: AbortSignal, onProgress?: (progress: Progress<T>) => void }} Control
 */

/** The longest that a timer can wait. */
const MAX_WAIT_MS = 2 ** 31 - 1;

/** @param {number} ms @param {AbortSignal} signal */
export async function sleep(ms, signal) {
  await new Promise((resolve) => setTimeout(resolve, Math.min(ms, MAX_WAIT_MS)));
  signal.throwIfAborted();
}

/** One piece of work at a time: to start another stops the one under way. */
export class Job {
  /** Why the last one failed. @type {unknown} */
  error;
  /** The last report of the one under way. @type {Progress<any> | undefined} */
  progress;
  /** @type {AbortController | undefined} */
  #controller;
  #onChange;

  /** @param {(isProgress: boolean) => void} onChange */
  constructor(onChange = () => {}) {
    this.#onChange = onChange;
  }

  get isRunning() {
    return this.#controller !== undefined;
  }

  /** @param {(control: Required<Control<any>>) => unknown} work @returns {Promise<void>} it never rejects */
  async start(work) {
    this.#controller?.abort();
    this.#controller = new AbortController();
    this.error = this.progress = undefined;
    const { signal } = this.#controller;
    /** @param {Progress<any>} progress */
    const onProgress = (progress) => {
      signal.throwIfAborted();
      this.progress = progress;
      this.#onChange(true);
    };
    const [outcome] = await Promise.allSettled([
      (async () => work({ signal, onProgress }))(),
      this.#onChange(false),
    ]);
    if (!signal.aborted) this.stop(outcome.status === "rejected" ? outcome.reason : undefined);
  }

  /** @param {unknown} [error] */
  stop(error) {
    this.#controller?.abort();
    this.#controller = this.progress = undefined;
    this.error = error;
    this.#onChange(false);
  }
}
