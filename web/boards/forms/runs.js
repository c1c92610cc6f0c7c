// How rows that follow each other are gathered, and how a piece that holds several is cut.

import { MAX_RUN } from "../read/limits.js";
import { flaw, ReadError } from "../read/read-error.js";
import { narrowed, refuseLong } from "../read/tokens.js";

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

/** @param {{ index: number }[]} entries */
export const spanOf = (entries) => ({ first: entries[0].index, last: entries[entries.length - 1].index });

/** @type {((text: string) => string[] | null)[]} */
const CUTS = [
  (text) => (/^[\s,;]*["']/.test(text) ? text.split(/["']/).filter((part) => !/^[\s,;]*$/.test(part)) : null),
  (text) => text.split(";"),
  (text) => narrowed(text).split("|"),
  (text) => text.split("/"),
  (text) => (/\d,\d/.test(text) && !/,\s|\s,/.test(text) ? text.trim().split(/\s+/) : null),
  (text) => (/[;|]/.test(text) ? null : text.match(/[^\s,]+/g)),
];

/**
 * Several rows in one piece, as in ".Q..", "...Q" and [0 1; 1 0]. A few broken ones among them are kept.
 * @template Row @param {string} text @param {(part: string) => Row | undefined} read @param {(part: string) => Row} broken
 */
export function severalRowsIn(text, read, broken) {
  refuseLong(text);
  for (const cutInParts of CUTS) {
    const parts =
      cutInParts(text)?.filter((part, i, all) => part.trim() !== "" || (i > 0 && i < all.length - 1)) ?? [];
    const rows = parts.length > 1 ? parts.map(read) : [];
    if (3 * rows.filter(Boolean).length > 2 * rows.length)
      return rows.map((row, i) => row ?? broken(parts[i]));
  }
  return undefined;
}
