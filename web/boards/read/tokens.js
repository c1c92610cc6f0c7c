// Cuts a piece into numbers, marks, chess squares and words.

import { MAX_TOKENS } from "./limits.js";
import { BLANK, marksOf, OTHER_NUMBER } from "./marks.js";
import { flaw, ReadError } from "./read-error.js";
import { remembering } from "./remembering.js";

/**
 * @typedef {object} Token
 * @property {"number" | "marks" | "blank" | "square" | "sign" | "word" | "junk"} type
 *   A sign is one character that is no known mark. Junk is what seems meant as data but is none, such as 7.5.
 * @property {string} text
 * @property {number} value of a number; the character code of a lone letter, which may label a row
 * @property {string} marks what it would be in a grid
 */

/** @type {Token} */
const BLANK_TOKEN = { type: "blank", text: "", value: NaN, marks: BLANK };
/** @type {Token} */
const QUERY_TOKEN = { type: "sign", text: "?", value: NaN, marks: "?" };
const DELIMITERS = ["|", "\t", ";", ","];
const SURELY_EMPTY = /^[-._0]$/;

/** @type {(text: string) => Token} */
const tokenOf = remembering((text) => {
  /** @type {(type: Token["type"], marks?: string, value?: number) => Token} */
  const token = (type, marks = "", value = NaN) => ({ type, text, value, marks });
  if (/^[-+]?\d+(\.0*(e[-+]?\d+)?|L)?$|^\d\.\d+e\+\d+$/i.test(text)) {
    const value = Number.parseFloat(text) + 0;
    if (!Number.isInteger(value)) return token("junk");
    return token("number", value === 0 || value === 1 ? String(value) : OTHER_NUMBER, value);
  }
  if (/^(none|null|nil|nothing|undefined|nan?)$/i.test(text)) return token("number", "_", -1);
  if (/^-?\d+\.\d+$/.test(text)) return token("junk");
  if (/^#\d+$|[:=?)]$|\d:\d\d|\d[mµun]?s$/.test(text)) return token("word");
  if (/^[Qq♛♕]?[A-Za-z]\d\d?\.?$/.test(text)) return token("square");
  const letter = /^[a-z]$/i.test(text) ? text.toLowerCase().charCodeAt(0) : NaN;
  const marks = marksOf(text);
  if (marks) return token("marks", marks, letter);
  if (/^.$/u.test(text)) return token("sign", text.length === 1 ? text : "\ufffd", letter);
  return token(/^(\w?-)?\d/.test(text) && !/\d-\d\d-|\d\/\d|\p{L}{2}/u.test(text) ? "junk" : "word");
});

/** @param {string} text */
function wordsOf(text) {
  const words = text.match(/[^\s,;|<>"'`]+/g) ?? [];
  return words.filter((word) => word !== "and").map(tokenOf);
}

/** @param {string} text */
function commonestDelimiter(text) {
  let best = { delimiter: "", count: 0 };
  for (const delimiter of DELIMITERS) {
    let count = 0;
    for (let at = text.indexOf(delimiter); at >= 0; at = text.indexOf(delimiter, at + 1)) count++;
    if (count > best.count) best = { delimiter, count };
  }
  return best.delimiter;
}

/** A ruled square may be drawn several characters wide, as in |___|_Q_|. @param {string} text */
export const narrowed = (text) =>
  text.replace(/(?<=\|)([_#░▒▓█])(\1|[Q♛♕])?\1(?=\|)/g, (_, pad, mark) => mark ?? pad);

/** @param {string} text */
export function refuseLong(text) {
  if (text.length <= MAX_TOKENS) return;
  let count = 0;
  for (const _ of text.matchAll(/ +|[^\p{L}\d.]/gu))
    if (++count > MAX_TOKENS) throw new ReadError(flaw("long"));
}

/**
 * @param {string} piece
 * @param {boolean} [isFramed] whether bars at the two ends are a frame, with no square outside them
 * @returns {Token[]}
 */
export function tokensOf(piece, isFramed = true) {
  refuseLong(piece);
  const text = piece
    .replace(/[│┃║¦]/g, "|")
    .replace(/(["'])[^"'\n]{0,80}\1/g, (quoted) => (/^. *.$/.test(quoted) ? " ␣ " : quoted))
    .replace(/ ?(?:[-=]>|→) ?/g, " = ")
    .replace(/[=?]|:(?!\d\d)|(?<!\d):/g, "$& ");
  const delimiter = commonestDelimiter(text);
  const cells = (delimiter === "|" ? narrowed(text) : text).split(delimiter || "\0").map(wordsOf);
  if (delimiter === "|" && isFramed) {
    if (cells.at(-1)?.length === 0) cells.pop();
    if (cells[0]?.length === 0) cells.shift();
  }
  const tokens = cells.flatMap((words) => (words.length > 0 || !delimiter ? words : BLANK_TOKEN));
  // Where empty squares have a mark of their own, an empty field is only padding.
  const isPadded = delimiter !== "|" && tokens.some((token, i) => i > 0 && SURELY_EMPTY.test(token.marks));
  const isList = tokens.some((token, i) => i > 0 && token.marks === OTHER_NUMBER);
  return tokens
    .filter((token) => token !== BLANK_TOKEN || !isPadded || (isList && delimiter !== "\t"))
    .map((token, i, kept) => {
      // A question mark ends a prompt, or else stands in the place of a number.
      if (token.text === "?" && kept[i - 1]?.type !== "word") return QUERY_TOKEN;
      return token.text === "␣" ? BLANK_TOKEN : token;
    });
}

/** The tokens, without the empty fields and the numbering that sheets and lists put around data. @param {string} text */
export function fieldsOf(text) {
  const all = tokensOf(text);
  const isFilled = (/** @type {Token} */ { type }) => type !== "blank";
  const tokens = all.slice(all.findIndex(isFilled), all.findLastIndex(isFilled) + 1);
  const isNumbered = /^\d+\.$/.test(tokens[0]?.text) && !tokens[1]?.text.endsWith(".");
  const dashes = tokens.filter((token) => /^[-–—*•+]$/.test(token.text));
  const at = isNumbered ? 0 : dashes.length === 1 ? tokens.indexOf(dashes[0]) : Infinity;
  return at < 3 ? tokens.with(at, tokenOf(`${tokens[at].text}:`)) : tokens;
}

/**
 * Each unbroken run of tokens that pass a test.
 * @param {Token[]} tokens @param {(token: Token, at: number) => boolean} belongs
 * @returns {{ start: number, end: number }[]}
 */
export function runsOf(tokens, belongs) {
  const runs = [];
  for (let start = 0, end = 0; start < tokens.length; start = ++end) {
    while (end < tokens.length && belongs(tokens[end], end)) end++;
    if (end > start) runs.push({ start, end });
  }
  return runs;
}

/** @param {Token} token */
export const isNumber = ({ type }) => type === "number";
