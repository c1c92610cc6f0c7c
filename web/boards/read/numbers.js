// Numbers in a row, and what can be said of them.

import { MAX_BOARD_N } from "../../base/board.js";

/** @typedef {Int32Array | number[]} Numbers */

const [ZERO, NINE, MINUS, COMMA, SPACE] = [..."09-, "].map((character) => character.charCodeAt(0));
const LONGEST_LABEL = 200;
/** Three numbers, or a queen among marks: a label with these in it may be hiding a board. */
const DATA = /\d[^\w:]{1,8}\d{1,9}[^\w:]{1,8}\d|: +\d+[ ,]|\d{4}[^\d:]|[Q♛♕](?![a-z])/;

/** The text after a label that ends in a colon or an equals sign. @param {string} text */
export function afterLabel(text) {
  const start = text.slice(0, LONGEST_LABEL);
  const end = Math.max(start.lastIndexOf(":"), start.lastIndexOf("=")) + 1;
  return end === 0 || DATA.test(start.slice(0, end)) ? text : text.slice(end);
}

/**
 * Whole numbers with the same separator, a comma or spaces, between all of them. This is how ten million
 * are read without making a string of each.
 * @param {string} text
 */
export function plainNumbers(text) {
  const values = [];
  let commas = 0;
  // A list that is too long for a board is refused whatever else it holds.
  for (let at = 0; at < text.length && values.length <= MAX_BOARD_N; ) {
    let code = text.charCodeAt(at);
    if (code <= SPACE || code === COMMA) {
      if (code === COMMA && ++commas !== values.length) return undefined;
      at++;
      continue;
    }
    const sign = code === MINUS ? -1 : 1;
    const start = sign < 0 ? ++at : at;
    let value = 0;
    for (; at < text.length; at++) {
      code = text.charCodeAt(at);
      if (code < ZERO || code > NINE) break;
      value = 10 * value + code - ZERO;
    }
    const hasLeadingZero = at > start + 1 && text.charCodeAt(start) === ZERO;
    if (at === start || hasLeadingZero || code === MINUS) return undefined;
    values.push(sign < 0 ? 0 - value : value);
  }
  return commas === 0 || commas >= values.length - 1 ? values : undefined;
}

/** Each number once, from 0 or from 1. @param {Numbers} values */
export function isPermutation(values) {
  const seen = new Uint8Array(values.length + 1);
  return values.every((value) => seen[value]++ === 0) && !(seen[0] && seen[values.length]);
}

/** @param {string | number} word */
export const digitsOf = (word) => [...String(word)].map(Number);

/** As 2413 is. @param {string | number} word */
export const isBoardInDigits = (word) => String(word).length > 3 && isPermutation(digitsOf(word));

/** Whether numbers could be the labels along a grid's edge: 0 1 2 3, or 1 2 3 4. @param {Numbers} values */
export const isRuler = (values) =>
  values.length > 2 &&
  (values[0] === 0 || values[0] === 1) &&
  values.every((value, i) => value === values[0] + i);

/** Whether at least half of them could be rows or columns of a board. @param {Numbers} values @param {number} n */
export function mostlyFit(values, n) {
  let fitting = 0;
  for (const value of values) if (value >= -1 && value <= n) fitting++;
  return 2 * fitting >= values.length;
}

/** @param {ArrayLike<number>} values */
export function largestOf(values, first = 0, step = 1) {
  let largest = 0;
  for (let i = first; i < values.length; i += step) if (values[i] > largest) largest = values[i];
  return largest;
}

/** The number that occurs most often; of several, the first to reach that count. @param {Iterable<number>} numbers */
export function commonest(numbers) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  let best = { number: 0, count: 0 };
  for (const number of numbers) {
    const count = (counts.get(number) ?? 0) + 1;
    counts.set(number, count);
    if (count > best.count) best = { number, count };
  }
  return best.number;
}
