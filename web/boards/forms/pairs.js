// A row and a column for each queen: [(0, 1), (1, 3)], 0,1 1,3 or one pair a line.

import { describe } from "../../base/arguments.js";
import { message } from "../../base/message.js";
import { ALONE, SURE } from "../read/drafts.js";
import { afterLabel, isBoardInDigits, plainNumbers } from "../read/numbers.js";
import { BARE, BESIDE } from "../read/pieces.js";
import { flaw } from "../read/read-error.js";
import { statedSizes } from "../read/sizes.js";
import { fieldsOf, isNumber } from "../read/tokens.js";
import { placementsIn, rankOfPairs } from "./queen-by-queen.js";
import { severalRowsIn } from "./runs.js";

/** @import { Queen } from "./queen-by-queen.js" */

const COLUMN_FIRST = /^\W{0,8}col(umn)?\W{1,8}row\W{0,8}$/im;
const LONGEST_PAIR = 200;

/** Among words, two numbers are a pair only where the words call them a queen. @param {string} text */
function pairIn(text) {
  const tokens = text.length > LONGEST_PAIR ? [] : fieldsOf(text);
  const [label, pair] = [tokens.slice(0, -2), tokens.slice(-2)];
  if (pair.length < 2 || !pair.every(isNumber) || label.slice(-1).some(isNumber)) return undefined;
  const isQueen = label.length === 0 || (/queen|enter/i.test(text) && label.filter(isNumber).length < 2);
  return isQueen ? pair.map(({ value }) => value) : undefined;
}

/** @param {string} part @returns {Queen} */
const notAPair = (part) => flaw("pair", { got: describe(part.trim()) });

/** @param {string} text @param {number} place @returns {Queen[] | undefined} */
function queensIn(text, place) {
  const data = afterLabel(text);
  const plain = plainNumbers(data);
  if (plain && plain.length !== 2) return undefined;
  const pair = plain && data === text ? plain : pairIn(text);
  // Beside brackets, two numbers are an index or a score.
  if (pair) return place === BESIDE && !/queen/i.test(text) ? undefined : [pair];
  return /\d\W+\d/.test(data)
    ? severalRowsIn(data, /** @type {(part: string) => Queen | undefined} */ (pairIn), notAPair)
    : undefined;
}

/** @type {import("./index.js").Form} */
export default function* pairs(pieces, { n }) {
  const sizeAt = statedSizes(pieces.text);
  /** @type {number | undefined} */
  let headingAt;
  for (const placement of placementsIn(pieces.entries(queensIn))) {
    const { first, last, values, flaw } = placement;
    if (values.every(isBoardInDigits)) continue;
    const stated = sizeAt(pieces.endOf(first));
    const isTiny = values.every((value) => value <= 2) && !flaw;
    if (isTiny && values.length === 4 && values.every((value) => value === 0 || value === 1)) {
      const queens = [...values].flatMap((value, i) => (value ? [i >> 1, i % 2] : []));
      yield {
        notation: "grid",
        first,
        last,
        values: queens,
        n: 2,
        base: 0,
        rank: (n ?? 2) === 2 ? SURE : ALONE,
      };
    } else if (isTiny && (values.includes(-1) || (values.length === 2 && (n ?? stated) <= 2))) {
      for (let i = 0; i < values.length; i += 2)
        yield {
          notation: "list",
          first,
          last,
          values: values.subarray(i, i + 2),
          rank: n === 2 ? SURE : ALONE,
        };
    } else {
      headingAt ??= pieces.text.search(COLUMN_FIRST);
      const isTurned =
        headingAt >= 0 &&
        headingAt < pieces.startOf(first) &&
        (pieces.placeOf(first) === BARE || !pieces.leadOf(first));
      const turned = isTurned
        ? { values: values.map((_, i) => values[i ^ 1]), note: message("note.heading") }
        : {};
      yield {
        notation: "pairs",
        first,
        last,
        values,
        flaw,
        n: stated,
        rank: rankOfPairs(placement, n),
        ...turned,
      };
    }
  }
}
