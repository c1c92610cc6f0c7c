// Which drafts are boards. Whatever has the shape of a board is one too, however broken it is.

import { describe } from "../../base/arguments.js";
import { isMostlyNumbers } from "./account.js";
import { ALIKE, ALONE, LABEL, lengthOf, SIZED, SURE } from "./drafts.js";
import { BRACKETED, FREE, RELEASED } from "./pieces.js";
import { flaw } from "./read-error.js";
import { DATA, partsOf, shapeOf } from "./shapes.js";
import { isNumber } from "./tokens.js";

/** @import { Draft, Drafts } from "./drafts.js" */
/** @import { Pieces } from "./pieces.js" */

const LONGEST_LOOK = 2000;

/** @param {Draft[]} all @param {boolean} mayGuess @returns {(draft: Draft) => boolean} */
function testOfRank(all, mayGuess) {
  const sizes = new Set();
  for (const draft of all) if (draft.rank === SURE) sizes.add(draft.n || lengthOf(draft));
  if (sizes.size === 0 && mayGuess) return ({ rank }) => rank >= ALONE;
  return (draft) => draft.rank === SURE || (draft.rank === SIZED && sizes.has(lengthOf(draft)));
}

/**
 * What a piece with a board's shape holds in the board's place; nothing if it is words after all.
 * @param {Pieces} pieces @param {number} index @param {string} shape
 */
function dataIn(pieces, index, shape) {
  const text = pieces.textOf(index).slice(0, LONGEST_LOOK);
  const { before, data, after } = partsOf(text);
  const isOwnLabel = data.length === 0 && pieces.placeOf(index) !== BRACKETED;
  const isMeasure = data.length > 0 && data.every(({ text }) => /^-?\d+\.\d+$/.test(text));
  if (isMeasure) return undefined;
  if (pieces.placeOf(index) === BRACKETED)
    return before.length + after.length === 0 || isMostlyNumbers(text) ? data : undefined;
  // Without a label, it takes two numbers to tell a board from a total or a decoration.
  const numbers =
    data
      .map(({ text }) => text)
      .join(" ")
      .match(/\d+|none|null/gi) ?? [];
  if (shape.startsWith(DATA)) return numbers.length > 1 ? data : undefined;
  if (!isOwnLabel) return data;
  // A numbered heading stands for a board, unless that follows.
  const next = index + 1;
  const isFollowed =
    next < pieces.length && (pieces.gapOf(next) === 0 || pieces.lineOf(next) === pieces.lineOf(index));
  const isHeading = pieces.owners[next] > FREE && shapeOf(pieces, next) !== shape;
  return /\d/.test(shape) && before.length > 0 && !isFollowed && !isHeading ? data : undefined;
}

/** Drafts the pieces that no form could read, but that have the shape of a board. @param {Pieces} pieces @param {Drafts} drafts @param {Map<string, Draft>} models */
function* lookalikes(pieces, drafts, models) {
  for (let index = 0; index < pieces.length; index++) {
    if (pieces.owners[index] !== FREE && pieces.owners[index] !== RELEASED) continue;
    const shape = shapeOf(pieces, index);
    const model = models.get(shape);
    const data = model && dataIn(pieces, index, shape);
    if (!model || !data) continue;
    const { notation, owner } = model;
    const isShortList =
      notation === "list" &&
      data.length < lengthOf(model) &&
      data.every(isNumber) &&
      !/[:=]/.test(pieces.placeOf(index) === BRACKETED ? pieces.textOf(index) : "");
    const got = describe(pieces.textOf(index).trim());
    const reading = isShortList
      ? { values: data.map(({ value }) => value), n: lengthOf(model) }
      : { flaw: flaw("alike", { got, line: String(model.line) }) };
    pieces.owners[index] = owner;
    yield drafts.add(
      { notation, first: index, last: index, rank: ALIKE, ...reading },
      owner,
      pieces.lineOf(index),
    );
  }
}

/** A bracket that does not match breaks the board beside it, or stands for one. @param {Pieces} pieces @param {Draft[]} boards @param {Drafts} drafts */
function addFlaws(pieces, boards, drafts) {
  if (pieces.flaws.length === 0) return;
  const starts = new Map(boards.map((board) => [board.first, board]));
  for (const { index, line, flaw } of pieces.flaws) {
    const board = starts.get(index);
    if (board) Object.assign(board, { flaw, line });
    else
      boards.push(drafts.add({ notation: "list", first: index, last: index, rank: SURE, flaw }, FREE, line));
  }
}

/**
 * The boards, in the order of the text. The pieces of the other drafts are released.
 * @param {Pieces} pieces @param {Drafts} drafts @param {boolean} mayGuess whether the text must hold a board
 */
export function chooseBoards(pieces, drafts, mayGuess) {
  const isBoard = testOfRank(drafts.all, mayGuess);
  /** @param {Draft} draft */
  const shapesOf = ({ shape, first, last }) =>
    [...new Set([first, last])].map((at) => shape ?? shapeOf(pieces, at));
  /** The first board of each shape; and each form's shapes. @type {Map<string, Draft>} */
  const models = new Map();
  const known = new Set();
  const boards = drafts.all.filter(isBoard);
  for (const board of boards) {
    for (const shape of shapesOf(board)) {
      if (!models.has(shape)) models.set(shape, board);
      known.add(board.owner + shape);
    }
  }
  for (const draft of drafts.all.filter((one) => !isBoard(one))) {
    if (shapesOf(draft).some((shape) => known.has(draft.owner + shape))) boards.push(draft);
    else if (draft.rank !== LABEL) pieces.release(draft);
  }
  if (models.size > 0) for (const board of lookalikes(pieces, drafts, models)) boards.push(board);
  addFlaws(pieces, boards, drafts);
  return boards.sort((a, b) => a.first - b.first);
}
