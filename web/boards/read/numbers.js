// Rows of numbers.

import { describe } from "../../base/arguments.js";
import { MAX_BOARD_N } from "../../base/board.js";
import { message } from "../../base/message.js";
import { OTHER_NUMBER } from "./marks.js";
import { brokenRow, isRuler, rowOf } from "./rows.js";

/** @import { Row } from "./rows.js" */
/** @import { Token } from "./tokens.js" */

const [ZERO, NINE, MINUS, COMMA, SPACE] = [..."09-, "].map((character) => character.charCodeAt(0));

/**
 * The fast path: whole numbers with the same separator, a comma or spaces, between all of them.
 * @param {string} text @param {number} from
 */
export function plainNumbers(text, from) {
  const values = [];
  let commas = 0;
  // A list that is too long for a board is refused whatever else it holds.
  for (let at = from; at < text.length && values.length <= MAX_BOARD_N; ) {
    let code = text.charCodeAt(at);
    if (code <= SPACE || code === COMMA) {
      if (code === COMMA && ++commas !== values.length) return undefined;
      at++;
      continue;
    }
    const sign = code === MINUS ? -1 : 1;
    const start = sign < 0 ? ++at : at;
    let value = 0;
    for (; at < text.length; at++) {
      code = text.charCodeAt(at);
      if (code < ZERO || code > NINE) break;
      value = 10 * value + code - ZERO;
    }
    const hasLeadingZero = at > start + 1 && text.charCodeAt(start) === ZERO;
    if (at === start || hasLeadingZero || code === MINUS) return undefined;
    values.push(sign < 0 ? 0 - value : value);
  }
  return commas === 0 || commas >= values.length - 1 ? values : undefined;
}

/** @param {number} value */
const isBit = (value) => value === 0 || value === 1;

/**
 * Two or more numbers. Zeros and ones, perhaps between edge labels, are offered to a grid first.
 * @param {number[]} values @param {string} label @param {boolean} isLabelled
 */
export function numbersRow(values, label, isLabelled) {
  if (values.length === 2) return rowOf("pair", { values, label, isLabelled });
  const head = values[0];
  const tail = values[values.length - 1];
  const last = values.length - (head === tail ? 1 : 0);
  let bits = 1;
  while (bits < last && isBit(values[bits])) bits++;
  if (head < 0 || bits < last) return rowOf("list", { values, label, isLabelled });
  const text = values.map((value) => (isBit(value) ? value : OTHER_NUMBER)).join("");
  return rowOf("marks", { values, text, head, tail, label, isLabelled });
}

/**
 * Each unbroken run of tokens that pass a test.
 * @param {Token[]} tokens @param {(token: Token) => boolean} belongs
 * @returns {{ start: number, end: number }[]}
 */
export function runsOf(tokens, belongs) {
  const runs = [];
  for (let start = 0, end = 0; start < tokens.length; start = ++end) {
    while (end < tokens.length && belongs(tokens[end])) end++;
    if (end > start) runs.push({ start, end });
  }
  return runs;
}

/** The last few words before a run. @type {(tokens: Token[], start: number) => string} */
export const labelBefore = (tokens, start) =>
  tokens
    .slice(Math.max(0, start - 6), start)
    .map(({ text }) => text.slice(0, 40))
    .join(" ");

/** @param {Token} token */
const endsLabel = (token) => /[:=?)]$|^#\d|^(queens|solutions|is|are)$/i.test(token.text);

/** @param {Token} token */
const isDash = (token) => /^[-–—*•+]$/.test(token.text);

/** @param {Token} token */
function notANumber({ type, text }) {
  if (/^(\.{3}|…)/.test(text)) return brokenRow("shortened");
  return brokenRow("number", { got: type === "blank" ? message("read.number.blank") : describe(text) });
}

/**
 * The token that spoils what is otherwise a list.
 * @type {(tokens: Token[], isBracketed: boolean) => Token | undefined}
 */
function intruderAmong(tokens, isBracketed) {
  const labelEnd = tokens.findLastIndex(
    (token) => endsLabel(token) && (!isBracketed || /[a-z]/i.test(token.text)),
  );
  const list = tokens.slice(labelEnd + 1);
  const others = list.filter(({ type }) => type !== "number");
  const numbers = list.length - others.length;
  if (numbers < 3 || others.length >= numbers) return undefined;
  if (isBracketed) return others[0];
  // In a sentence, words stand before, between and after the numbers.
  const isEnclosed = list[0].type === "number" && list.at(-1)?.type === "number";
  const isMangled = others.length === 1 || others.every(({ type }) => type !== "word");
  return isEnclosed && isMangled ? others[0] : undefined;
}

/**
 * Takes off what spreadsheets and numbered lists put around numbers.
 * @param {Token[]} all @param {boolean} isBracketed
 */
function withoutTrimmings(all, isBracketed) {
  const first = isBracketed ? 0 : all.findIndex(({ type }) => type !== "blank");
  const tokens = all.slice(first, all.findLastIndex(({ type }) => type !== "blank") + 1);
  const isNumbered = /^\d+\.$/.test(tokens[0]?.text) && !/\.$/.test(tokens[1]?.text ?? ".");
  const dashes = tokens.filter(isDash);
  const labelEnd = isNumbered ? tokens[0] : dashes.length === 1 && tokens.indexOf(dashes[0]) < 3 && dashes[0];
  if (!labelEnd) return tokens;
  return tokens.with(tokens.indexOf(labelEnd), { ...labelEnd, type: "word", text: `${labelEnd.text}:` });
}

/**
 * The lists in a phrase, or else its one pair or number.
 * @param {Token[]} all @param {boolean} isBracketed @returns {Row[]}
 */
export function numberRowsOf(all, isBracketed) {
  const tokens = withoutTrimmings(all, isBracketed);
  const intruder = intruderAmong(tokens, isBracketed);
  if (intruder) return [notANumber(intruder)];

  // It may be a slip in a string of digits, which its neighbours will show.
  const isMisspelt = tokens.length === 1 && /^(?=.{4,10}$)\d*[a-rt-z?]\d*$/i.test(tokens[0].text);
  if (isMisspelt) return [rowOf("lone", { values: [NaN], text: tokens[0].text })];

  const runs = runsOf(tokens, ({ type }) => type === "number");
  const rows = [];
  for (const { start, end } of runs) {
    const values = tokens.slice(start, end).map(({ value }) => value);
    const label = labelBefore(tokens, start);
    const isLabelled = values.length < tokens.length;
    if (values.length === 1) {
      const { text } = tokens[start];
      // Among words, only a string of digits could be a board, and not if a unit follows it.
      const hasUnit =
        tokens[end]?.type === "word" && !/^(is|ok|valid|correct|solves)\b/i.test(tokens[end].text);
      if (!isLabelled || (/^\d{4,64}\.?$/.test(text) && !hasUnit))
        rows.push(rowOf("lone", { values, text, label, isLabelled }));
    } else if (values.length === 2) {
      const isSquare = runs.length <= 2 && /queen|enter/i.test(label) && end === tokens.length;
      if (!isLabelled || isSquare) rows.push(numbersRow(values, label, isLabelled));
    } else if (!isLabelled || values.length > 3 || values.every((value) => value <= 3)) {
      const spoiler = [tokens[start - 1], tokens[end]].find(
        (token) => token && spoils(token, token === tokens[end]),
      );
      if (spoiler) return [notANumber(spoiler)];
      // The corner of a table is empty, and the numbers after it head the columns.
      if (all[0].type !== "blank" || !isRuler(values)) rows.push(numbersRow(values, label, isLabelled));
    }
  }
  return rows;
}

/** Whether a token next to a list seems to be a part of it. @type {(token: Token, isAfter: boolean) => boolean} */
function spoils({ type, text }, isAfter) {
  if (isAfter && /^(\.{3}|…)/.test(text)) return true;
  return type === "junk" || (isAfter && /^[a-z]$/i.test(text));
}
