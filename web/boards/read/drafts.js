// Boards as they were written. Whether each is a board at all, and its base, depend on the whole text.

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
 * @property {number[]} [values] a column for each row of a list, two numbers for each queen otherwise
 * @property {number[]} [blocked] two numbers for each square
 * @property {number} [n] the size, if the text gives it
 * @property {number} [base] if the notation fixes it
 * @property {number} [line] if it is not the first piece's
 * @property {string} [shape] if it is not that of its pieces
 * @property {import("./read-error.js").Flaw} [flaw]
 * @property {import("../../base/message.js").Message} [note] a choice that the reading has to own up to
 */

/** @typedef {Claim & { owner: number, line: number, values: number[] }} Draft */

/** @param {Draft} draft */
export const isList = ({ notation }) => notation === "list" || notation === "digits";

/** How many entries a list has, or how many queens anything else. @param {Draft} draft */
export const lengthOf = (draft) => draft.values.length / (isList(draft) ? 1 : 2);
