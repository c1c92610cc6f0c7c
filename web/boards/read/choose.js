// Which drafts are boards. Whatever has the shape of a board is one too, however broken it is.

import { describe } from "../../base/arguments.js";
import { holdsData } from "./account.js";
import { ALONE, LABEL, lengthOf, SIZED, SURE } from "./drafts.js";
import { phraseOf } from "./phrase.js";
import { BRACKETED, DATA, FREE, RELEASED } from "./pieces.js";
import { flaw } from "./read-error.js";

/** @import { Draft } from "./drafts.js" */
/** @import { Pieces } from "./pieces.js" */

/** Whether a piece with a board's shape has data in the board's place, and not words or a time. @type {(pieces: Pieces, index: number, shape: string) => boolean} */
function holdsBoard(pieces, index, shape) {
  const text = pieces.textOf(index);
  const { values, hasWords } = phraseOf(text);
  if (/\d\.\d/.test(text) && values.length > 0 && values.every(Number.isNaN)) return false;
  if (pieces.placeOf(index) >= BRACKETED && !hasWords) return true;
  if (pieces.placeOf(index) === BRACKETED) return holdsData(text) && !/\p{L}{3}/u.test(text);
  // Without a label, it takes two numbers to tell a board from a total or a decoration.
  if (shape.startsWith(DATA)) return values.filter(Number.isInteger).length > 1 || /\d-\d/.test(text);
  // A numbered heading stands for a board, unless that follows.
  const isHeading =
    pieces.owners[index + 1] > FREE && (pieces.gapOf(index + 1) === 0 || pieces.shapeOf(index + 1) !== shape);
  return values.length > 0 || (shape.includes("0") && text.includes(":") && !isHeading);
}

/** @param {Pieces} pieces @param {number} index @param {Draft} model @returns {Draft} */
function lookalike(pieces, index, model) {
  const { notation, owner, rank } = model;
  const { values, label } = phraseOf(pieces.textOf(index));
  const isPlain = values.every(Number.isInteger) && !(label && pieces.placeOf(index) === BRACKETED);
  const got = describe(pieces.textOf(index).trim());
  const isShortList = notation === "list" && isPlain && values.length < lengthOf(model);
  const reading = isShortList
    ? { n: lengthOf(model) }
    : { flaw: flaw("alike", { got, line: String(model.line) }) };
  pieces.owners[index] = owner;
  return { notation, owner, rank, values, first: index, last: index, line: pieces.lineOf(index), ...reading };
}

/**
 * The boards, in the order of the text. The pieces of the other drafts are released.
 * @param {{ pieces: Pieces, faults: Draft[] }} scanned @param {Draft[]} drafts
 * @param {boolean} mayGuess whether the text must hold a board
 */
export function chooseBoards({ pieces, faults }, drafts, mayGuess) {
  const sizes = new Set(drafts.flatMap((draft) => (draft.rank === SURE ? draft.n || lengthOf(draft) : [])));
  const least = sizes.size === 0 && mayGuess ? ALONE : SURE;
  /** @param {Draft} draft */
  const isBoard = (draft) => draft.rank >= least || (draft.rank === SIZED && sizes.has(lengthOf(draft)));
  /** @param {Draft} draft */
  const shapesOf = ({ shape, first, last }) =>
    (first < last ? [first, last] : [first]).map((at) => shape ?? pieces.shapeOf(at));
  const boards = drafts.filter(isBoard);
  /** The first board of each shape. @type {Map<string, Draft>} */
  const models = new Map();
  for (const board of boards.toReversed()) for (const shape of shapesOf(board)) models.set(shape, board);

  for (const draft of drafts.filter((one) => !isBoard(one))) {
    if (
      shapesOf(draft).some((shape) =>
        draft.shape ? models.has(shape) : models.get(shape)?.notation === draft.notation,
      )
    )
      boards.push(draft);
    else if (draft.rank !== LABEL) pieces.transfer(draft, draft.owner, RELEASED);
  }
  for (let index = 0; index < pieces.length && models.size > 0; index++) {
    const shape = pieces.owners[index] <= FREE ? pieces.shapeOf(index) : "";
    const model = models.get(shape);
    if (model && holdsBoard(pieces, index, shape)) boards.push(lookalike(pieces, index, model));
  }
  const broken = new Set(faults.map(({ first }) => first));
  return [...boards.filter(({ first }) => !broken.has(first)), ...faults].sort((a, b) => a.first - b.first);
}
