// Queens whose axes are named: "row 0, column 1", {"row": 0, "col": 1}, "Queen 2 is in row 4".

import { placementsIn } from "./queen-by-queen.js";

const BOTH_AXES =
  /\b(rows?|r|y|col(?:umn)?s?|c|x)\b[\s"':=#]{0,8}(-?\d{1,9})\b(?!\.\d)\D{1,32}?\b(rows?|r|y|col(?:umn)?s?|c|x)\b[\s"':=#]{0,8}(-?\d{1,9})\b(?![ ,]{1,2}\d{1,9}[ ,]{1,2}\d)/gi;
/** A numbered queen has a column to itself. */
const ROW_OF_QUEEN = /\b(q)(?:ueen)?[ #]{0,2}(\d{1,9})\D{1,32}?\b(row)[ :=#]{1,4}(\d{1,9})\W{0,4}$/gi;

/** @param {string} name */
const isRow = (name) => "ry".includes(name[0].toLowerCase());

/** @type {Parameters<typeof placementsIn>[2]} */
function queensIn(text) {
  if (!/[ry]/i.test(text)) return undefined;
  const both = [...text.matchAll(BOTH_AXES)].filter(([, name, , other]) => isRow(name) !== isRow(other));
  return (both.length > 0 ? both : [...text.matchAll(ROW_OF_QUEEN)]).map(([, name, first, , second]) =>
    isRow(name) ? [Number(first), Number(second)] : [Number(second), Number(first)],
  );
}

/** @type {import("./index.js").Form} */
export default (pieces, { n }) => placementsIn(pieces, n, queensIn);
