/** A list of 32-bit integers that grows. */
export class IntList {
  length = 0;
  /** Valid up to `length`, and only until the next `push`. */
  items = new Int32Array(64);

  /** @param {number} value */
  push(value) {
    this.#makeRoom(1);
    this.items[this.length++] = value;
  }

  /** @param {ArrayLike<number>} values */
  pushAll(values) {
    if (values.length === 0) return;
    this.#makeRoom(values.length);
    this.items.set(values, this.length);
    this.length += values.length;
  }

  /** @param {number} count */
  #makeRoom(count) {
    if (this.length + count <= this.items.length) return;
    const larger = new Int32Array(Math.max(2 * this.length, this.length + count));
    larger.set(this.items);
    this.items = larger;
  }

  view(start = 0, end = this.length) {
    return this.items.subarray(start, end);
  }
}
