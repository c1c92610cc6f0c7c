// Accounts for whatever is no part of a board: it states a total, it is words, or it is passed over and named.

import { announcesCount, countsIn, numbersIn, sizeNamedIn, startOf } from "./counts.js";
import { isBoardInDigits } from "./numbers.js";
import { BRACKETED, FREE, RELEASED } from "./pieces.js";

/** @import { Pieces } from "./pieces.js" */

/**
 * A number that may count solutions. Only words make it a `stated` one. A number by itself is `bare`.
 * @typedef {{ line: number, text: string, value: number, kind: "stated" | "likely" | "bare" | "other", n?: number, isOfClasses?: boolean }} Total
 */

const QUOTED_LINES = 10;
const QUOTED_LENGTH = 60;
/** Times, dates, ranges, sizes, decimals and long numbers. */
const NO_DATA =
  /\d+(?::\d\d)+(?:[.,]\d+)?|\d{4}-\d\d-\d\d|\d+\/\d+\/\d{4}|\d+(?:\.\.?\d+)+|\d+ ?[x×] ?\d+|\d{1,3}(?:,\d{3})+\b/g;
const NUMBERS_TOGETHER = /\d[\s,;|]+-?\d|\d[-/>]+\d+[-/>]+\d/;
const HEADING = /^\s*(?:[-#*=~_+[(<]+ ?\d+|\d+ ?[.:)])[-#*=~_+\])>.:\s]*$/;
const BARE_NUMBER = /^\s*\d[\d,]*\.?\s*$/;
const MARKS =
  /[Q♛♕] ?[-._|#] ?[-._|#]|[-._|#] ?[-._|#] ?[Q♛♕]|(\. ){3}|^\s*(?!(\S)(?: +\2)*\s*$)(\S +){3,}\S\s*$/u;
const CRASH = /^Traceback \(|^Exception in thread|^Segmentation fault|^panic:/;
const COUNT_AS_LABEL = /^[^:]{0,60}(?:ons|ways)\b[^:]{0,20}:/i;
const NO_SOLUTION = /\bno solutions?\b/i;
const MAY_COUNT = /\d.*\p{L}|\p{L}.*\d/u;

/** @param {string} text */
export const isMostlyNumbers = (text) =>
  !/\p{L}{3}/u.test(text) && (text.replace(NO_DATA, "").match(/\d+/g)?.length ?? 0) > 3;

/** Whether a text that is no board has something of one. @param {string} text */
function holdsData(text) {
  const rest = text.replace(NO_DATA, "x");
  return NUMBERS_TOGETHER.test(rest) || MARKS.test(rest) || isMostlyNumbers(text) || CRASH.test(text);
}

export class Account {
  /** @type {Total[]} */
  totals = [];
  /** @type {number[]} */
  #passedOver = [];
  /** The first lines that were passed over, each with its text. @type {Map<number, string>} */
  quotes = new Map();
  /** The first that is a comment. @type {number | undefined} */
  commentLine;
  #isAnnounced = false;
  /** The size that the words last named. @type {number | undefined} */
  #size;

  /** @param {number} line @param {string} text */
  passOver(line, text) {
    this.#passedOver.push(line);
    if (this.quotes.size < QUOTED_LINES) this.quotes.set(line, startOf(text).trim().slice(0, QUOTED_LENGTH));
  }

  /** All that were passed over, in order. */
  lines() {
    return this.#passedOver.sort((a, b) => a - b).filter((line, i, all) => line !== all[i - 1]);
  }

  /** @param {string} text @param {number} line @returns {boolean} whether it holds any that is called a count */
  #addTotals(text, line) {
    const before = this.totals.length;
    const counts = MAY_COUNT.test(text) ? countsIn(text) : [];
    for (const { value, kind, isOfClasses } of counts) {
      if (kind === "work") continue;
      const weight = kind === "solutions" || kind === "total" ? "stated" : kind === "other" ? kind : "likely";
      this.totals.push({ line, text, value, kind: weight, n: this.#size, isOfClasses });
    }
    if (counts.length === 0 && NO_SOLUTION.test(text))
      this.totals.push({ line, text, value: 0, kind: "other" });
    return this.totals.slice(before).some(({ kind }) => kind !== "other");
  }

  /** @param {string} whole @param {number} line */
  addComment(whole, line) {
    const text = startOf(whole);
    if (!holdsData(text)) return void this.#addTotals(text, line);
    this.commentLine ??= line;
    this.passOver(line, text);
  }

  /** @param {string} whole @param {number} line @param {boolean} isReleased @param {string} [label] what is left beside a board */
  #addLine(whole, line, isReleased, label) {
    const [text, isLabel] = [startOf(label ?? whole), label !== undefined];
    const isAnnounced = this.#isAnnounced;
    this.#isAnnounced = announcesCount(text);
    this.#size = sizeNamedIn(text) ?? this.#size;
    const numbers =
      !isLabel && BARE_NUMBER.test(text) && !isBoardInDigits(text.trim()) ? numbersIn(text) : [];
    if (numbers.length === 1)
      this.totals.push({
        line,
        text,
        value: numbers[0],
        n: this.#size,
        kind: isAnnounced ? "stated" : "bare",
      });
    else if (holdsData(text)) this.passOver(line, whole);
    else if (this.#addTotals(text, line)) return;
    else if (isReleased || (!isLabel && /\d/.test(text) && !/\p{L}/u.test(text) && !HEADING.test(text)))
      this.passOver(line, whole);
  }

  /** Goes through the lines. Of one that holds a board, what is left is its label. @param {Pieces} pieces */
  addRestOf(pieces) {
    const isLeft = (/** @type {number} */ index) =>
      pieces.owners[index] === FREE || pieces.owners[index] === RELEASED;
    for (let first = 0, end = 1; first < pieces.length; first = end++) {
      const line = pieces.lineOf(first);
      while (end < pieces.length && pieces.lineOf(end) === line) end++;
      const left = [];
      for (let index = first; index < end; index++) if (isLeft(index)) left.push(index);
      const isReleased = left.some((index) => pieces.owners[index] === RELEASED);
      const [opener, closer] = [first, end - 1].map((index) => Number(pieces.placeOf(index) === BRACKETED));
      const whole = pieces.text.slice(pieces.startOf(first) - opener, pieces.endOf(end - 1) + closer);
      if (left.length === end - first) this.#addLine(whole, line, isReleased);
      else if (left.length > 0)
        this.#addLine(whole, line, isReleased, [...new Set(left.map(pieces.textOf))].join(" and, "));
      else if (COUNT_AS_LABEL.test(whole)) this.#addTotals(whole.split(":", 1)[0], line);
    }
  }
}
