// One digit a queen: 2413. Nothing but its length tells such a board from a total.

import { describe } from "../../base/arguments.js";
import { ALIKE, ALONE, SIZED, SURE } from "../read/drafts.js";
import { commonest, digitsOf, isBoardInDigits, isPermutation, largestOf } from "../read/numbers.js";
import { phraseOf } from "../read/phrase.js";
import { BARE } from "../read/pieces.js";
import { flaw } from "../read/read-error.js";

const SURELY_DIGITS = 4;
const STATISTIC =
  /time|\bms\b|sec|node|step|total|count|seed|test|call|backtrack|iteration|tried|solutions|ways/i;
const BOARD_LABEL = /(^#?\d+ ?[:.)]+|\b(solution|board|answer|result) ?#?\d* ?[:=]|\bis)$/i;
/** Digits, perhaps with one slip in them. */
const DIGITS = /^(\d{1,11}|(?=.{4,10}$)\d*[a-rt-z?]\d*)\.?$/i;

/** Among words, digits must be called a board or look like one, and have no unit. @param {string} text @param {number} place */
function stringsIn(text, place) {
  const phrase = phraseOf(text);
  const { label, remark, values, hasWords } = phrase;
  if (values.length > 1 && largestOf(values) < 100 * values.length) return undefined;
  const words = phrase.cells.flatMap(({ type, text }) =>
    type === "blank" ? [] : text.replace(".", " ").trim(),
  );
  if (words.length !== 1) return 2 * words.filter(isBoardInDigits).length >= words.length ? words : undefined;
  const [word] = words;
  const isCalled = BOARD_LABEL.test(label) || (isBoardInDigits(word) && !STATISTIC.test(label));
  const isMeant = hasWords
    ? word.length >= SURELY_DIGITS && isCalled && /^(is|ok|valid|correct|solves|$)/i.test(remark)
    : place === BARE || word.length > 2;
  return isMeant && DIGITS.test(word) ? words : undefined;
}

/** @param {string} word */
const fits = (word) => digitsOf(word).every((digit) => digit <= word.length);

/** How like a board a string is, from 0 for not at all. @param {string} word @param {number | undefined} n */
function likenessOf(word, n) {
  if (isBoardInDigits(word) || (word.length === n && fits(word))) return word.length === n ? 4 : 3;
  if (word.length >= SURELY_DIGITS && word.length === (n ?? word.length) && !Number.isNaN(Number(word)))
    return 2;
  return Number(!n && word.length > 1 && isPermutation(digitsOf(word)));
}

/** @type {import("./index.js").Form} */
export default function* digits(pieces, { n }) {
  const entries = [...pieces.entries(stringsIn)];
  const best = Math.max(1, largestOf(entries.map(({ row }) => likenessOf(row, n))));
  const size = commonest(
    entries.flatMap(({ row }) => (likenessOf(row, n) === best ? row.length : [])).sort((a, b) => b - a),
  );
  for (const [i, { row: word, index, gap }] of entries.entries()) {
    const isFull = word.length === size && (size >= SURELY_DIGITS || fits(word));
    // From N=9 on a total has three digits. Without a size, a solution of another is no slip.
    const isNear = size >= SURELY_DIGITS && word.length > (size > 8 ? 3 : 2) && word.length <= size + 1;
    const isOther = !n && isBoardInDigits(word) && Math.abs(word.length - size) > 1;
    const isBetween =
      [i - 1, i + 1].every((at) => entries[at]?.row.length === size) &&
      word.length > 1 &&
      Number(word) > i + 1;
    if (!isFull && !isBetween && (isOther || !isNear) && gap > 0 && entries[i + 1]?.gap !== 0) continue;
    const rank = !isFull ? ALIKE : !fits(word) || size === 1 ? ALONE : size === n ? SURE : SIZED;
    const slip = Number.isNaN(Number(word)) ? flaw("digits", { got: describe(word) }) : undefined;
    yield { notation: "digits", first: index, last: index, values: digitsOf(word), rank, flaw: slip };
  }
}
