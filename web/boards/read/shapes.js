// The shape of a piece is how it looks with its data taken out: "Solution 2: 1 3" and "Solution 7: 2 4 1 3" have one.

import { BRACKETED } from "./pieces.js";
import { remembering } from "./remembering.js";
import { fieldsOf, runsOf } from "./tokens.js";

/** @import { Pieces } from "./pieces.js" */
/** @import { Token } from "./tokens.js" */

/** Stands in a shape for the data. */
export const DATA = "•";
const LONGEST_LOOK = 250;

/** A piece's longest stretch without words, and what stands around it. @param {string} text */
export function partsOf(text) {
  const tokens = fieldsOf(text);
  const none = { start: tokens.length, end: tokens.length };
  const { start, end } = runsOf(tokens, ({ type }) => type !== "word").reduce(
    (longest, run) => (run.end - run.start > longest.end - longest.start ? run : longest),
    none,
  );
  return { before: tokens.slice(0, start), data: tokens.slice(start, end), after: tokens.slice(end) };
}

/** @param {string} text */
const outline = (text) => text.slice(0, LONGEST_LOOK).replace(/\d+/g, "0");

/** @param {Token[]} tokens */
const spelt = (tokens) => tokens.map(({ text }) => text.toLowerCase()).join("");

const labelShapeOf = remembering((text) => spelt(fieldsOf(text)));

const bareShapeOf = remembering((text) => {
  const { before, after } = partsOf(text);
  return spelt(before) + DATA + spelt(after.slice(0, 1));
});

/** After a label, the kind of bracket makes no difference. @param {Pieces} pieces @param {number} index */
export function shapeOf(pieces, index) {
  const lead = labelShapeOf(outline(pieces.leadOf(index)));
  if (pieces.placeOf(index) !== BRACKETED) return lead + bareShapeOf(outline(pieces.textOf(index)));
  return (lead || pieces.text[pieces.startOf(index) - 1]) + DATA;
}
