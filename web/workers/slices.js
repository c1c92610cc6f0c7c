// Long work is done a slice at a time, so that its thread can do other things and it can be stopped.

/** @import { Control, Progress } from "../base/job.js" */

/** For work on the page's own thread. */
export const PAGE_SLICE_MS = 8;

const FIRST_STRIDE = 64;
const LONGEST_STRIDE = 2 ** 18;
const STRIDE_MS = 1;

/**
 * A unit of work costs from nanoseconds to a tenth of a millisecond, so the number done between two
 * looks at the clock, the stride, is learnt as the work goes.
 */
export class Slicer {
  #stride = FIRST_STRIDE;
  #sliceMs;

  constructor(sliceMs = PAGE_SLICE_MS) {
    this.#sliceMs = sliceMs;
  }

  /**
   * Calls `work` until it is done or the slice is over.
   * @param {(stride: number) => boolean} work does at most so many units, and says whether it is done
   */
  slice(work) {
    const start = performance.now();
    for (let before = start; ; ) {
      const isDone = work(this.#stride);
      const now = performance.now();
      if (isDone || now - start >= this.#sliceMs) return { isDone, ms: now - start };
      if (now - before < STRIDE_MS) this.#stride = Math.min(2 * this.#stride, LONGEST_STRIDE);
      if (now - before > 4 * STRIDE_MS) this.#stride = Math.max(this.#stride / 2, FIRST_STRIDE);
      before = now;
    }
  }
}

/** Lets this thread's other tasks run. A timer would too, but a hidden tab holds each back for a second. */
export function nextTurn() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/**
 * Asks for slice after slice, from a worker or from this thread, and gives what the last one has.
 * @type {<T>(nextSlice: () => Promise<Progress<T>>, control?: Control<T>) => Promise<T>}
 */
export async function toTheEnd(nextSlice, { signal, onProgress } = {}) {
  for (;;) {
    const progress = await nextSlice();
    signal?.throwIfAborted();
    onProgress?.(progress);
    if (progress.isDone) return progress.soFar;
    signal?.throwIfAborted();
  }
}
