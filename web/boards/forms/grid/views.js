// The ways in which rows that are not square as they stand may still be a grid.

import { message } from "../../../base/message.js";
import { isFiller } from "./edges.js";

/** @import { Line } from "./rows.js" */
/** @typedef {(lines: Line[], n: number | undefined) => Line[] | undefined | false} View */

const SMALLEST = 4;
/** Padding makes N² squares of a text that may be far shorter. */
const LARGEST_PADDED = 1000;

/** @type {(lines: Line[], marksOf: (line: Line) => string) => Line[]} */
const redrawn = (lines, marksOf) => lines.map((line) => ({ ...line, marks: marksOf(line) }));

/** Whether rows are one square grid, or several without a break. @param {Line[]} lines */
export function areSquare(lines) {
  const width = lines[0]?.marks.length;
  return (
    (width > 1 || lines.length === 1) &&
    lines.length % width === 0 &&
    lines.every(({ marks }) => marks.length === width)
  );
}

/** A sheet without the blank rows and columns around its board. @type {View} */
function cropped(lines, n) {
  const firm = lines.filter((line) => line.marks.trim() !== "");
  if (firm.length < SMALLEST || lines[0].marks.length === n) return undefined;
  const left = firm.reduce((least, { marks }) => Math.min(least, marks.search(/\S/)), Infinity);
  const right = firm.reduce((most, { marks }) => Math.max(most, marks.trimEnd().length), 0);
  const isTight = firm.every((line, i) => i % (right - left) === 0 || line.index === firm[i - 1].index + 1);
  const hasMargin = firm.every(
    ({ marks }) => marks.length > right - left && marks.length === firm[0].marks.length,
  );
  return (
    hasMargin && isTight && right - left >= SMALLEST && redrawn(firm, ({ marks }) => marks.slice(left, right))
  );
}

/** Each line is a whole grid, row after row, as FlatZinc prints one. @type {View} */
function folded(lines) {
  const side = Math.sqrt(lines[0].marks.length);
  const isGrid = (/** @type {Line} */ { marks, row }) => {
    const queens = marks.match(/[Q1X]/g)?.length ?? 0;
    return marks.length === side * side && (queens === side || (queens > 1 && !row.isNumeric));
  };
  if (!Number.isInteger(side) || side < SMALLEST || !lines.every(isGrid)) return undefined;
  return lines.flatMap((line) =>
    Array.from({ length: side }, (_, row) => ({ ...line, marks: line.marks.substr(row * side, side) })),
  );
}

/** A rule between each two rows, drawn just as an empty row is. @type {View} */
const unruled = (lines) =>
  lines.length > 4 &&
  lines.every((line, i) => i === 0 || isFiller(line) !== isFiller(lines[i - 1])) &&
  lines.filter((line) => !isFiller(line));

/** @type {View} */
const spaced = (lines) =>
  lines.length <= LARGEST_PADDED &&
  lines.every(({ row }) => row.spaced?.length === lines.length) &&
  redrawn(lines, ({ row }) => row.spaced ?? "");

/** With the empty fields that were trimmed from the ends of its lines. @type {View} */
function padded(lines) {
  const n = lines.length;
  const isTrimmed = (/** @type {Line} */ { marks }) =>
    (marks.length === n ? /^[ QX1]*$/ : /^ *[QX1]$/).test(marks);
  const isFull = (/** @type {Line} */ { marks }) => marks.length === n;
  return (
    n <= LARGEST_PADDED &&
    lines.every(isTrimmed) &&
    lines.some(isFull) &&
    redrawn(lines, ({ marks }) => marks.padEnd(n))
  );
}

/** How many fillers stand above the other rows, and below them. @param {Line[]} lines */
export function blankEndsOf(lines) {
  const isFirm = (/** @type {Line} */ line) => !isFiller(line);
  return [lines.findIndex(isFirm), lines.length - 1 - lines.findLastIndex(isFirm)];
}

/** A grid that has empty rows of its own, without the spare ones at its ends, if it is plain which those are. @type {View} */
function shortened(lines) {
  const [above, below] = blankEndsOf(lines);
  const width = lines[0].marks.length;
  const excess = lines.length - width;
  const isPlain = above === 0 || below === 0 || excess === above + below;
  return (
    above >= 0 &&
    excess > 0 &&
    excess <= above + below &&
    isPlain &&
    lines.slice(Math.min(above, excess)).slice(0, width)
  );
}

/** @param {Line[]} lines @param {number | undefined} n @returns {{ lines: Line[], note?: import("../../../base/message.js").Message } | undefined} */
export function squared(lines, n) {
  // A blank row under a title is the sheet's, and not the board's.
  const isAfterTitle = lines[0].marks.trim() === "" && lines[0].index > 0;
  const isPlain = areSquare(lines) && (lines.length === lines[0].marks.length || !lines.some(isFiller));
  if (isPlain && !isAfterTitle) return { lines };
  for (const view of [cropped, () => isPlain && lines, folded, unruled, spaced, padded, shortened]) {
    const seen = view(lines, n);
    if (seen && areSquare(seen))
      return { lines: seen, note: view === cropped ? message("note.margin") : undefined };
  }
  return undefined;
}
