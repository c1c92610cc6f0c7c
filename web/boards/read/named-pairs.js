// Queens written one at a time with names or signs: "row 0, column 1", "x0 = 1", {0: 1, 1: 3}, [1/2, 2/4].

import { rowOf } from "./rows.js";

/** @import { Row } from "./rows.js" */

const AXIS = String.raw`\b(rows?|r|y|col(?:umn)?s?|c|x)\b[\s"':=#]{0,8}(-?\d{1,9})\b`;
const BOTH_AXES = new RegExp(
  String.raw`${AXIS}(?!\.\d)\D{1,32}?${AXIS}(?![ ,]{1,2}\d{1,9}[ ,]{1,2}\d)`,
  "gi",
);

const ONE_AXIS =
  /\bq(?:ueen)?[ #]{0,2}(\d{1,9})\D{1,32}?\b(row|col(?:umn)?|position)[ :=#]{1,4}(\d{1,9})\W{0,4}$/gi;

const KEY = String.raw`["']?(?:(queens?|rows?|col(?:umn)?s?|board|pos|[a-z])[_ ]?)?(\d{1,9})["']?`;
const ENTRY = new RegExp(
  String.raw`[\s,;]*${KEY} {0,8}([-=]>|[-:=/→]| \. ) {0,8}(-1|0|[1-9]\d{0,8})[\s,;]*`,
  "iy",
);

/** @param {string} name */
const isColumn = (name) => /^[cx]/i.test(name);

/** @param {string} text @returns {Row[]} */
export function axisPairsOf(text) {
  const rows = [];
  for (const [, name, first, otherName, second] of text.matchAll(BOTH_AXES)) {
    if (isColumn(name) === isColumn(otherName)) continue;
    const values = [Number(first), Number(second)];
    rows.push(rowOf("pair", { values: isColumn(name) ? values.reverse() : values, isLabelled: true }));
  }
  if (rows.length > 0) return rows;
  // A numbered queen has the row or the column that is not named to herself.
  return Array.from(text.matchAll(ONE_AXIS), ([, queen, name, place]) =>
    /^r/i.test(name)
      ? rowOf("pair", { values: [Number(place), Number(queen)], isLabelled: true })
      : rowOf("keyed", { values: [Number(queen), Number(place)], isLabelled: true }),
  );
}

/**
 * Entries that fill a phrase. Outside brackets it takes more to tell them from a time or a count.
 * @param {string} text @param {boolean} isBracketed @returns {Row[]}
 */
export function keyedPairsOf(text, isBracketed) {
  const rows = [];
  let isPlain = isBracketed;
  for (ENTRY.lastIndex = 0; ENTRY.lastIndex < text.length; ) {
    const [entry, name = "", key, sign, value] = ENTRY.exec(text) ?? [];
    // "Row 2: 1000" and "Board 2: 3142" hold a row of a grid and a whole board.
    if (!entry || (value.length > 3 && sign === ":" && !isBracketed && name.length !== 1)) return [];
    isPlain ||= (name !== "" && sign === "=") || /[:>→]/.test(sign);
    const values = [Number(key), Number(value)];
    rows.push(/^col/i.test(name) ? rowOf("pair", { values: values.reverse() }) : rowOf("keyed", { values }));
  }
  return isPlain || rows.length > 2 ? rows : [];
}
