// Finds the grids in a block of rows of marks. Blank lines and rules may stand between grids or between
// the rows of one, and a line such as ---- may be a rule or a row without a queen.

import {
  startsWithLabel,
  withoutMargins,
  withoutRightLabels,
  withoutRowLabels,
  withSpacesRestored,
} from "./grid-edges.js";
import { draftList } from "./lists.js";
import { ReadError } from "./read-error.js";
import { draftSquareGrids, notSquare } from "./square-grids.js";

/** @import { Entry } from "./blocks.js" */
/** @import { Drafts } from "./drafts.js" */

const SMALLEST_FLAT_GRID = 4;

/** A row that could as well be a rule, or a blank line of a spreadsheet. @param {Entry} line */
const isFiller = ({ marks }) => !/[^-_#+~ ]/.test(marks) || !/[^*]/.test(marks);

/** @param {Entry} line */
const mayHoldQueen = ({ marks }) => /[^-_#+~ .0]/.test(marks) && (marks[0] !== "*" || /[^*]/.test(marks));

/** @param {Entry} entry */
const isNumeric = ({ row }) => row.values.length > 0;

/** @type {(lines: Entry[], width: number) => boolean} */
const areOfWidth = (lines, width) => lines.every(({ marks }) => marks.length === width);

/**
 * @param {Entry[]} block @param {Drafts} drafts
 * @param {boolean} touchesList whether a list stands right above or below the block
 */
export function draftGrids(block, drafts, touchesList) {
  if (isPlainGrid(block)) return draftSquareGrids(block, drafts);
  let lines = block.filter(({ row }) => row.kind === "marks");
  const rulers = lines.length < block.length ? block.filter(({ row }) => row.kind !== "marks") : [];
  if (lines.some(startsWithLabel)) {
    const unlabelled = withoutRowLabels(lines);
    if (!unlabelled && lines.every(isNumeric)) {
      for (const entry of block) draftList(entry, drafts);
      return;
    }
    lines = unlabelled ?? lines;
  } else {
    lines = withoutRightLabels(lines);
  }

  const before = drafts.all.length;
  if (areFlatGrids(lines)) for (const line of lines) draftSquareGrids(folded(line), drafts);
  else
    for (const group of groupsOf(withoutRules(lines), drafts.givenSize))
      draftGroup(group, drafts, touchesList);

  if (rulers.length === 0) return;
  const sizes = new Set(drafts.all.slice(before).map(({ n }) => n));
  for (const ruler of rulers) {
    const { kind, text, values } = ruler.row;
    if (!sizes.has((kind === "lone" ? text : values).length)) draftList(ruler, drafts);
  }
}

/** The usual case: one square grid, with no labels, rules or blank lines. @param {Entry[]} block */
const isPlainGrid = (block) =>
  areOfWidth(block, block.length) &&
  mayHoldQueen(block[0]) &&
  block.every((line, i) => line.row.kind === "marks" && !startsWithLabel(line) && (i === 0 || line.gap <= 1));

/** Whether each line is a whole grid, row after row, as FlatZinc prints one. @param {Entry[]} lines */
function areFlatGrids(lines) {
  return lines.every((line) => {
    const side = Math.sqrt(line.marks.length);
    if (!Number.isInteger(side) || side < SMALLEST_FLAT_GRID || lines.length === side * side) return false;
    const queens = line.marks.match(/[Q1X]/g)?.length ?? 0;
    return queens === side || (queens > 1 && !isNumeric(line));
  });
}

/** @param {Entry} line @returns {Entry[]} */
function folded(line) {
  const side = Math.sqrt(line.marks.length);
  return Array.from({ length: side }, (_, row) => ({ ...line, marks: line.marks.substr(row * side, side) }));
}

/** Drops the fillers drawn with a mark that the grids do not use. @param {Entry[]} lines */
function withoutRules(lines) {
  if (!lines.some(isFiller)) return lines;
  const used = [...new Set(lines.filter(mayHoldQueen).map(({ marks }) => marks))].join("");
  if (!/[^Q]/.test(used)) return lines;
  const rules = [..."-_#+~ *"].filter((mark) => !used.includes(mark));
  /** @type {Entry[]} */
  const kept = [];
  let isAfterRule = false;
  for (const line of lines) {
    const isRule = isFiller(line) && rules.includes(line.marks[0]);
    if (!isRule) kept.push(isAfterRule ? { ...line, gap: line.gap + 1 } : line);
    isAfterRule = isRule;
  }
  return kept;
}

/**
 * Groups the lines into what should be one grid, or several without a break. A paragraph that is too
 * short takes in those after it.
 * @param {Entry[]} lines @param {number | undefined} size
 */
function* groupsOf(lines, size) {
  /** @type {Entry[]} */
  let group = [];
  let width = 0;
  for (let start = 0, end = 1; start < lines.length; start = end++) {
    while (end < lines.length && lines[end].gap <= 1) end++;
    const paragraph = lines.slice(start, end);
    const ownWidth = paragraph.find(mayHoldQueen)?.marks.length ?? 0;
    const isWhole =
      paragraph.length >= (ownWidth || Math.max(2, paragraph[0].marks.length)) ||
      (width === 0 && withoutMargins(paragraph.filter(mayHoldQueen), size));
    if (isWhole && group.length > 0) yield group;
    if (isWhole) [group, width] = [[], 0];

    // Fillers of another width add nothing to the grid that is being gathered.
    if (width === 0 && ownWidth > 0) group = group.filter(({ marks }) => marks.length === ownWidth);
    width ||= ownWidth;
    if (ownWidth > 0 || width === 0 || areOfWidth(paragraph, width))
      for (const line of paragraph) group.push(line);
    if (isWhole || group.length >= (width || group[0].marks.length)) {
      yield group;
      [group, width] = [[], 0];
    }
  }
  if (group.length > 0) yield group;
}

/** @param {Entry[]} group @param {Drafts} drafts @param {boolean} touchesList */
function draftGroup(group, drafts, touchesList) {
  if (areOfWidth(group, group.length) && mayHoldQueen(group[0])) return draftSquareGrids(group, drafts);
  const holders = group.filter(mayHoldQueen);
  if (holders.length === 0 && group.every(isFiller) && group.length < 4) return;
  const lines = squareOf(group, holders, drafts);
  if (lines) return draftSquareGrids(lines, drafts);

  const [first] = group;
  if (group.every(isNumeric) && (touchesList || group.every(({ marks }) => marks === first.marks))) {
    for (const line of group) draftList(line, drafts);
    return;
  }
  const isDecoration =
    holders.length === 0
      ? group.length < 3 || group.every(isFiller)
      : holders.length === 1 &&
        group.length < 3 &&
        !(/[QX]/.test(holders[0].marks) && holders[0].marks.length > 3);
  if (isDecoration && !group.some(isNumeric)) return;
  throw notSquare(group.filter((line) => !isFiller(line) || line.marks.length === holders[0]?.marks.length));
}

/**
 * The lines of a group that make one square grid or several; nothing if there are none such.
 * @param {Entry[]} group @param {Entry[]} holders those that may hold a queen
 * @param {Drafts} drafts
 */
function squareOf(group, holders, drafts) {
  const size = drafts.givenSize;
  const usual = holders.length > 0 ? holders : group;
  const width = areOfWidth(usual, usual[0].marks.length) ? usual[0].marks.length : 0;
  if (width === 1 && group.length === 1)
    return holders.length > 0 || group[0].isBracketed ? group : undefined;
  if (width <= 1) return withSpacesRestored(group);

  const rows = group.filter(({ marks }) => marks.length === width);
  const firm = rows.filter((line) => !isFiller(line));
  const cropped = withoutMargins(firm, size);
  const isCroppable = cropped && areFillersBetweenGrids(rows, cropped[0].marks.length);
  if (rows.length === width && rows.length === group.length) {
    if (!isCroppable || !isSpacerRow(rows[0])) return rows;
    const inner = cropped[0].marks.length;
    if (size !== inner) throw new ReadError("grid.margin", { outer: width, inner }, rows[0].line);
  }
  if (firm.length > 0 && firm.length % width === 0 && areFillersBetweenGrids(rows, width)) return firm;
  if (!isCroppable && rows.length % width === 0) return rows;
  if (!isCroppable) return withSpacesRestored(group) ?? withoutBlankEnds(rows, width);
  drafts.note("margin");
  return cropped;
}

/** An empty line of a spreadsheet that follows other text, as one does a title. @param {Entry} line */
const isSpacerRow = ({ marks, gap, row }) => gap > 0 && marks.trim() === "" && row.spacedText === "";

/**
 * Whether fillers stand only between whole grids, or else between all their rows.
 * @param {Entry[]} rows @param {number} n
 */
function areFillersBetweenGrids(rows, n) {
  let firm = 0;
  const areBetweenGrids = rows.every((line) => (isFiller(line) ? firm % n === 0 : ++firm > 0));
  return areBetweenGrids || rows.every((line, i) => i === 0 || isFiller(line) || isFiller(rows[i - 1]));
}

/**
 * Drops the fillers above or below a grid that has empty rows of its own.
 * @param {Entry[]} rows @param {number} width
 */
function withoutBlankEnds(rows, width) {
  const above = rows.findIndex((line) => !isFiller(line));
  const below = rows.length - 1 - rows.findLastIndex((line) => !isFiller(line));
  const excess = rows.length - width;
  if (above < 0 || excess <= 0 || excess > above + below) return undefined;
  if (below === 0 || excess === above + below) return rows.slice(Math.min(above, excess)).slice(0, width);
  if (above === 0) return rows.slice(0, width);
  throw new ReadError("grid.ends", { rows: rows.length, width }, rows[0].line);
}
