// Queens whose axes are named: "row 0, column 1", {"row": 0, "col": 1}, "Queen 2 is in row 4".

import { statedSizes } from "../read/sizes.js";
import { placementsIn, rankOfPairs } from "./queen-by-queen.js";

const AXIS = String.raw`\b(rows?|r|y|col(?:umn)?s?|c|x)\b[\s"':=#]{0,8}(-?\d{1,9})\b`;
const BOTH_AXES = new RegExp(
  String.raw`${AXIS}(?!\.\d)\D{1,32}?${AXIS}(?![ ,]{1,2}\d{1,9}[ ,]{1,2}\d)`,
  "gi",
);
/** A numbered queen has a column to herself. */
const ROW_OF_QUEEN = /\bq(?:ueen)?[ #]{0,2}(\d{1,9})\D{1,32}?\brow[ :=#]{1,4}(\d{1,9})\W{0,4}$/i;

/** @param {string} name */
const isColumn = (name) => /^[cx]/i.test(name);

/** @param {string} text */
function queensIn(text) {
  if (!/[rcxy]/i.test(text)) return undefined;
  const queens = [];
  for (const [, name, first, otherName, second] of text.matchAll(BOTH_AXES)) {
    if (isColumn(name) !== isColumn(otherName))
      queens.push((isColumn(name) ? [second, first] : [first, second]).map(Number));
  }
  const [, column, row] = (queens.length === 0 && ROW_OF_QUEEN.exec(text)) || [];
  return row ? [[Number(row), Number(column)]] : queens;
}

/** @type {import("./index.js").Form} */
export default function* namedPairs(pieces, { n }) {
  const sizeAt = statedSizes(pieces.text);
  for (const placement of placementsIn(pieces.entries(queensIn))) {
    const { first, last, values } = placement;
    const rank = rankOfPairs(placement, n);
    yield { notation: "pairs", first, last, values, n: sizeAt(pieces.endOf(first)), rank };
  }
}
