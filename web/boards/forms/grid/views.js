// The ways in which rows that are not square as they stand may still be a grid.

import { message } from "../../../base/message.js";
import { literalMarksOf } from "../../read/marks.js";
import { tokensOf } from "../../read/tokens.js";
import { isFiller } from "./edges.js";

/** @import { Line } from "./rows.js" */
/** @typedef {(lines: Line[], n: number | undefined) => Line[] | false} View */

const SMALLEST = 4;
/** Padding makes N² squares of a text that may be far shorter. */
const LARGEST_PADDED = 1000;

/** @type {(lines: Line[], marksOf: (line: Line) => string) => Line[]} */
const redrawn = (lines, marksOf) => lines.map((line) => ({ ...line, marks: marksOf(line) }));

/** Whether rows are one square grid, or several without a break. @param {Line[]} lines */
export function areSquare(lines) {
  const width = lines[0]?.marks.length;
  return (
    lines.length % width === 0 &&
    lines.every(({ marks }) => marks.length === width) &&
    (width > 1 || lines.length === 1)
  );
}

/** A sheet without the blank rows and columns around its board. @type {View} */
function cropped(lines, n) {
  const firm = lines.filter(({ marks }) => marks.trim() !== "");
  const outer = lines[0].marks.length;
  const left = firm.reduce((least, { marks }) => Math.min(least, outer - marks.trimStart().length), outer);
  const width = firm.reduce((most, { marks }) => Math.max(most, marks.trimEnd().length), 0) - left;
  const isTight = firm.every(
    ({ index, marks }, i) => marks.length === outer && (i % width === 0 || index === firm[i - 1].index + 1),
  );
  return (
    outer !== n &&
    outer > width &&
    width >= SMALLEST &&
    isTight &&
    redrawn(firm, ({ marks }) => marks.substr(left, width))
  );
}

/** Each line is a whole grid, row after row, as FlatZinc prints one. @type {View} */
function folded(lines) {
  const side = Math.sqrt(lines[0].marks.length);
  const isGrid = (/** @type {Line} */ { marks, row }) => {
    const queens = marks.split(/[Q1X]/).length - 1;
    return queens === side || (queens > 1 && !row.isNumeric);
  };
  const rows = Array.from(
    { length: Number.isInteger(side) && side >= SMALLEST ? side : 0 },
    (_, row) => row * side,
  );
  return (
    lines.every(isGrid) &&
    lines.flatMap((line) => rows.map((at) => ({ ...line, marks: line.marks.substr(at, side) })))
  );
}

/** A rule between each two rows, drawn just as an empty row is. @type {View} */
const unruled = (lines) =>
  lines.every((line, i) => i === 0 || isFiller(line) !== isFiller(lines[i - 1])) &&
  lines.length > SMALLEST &&
  lines.filter((line) => !isFiller(line));

/** Spaces are squares too, also outside the outermost bars. @type {View} */
const spaced = (lines) =>
  lines.length <= LARGEST_PADDED &&
  redrawn(lines, ({ row: { text } }) => {
    const cells = text.includes("|") && tokensOf(text, false);
    return cells ? cells.map(({ marks }) => marks).join("") : (literalMarksOf(text.replace("\r", "")) ?? "");
  });

/** With the empty fields that were trimmed from the ends of its lines. @type {View} */
function padded(lines) {
  const widths = lines.map(({ marks }) => marks.length);
  const isTrimmed = lines.every(
    ({ marks }) =>
      /^[ QX1]*$/.test(marks) && (marks.length === lines.length || marks.trimStart().length === 1),
  );
  return (
    lines.length <= LARGEST_PADDED &&
    isTrimmed &&
    widths.includes(lines.length) &&
    redrawn(lines, ({ marks }) => marks.padEnd(lines.length))
  );
}

/** How many fillers stand above the other rows, and below them. @param {Line[]} lines */
export const blankEndsOf = (lines) =>
  [lines, lines.toReversed()].map((some) => some.findIndex((line) => !isFiller(line)));

/** A grid that has empty rows of its own, without the spare ones at its ends, if it is plain which those are. @type {View} */
function shortened(lines) {
  const [[above, below], width] = [blankEndsOf(lines), lines[0].marks.length];
  const excess = lines.length - width;
  const isPlain = excess === above + below || (above * below === 0 && excess < above + below);
  return excess > 0 && isPlain && lines.slice(Math.min(above, excess)).slice(0, width);
}

/** @param {Line[]} lines @param {number | undefined} n @returns {{ lines: Line[], note?: import("../../../base/message.js").Message } | undefined} */
export function squared(lines, n) {
  const isPlain = areSquare(lines) && (lines.length === lines[0].marks.length || !lines.some(isFiller));
  // A blank row under a title is the sheet's, and not the board's.
  if (isPlain && (lines[0].marks.trim() !== "" || lines[0].index === 0)) return { lines };
  for (const view of [cropped, () => isPlain && lines, folded, unruled, spaced, padded, shortened]) {
    const seen = view(lines, n);
    const isGrid = seen && areSquare(seen) && (view !== spaced || seen.length === seen[0].marks.length);
    if (isGrid) return { lines: seen, note: view === cropped ? message("note.margin") : undefined };
  }
  return undefined;
}
