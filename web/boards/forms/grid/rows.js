// One row of a grid: its marks, with whatever labels stand at its ends.

import { literalMarksOf, OTHER_NUMBER } from "../../read/marks.js";
import { afterLabel, isRuler, plainNumbers } from "../../read/numbers.js";
import { remembering } from "../../read/remembering.js";
import { isNumber, runsOf, tokensOf } from "../../read/tokens.js";
import { severalRowsIn } from "../runs.js";

/** @import { Token } from "../../read/tokens.js" */

/**
 * @typedef {object} Row
 * @property {string} marks one for each square
 * @property {string} [spaced] its marks, if spaces are squares too
 * @property {number} [head] the value of its first mark, should that be an edge label
 * @property {number} [tail] the same for its last
 * @property {boolean} [isNumeric] so that it could be a list as well
 * @property {boolean} [isLabelled] by words
 * @property {number[]} [ruler] the labels of the columns, where it is those and no row
 */
/** @typedef {import("../../read/pieces.js").Entry<Row> & { marks: string }} Line */

const LONGEST_SPACED_ROW = 400;
/** Headings and results that happen to be made of marks. */
const NOT_A_ROW = /^ ?(# [01]|([-*~#]) [01] \2|true|false)\.?\s?$/i;
/** Three numbers together, of which the second is more than a mark. */
const NUMBERS = /\d[ ,]+\d*[2-9]\d*[ ,]+\d/;
/** Q3, beside empty squares. */
const NUMBERED_QUEEN = /(?<=[-._0][ \t|]{1,8})Q\d+\b|\bQ\d+(?=([ \t|]{1,8}[-._0]){2})/;
const RULER = /^\W*(0?123\d*|(0\W+)?1\W+2\b[\W\d]*|a\W*b\W*c[\Wa-z]*)\W*$/i;

/** @param {Token} token */
const isStrange = ({ type, marks }) => type === "sign" || marks === OTHER_NUMBER;

/** @param {Token[]} tokens */
const marksIn = (tokens) => tokens.map(({ marks }) => marks).join("");

/** In -- Q -- --, an empty square is two characters wide. @param {Token[]} cells */
function narrowed(cells) {
  const isWide = cells.length > 2 && cells.every(({ marks }) => /^(Q|--|__)$/.test(marks));
  return isWide ? cells.map((cell) => ({ ...cell, marks: cell.marks[0] })) : cells;
}

/** Zeros and ones, perhaps between edge labels. @param {number[]} values @param {boolean} isLabelled @returns {Row | undefined} */
function numericRow(values, isLabelled) {
  const [head, tail] = [values[0], values[values.length - 1]];
  const isBit = (/** @type {number} */ value) => value === 0 || value === 1;
  if (values.length < 3 || head < 0 || !values.slice(1, head === tail ? -1 : undefined).every(isBit))
    return undefined;
  return {
    marks: values.map((value) => (isBit(value) ? value : OTHER_NUMBER)).join(""),
    head,
    tail,
    isLabelled,
    isNumeric: true,
  };
}

/** A row of marks alone, which may have one that is unknown, as ..K. has. @param {string} word @returns {Row | undefined} */
function wordRow(word) {
  if (/^[01]{2,}$/.test(word)) return { marks: word, isNumeric: true };
  const isRow =
    word.length <= LONGEST_SPACED_ROW &&
    /([-._#0])\1|[-._#]{2}/.test(word) &&
    !/[2-9]|\d\.\.?\d|\p{L}{2}/u.test(word);
  const marks = isRow && literalMarksOf(word);
  return marks ? { marks } : undefined;
}

/** @param {string} text @returns {Row | undefined} */
function rowOf(text) {
  const tokens = tokensOf(text.replace(NUMBERED_QUEEN, "Q"));
  const { start, end } = runsOf(tokens, ({ marks }) => marks !== "").reduce(
    (longest, run) =>
      run.end - run.start >= longest.end - longest.start &&
      marksIn(tokens.slice(run.start, run.end)) !== OTHER_NUMBER
        ? run
        : longest,
    { start: 0, end: 0 },
  );
  const cells = narrowed(tokens.slice(start, end));
  const isLabelled = cells.length < tokens.length;
  const followsPrompt = (/** @type {number} */ at) => /([:=?]|row)$/i.test(tokens[at - 1]?.text);
  if (cells.length === 0 || (cells.length === 1 && isNumber(cells[0]))) {
    const row =
      tokens.length === 1 || followsPrompt(tokens.length - 1)
        ? wordRow(tokens[tokens.length - 1].text)
        : undefined;
    return row && { ...row, isLabelled: tokens.length > 1 };
  }
  const [head, tail] = [cells[0].value, cells[cells.length - 1].value];
  const squares = isStrange(cells[0]) ? cells.slice(1, head === tail ? -1 : undefined) : cells;
  if (squares.every(isNumber)) {
    const row = numericRow(
      cells.map(({ value }, i) => (i === 0 && !isNumber(cells[0]) ? 2 : value)),
      isLabelled,
    );
    return row && (isNumber(cells[0]) ? row : { marks: marksIn(cells), head, tail, isLabelled });
  }

  const [marks, width] = [marksIn(cells), marksIn(squares).length];
  const hasQueen = marks.includes("Q");
  const numbers = squares.filter(isNumber);
  const isList = numbers.some(isStrange) && (!hasQueen || 2 * numbers.length > squares.length);
  if (2 * squares.filter(isStrange).length > squares.length || isList || NOT_A_ROW.test(text))
    return undefined;
  if (isLabelled && (width < 3 || !(hasQueen || (end === tokens.length && followsPrompt(start)))))
    return undefined;
  // Decorations such as "--- 1 ---" and "8 x 8" are made of marks too.
  const isUneven = squares.length > 1 && width > squares.length;
  if (!hasQueen && (isUneven || (width < 2 && marks !== "."))) return undefined;
  const spaced =
    text.length > LONGEST_SPACED_ROW
      ? ""
      : /[|│]/.test(text)
        ? marksIn(tokensOf(text, false))
        : literalMarksOf(text.replaceAll("\r", ""));
  return { marks, spaced, head, tail, isLabelled };
}

/** 0 1 2 3, 0123 or a b c d. @param {string} text @returns {Row | undefined} */
function rulerOf(text) {
  const labels = RULER.test(text) ? (text.match(/\d\W+\d/.test(text) ? /\d+/g : /\w/g) ?? []) : [];
  const ruler = labels.map((label) => (/\d/.test(label) ? Number(label) : Number.parseInt(label, 36) - 10));
  return isRuler(ruler) ? { marks: "", ruler } : undefined;
}

const partOf = remembering((part) => {
  const row = rowOf(part);
  return row && !row.isLabelled && row.marks.length > 1 && !/^\s*(--|__)\s*$/.test(part) ? row : null;
});

const drawnRowsIn = remembering((text) => {
  const several = severalRowsIn(
    afterLabel(text),
    (part) => partOf(part) ?? undefined,
    (part) => ({ marks: part.trim() }),
  );
  const row = several ? undefined : rowOf(text);
  return several ?? (row ? [row] : []);
});

/** @param {string} text @param {boolean} mayBeRuler @returns {Row[] | undefined} */
export function rowsIn(text, mayBeRuler) {
  const ruler = mayBeRuler && text.length <= LONGEST_SPACED_ROW && rulerOf(text);
  if (ruler) return [ruler];
  if (NUMBERS.test(text)) return undefined;
  const values = plainNumbers(text);
  if (!values || values.length < 2 || values.every((value) => value > 9)) return drawnRowsIn(text);
  const row = numericRow(values, false);
  return row && [row];
}
