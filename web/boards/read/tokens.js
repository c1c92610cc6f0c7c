// Cuts a piece into numbers, marks, chess squares and words.

import { MAX_TOKENS } from "./limits.js";
import { BLANK, marksOf, OTHER_NUMBER } from "./marks.js";
import { flaw, ReadError } from "./read-error.js";
import { remembering } from "./remembering.js";

/**
 * @typedef {object} Token
 * @property {"number" | "marks" | "blank" | "square" | "sign" | "word" | "junk"} type
 *   A sign is one character that is no known mark. Junk seems meant as data but is none, such as 7.5.
 * @property {string} text
 * @property {number} value of a number, or NaN
 * @property {string} marks what it would be in a grid
 */

const DELIMITERS = ["|", "\t", ";", ","];
const EMPTY_FIELD = "␣";

/** @type {(text: string) => Token} */
export const tokenOf = remembering((text) => {
  /** @type {(type: Token["type"], marks?: string, value?: number) => Token} */
  const token = (type, marks = "", value = NaN) => ({ type, text, value, marks });
  if (text === EMPTY_FIELD) return token("blank", BLANK);
  if (/^[-+]?\d+(\.\d*(e[-+]?\d+)?|L)?$/i.test(text)) {
    const value = Number.parseFloat(text) + 0;
    const mark = value === 0 || value === 1 ? String(value) : OTHER_NUMBER;
    return Number.isInteger(value) ? token("number", mark, value) : token("junk");
  }
  if (/^(none|null|nil|nothing|undefined|nan?)$/i.test(text)) return token("number", "_", -1);
  if (/^#(0|[1-9]\d*)$|.[:=?)]$|^[:=)]$|\d:\d\d|\d[mµun]?s$/.test(text)) return token("word");
  if (/^[Qq♛♕]?[A-Za-z][1-9]\d?\.?$/.test(text)) return token("square", text[0] === "Q" ? "Q" : "");
  const marks = marksOf(text);
  if (marks) return token("marks", marks);
  if ([...text].length === 1) return token("sign", text[0]);
  return token(/^(\P{L}*?\d|[a-z]\d{3})(?!.*(\d-\d\d-|\p{L}{2}))/u.test(text) ? "junk" : "word");
});

/** @type {(text: string, delimiter: string) => number} */
const countOf = (text, delimiter) => text.length - text.replaceAll(delimiter, "").length;

/** @param {string} piece @param {boolean} [isFramed] whether bars at its ends have no square outside them */
export function tokensOf(piece, isFramed = true) {
  if (countOf(piece, " ") + countOf(piece, ",") > MAX_TOKENS) throw new ReadError(flaw("long"));
  const text = piece
    .replace(/(["']) *\1(?![^\s,;])/g, EMPTY_FIELD)
    .replace(/ ?(?:[-=]>|→) ?|(?<=\p{L}) \?/gu, ": ")
    .replace(/(?<=\p{L})\?|=|:(?!\d\d)|(?<!\d):/gu, "$& ");
  const [delimiter] = DELIMITERS.toSorted((a, b) => countOf(text, b) - countOf(text, a));
  const fields = text.split(delimiter).map((field) => field.match(/[^\s,;|<>"'`]+/g) ?? [EMPTY_FIELD]);
  for (const end of delimiter === "|" && isFramed ? [-1, 0] : [])
    if (fields.at(end)?.[0] === EMPTY_FIELD) fields.splice(end, 1);
  const tokens = fields.flatMap((words) => words.filter((word) => word !== "and").map(tokenOf));
  // Where empty squares have a mark of their own, an empty field is only padding.
  const used = new Set(tokens.slice(1).map(({ marks }) => marks));
  const isList = used.has(OTHER_NUMBER) && delimiter !== "\t";
  const isPadded = delimiter !== "|" && !isList && [..."-._0"].some((mark) => used.has(mark));
  return isPadded ? tokens.filter(({ type }) => type !== "blank") : tokens;
}
