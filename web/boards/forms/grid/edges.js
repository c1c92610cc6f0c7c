// What stands along the edges of a grid, and between its rows, without being part of it.

import { BLANK, EMPTY_MARKS, OTHER_NUMBER, QUEEN_MARKS } from "../../read/marks.js";

/** @import { Line } from "./rows.js" */

/** A row that could as well be a rule, or a blank line of a spreadsheet. @param {Line} line */
export const isFiller = ({ marks }) => !/[^-_#+~ ]/.test(marks) || !/[^*]/.test(marks);

/** @param {Line} line */
export const mayHoldQueen = (line) => /[^-_#+~ .0]/.test(line.marks) && !isFiller(line);

/** Whether most labels follow the one above, so that a lost row does not hide the rest. @param {(number | undefined)[]} labels */
const areInOrder = (labels) =>
  2 * labels.filter((label, i) => Math.abs(Number(label) - Number(labels[i - 1])) === 1).length >=
  labels.length;

/** The rows without the numbers or letters that start or end them. @param {Line[]} lines */
export function withoutLabels(lines) {
  const headed = lines.filter(({ row }) => !Number.isNaN(row.head ?? NaN));
  const isLabel = (/** @type {Line} */ { marks }) => !(QUEEN_MARKS + EMPTY_MARKS).includes(marks[0]);
  if (headed.some(isLabel) && areInOrder(headed.map(({ row }) => row.head))) {
    const end = headed.every(({ row }) => row.head === row.tail) ? -1 : undefined;
    return lines.map((line) =>
      Number.isNaN(line.row.head ?? NaN) ? line : { ...line, marks: line.marks.slice(1, end) },
    );
  }
  const hasTails = lines.some(({ row, marks }) => marks.endsWith(OTHER_NUMBER) && !row.isNumeric);
  if (!hasTails || !areInOrder(lines.map(({ row }) => row.tail))) return lines;
  return lines.map((line) => ({ ...line, marks: line.marks.slice(0, -1) }));
}

/** Fillers of a mark or a width that the grids do not have count as blank lines. @param {Line[]} lines */
export function withoutRules(lines) {
  const drawn = lines.some(isFiller)
    ? [...new Set(lines.filter(mayHoldQueen).map(({ marks }) => marks))]
    : [];
  if (drawn.length === 0) return lines;
  const [used, widths] = [new Set(drawn.join("")), new Set(drawn.map(({ length }) => length))];
  const isRule = (/** @type {Line} */ line) =>
    isFiller(line) &&
    !(used.has(line.marks[0]) && (line.marks[0] === BLANK || widths.has(line.marks.length)));
  let skipped = 0;
  return lines.flatMap((line) => {
    const gap = line.gap + skipped;
    skipped = isRule(line) ? Math.max(1, gap) : 0;
    return skipped ? [] : [{ ...line, gap }];
  });
}
