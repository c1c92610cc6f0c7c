// The last step for a grid: its rows are known, and its marks become queens.

import { describe } from "../../base/arguments.js";
import { joined, message } from "../../base/message.js";
import { commonest } from "./commonest.js";
import { EMPTY_MARKS, OTHER_NUMBER, QUEEN_MARKS } from "./marks.js";
import { ReadError } from "./read-error.js";

/** @import { Entry } from "./blocks.js" */
/** @import { Drafts } from "./drafts.js" */

/** Says what keeps rows from being a grid. @param {Entry[]} rows */
export function notSquare(rows) {
  const widths = rows.map(({ marks }) => marks.length);
  // A tie goes to the width that would make it square.
  const width = commonest(widths.includes(rows.length) ? [rows.length].concat(widths) : widths);
  const odd = widths.findIndex((other) => other !== width);
  if (odd < 0) return new ReadError("grid.oblong", { rows: rows.length, width }, rows[0].line);
  const isOneLine = rows[odd].line === rows[odd > 0 ? 0 : 1].line;
  const which = message(isOneLine ? "read.grid.row" : "read.grid.line", { row: odd });
  return new ReadError("grid.ragged", { which, squares: widths[odd], width }, rows[odd].line);
}

/** @type {(text: string, mark: string) => number} */
const countOf = (text, mark) => text.split(mark).length - 1;

/** The usual case, found without counting: Q or 1 against marks that can only be empty. @param {string[]} rows */
function plainQueenMark(rows) {
  const marks = rows.join("");
  if (!/[^-Q._#0 ]/.test(marks)) return "Q";
  return /[^-1._#0 ]/.test(marks) ? undefined : "1";
}

/** @param {Entry[]} entries @param {string[]} rows @param {Drafts} drafts */
function queenMarkOf(entries, rows, drafts) {
  const marks = [...new Set(rows)].join("");
  /** @param {string} mark */
  const lineOf = (mark) => entries[rows.findIndex((row) => row.includes(mark))].line;
  const stranger = [...new Set(marks)].find((mark) => !(QUEEN_MARKS + EMPTY_MARKS).includes(mark));
  if (stranger) {
    const got = stranger === OTHER_NUMBER ? message("read.grid.number") : describe(stranger);
    throw new ReadError("grid.mark", { got }, lineOf(stranger));
  }
  const present = [...QUEEN_MARKS].filter((mark) => marks.includes(mark));
  const hasEmpties = [...EMPTY_MARKS].some((mark) => marks.includes(mark));
  if (hasEmpties && (present[1] === "1" || present[1] === "X")) {
    throw new ReadError("grid.marks", { one: present[0], other: present[1] }, lineOf(present[1]));
  }
  if (!hasEmpties && !"Q1".includes(present[0]))
    present.sort((a, b) => countOf(marks, a) - countOf(marks, b));
  const [queen = "Q", ...others] = present;
  if (others.length > 0) drafts.note("marks", { queen, others: joined("and", others) });
  return queen;
}

/**
 * Drafts one grid, or several that follow each other without a break.
 * @param {Entry[]} entries all of one width that divides their number
 * @param {Drafts} drafts
 */
export function draftSquareGrids(entries, drafts) {
  const rows = entries.map(({ marks }) => marks);
  const n = rows[0].length;
  const queen = plainQueenMark(rows) ?? queenMarkOf(entries, rows, drafts);
  for (let top = 0; top < rows.length; top += n) {
    const squares = [];
    for (let row = 0; row < n; row++) {
      const marks = rows[top + row];
      for (let at = marks.indexOf(queen); at >= 0; at = marks.indexOf(queen, at + 1)) squares.push(row, at);
    }
    drafts.add("grid", entries[top].line, squares, { n, isDoubtful: n === 1 });
  }
}
