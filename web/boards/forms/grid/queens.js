// The last step for a grid: its rows are known, and its marks become queens, or show why they cannot.

import { describe } from "../../../base/arguments.js";
import { joined, message } from "../../../base/message.js";
import { EMPTY_MARKS, OTHER_NUMBER, QUEEN_MARKS } from "../../read/marks.js";
import { commonest } from "../../read/numbers.js";
import { flaw } from "../../read/read-error.js";
import { blankEndsOf } from "./views.js";

/** @import { Line } from "./rows.js" */
/** `at` is the row that has the flaw. @typedef {Pick<import("../../read/drafts.js").Claim, "values" | "flaw" | "note"> & { at?: Line }} Reading */

/** A tie goes to the width that would make it square. @param {Line[]} lines */
export function widthOf(lines) {
  const widths = lines.map(({ marks }) => marks.length);
  return commonest(widths.includes(lines.length) ? [lines.length].concat(widths) : widths);
}

/** @param {Line[]} lines @returns {Reading} */
function notSquare(lines) {
  const width = widthOf(lines);
  const odd = lines.findIndex(({ marks }) => marks.length !== width);
  if (odd < 0) {
    const [above, below] = blankEndsOf(lines);
    const hasSpareEnds =
      above > 0 && below > 0 && lines.length > width && lines.length - above - below < width;
    return { flaw: flaw(hasSpareEnds ? "grid.ends" : "grid.oblong", { rows: lines.length, width }) };
  }
  const which = message(lines[1].gap === 0 ? "read.grid.row" : "read.grid.line", { row: odd });
  return { flaw: flaw("grid.ragged", { which, squares: lines[odd].marks.length, width }), at: lines[odd] };
}

/** @param {Line[]} lines @returns {Reading & { queen?: string }} */
function queenMarkOf(lines) {
  const marks = lines.map((line) => line.marks).join("");
  const holding = (/** @type {string} */ mark) => lines.find((line) => line.marks.includes(mark));
  const countOf = (/** @type {string} */ mark) => marks.split(mark).length - 1;
  // Among empty marks alone, one that is once in each row is no chequering.
  const once =
    !/[^-._#+~0 ]/.test(marks) &&
    lines.length > 3 &&
    [..."#+0"].find((mark) => lines.every((line) => line.marks.split(mark).length === 2));
  if (once) return { queen: once, note: message("note.mark", { queen: once }) };
  if (!/[^-Q._#+~0 ]/.test(marks)) return { queen: "Q" };
  const strangers = [...new Set(marks.split(""))].filter(
    (mark) => !(QUEEN_MARKS + EMPTY_MARKS).includes(mark),
  );
  const present = [...QUEEN_MARKS].filter((mark) => marks.includes(mark));
  const hasEmpties = [...EMPTY_MARKS].some((mark) => marks.includes(mark));
  const isOnlyMark =
    strangers.length === 1 && strangers[0] !== OTHER_NUMBER && present.length === Number(!hasEmpties);
  if (strangers.length > 0 && (!isOnlyMark || "Q1".includes(present[0]))) {
    const got = strangers[0] === OTHER_NUMBER ? message("read.grid.number") : describe(strangers[0]);
    return { flaw: flaw("grid.mark", { got }), at: holding(strangers[0]) };
  }
  if (hasEmpties && (present[1] === "1" || present[1] === "X"))
    return { flaw: flaw("grid.marks", { one: present[0], other: present[1] }), at: holding(present[1]) };
  const candidates = [...present, ...strangers];
  if (!hasEmpties && !"Q1".includes(present[0])) candidates.sort((a, b) => countOf(a) - countOf(b));
  const [queen, ...others] = candidates;
  return {
    queen,
    note: others.length > 0 ? message("note.marks", { queen, others: joined("and", others) }) : undefined,
  };
}

/** @param {Line[]} lines @returns {Reading} */
export function queensOf(lines) {
  if (lines.some(({ marks }) => marks.length !== lines.length)) return notSquare(lines);
  const { queen, ...reading } = queenMarkOf(lines);
  if (!queen) return reading;
  /** @type {number[]} */
  const values = [];
  lines.forEach(({ marks }, row) => {
    for (let at = marks.indexOf(queen); at >= 0; at = marks.indexOf(queen, at + 1)) values.push(row, at);
  });
  return { values, note: reading.note };
}
