// A row is what one phrase says, before its neighbours are known: 0 1 0 0 may yet be a list or part of a grid.

/**
 * @typedef {object} Row
 * @property {"list" | "pair" | "keyed" | "lone" | "marks" | "squares" | "fen" | "broken"} kind
 *   `keyed` is a row's name and its column, as in x3 = 1.
 * @property {number[]} values its numbers; for squares, each one's rank and file; for FEN, row and column
 * @property {string} text the marks of a row of marks, the digits of a lone number, or the code of what is broken
 * @property {Record<string, unknown> | undefined} fault the values for that code
 * @property {string} label the words before it
 * @property {boolean} isLabelled whether any words stand beside it
 * @property {number} n the size that FEN gives
 * @property {number} head the value of its first square, should that be an edge label
 * @property {number} tail the same for its last square
 * @property {string} spacedText its marks, if spaces at its ends and between its marks are squares too
 */

/** @type {number[]} */
const NO_VALUES = [];

/**
 * Every row has every field, so that the engine sees one shape.
 * @type {(kind: Row["kind"], fields: Partial<Row>) => Row}
 */
export const rowOf = (kind, fields) => ({
  kind,
  values: fields.values ?? NO_VALUES,
  text: fields.text ?? "",
  fault: fields.fault,
  label: fields.label ?? "",
  isLabelled: fields.isLabelled ?? false,
  n: fields.n ?? 0,
  head: fields.head ?? NaN,
  tail: fields.tail ?? NaN,
  spacedText: fields.spacedText ?? "",
});

/** @param {string} code @param {Row["fault"]} [fault] */
export const brokenRow = (code, fault) => rowOf("broken", { text: code, fault });

/** Whether numbers could be the labels along a grid's edge: 0 1 2 3, or 1 2 3 4. @param {number[]} values */
export const isRuler = (values) =>
  values.length > 2 &&
  (values[0] === 0 || values[0] === 1) &&
  values.every((value, i) => value === values[0] + i);
