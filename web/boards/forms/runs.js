// How rows that follow each other are gathered.

import { MAX_RUN } from "../read/limits.js";
import { flaw, ReadError } from "../read/read-error.js";

/** Cuts a sequence before each item that passes a test. @template T @param {Iterable<T>} items @param {(item: T, run: T[]) => boolean} startsRun */
export function* cut(items, startsRun) {
  /** @type {T[]} */
  let run = [];
  for (const item of items) {
    if (run.length > 0 && startsRun(item, run)) {
      yield run;
      run = [];
    }
    if (run.push(item) > MAX_RUN) throw new ReadError(flaw("rows", { most: MAX_RUN }));
  }
  if (run.length > 0) yield run;
}

/** The gap between the closest of some entries. @param {{ gap: number }[]} run */
export const closestIn = (run) => run.reduce((least, { gap }) => Math.min(least, gap), Infinity);

/** @param {{ index: number }[]} entries */
export const spanOf = (entries) => ({ first: entries[0].index, last: entries[entries.length - 1].index });
