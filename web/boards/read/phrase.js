// Reads one phrase: what stands between two brackets or line ends, or inside one pair of brackets.

import { fenRowsOf, plainSquaresOf, squareRowsOf } from "./chess-rows.js";
import { MAX_PHRASE_LENGTH, MAX_PHRASE_SEPARATORS } from "./limits.js";
import { markRowsOf } from "./mark-rows.js";
import { axisPairsOf, keyedPairsOf } from "./named-pairs.js";
import { numberRowsOf, numbersRow, plainNumbers } from "./numbers.js";
import { remembering } from "./remembering.js";
import { brokenRow, rowOf } from "./rows.js";
import { narrowed, tokensOf } from "./tokens.js";

/** @import { Row } from "./rows.js" */

/**
 * @typedef {object} Phrase
 * @property {Row[]} rows
 * @property {boolean} hasWords whether it is more than spaces, punctuation or a ruled line
 * @property {number} size of the board, if it states one, as in "8x8" or "n = 8"; otherwise 0
 */

/** @type {Phrase} */
const NOTHING = { rows: [], hasWords: false, size: 0 };

/** @type {Phrase} */
const PROSE = { rows: [], hasWords: true, size: 0 };

const TOO_LONG = [brokenRow("long")];

/** Pairs and punctuation are at most this long. */
const SHORT = 8;
const LONGEST_LABEL = 200;
const RULE_CHARACTERS = /^[-=+|:_~*#\s\u2500-\u257f]*$/;
/** What no row of empty squares has. */
const SURELY_A_RULE = /^[ \r]*$|[=:─━═]|\+-{2}|^\s*\+-\+|\| ?--/;
const SIZE = /\b(\d{1,8}) ?[x×] ?\1\b|\b(?:n|size)["']? {0,8}(?:=|:|be) {0,8}(\d{1,8})\b(?![ ,]{1,2}\d)/i;
/** Anything but plain words, with a number here and there between them. */
const NOT_PROSE =
  /[^a-z\d ,:#\r]|\b[a-z]\b|[a-z]\d|\d[ ,:#]{1,8}\d|\d{4}\s{0,8}$|^\W*\d|\b(?:row|col|size|true|false|n[aiou]|undef|[qxo]+\b)| {2}|#\D/i;
const ROW_STRINGS = /^[\s,"']*["'][Q.]{2}[\s,"'Q.]*$/;
/** Three numbers, or a queen among marks: a label with these in it may be hiding a board. */
const DATA = /\d[^\w:]{1,8}\d{1,9}[^\w:]{1,8}\d|\d{4}[^\d:]|[Q♛♕](?![a-z])/;
const THOUSANDS = /(?<![\d,])[1-9]\d{0,2}(?:,\d{3}){2,6}(?!,?\d)/g;
const CHAIN = /^\s*\d+ ?(-|->|→|\/|:) ?\d+ ?\1 ?\d+ ?\1 ?\d/;

/** Where the data starts, after a label that ends in a colon or an equals sign. @param {string} text */
function afterLabel(text) {
  const start = text.slice(0, LONGEST_LABEL);
  if (!/[:=]/.test(start)) return 0;
  const end = Math.max(start.lastIndexOf(":"), start.lastIndexOf("=")) + 1;
  return end > 0 && DATA.test(start.slice(0, end)) ? 0 : end;
}

/** Whether numbers are boards or rows written as strings of digits, as in 2413 3142. @param {number[]} values */
function areDigitStrings(values) {
  const digits = String(values[0]).length;
  const least = 10 ** (digits - 1);
  return (
    digits >= 4 && values.length < least && values.every((value) => value >= least && value < 10 * least)
  );
}

/** @param {string} text @returns {Row[]} */
function plainListOf(text) {
  const start = afterLabel(text);
  const values = plainNumbers(text, start);
  if (!values || values.length < (start > 0 ? 4 : 2)) return [];
  // 1,234,567 is one number.
  if (values.length > 2 && (areDigitStrings(values) || (values.length < 8 && values[1] > 99))) return [];
  return [numbersRow(values, text.slice(0, start), start > 0)];
}

/** @param {Row} row */
const widthOf = (row) => (row.kind === "marks" ? row.text : row.values).length;

/** Ways to cut a phrase that holds several rows. @type {((text: string) => string[] | null)[]} */
const CUTS = [
  (text) => (/^[\s,;]*["']/.test(text) ? text.split(/["']/).filter((part) => !/^[\s,;]*$/.test(part)) : null),
  (text) => text.split(";"),
  (text) => narrowed(text).split("|"),
  (text) => text.split("/"),
  (text) => (/\d,\d/.test(text) && !/,\s|\s,/.test(text) ? text.trim().split(/\s+/) : null),
  (text) => (/[;|]/.test(text) ? null : text.match(/[^\s,]+/g)),
];

/** Several rows in one phrase, as in ".Q..", "...Q" and [0 1; 1 0]. @param {string} text @returns {Row[]} */
function severalRowsOf(text) {
  for (const cut of CUTS) {
    const parts = cut(text);
    if (!parts || parts.length < 2) continue;
    if (parts[0].trim() === "") parts.shift();
    if (parts.at(-1)?.trim() === "") parts.pop();
    const rows = parts.length > 1 && rowForEach(parts);
    if (rows) return rows;
  }
  return [];
}

/** @param {string[]} parts */
function rowForEach(parts) {
  /** @type {Row[]} */
  const rows = [];
  for (const part of parts) {
    const [row, other] = readPart(part);
    if (!row || other || row.isLabelled || row.kind === "broken") return undefined;
    const first = rows[0] ?? row;
    if (row.kind === "lone") {
      const digits = row.text.length;
      if (digits < 4 || first.kind !== "lone" || parts.length >= 10 ** (digits - 1)) return undefined;
    } else if (first.kind === "lone" || widthOf(row) < (row.kind === "squares" ? 4 : 2)) return undefined;
    rows.push(row);
  }
  // Lists of unequal lengths are one list, typed with mixed separators.
  const areLists = rows.some(({ kind }) => kind === "list");
  return areLists && rows.some((row) => widthOf(row) !== widthOf(rows[0])) ? undefined : rows;
}

/** @param {string} text @param {boolean} isBracketed */
function oneRowOf(text, isBracketed) {
  const tokens = tokensOf(text);
  const marks = markRowsOf(text, tokens);
  if (marks[0] && !marks[0].isLabelled) return marks;
  const numbers = numberRowsOf(tokens, isBracketed);
  if (numbers.some(({ kind }) => kind !== "lone"))
    return [...numbers, ...marks.filter(({ text }) => /Q/.test(text))];
  const others = [...marks, ...squareRowsOf(tokens)];
  return others.length > 0 ? others : numbers;
}

/** @param {string} text */
function hasTooManySeparators(text) {
  if (text.length <= MAX_PHRASE_SEPARATORS) return false;
  let count = 0;
  for (const _ of text.matchAll(/ +|[^\p{L}\d.]/gu)) if (++count > MAX_PHRASE_SEPARATORS) return true;
  return false;
}

const readPart = remembering((text) => oneRowOf(text, false));

/** @param {string} text @param {boolean} isBracketed @returns {Row[]} */
function rowsOf(text, isBracketed) {
  const start = afterLabel(text);
  const data = text.slice(start);
  const readers = [
    () => fenRowsOf(text),
    () => (text.length > MAX_PHRASE_LENGTH ? TOO_LONG : []),
    () => plainSquaresOf(text),
    () => (CHAIN.test(text) ? plainListOf(text.replace(/->|[-→/:]/g, " ")) : []),
    () => (CHAIN.test(data) ? plainListOf(data.replace(/->|[-→/]/g, " ")) : []),
    () => keyedPairsOf(text, isBracketed),
    () => keyedPairsOf(text.slice(text.indexOf(":") + 1 || text.length), false),
    () => (hasTooManySeparators(text) ? TOO_LONG : []),
    () => axisPairsOf(text),
    () =>
      severalRowsOf(data).map((row) =>
        start > 0 ? rowOf(row.kind, { ...row, label: text.slice(0, start) }) : row,
      ),
    () => oneRowOf(text.replace(THOUSANDS, "many").replace(/\bn=\d+ /i, "n: "), isBracketed),
  ];
  for (const read of readers) {
    const rows = read();
    if (rows.length > 0) return rows;
  }
  return [];
}

/** @param {boolean} isBracketed @returns {(text: string) => Phrase} */
function phraseReader(isBracketed) {
  const readSlowly = remembering((text) => {
    if (RULE_CHARACTERS.test(text) && SURELY_A_RULE.test(text)) return NOTHING;
    const [, side, n] = SIZE.exec(text) ?? [];
    return {
      rows: rowsOf(text, isBracketed),
      hasWords: /[\p{L}\d]/u.test(text),
      size: Number(side ?? n ?? 0),
    };
  });
  const readRepeating = remembering((text) => {
    const rows = plainListOf(text);
    return rows.length > 0 ? { rows, hasWords: true, size: 0 } : readSlowly(text);
  });
  // Whole boards and numbered headings never repeat, so remembering them would only cost time.
  return (text) => {
    if (text === "") return NOTHING;
    if (isBracketed && text.length <= MAX_PHRASE_LENGTH && ROW_STRINGS.test(text)) {
      const rows = rowForEach(text.match(/[Q.][ Q.]*/g) ?? []);
      if (rows) return { rows, hasWords: true, size: 0 };
    }
    if (text.length <= SHORT || !/[2-9]/.test(text)) return readRepeating(text);
    const rows = plainListOf(text);
    if (rows.length > 0) return { rows, hasWords: true, size: 0 };
    return NOT_PROSE.test(text) ? readSlowly(text) : PROSE;
  };
}

export const readBare = phraseReader(false);
export const readBracketed = phraseReader(true);
