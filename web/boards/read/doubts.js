// Decides, for the whole text, which drafts are boards and which are chatter.

import { commonest } from "./commonest.js";
import { isPermutation } from "./lists.js";

/** @import { Draft, Drafts } from "./drafts.js" */

/** A shorter string of digits is a board only if it fits one, and nothing contradicts it. */
const SURELY_DIGITS = 4;

/** @param {Draft} draft */
const lengthOf = ({ start, end }) => end - start;

/** The drafts that are boards, in the order of the text. @param {Drafts} drafts */
export function boardsAmong(drafts) {
  const { all, givenSize: size } = drafts;
  if (all.some((draft, i) => i > 0 && draft.line < all[i - 1].line)) all.sort((a, b) => a.line - b.line);
  dropNumbering(drafts, size);
  if (!all.some(({ isDoubtful }) => isDoubtful)) return all;

  const sure = all.filter(({ isDoubtful }) => !isDoubtful);
  const lengths = sure.length > 0 ? sizesOf(sure) : lengthOfDigitBoards(drafts, size);
  const isAlone = sure.length === 0 && lengths.size === 0;
  /** @param {Draft} draft */
  const isBoard = (draft) => {
    if (!draft.isDoubtful) return true;
    if (draft.form === "digits") return lengths.has(lengthOf(draft));
    const isOneSquare = draft.form === "grid" || (draft.form === "list" && lengthOf(draft) === 1);
    if (isOneSquare && (size ?? 1) !== 1) return false;
    return isAlone || (draft.form === "grid" && draft.start < draft.end);
  };
  noteSkipped(
    all.filter((draft) => !isBoard(draft) && couldBeTakenForBoard(draft, drafts)),
    drafts,
  );
  return all.filter(isBoard);
}

/** @param {Draft[]} boards */
function sizesOf(boards) {
  const sizes = new Set(boards.map((draft) => draft.n || lengthOf(draft) / (draft.form === "list" ? 1 : 2)));
  sizes.delete(1);
  return sizes;
}

/**
 * In a text of nothing but lone numbers, how many digits the boards have.
 * @param {Drafts} drafts @param {number | undefined} size
 */
function lengthOfDigitBoards(drafts, size) {
  const numbers = drafts.all.filter(({ form }) => form === "digits");
  const fitting = numbers.filter((draft) =>
    drafts.valuesOf(draft).every((digit) => digit <= lengthOf(draft)),
  );
  const long = fitting.filter((draft) => lengthOf(draft) >= SURELY_DIGITS);
  const choices = [
    fitting.filter((draft) => lengthOf(draft) === size),
    long.filter((draft) => isPermutation(drafts.valuesOf(draft))),
    long,
    numbers.filter((draft) => lengthOf(draft) >= SURELY_DIGITS && lengthOf(draft) <= 10),
    size ? [] : fitting.filter((draft) => lengthOf(draft) > 1 && isPermutation(drafts.valuesOf(draft))),
  ];
  const chosen = choices.find((choice) => choice.length > 0);
  return new Set(chosen && [commonest(chosen.map(lengthOf).sort((a, b) => b - a))]);
}

/** @type {(draft: Draft, drafts: Drafts) => boolean} */
function couldBeTakenForBoard(draft, drafts) {
  if (draft.form !== "digits") return true;
  return lengthOf(draft) >= SURELY_DIGITS && new Set(drafts.valuesOf(draft)).size >= lengthOf(draft) - 1;
}

/** @param {Draft[]} skipped @param {Drafts} drafts */
function noteSkipped(skipped, drafts) {
  const SHOWN = 3;
  const lines = [...new Set(skipped.map(({ line }) => line))];
  if (lines.length === 0) return;
  const values = {
    count: lines.length,
    lines: lines.slice(0, SHOWN).join(", "),
    more: String(lines.length - SHOWN),
  };
  drafts.note(lines.length > SHOWN ? "skipped.more" : "skipped", values);
}

/**
 * Takes the first number off each list, where those count 1, 2, 3… and only the rest make sense as boards.
 * @param {Drafts} drafts @param {number | undefined} size
 */
function dropNumbering(drafts, size) {
  const first = drafts.all.find(({ mayBeNumbered }) => mayBeNumbered);
  if (!first || lengthOf(first) === size) return;
  const lists = drafts.all.filter(({ mayBeNumbered }) => mayBeNumbered);
  const { items } = drafts.numbers;
  const from = items[first.start];
  if (
    lists.length < 2 ||
    (from !== 0 && from !== 1) ||
    lists.some(({ start }, i) => items[start] !== from + i)
  )
    return;
  const whole = lists.filter((draft) => isPermutation(drafts.valuesOf(draft)));
  const rests = lists.filter((draft) => isPermutation(drafts.valuesOf(draft).subarray(1)));
  if (rests.length <= whole.length) return;
  for (const draft of lists) draft.start++;
  drafts.note("numbered");
}
