// A board drawn square by square.

import { ALIKE, ALONE, LABEL, SURE } from "../../read/drafts.js";
import { OTHER_NUMBER } from "../../read/marks.js";
import { APART, BRACKETED } from "../../read/pieces.js";
import { cut, spanOf } from "../runs.js";
import { isFiller, mayHoldQueen, withoutLabels, withoutRules } from "./edges.js";
import { groupsOf } from "./groups.js";
import { queensOf, widthOf } from "./queens.js";
import { rowIn } from "./rows.js";
import { areSquare } from "./views.js";

/** @import { Line } from "./rows.js" */

const BATCH_ROWS = 256;

/** A long run of plain grids is read in batches, so that it need not be held whole. @type {(entry: Omit<Line, "marks">, run: Omit<Line, "marks">[]) => boolean} */
function startsRun({ gap }, run) {
  const width = run[0].row.marks.length;
  const isBatch =
    run.length === width * Math.ceil(BATCH_ROWS / width) &&
    run.every(({ row }) => row.marks.length === width && /^[-._0]*[Q1X][-._0]*$/.test(row.marks));
  return (
    gap === APART || isBatch || (gap > 1 && run.length > 1 && run[run.length - 1].row.ruler !== undefined)
  );
}

/** Nothing where they are better left to the lists, or are a decoration. @param {Line[]} lines @param {number | undefined} n */
function rankOf(lines, n) {
  const [width, holders] = [widthOf(lines), lines.filter(mayHoldQueen).length];
  if (lines.every(({ row }) => row.isNumeric)) {
    const single = new Set(lines.map(({ marks }) => marks).filter((marks) => marks.split("1").length === 2));
    const isGrid = areSquare(lines) || (lines.length > 2 && 2 * single.size > Math.min(lines.length, width));
    const isList = lines.some(({ marks }) => marks.includes(OTHER_NUMBER)) || (width === 2 && (n ?? 2) !== 2);
    return isGrid && !isList ? SURE : undefined;
  }
  if (lines.every(isFiller)) return areSquare(lines) && width > 3 ? SURE : undefined;
  if (width === 1 && lines.length === 1) {
    const isMeant = lines[0].place === BRACKETED || (holders > 0 && lines[0].row.text.trim().length < 3);
    return isMeant ? ((n ?? 1) > 1 ? ALIKE : holders ? SURE : ALONE) : undefined;
  }
  if (areSquare(lines) || holders > 1 || lines.length > 2 || (width > 3 && lines[0].marks.includes("Q")))
    return SURE;
  return (holders > 0 && width > 3) || lines.length > 1 ? ALIKE : undefined;
}

/** @type {import("../index.js").Form} */
export default function* grid(pieces, { n }) {
  for (const run of cut(pieces.entries(rowIn), startsRun)) {
    const drawn = run
      .filter(({ row }) => !row.ruler)
      .map(({ row, index, gap, place }) => ({ row, index, gap, place, marks: row.marks }));
    const rows = withoutLabels(drawn);
    const sizes = new Set();
    for (const { lines: group, note } of groupsOf(withoutRules(rows), n)) {
      const [rank, size] = [rankOf(group, n), widthOf(group)];
      if (rank === undefined) continue;
      sizes.add(size);
      // Of grids without a break, the last takes the rows that are left over.
      const count = size > 1 ? Math.max(1, Math.floor((group.length + 1) / size)) : 1;
      for (let i = 1; i <= count; i++) {
        const lines = group.slice((i - 1) * size, i < count ? i * size : undefined);
        const [{ at = lines[0], ...reading }, span] = [queensOf(lines), spanOf(lines)];
        const shape = span.first === span.last && at.place === BRACKETED ? undefined : `grid ${size}`;
        const board = { ...span, ...reading, n: size, base: 0, note: reading.note ?? note };
        yield { notation: "grid", ...board, line: pieces.lineOf(at.index), rank, shape };
      }
    }
    for (const { row, index } of sizes.size > 0 ? run : []) {
      // Flush left over unlabelled rows, it is as like a list as a list is.
      const isFlush = /^\d/.test(row.text);
      if (!row.ruler || (isFlush && !sizes.has(row.ruler.length))) continue;
      const shape = rows === drawn && row.head >= 0 && isFlush ? undefined : "labels";
      yield { notation: "list", first: index, last: index, rank: LABEL, values: row.ruler, shape };
    }
  }
}
