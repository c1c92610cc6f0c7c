// The text in pieces, which are what the forms claim. A piece is a line, or a part of one that brackets cut off.

import { IntList } from "./int-list.js";
import { MAX_PIECES } from "./limits.js";
import { flaw, ReadError } from "./read-error.js";

/** As a gap: no board reaches across it. */
export const APART = 1 << 30;

/** Where a piece stands: on a line of its own, beside brackets, or inside a pair that holds no other. */
export const [BARE, BESIDE, BRACKETED] = [0, 1, 2];

/** The owner of a piece that no form has claimed, and of one whose draft was found to be no board. */
export const [FREE, RELEASED] = [0, 255];

/**
 * What a form made of a piece, or of one part of it.
 * @template Row @typedef {object} Entry
 * @property {Row} row
 * @property {number} index of the piece
 * @property {number} gap line ends since the entry before: 0 on one line or in one bracket, 2 after a blank line or a rule
 * @property {number} place
 */

const FIELDS = 6;
const [START, END, LINE, GAP, PLACE, LEAD] = [0, 1, 2, 3, 4, 5];

export class Pieces {
  #fields = new IntList();
  /** Those in which the form now at work has found something. */
  #isOffered = new Uint8Array();
  /** Each piece's form, by its place in the table. */
  owners = new Uint8Array();
  /** Brackets that do not match, and the like. @type {{ index: number, line: number, flaw: import("./read-error.js").Flaw }[]} */
  flaws = [];
  length = 0;

  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }

  /** @type {(start: number, end: number, line: number, gap: number, place: number, lead: number) => number} */
  add(start, end, line, gap, place, lead) {
    if (this.length === MAX_PIECES) throw new ReadError(flaw("pieces", { most: MAX_PIECES }), line);
    this.#fields.pushAll([start, end, line, Math.min(gap, APART), place, lead]);
    return this.length++;
  }

  /** @type {(index: number, field: number) => number} */
  #at = (index, field) => this.#fields.items[FIELDS * index + field];
  startOf = (/** @type {number} */ index) => this.#at(index, START);
  endOf = (/** @type {number} */ index) => this.#at(index, END);
  lineOf = (/** @type {number} */ index) => this.#at(index, LINE);
  gapOf = (/** @type {number} */ index) => this.#at(index, GAP);
  placeOf = (/** @type {number} */ index) => this.#at(index, PLACE);
  textOf = (/** @type {number} */ index) => this.text.slice(this.startOf(index), this.endOf(index));

  /** The words before a bracket, or the bracket before words. @param {number} index */
  leadOf(index) {
    const lead = this.#at(index, LEAD);
    return lead < 0 ? "" : this.textOf(lead);
  }

  /** Makes ready for the next form. */
  startPass() {
    if (this.owners.length < this.length) this.owners = new Uint8Array(this.length);
    this.#isOffered = new Uint8Array(this.length);
  }

  /**
   * The rows that `read` finds in the free pieces. Words on the line of a row are its label, and a line
   * of anything else parts the rows around it.
   * @template Row @param {(text: string, place: number, index: number) => Row[] | undefined} read
   * @returns {Generator<Entry<Row>>}
   */
  *entries(read) {
    let [gap, isOnOtherLine] = [APART, false];
    for (let index = 0; index < this.length; index++) {
      const [own, place] = [this.gapOf(index), this.placeOf(index)];
      gap = this.owners[index] !== FREE || (own > 0 && isOnOtherLine) ? APART : Math.min(gap + own, APART);
      const rows = this.owners[index] === FREE ? read(this.textOf(index), place, index) : undefined;
      isOnOtherLine = !rows?.length && gap > 0;
      if (!rows?.length) continue;
      this.#isOffered[index] = 1;
      const isBoard = rows.length > 1 && place === BRACKETED;
      for (let i = 0; i < rows.length; i++)
        yield { row: rows[i], index, place, gap: i ? 0 : isBoard ? APART : gap };
      gap = isBoard ? APART : 0;
    }
  }

  /** The first piece that ends at this offset or later. @param {number} offset */
  #indexAt(offset) {
    let [low, high] = [0, this.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.endOf(middle) < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** For a form that reads the text itself: the pieces of a stretch of it. @param {number} start @param {number} end */
  within(start, end) {
    const [first, last] = [this.#indexAt(start + 1), this.#indexAt(end) - 1];
    this.#isOffered.fill(1, first, last + 1);
    return { first, last };
  }

  /** @param {{ first: number, last: number }} span @param {number} owner */
  claim({ first, last }, owner) {
    for (let index = first; index <= last; index++) if (this.#isOffered[index]) this.owners[index] = owner;
  }

  /** @param {{ first: number, last: number, owner: number }} span */
  release({ first, last, owner }) {
    for (let index = first; index <= last; index++)
      if (this.owners[index] === owner) this.owners[index] = RELEASED;
  }
}
