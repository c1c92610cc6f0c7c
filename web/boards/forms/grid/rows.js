// One row of a grid: its marks, with whatever labels stand at its ends.

import { OTHER_NUMBER } from "../../read/marks.js";
import { isRuler, oddOneAmong } from "../../read/numbers.js";
import { phraseOf } from "../../read/phrase.js";
import { BARE, BESIDE } from "../../read/pieces.js";
import { remembering } from "../../read/remembering.js";

/** @import { Token } from "../../read/tokens.js" */

/**
 * `head` and `tail` are the places that its first and last marks name, should those be labels. Where it is
 * `isNumeric`, it could be a list as well. With a `ruler` it is no row, but the labels of the columns.
 * @typedef {{ text: string, marks: string, head: number, tail: number, isNumeric: boolean, ruler?: number[] }} Row
 */
/** @typedef {import("../../read/pieces.js").Entry<Row> & { marks: string }} Line */

/** @param {Token} token */
const isStrange = ({ type, marks }) => type === "sign" || marks === OTHER_NUMBER;

/** Rows and columns may be numbered or lettered. @param {Token} token */
const placeOf = ({ value, text }) =>
  text.length === 1 && Number.isNaN(value) ? Number.parseInt(text, 36) - 10 : value;

/** @type {(text: string) => Row | null} */
const rowOf = remembering((text) => {
  const { cells, label, remark, hasWords } = phraseOf(text);
  const filled = cells.filter(({ type }) => type !== "blank");
  const word = filled.length === 1 ? filled[0].text : "";
  const places = /^0?123/.test(word) ? [...word].map(Number) : filled.map(placeOf);
  const [head, tail] = [cells[0], cells.at(-1)].map((cell) =>
    cell && cells.length > 1 ? placeOf(cell) : NaN,
  );
  const row = { text, marks: "", head, tail, isNumeric: cells.every(({ type }) => type === "number") };
  if (isRuler(places) && (!hasWords || /^col/i.test(label))) return { ...row, ruler: places };
  const isPrompted = !remark && (!label || /([:=?]|row)$/i.test(label));
  const queenAt = row.isNumeric && isPrompted ? oddOneAmong(cells.map(({ value }) => value)) : -1;
  if (queenAt >= 0) return { ...row, marks: cells.map((_, at) => Number(at === queenAt)).join("") };
  // A queen may be drawn as its number, as in _ _ 3 _.
  const numbered = cells.filter(({ value }) => value > 1);
  const blanks = cells.filter(({ text: mark }) => /^[-._]$/.test(mark));
  if (isPrompted && numbered.length === 1 && blanks.length === cells.length - 1 && blanks.length > 2)
    return {
      ...row,
      isNumeric: false,
      marks: cells.map((cell) => (cell === numbered[0] ? "1" : cell.marks)).join(""),
    };
  if (cells.length === 1 && row.isNumeric)
    return isPrompted && /^[01]{2,}$/.test(word) ? { ...row, marks: word } : null;

  // In -- Q -- --, an empty square is two characters wide.
  const isWide = cells.length > 2 && cells.every(({ marks }) => ["Q", "--", "__"].includes(marks));
  const marks = cells.map((cell) => (isWide ? cell.marks[0] : cell.marks)).join("");
  const squares = cells.slice(
    Number(cells.length > 0 && isStrange(cells[0])),
    head === tail && isStrange(cells[0]) ? -1 : undefined,
  );
  const [strangers, numbers] = [squares.filter(isStrange), squares.filter(({ type }) => type === "number")];
  const hasColumns = numbers.some(isStrange) && (2 * numbers.length > squares.length || !marks.includes("Q"));
  const isList = hasColumns || (row.isNumeric && marks.includes("_"));
  // 8 x 8, and a8 e7.
  const isOther =
    (squares.length === 1 && cells.length === 3) || cells.every(({ type }) => type === "square");
  if (cells.some((cell) => !cell.marks) || 2 * strangers.length > squares.length || isList || isOther)
    return null;
  // Decorations such as "--- 1 ---" are made of marks too.
  const isEven = isWide || squares.length === 1 || marks.length === cells.length;
  const isRow = /Q|^\.+X\.*$|^X\.+$/.test(marks)
    ? !hasWords || marks.length > 2
    : isEven && (isPrompted || row.isNumeric) && (marks.length > (hasWords ? 2 : 1) || marks === ".");
  return isRow ? { ...row, marks } : null;
});

/** @param {string} text @param {number} place @returns {Row[] | undefined} */
export function rowIn(text, place) {
  const row = rowOf(text);
  // Beside brackets, a few marks are punctuation.
  return row && (row.ruler ? place === BARE : place !== BESIDE || row.marks.trim().length > 2)
    ? [row]
    : undefined;
}
