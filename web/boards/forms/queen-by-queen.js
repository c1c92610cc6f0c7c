// What the forms that give one queen at a time share: where one board ends and the next begins.

import { ALONE, SURE } from "../read/drafts.js";
import { IntList } from "../read/int-list.js";
import { isPermutation, mostlyFit } from "../read/numbers.js";
import { APART, BRACKETED } from "../read/pieces.js";
import { flaw } from "../read/read-error.js";

/** @import { Flaw } from "../read/read-error.js" */

/** Two numbers, of which the first names a row; or why there are none. @typedef {number[] | Flaw} Queen */
/** @typedef {{ first: number, last: number, values: Int32Array, flaw?: Flaw, isWhole: boolean, isClosed: boolean }} Placement */

const SMALLEST_WHOLE = 4;

/** One board may have millions of queens, so they are kept as bare numbers. */
class Run {
  pairs = new IntList();
  indexes = new IntList();
  gaps = new IntList();
  /** It has holes where queens could be read. @type {Flaw[]} */
  flaws = [];
  isBracketed = true;

  /** @param {import("../read/pieces.js").Entry<Queen>} entry */
  add({ row, index, gap, place }) {
    const huge = Array.isArray(row) && row.find((value) => value !== (value | 0));
    const queen = huge ? flaw("off.any", { value: String(huge) }) : row;
    if (!Array.isArray(queen)) this.flaws[this.gaps.length] = queen;
    this.pairs.pushAll(Array.isArray(queen) ? queen : [-1, -1]);
    this.indexes.push(index);
    this.gaps.push(gap);
    this.isBracketed &&= place === BRACKETED;
  }

  /** Whether there is one queen in each row. @param {number[]} span */
  isWhole = ([start, end]) =>
    isPermutation(this.pairs.view(2 * start, 2 * end).filter((_, i) => i % 2 === 0));

  /** Boards with nothing between them each use a row once. @param {number} start @param {number} end */
  #cutAtRepeats(start, end) {
    const [spans, rows] = [[[start, end]], new Set()];
    for (let at = start; at < end; at++) {
      const row = this.pairs.items[2 * at];
      if (rows.has(row)) {
        spans[spans.length - 1][1] = at;
        spans.push([at, end]);
        rows.clear();
      }
      rows.add(row);
    }
    const whole = spans.filter((span) => span[1] - span[0] >= SMALLEST_WHOLE && this.isWhole(span)).length;
    return whole > 1 && 2 * whole >= spans.length ? spans : [[start, end]];
  }

  /** However it is spaced or wrapped, a run that fills each row once is one board. Otherwise wider gaps part it. */
  *#spans() {
    const gaps = this.gaps.view();
    if (this.isWhole([0, gaps.length])) return yield [0, gaps.length];
    const narrowest = gaps.subarray(1).reduce((a, b) => Math.min(a, b), APART);
    for (let start = 0, end = 1; start < gaps.length; start = end++) {
      while (end < gaps.length && gaps[end] <= narrowest) end++;
      yield* this.#cutAtRepeats(start, end);
    }
  }

  /** @returns {Generator<Placement>} */
  *placements() {
    if (this.gaps.length === 0) return;
    for (const [start, end] of this.#spans()) {
      const indexes = this.indexes.view(start, end);
      yield {
        first: indexes[0],
        last: indexes[indexes.length - 1],
        values: this.pairs.view(2 * start, 2 * end),
        flaw: this.flaws.slice(start, end).find(Boolean),
        isWhole: this.isWhole([start, end]),
        isClosed: this.isBracketed && this.gaps.view(start + 1, end).every((gap) => gap === 0),
      };
    }
  }
}

/** @param {Iterable<import("../read/pieces.js").Entry<Queen>>} entries */
export function* placementsIn(entries) {
  let run = new Run();
  for (const entry of entries) {
    if (entry.gap === APART) {
      yield* run.placements();
      run = new Run();
    }
    run.add(entry);
  }
  yield* run.placements();
}

/** Pairs of another count than N are more often a trace than a board. @param {Placement} placement @param {number | undefined} n */
export function rankOfPairs({ values, isWhole, isClosed }, n) {
  const count = values.length / 2;
  const isSure = n
    ? count === n && mostlyFit(values, n)
    : count >= (isClosed ? 2 : isWhole ? SMALLEST_WHOLE : Infinity);
  return isSure ? SURE : ALONE;
}
