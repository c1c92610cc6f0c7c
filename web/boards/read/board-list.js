import { pairsOf } from "../../base/board.js";
import { IntList } from "./int-list.js";

/** @import { PackedBoard, Square } from "../../base/board.js" */
/** @import { Form } from "./drafts.js" */

/** @typedef {{ n: number, queens: Square[], blocked: Square[] }} ReadBoard */

/** Millions of boards in a few flat arrays. A board becomes objects only when it is asked for. */
export class BoardList {
  #squares = new IntList();
  /** Where each board's queens end, and then its blocked squares. */
  #ends = new IntList();
  #sizes = new IntList();
  #lines = new IntList();
  /** @type {Form[]} */
  #forms = [];

  get length() {
    return this.#sizes.length;
  }

  /** @param {PackedBoard} board @param {number} line @param {Form} form */
  add({ n, queens, blocked }, line, form) {
    for (const squares of [queens, blocked]) {
      this.#squares.pushAll(squares);
      this.#ends.push(this.#squares.length);
    }
    this.#sizes.push(n);
    this.#lines.push(line);
    this.#forms.push(form);
  }

  get sizes() {
    return this.#sizes.view();
  }

  /** @param {number} index */
  lineOf(index) {
    return this.#lines.items[index];
  }

  /** @param {number} index */
  formOf(index) {
    return this.#forms[index];
  }

  /** @param {number} index */
  queensOf(index) {
    const ends = this.#ends.items;
    return this.#squares.view(index > 0 ? ends[2 * index - 1] : 0, ends[2 * index]);
  }

  /** @param {number} index @returns {PackedBoard} */
  packed(index) {
    const ends = this.#ends.items;
    const blocked = this.#squares.view(ends[2 * index], ends[2 * index + 1]);
    return { n: this.#sizes.items[index], queens: this.queensOf(index), blocked };
  }

  /** @param {number} index @returns {ReadBoard} */
  at(index) {
    const { n, queens, blocked } = this.packed(index);
    return { n, queens: pairsOf(queens), blocked: pairsOf(blocked) };
  }

  *[Symbol.iterator]() {
    for (let index = 0; index < this.length; index++) yield this.at(index);
  }
}
