// Boards written a queen at a time: pairs, named entries and chess squares.

import { IntList } from "./int-list.js";
import { isPermutation } from "./lists.js";
import { ReadError } from "./read-error.js";

/** @import { Entry } from "./blocks.js" */
/** @import { Drafts } from "./drafts.js" */

const SMALLEST_RUN_ON_BOARD = 4;

/** Pairs that follow each other. One board may have millions, so they are kept as bare numbers. */
export class PairBlock {
  #numbers = new IntList();
  #lines = new IntList();
  #gaps = new IntList();
  /** It stands for all in its kind and its labelling. @type {Entry | undefined} */
  #first;

  /** @param {Entry} entry */
  add(entry) {
    this.#first ??= entry;
    const { row, line, gap } = entry;
    const { values } = row;
    for (let i = 0; i < values.length; i++) {
      if (values[i] !== (values[i] | 0)) throw new ReadError("off.any", { value: String(values[i]) }, line);
      this.#numbers.push(values[i]);
      if (i % 2 === 1) continue;
      this.#lines.push(line);
      this.#gaps.push(i === 0 ? gap : 0);
    }
  }

  /** Drafts the boards, and starts afresh. @param {Drafts} drafts */
  end(drafts) {
    if (!this.#first) return;
    const draftBoard = this.#first.row.kind === "squares" ? draftSquares : draftPairs;
    for (const [start, end] of this.#boards()) {
      draftBoard(this.#numbers.view(2 * start, 2 * end), this.#lines.items[start], drafts, this.#first);
    }
    this.#first = undefined;
    for (const list of [this.#numbers, this.#lines, this.#gaps]) list.clear();
  }

  /** The first pair of each board, and the one after its last. */
  *#boards() {
    const gaps = this.#gaps.view();
    // However it is spaced or wrapped, a block that fills each row once is one board.
    const isOneBoard = firstOfAllRows(this.#numbers.view()) !== undefined;
    const narrowest = isOneBoard ? Infinity : gaps.subarray(1).reduce((a, b) => Math.min(a, b), Infinity);
    for (let start = 0, end = 1; start < gaps.length; start = end++) {
      while (end < gaps.length && gaps[end] <= narrowest) end++;
      const size = runOnSizeOf(this.#numbers.view(2 * start, 2 * end));
      for (let at = start; at < end; at += size) yield [at, at + size];
    }
  }
}

/** The lowest row, if there is one queen in it and in each row after it, from 0 or 1. @param {Int32Array} pairs */
function firstOfAllRows(pairs) {
  const count = pairs.length / 2;
  const seen = new Uint8Array(count + 1);
  for (let i = 0; i < pairs.length; i += 2) if (seen[pairs[i]]++ !== 0) return undefined;
  if (seen[0] && seen[count]) return undefined;
  return seen[0] ? 0 : 1;
}

/**
 * How many pairs each board has. Boards with nothing between them each use every row once.
 * @param {Int32Array} pairs
 */
function runOnSizeOf(pairs) {
  const count = pairs.length / 2;
  let [lowest, highest] = [pairs[0], pairs[0]];
  for (let i = 2; i < pairs.length; i += 2)
    [lowest, highest] = [Math.min(lowest, pairs[i]), Math.max(highest, pairs[i])];
  const size = highest - lowest + 1;
  if (size < SMALLEST_RUN_ON_BOARD || size === count || count % size !== 0) return count;
  for (let at = 0; at < pairs.length; at += 2 * size) {
    if (firstOfAllRows(pairs.subarray(at, at + 2 * size)) === undefined) return count;
  }
  return size;
}

/** @param {number} number */
const digitsOf = (number) => [...String(number)].map(Number);

/** As in [2413, 3142], which is no pair. @param {number} number */
const isBoardInDigits = (number) => number >= 1000 && isPermutation(digitsOf(number));

/** @param {Int32Array} pairs @param {number} line @param {Drafts} drafts @param {Entry} first @returns {void} */
function draftPairs(pairs, line, drafts, first) {
  if (first.row.kind === "keyed") return draftKeyed(pairs, line, drafts, first);
  const isPlain = !first.isLabelled;
  const mayBeLists =
    pairs.includes(-1) || (pairs.length === 2 && (drafts.givenSize ?? drafts.statedSize) <= 2);
  if (pairs.every(isBoardInDigits)) {
    for (const number of pairs) drafts.add("digits", line, digitsOf(number), { isDoubtful: true });
  } else if (isPlain && pairs.length === 4 && pairs.every((value) => value === 0 || value === 1)) {
    const queens = [...pairs].flatMap((value, i) => (value ? [i >> 1, i % 2] : []));
    drafts.add("grid", line, queens, { n: 2 });
  } else if (mayBeLists && pairs.every((value) => value <= 2)) {
    for (let i = 0; i < pairs.length; i += 2)
      drafts.add("list", line, pairs.subarray(i, i + 2), { isDoubtful: !isPlain });
  } else {
    const isTurned = drafts.isColumnFirst && isPlain;
    if (isTurned) drafts.note("heading");
    const squares = isTurned ? pairs.map((_, i) => pairs[i ^ 1]) : pairs;
    drafts.add("pairs", line, squares, { n: drafts.statedSize, isDoubtful: pairs.length === 2 });
  }
}

/**
 * Entries with a key for every row are a list, whose keys may count otherwise than its columns.
 * @type {typeof draftPairs}
 */
function draftKeyed(pairs, line, drafts, { isBracketed }) {
  const firstKey = firstOfAllRows(pairs);
  // An entry alone is a range, a fraction or a variable, as in (4-12), (1/92) or x1 = 3.
  const isAlone = pairs.length === 2;
  if (firstKey === undefined || (isAlone && pairs[1] !== firstKey)) {
    if (!isAlone) drafts.add("pairs", line, pairs, { n: drafts.statedSize, isDoubtful: !isBracketed });
    return;
  }
  const columns = new Int32Array(pairs.length / 2);
  for (let i = 0; i < pairs.length; i += 2) columns[pairs[i] - firstKey] = pairs[i + 1];
  drafts.add("list", line, columns, { isDoubtful: isAlone });
}

/** @type {typeof draftPairs} */
function draftSquares(squares, line, drafts) {
  // The heading of a table, q1 q2 q3 q4, reads like queens on one file.
  const isHeading = squares.every((value, i) => value === (i % 2 ? squares[1] : squares[0] + i / 2));
  drafts.add("squares", line, squares, { n: drafts.statedSize, isDoubtful: isHeading });
}
