// Counts the queens in sight, in a grid of bins, a share at a time.

/** @import { Viewport } from "./huge-viewport.js" */

/** A few milliseconds of work. */
const ROWS_A_PASS = 400_000;
/** Up to so many, the queens are drawn one by one. */
const FEW = 2000;

export class Density {
  /** The rows of the queens counted, while they are few. @type {number[] | undefined} */
  few = [];
  #columns;
  #viewport;
  #passes;
  #pass = 0;

  /** @param {Int32Array} columns @param {Viewport} viewport @param {number} side bins across */
  constructor(columns, viewport, side) {
    this.#columns = columns;
    this.#viewport = viewport;
    this.#passes = Math.ceil(viewport.span / ROWS_A_PASS);
    this.side = side;
    this.bins = new Uint32Array(side * side);
  }

  /** Takes the next share of every band of rows, so that even the first pass shows the whole picture. Says whether it was the last. */
  countMore = () => {
    const { first, last } = this.#viewport.rows;
    const shares = this.side * this.#passes;
    /** @param {number} share */
    const startOf = (share) => first + Math.floor((share * (last + 1 - first)) / shares);
    for (let share = this.#pass++; share < shares; share += this.#passes)
      this.#countRows(startOf(share), startOf(share + 1));
    return this.#pass === this.#passes;
  };

  /** @param {number} from @param {number} to */
  #countRows(from, to) {
    const { bins, side } = this;
    const { top, left, span } = this.#viewport;
    const { first, last } = this.#viewport.columns;
    const columns = this.#columns;
    /** @param {number} squares from the edge of the picture */
    const binOf = (squares) => Math.min(((squares + 0.5) * (side / span)) | 0, side - 1);
    for (let row = from; row < to; row++) {
      const column = columns[row];
      if (column < first || column > last) continue;
      bins[binOf(row - top) * side + binOf(column - left)]++;
      if (this.few && this.few.push(row) > FEW) this.few = undefined;
    }
  }
}
