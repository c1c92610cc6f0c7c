// One digit a queen: 2413. Nothing but its length tells such a board from a total.

import { describe } from "../../base/arguments.js";
import { ALIKE, ALONE, SIZED, SURE } from "../read/drafts.js";
import { afterLabel, commonest, digitsOf, isBoardInDigits, isPermutation } from "../read/numbers.js";
import { BARE, BRACKETED } from "../read/pieces.js";
import { flaw } from "../read/read-error.js";
import { fieldsOf, isNumber } from "../read/tokens.js";

const SURELY_DIGITS = 4;
const LONGEST = 10;
/** Its 92 solutions take two digits. */
const LARGEST_WITH_SHORT_TOTAL = 8;
const STATISTIC =
  /time|\bms\b|sec|node|step|total|count|seed|test|call|backtrack|iteration|tried|solutions|ways/i;
const BOARD_LABEL = /(^\s*#?\d+\s*[:.)]+|\b(solution|board|answer|result)\s*#?\d*\s*[:=]|\bis)\s*$/i;
const WORD = /[^\s,;|"']+/g;
/** A string of digits, perhaps with one slip in it. */
const DIGITS = /^(\d{1,11}|(?=.{4,10}$)\d*[a-rt-z?]\d*)$/i;

/** Among words, digits must be called a board or look like one, and have no unit. @param {string} text */
function stringsAmongWords(text) {
  const tokens = fieldsOf(text);
  return tokens.flatMap((token, at) => {
    const [word, before, after] = [token.text.replace(/\.$/, ""), tokens.slice(0, at), tokens[at + 1]];
    if (!/^\d{4,11}$/.test(word) || [before.at(-1), after].some((other) => other && isNumber(other)))
      return [];
    const label = before.map(({ text }) => text).join(" ");
    const hasUnit = after?.type === "word" && !/^(is|ok|valid|correct|solves)\b/i.test(after.text);
    return !hasUnit && (BOARD_LABEL.test(label) || (isBoardInDigits(word) && !STATISTIC.test(label)))
      ? [word]
      : [];
  });
}

/** @param {string} text @param {number} place */
function stringsIn(text, place) {
  const data = afterLabel(text);
  const start =
    data
      .slice(0, 60)
      .replace(/\.\s*$/, "")
      .match(WORD) ?? [];
  if (start.length === 1 && data === text && DIGITS.test(start[0]))
    return place === BARE || (place === BRACKETED && start[0].length > 2) ? start : undefined;
  if (start.length > 1 && start.slice(0, 3).some(isBoardInDigits)) {
    const words = data.match(WORD) ?? [];
    const alike = words.filter(
      (word) => word.length === start.find(isBoardInDigits)?.length && /^\d+$/.test(word),
    );
    if (2 * alike.length >= words.length && alike.length > 1 && words.length < 10 ** (alike[0].length - 1))
      return words;
  }
  return text.length < 200 && /\d{4}/.test(text) && !/\d[\s,]+\d+[\s,]+\d/.test(text)
    ? stringsAmongWords(text)
    : undefined;
}

/** @param {string} word */
const fits = (word) => digitsOf(word).every((digit) => digit <= word.length);

/** How many digits the boards have, going by the likeliest among them. @param {string[]} words @param {number | undefined} n */
function lengthOfBoards(words, n) {
  /** @type {((word: string) => boolean)[]} */
  const tests = n
    ? [
        (word) => word.length === n && fits(word),
        isBoardInDigits,
        (word) => word.length === n && n >= SURELY_DIGITS,
      ]
    : [
        isBoardInDigits,
        (word) => word.length >= SURELY_DIGITS && fits(word),
        (word) => word.length >= SURELY_DIGITS && word.length <= LONGEST && /^\d+$/.test(word),
        (word) => word.length > 1 && isPermutation(digitsOf(word)),
      ];
  const likeliest = words.filter(tests.find((test) => words.some(test)) ?? (() => false));
  return commonest(likeliest.map(({ length }) => length).sort((a, b) => b - a));
}

/** @type {import("./index.js").Form} */
export default function* digits(pieces, { n }) {
  const entries = [...pieces.entries(stringsIn)];
  const words = entries.map(({ row }) => row);
  const size = lengthOfBoards(words, n);
  const isFull = (/** @type {string} */ word) =>
    word.length === size && (size >= SURELY_DIGITS || fits(word));
  const isOtherBoard = (/** @type {string} */ word) =>
    !n && isBoardInDigits(word) && Math.abs(word.length - size) > 1;
  const [firstFull, lastFull] = [words.findIndex(isFull), words.findLastIndex(isFull)];
  let shown = 0;
  for (const [i, { row: word, index, gap }] of entries.entries()) {
    // Much shorter digits are a board only among boards, and only if they do not number those.
    const isAmong =
      (i > firstFull && i < lastFull && word.length > 1 && !(Number(word) <= shown + 1)) ||
      gap === 0 ||
      entries[i + 1]?.gap === 0;
    const isNear =
      size > 3 &&
      word.length > (size > LARGEST_WITH_SHORT_TOTAL ? 3 : 2) &&
      word.length <= size + 1 &&
      !isOtherBoard(word);
    if (size === 0 || !(isFull(word) || isNear || isAmong || isBoardInDigits(word))) continue;
    shown++;
    const span = { notation: /** @type {const} */ ("digits"), first: index, last: index };
    if (!/^\d+$/.test(word)) yield { ...span, rank: ALIKE, flaw: flaw("digits", { got: describe(word) }) };
    else if (!isFull(word))
      yield {
        ...span,
        values: digitsOf(word),
        rank: ALIKE,
        shape: isNear || isAmong ? undefined : "other digits",
      };
    else
      yield {
        ...span,
        values: digitsOf(word),
        rank: !fits(word) || size === 1 ? ALONE : size === n ? SURE : SIZED,
      };
  }
}
