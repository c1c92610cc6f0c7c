// A board drawn square by square, a row a line or several rows on one.

import { ALIKE, ALONE, LABEL, SURE } from "../../read/drafts.js";
import { OTHER_NUMBER } from "../../read/marks.js";
import { APART, BARE, BESIDE, BRACKETED } from "../../read/pieces.js";
import { shapeOf } from "../../read/shapes.js";
import { cut, spanOf } from "../runs.js";
import { isFiller, mayHoldQueen, withoutLabels, withoutRules } from "./edges.js";
import { groupsOf } from "./groups.js";
import { queensOf, widthOf } from "./queens.js";
import { rowsIn } from "./rows.js";

/** @import { Pieces } from "../../read/pieces.js" */
/** @import { Line } from "./rows.js" */

const BATCH_ROWS = 256;

/** A long run of plain grids is read in batches, so that it need not be held whole. @type {(line: Line, run: Line[]) => boolean} */
function startsRun({ gap }, run) {
  const width = run[0].marks.length;
  const isBatch = run.length === width * Math.ceil(BATCH_ROWS / width);
  const isBelowLabels = gap > 1 && run.length > 1 && run[run.length - 1].row.ruler !== undefined;
  return (
    gap === APART ||
    isBelowLabels ||
    (isBatch && run.every(({ marks }) => marks.length === width && /^[-._0]*[Q1X][-._0]*$/.test(marks)))
  );
}

/** @param {Pieces} pieces @returns {Generator<Line>} */
function* linesIn(pieces) {
  const entries = pieces.entries((text, place) => {
    const rows = rowsIn(text, place === BARE);
    // Beside brackets, a few marks are punctuation.
    return place === BESIDE && !rows?.some(({ marks }) => marks.length > 2 && /[^- ]/.test(marks))
      ? undefined
      : rows;
  });
  for (const { row, index, gap, place } of entries) yield { row, index, gap, place, marks: row.marks };
}

/** Nothing where they are better left to the lists, or are a decoration. @param {Line[]} lines @param {number | undefined} n */
function rankOf(lines, n) {
  const width = widthOf(lines);
  const holders = lines.filter(mayHoldQueen);
  const isSquare = lines.length === width && lines.every(({ marks }) => marks.length === width);
  if (lines.every(({ row }) => row.isNumeric)) {
    if (lines.some(({ marks }) => marks.includes(OTHER_NUMBER))) return undefined;
    const single = lines.filter(({ marks }) => /^0*10*$/.test(marks)).length;
    if (isSquare) return width > 2 || (n ?? 2) === 2 ? SURE : undefined;
    return lines.length > 2 &&
      2 * single > lines.length &&
      lines.some(({ marks }) => marks !== lines[0].marks)
      ? SURE
      : undefined;
  }
  if (width === 1 && isSquare)
    return holders.length === 0 && lines[0].place !== BRACKETED
      ? undefined
      : (n ?? 1) > 1
        ? ALIKE
        : holders.length
          ? SURE
          : ALONE;
  if (lines.every(isFiller)) return isSquare && width > 3 ? SURE : undefined;
  if (isSquare || holders.length > 1 || lines.length > 2 || (width > 3 && /[QX]/.test(holders[0]?.marks)))
    return SURE;
  return holders.length > 0 || lines.length > 1 ? ALIKE : undefined;
}

/** @param {Line[]} lines @returns {Line[][]} each grid's */
function gridsOf(lines) {
  const width = widthOf(lines);
  if (width < 2 || lines.length < 2 * width - 1) return [lines];
  return Array.from({ length: Math.round(lines.length / width) }, (_, i) => i * width).map((top, i, tops) =>
    lines.slice(top, tops[i + 1]),
  );
}

/** @type {import("../index.js").Form} */
export default function* grid(pieces, { n }) {
  for (const run of cut(linesIn(pieces), startsRun)) {
    const drawn = run.filter(({ row }) => !row.ruler);
    const rows = withoutLabels(drawn);
    const sizes = new Set();
    for (const { lines: group, note } of groupsOf(withoutRules(rows), n)) {
      const rank = rankOf(group, n);
      if (rank === undefined) continue;
      for (const lines of gridsOf(group)) {
        const { at = lines[0], ...reading } = queensOf(lines);
        const [span, size] = [spanOf(lines), widthOf(lines)];
        const shape =
          span.first === span.last && (lines.length > 1 || at.place === BRACKETED)
            ? shapeOf(pieces, span.first)
            : `grid ${size}`;
        sizes.add(size);
        yield {
          notation: "grid",
          ...span,
          ...reading,
          note: reading.note ?? note,
          line: pieces.lineOf(at.index),
          n: size,
          base: 0,
          rank,
          shape,
        };
      }
    }
    for (const { row, index } of run) {
      if (!row.ruler || !sizes.has(row.ruler.length)) continue;
      // Flush left over unlabelled rows, it is as like a list as a list is.
      const mayBeList = rows === drawn && /^\d/.test(pieces.textOf(index));
      if (!mayBeList) yield { notation: "list", first: index, last: index, rank: LABEL, shape: "labels" };
      else yield { notation: "list", first: index, last: index, rank: LABEL, values: row.ruler };
    }
  }
}
