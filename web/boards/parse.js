// Reads boards from text. The stages are in read/, in this order:
//
//   decode, tidy    bytes become text, without colour codes, comments and the like
//   scan            the text is cut at brackets and line ends, and each phrase becomes rows
//   blocks          neighbouring rows become drafts: lists, pairs and grids as they were written
//   doubts, base    what only the whole text can decide
//   settle          each draft becomes a board

import { oneOf, refuse, wholeNumber } from "../base/arguments.js";
import { MAX_BOARD_N } from "../base/board.js";
import { joined, message } from "../base/message.js";
import { baseOf } from "./read/base.js";
import { Blocks } from "./read/blocks.js";
import { BoardList } from "./read/board-list.js";
import { decode } from "./read/decode.js";
import { boardsAmong } from "./read/doubts.js";
import { Drafts } from "./read/drafts.js";
import { ReadError } from "./read/read-error.js";
import { readingOf } from "./read/reading.js";
import { Scanner } from "./read/scan.js";
import { settle, sizeOf } from "./read/settle.js";
import { tidy } from "./read/tidy.js";

/**
 * Corrections to how a text is understood.
 * @typedef {object} Hints
 * @property {number} [n] the size of boards that do not show their own
 * @property {0 | 1} [base] the number of the first row and column
 * @property {"rows" | "columns"} [orientation] with "columns", a list gives the row of each column, and
 *   a pair gives the column first
 */

/** @typedef {string | ArrayBuffer | ArrayBufferView} Text */

/** @import { Message, Phrase } from "../base/message.js" */
/** The notes, of what was passed over or guessed, are part of the reading. @typedef {{ boards: BoardList, reading: Phrase, notes: Message[] }} Reading */

const SLICE_CHARACTERS = 1 << 18;
const SLICE_BOARDS = 1 << 12;
/** The share of the work that scanning is. */
const SCANNED = 0.85;

/** @type {(text: Text, hints?: Hints) => { boards: Iterable<import("./read/board-list.js").ReadBoard>, reading: Phrase }} */
export function parseBoards(text, hints) {
  const { boards, reading, notes } = readAtOnce(text, hints);
  if (boards.length === 0) throw noBoardFound(notes);
  return { boards: { [Symbol.iterator]: () => boards[Symbol.iterator]() }, reading };
}

/** @param {Text} text @param {Hints} [hints] */
export function readAtOnce(text, hints) {
  const steps = readBoards(text, hints);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

/** @param {Message[]} notes */
export const noBoardFound = (notes) =>
  new ReadError("none", {
    notes: notes.length ? message("read.none.notes", { notes: joined("semicolon", notes) }) : "",
  });

/**
 * As `parseBoards`, in short steps, and with no board as a result like any other.
 * @param {Text} input @param {Hints} [given]
 * @returns {Generator<number, Reading>} it yields how much is done, from 0 to 1
 */
export function* readBoards(input, given) {
  const hints = checkedHints(given ?? {});
  const drafts = new Drafts(hints.n);
  const decoded = decode(input);
  yield 0;
  const text = tidy(decoded, (line) => drafts.note("comments", { line: String(line) }));
  const scanner = new Scanner(text, new Blocks(drafts), drafts);
  while (!scanner.isDone) {
    yield (SCANNED * scanner.position) / (text.length + 1);
    scanner.advance(SLICE_CHARACTERS);
  }

  const chosen = boardsAmong(drafts);
  const base = hints.base ?? baseOf(chosen, drafts, (draft) => sizeOf(draft, drafts, 1, hints.n));
  const boards = new BoardList();
  const forms = new Set();
  for (const draft of chosen) {
    if (boards.length % SLICE_BOARDS === 0) yield SCANNED + ((1 - SCANNED) * boards.length) / chosen.length;
    boards.add(settle(draft, drafts, hints, base), draft.line, draft.form);
    forms.add(draft.form);
  }
  const notes = [...drafts.notes.values()];
  return { boards, reading: readingOf(boards, forms, hints, base, notes), notes };
}

/** @param {Hints} hints @returns {Hints} */
export function checkedHints(hints) {
  if (Object(hints) !== hints) refuse("hints", "object", hints, TypeError, { example: "{ n: 8 }" });
  const { n, base, orientation, ...others } = hints;
  const [unknown] = Object.keys(others);
  if (unknown) refuse("hints", "hint", unknown);
  return {
    n: n == null ? undefined : wholeNumber("n", n, 1, MAX_BOARD_N),
    base: base == null ? undefined : /** @type {0 | 1} */ (wholeNumber("base", base, 0, 1)),
    orientation: oneOf("orientation", orientation ?? "rows", ["rows", "columns"]),
  };
}
