// Lists of columns, and numbers that stand alone: a board in digits, a list with one number a line,
// the rows of a grid of zeros and ones, or just a total.

import { describe } from "../../base/arguments.js";
import { ReadError } from "./read-error.js";
import { draftSquareGrids, notSquare } from "./square-grids.js";

/** @import { Entry } from "./blocks.js" */
/** @import { Drafts } from "./drafts.js" */

const SHORTEST_COLUMN = 4;
const STATISTIC = /time|\bms\b|sec|node|step|total|count|seed|test|call|backtrack|iteration|tried|solutions/i;
const BOARD_LABEL = /(^\s*#?\d+\s*[:.)]+|\b(solution|board|answer|result)\s*#?\d*\s*[:=]|\bis)\s*$/i;

/** @param {Entry} entry @param {Drafts} drafts */
export function draftList(entry, drafts) {
  const { row, line, isBracketed } = entry;
  if (row.kind === "lone") return draftLoneNumber(entry, drafts);
  drafts.add("list", line, row.values, { mayBeNumbered: !isBracketed && !/[:=]\s*$/.test(row.label) });
}

/** @param {ArrayLike<number>} values */
export function isPermutation(values) {
  const seen = new Uint8Array(values.length + 1);
  for (let i = 0; i < values.length; i++) if (seen[values[i]]++ !== 0) return false;
  return !(seen[0] && seen[values.length]);
}

/** @param {Entry} entry @param {Drafts} drafts */
function draftLoneNumber({ row, line, isBracketed, isLabelled }, drafts) {
  if (row.text.length <= 2 && isBracketed) {
    if (Math.abs(row.values[0]) <= 1)
      drafts.add("list", line, row.values, { isDoubtful: isLabelled || row.values[0] < 0 });
    return;
  }
  if (!/^\d+\.?$/.test(row.text)) return;
  const digits = [...row.text.replace(".", "")].map(Number);
  const isMeant = BOARD_LABEL.test(row.label) || (isPermutation(digits) && !STATISTIC.test(row.label));
  if (!isLabelled || isMeant) drafts.add("digits", line, digits, { isDoubtful: true });
}

/**
 * Cuts a block before each row that passes a test.
 * @param {Entry[]} entries @param {(entry: Entry, previous: Entry) => boolean} startsPart
 */
function* cut(entries, startsPart) {
  let start = 0;
  for (let i = 1; i <= entries.length; i++) {
    if (i < entries.length && !startsPart(entries[i], entries[i - 1])) continue;
    yield entries.slice(start, i);
    start = i;
  }
}

/** Cuts a block wherever its rows stand further apart than its closest do. @param {Entry[]} entries */
function cutAtWideGaps(entries) {
  const narrowest = entries.reduce((least, { gap }, i) => (i > 0 ? Math.min(least, gap) : least), Infinity);
  return cut(entries, ({ gap }) => gap > narrowest);
}

/** Whether numbers, one a line, are the columns of one board. @param {Entry[]} entries */
function isColumn(entries) {
  const longest = Math.max(3, String(entries.length).length);
  return (
    entries.length >= SHORTEST_COLUMN &&
    entries.every(
      ({ row }) => !row.isLabelled && row.text.split(".")[0].length <= longest && !/^0\d/.test(row.text),
    )
  );
}

/** @param {Entry} entry */
const isBinary = ({ row }) => /^[01]{2,}$/.test(row.text);

/** @param {Entry[]} entries @param {Drafts} drafts */
export function draftLoneNumbers(entries, drafts) {
  entries.forEach(({ row, line }, i) => {
    const isLikeNeighbour = [entries[i - 1], entries[i + 1]].some(
      (other) => other?.marks.length === row.text.length,
    );
    if (!Number.isNaN(row.values[0]) || !isLikeNeighbour) return;
    throw new ReadError("digits", { got: describe(row.text) }, line);
  });
  for (const part of cutAtWideGaps(entries)) {
    if (isColumn(part)) {
      const columns = part.map(({ row }) => row.values[0]);
      drafts.add("list", part[0].line, columns);
      continue;
    }
    for (const run of cut(part, (entry, previous) => isBinary(entry) !== isBinary(previous))) {
      if (isBinary(run[0])) draftBinary(run, drafts);
      else for (const entry of run) draftLoneNumber(entry, drafts);
    }
  }
}

/** Strings of zeros and ones. @param {Entry[]} run @param {Drafts} drafts */
function draftBinary(run, drafts) {
  const width = run[run.length >> 1].row.text.length;
  // The size or a total may stand right above or below the grid.
  const isEcho = (/** @type {Entry} */ entry, /** @type {number} */ i) =>
    (i === 0 || i === run.length - 1) && entry.row.text.length <= 2 && width > 3;
  const rows = run.filter((entry, i) => !isEcho(entry, i));
  const ragged = rows.find(({ row }) => row.text.length !== width);
  if (!ragged && rows.length % width === 0) {
    draftSquareGrids(rows, drafts);
  } else if (width < 3 || rows.every(({ row }) => row.text === rows[0].row.text)) {
    for (const entry of run) draftLoneNumber(entry, drafts);
  } else {
    throw notSquare(rows);
  }
}
