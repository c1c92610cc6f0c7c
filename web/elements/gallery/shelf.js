import { solutionBatches } from "../../engine/solutions.js";
import { publishedCount } from "../../published.js";

/** The solutions of one board, a byte a queen, readable while they are still being found. */
export class Shelf {
  count = 0;
  isComplete = false;
  #columns = new Uint8Array(0);

  /** @param {number} n @param {boolean} fundamental */
  constructor(n, fundamental) {
    this.n = n;
    this.fundamental = fundamental;
    /** How many there will be, so that their pages can be laid out before they are found. */
    this.capacity = Number(publishedCount(n)?.[fundamental ? "fundamental" : "total"]);
  }

  /** @param {number} index */
  at(index) {
    return Array.from(this.#columns.subarray(index * this.n, (index + 1) * this.n));
  }

  /** @param {import("../../base/job.js").Control<unknown>} control */
  async fill(control) {
    const { n, fundamental } = this;
    let length = 0;
    for await (const { batch } of solutionBatches({ n, fundamental }, control)) {
      if (length + batch.length > this.#columns.length) {
        const larger = new Uint8Array(2 * (length + batch.length));
        larger.set(this.#columns);
        this.#columns = larger;
      }
      this.#columns.set(batch, length);
      length += batch.length;
      this.count = Math.max(this.count, length / n);
    }
    this.isComplete = true;
    return this;
  }
}
