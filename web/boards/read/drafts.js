// Boards as they were written. Whether each is a board at all, and its base, depend on the whole text.

import { IntList } from "./int-list.js";
import { MAX_BOARDS } from "./limits.js";
import { flaw, ReadError } from "./read-error.js";

/** @typedef {"list" | "digits" | "pairs" | "grid" | "fen" | "squares" | "json" | "letting"} Notation */

/** A draft is a board: always; */
export const SURE = 4;
/** where a sure board has as many rows, or there is none; */
export const SIZED = 3;
/** where there is no sure board; */
export const ALONE = 2;
/** only where a board has its shape, as is so at every rank. */
export const ALIKE = 1;
/** As ALIKE, but where it is no board it is words, and is not named. */
export const LABEL = 0;

/**
 * What a form makes of the pieces from `first` to `last`.
 * @typedef {object} Claim
 * @property {Notation} notation
 * @property {number} first
 * @property {number} last
 * @property {number} rank
 * @property {ArrayLike<number>} [values] a column for each row of a list, two numbers for each queen otherwise
 * @property {ArrayLike<number>} [blocked] two numbers for each square
 * @property {number} [n] the size, if the text gives it
 * @property {number} [base] if the notation fixes it
 * @property {number} [line] if it is not the first piece's
 * @property {string} [shape] if it is not that of its pieces
 * @property {import("./read-error.js").Flaw} [flaw]
 * @property {import("../../base/message.js").Message} [note] a choice that the reading has to own up to
 */

/**
 * A claim whose numbers are kept with all the others, from `start` to `end`.
 * @typedef {Omit<Claim, "values"> & { owner: number, line: number, start: number, end: number }} Draft
 */

const LARGEST_NUMBER = 2 ** 31 - 1;

/** @param {{ notation: Notation }} draft */
export const isList = ({ notation }) => notation === "list" || notation === "digits";

/** How many entries a list has, or how many queens anything else. @param {Draft} draft */
export const lengthOf = (draft) => (draft.end - draft.start) / (isList(draft) ? 1 : 2);

export class Drafts {
  /** @type {Draft[]} */
  all = [];
  #numbers = new IntList();

  /** @param {Claim} claim @param {number} owner @param {number} line */
  add(claim, owner, line) {
    if (this.all.length === MAX_BOARDS) throw new ReadError(flaw("boards", { most: MAX_BOARDS }), line);
    const { notation, first, last, rank, values = [], blocked, n, base, shape, note } = claim;
    const start = this.#numbers.length;
    this.#numbers.pushAll(values);
    const end = this.#numbers.length;
    const huge = Array.prototype.find.call(values, (value) => Math.abs(value) > LARGEST_NUMBER);
    const broken = huge ? flaw("off.any", { value: String(huge) }) : claim.flaw;
    /** @type {Draft} */
    const draft = {
      notation,
      first,
      last,
      rank,
      blocked,
      n,
      base,
      shape,
      note,
      flaw: broken,
      owner,
      line,
      start,
      end,
    };
    this.all.push(draft);
    return draft;
  }

  /** @param {Draft} draft */
  valuesOf({ start, end }) {
    return this.#numbers.view(start, end);
  }
}
