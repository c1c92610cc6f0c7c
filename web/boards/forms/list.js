// The column of each row: [1, 3, 0, 2], 2 4 1 3 or 2-4-1-3, with words before or after it.

import { describe } from "../../base/arguments.js";
import { message } from "../../base/message.js";
import { ALIKE, ALONE, LABEL, SURE } from "../read/drafts.js";
import { afterLabel, isPermutation, largestOf, mostlyFit, plainNumbers } from "../read/numbers.js";
import { BRACKETED } from "../read/pieces.js";
import { flaw } from "../read/read-error.js";
import { fieldsOf, isNumber, runsOf } from "../read/tokens.js";
import { severalRowsIn } from "./runs.js";

/** @import { Token } from "../read/tokens.js" */
/** @typedef {{ values: number[], flaw?: import("../read/read-error.js").Flaw }} List */

const SHORTEST = 3;
const SURELY_A_LIST = 4;
const THOUSANDS = /(?<![\d,])[1-9]\d{0,2}(?:,\d{3}){2,6}(?!,?\d)/g;
const CHAIN = /^\s*\d+ ?(-|->|→|\/|:) ?\d+ ?\1 ?\d+ ?\1 ?\d/;
const ENDS_LABEL = /[:=?)]$|^#\d|^(queens|solutions|is|are)$/i;
const ELLIPSIS = /^(\.{3}|…)/;

/**
 * @param {import("../read/numbers.js").Numbers} values @param {number | undefined} n
 * @param {boolean} isMarked as a list by more than its numbers
 */
export function rankOfList(values, n, isMarked) {
  const { length } = values;
  const fits = mostlyFit(values, Math.max(length, n ?? 0));
  const largest = largestOf(values);
  if (!n) return fits && (length >= SURELY_A_LIST || (isMarked && largest <= length)) ? SURE : ALONE;
  if (fits && length === n) return SURE;
  const isBeginning = length < n && largest >= length;
  return fits && (isMarked || isBeginning || isPermutation(values)) ? ALONE : ALIKE;
}

/** @param {Token[]} tokens @returns {List} */
function listOf(tokens) {
  const values = tokens.map((token) => (isNumber(token) ? token.value : -1));
  const intruder = tokens.find((token) => !isNumber(token));
  if (!intruder) return { values };
  const got = intruder.type === "blank" ? message("read.number.blank") : describe(intruder.text);
  return { values, flaw: flaw(ELLIPSIS.test(intruder.text) ? "shortened" : "number", { got }) };
}

/** Whether a token is a list's entry, or a slip in the place of one. @param {Token[]} tokens @param {number} at @param {boolean} isBracketed */
function isEntry(tokens, at, isBracketed) {
  const { type, text } = tokens[at];
  /** @param {number[]} steps */
  const numbersAt = (...steps) => steps.every((step) => tokens[at + step]?.type === "number");
  if (type === "number" || type === "junk") return true;
  if (type === "word" && ENDS_LABEL.test(text) && (!isBracketed || /[a-z]/i.test(text))) return false;
  if (type === "word") return isBracketed || numbersAt(-2, -1, 1, 2);
  return isBracketed || numbersAt(-1, 1) || (numbersAt(-1) && (ELLIPSIS.test(text) || /^[a-z]$/i.test(text)));
}

/** Where a piece holds one list, any two numbers in it are another. @param {string} text @param {boolean} isBracketed */
function listsAmongWords(text, isBracketed) {
  const tokens = fieldsOf(text.replace(THOUSANDS, "many").replace(/\bn=\d+ /i, "n: "));
  const runs = runsOf(tokens, (_, at) => isEntry(tokens, at, isBracketed))
    .map(({ start, end }) => tokens.slice(start, end))
    .map((run) => ({ run, numbers: run.filter(isNumber).length }))
    .filter(({ run, numbers }) => numbers > 1 && 2 * numbers > run.length);
  return runs.some(({ numbers }) => numbers >= SHORTEST) ? runs.map(({ run }) => listOf(run)) : undefined;
}

/** @param {string} part */
function wholeList(part) {
  const tokens = fieldsOf(part);
  return tokens.length >= SHORTEST && tokens.every(isNumber) ? listOf(tokens) : undefined;
}

/** @param {string} text @param {number} place @returns {List[] | undefined} */
function listsIn(text, place) {
  const data = afterLabel(text);
  const chain = [text, data].find((part) => CHAIN.test(part));
  const values = plainNumbers(chain?.replace(/->|[-→/:]/g, " ") ?? data);
  // 1,234,567 is one number.
  if (values && values.length >= SHORTEST && !(values.length < 8 && values[1] > 99)) return [{ values }];
  const several = severalRowsIn(data, wholeList, (part) => listOf(fieldsOf(part)));
  // Two lists of unequal lengths are one, typed with mixed separators.
  if (several && (several.length > 2 || several[0].values.length === several[1].values.length))
    return several;
  return listsAmongWords(text, place === BRACKETED);
}

/** @type {import("./index.js").Form} */
export default function* list(pieces, { n }) {
  /** As against an index, such as q[1], or the number of a heading. @param {string} text @param {number} index */
  const isOneSquare = (text, index) =>
    /^\s*(-?1|0)[\s,]*$/.test(text) &&
    !/\w$/.test(pieces.leadOf(index)) &&
    (pieces.text[pieces.startOf(index) - 1] !== "(" || text.includes(","));
  const lists = pieces.entries((text, place, index) =>
    place === BRACKETED && isOneSquare(text, index)
      ? [{ values: [Number.parseInt(text, 10)] }]
      : listsIn(text, place),
  );
  for (const { row, index, place } of lists) {
    const isMarked = place === BRACKETED && (row.values.length > 1 || !pieces.leadOf(index));
    const rank =
      row.values.length === 1 && !isMarked && n && n > 1 ? LABEL : rankOfList(row.values, n, isMarked);
    yield { notation: "list", first: index, last: index, rank, ...row };
  }
}
