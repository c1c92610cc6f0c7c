// Boards as they were written. What they mean (the base, the size, whether a lone number is a board
// at all) depends on the whole text, and is settled once it has been read.

import { message } from "../../base/message.js";
import { IntList } from "./int-list.js";
import { MAX_BOARDS } from "./limits.js";
import { ReadError } from "./read-error.js";

/** @typedef {"list" | "digits" | "pairs" | "grid" | "fen" | "squares" | "json" | "letting"} Form */

/**
 * @typedef {object} Draft
 * @property {Form} form
 * @property {number} line
 * @property {number} start where its numbers begin: a column for each row of a list, two for each queen otherwise
 * @property {number} end
 * @property {number} n the size, if the text gives it; otherwise 0
 * @property {ArrayLike<number>} blocked two numbers for each square
 * @property {boolean} isDoubtful whether it is chatter, should the text hold surer boards
 * @property {boolean} mayBeNumbered whether its first number could be the number of the solution
 */

/** @type {number[]} */
const NONE = [];
const LARGEST_NUMBER = 2 ** 31 - 1;

export class Drafts {
  /** @type {Draft[]} */
  all = [];
  numbers = new IntList();
  /** Choices that the reading has to own up to. @type {Map<string, import("../../base/message.js").Message>} */
  notes = new Map();
  /** Whether a heading says that pairs give the column first. */
  isColumnFirst = false;
  /** The size that the text last stated; 0 if none. */
  statedSize = 0;
  /** @type {Draft | undefined} */
  #openLetting;

  /** @param {number | undefined} givenSize the size that the caller gave */
  constructor(givenSize) {
    this.givenSize = givenSize;
  }

  /** @param {Form} form @param {number} line @param {ArrayLike<number>} values @param {Partial<Draft>} [more] */
  add(form, line, values, more) {
    if (this.all.length === MAX_BOARDS) throw new ReadError("boards", { most: MAX_BOARDS }, line);
    const start = this.numbers.length;
    for (let i = 0; i < values.length; i++) {
      if (Math.abs(values[i]) > LARGEST_NUMBER)
        throw new ReadError("off.any", { value: String(values[i]) }, line);
    }
    this.numbers.pushAll(values);
    /** @type {Draft} */
    const draft = {
      form,
      line,
      start,
      end: this.numbers.length,
      n: more?.n ?? 0,
      blocked: more?.blocked ?? NONE,
      isDoubtful: more?.isDoubtful ?? false,
      mayBeNumbered: more?.mayBeNumbered ?? false,
    };
    this.all.push(draft);
    return draft;
  }

  /** Each note is made once. @param {string} code @param {Record<string, unknown>} [values] */
  note(code, values) {
    this.notes.set(JSON.stringify([code, values]), message(`note.${code}`, values));
  }

  /** @param {number} n */
  stateSize(n) {
    this.statedSize = n;
    // A `letting n` may follow the squares that it belongs to.
    if (this.#openLetting?.n === 0) this.#openLetting.n = n;
    else this.#openLetting = undefined;
  }

  /**
   * The queens and the blocked squares of one `letting` file come apart, and make one board.
   * @param {number} line @param {"queens" | "blocked"} part @param {ArrayLike<number>} values
   */
  addLetting(line, part, values) {
    const open = this.#openLetting;
    let queens = part === "queens" ? values : NONE;
    let blocked = /** @type {ArrayLike<number>} */ (part === "blocked" ? values : NONE);
    if (
      open &&
      open === this.all.at(-1) &&
      (part === "queens" ? open.start === open.end : open.blocked === NONE)
    ) {
      this.all.pop();
      if (part === "queens") blocked = open.blocked;
      else queens = this.valuesOf(open);
    }
    this.#openLetting = this.add("letting", line, queens, { n: this.statedSize, blocked });
  }

  /** @param {Draft} draft */
  valuesOf({ start, end }) {
    return this.numbers.view(start, end);
  }
}
