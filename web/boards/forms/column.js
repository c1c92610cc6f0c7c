// A list with one number a line.

import { ALIKE, ALONE, SURE } from "../read/drafts.js";
import { isPermutation, isRuler } from "../read/numbers.js";
import { phraseOf } from "../read/phrase.js";
import { APART, BARE } from "../read/pieces.js";
import { closestIn, cut, spanOf } from "./runs.js";

const SHORTEST = 4;

/** A leading zero makes a number a string of digits, and empty fields make it a queen in a sheet. @param {string} text @param {number} place */
function numberIn(text, place) {
  const { values, hasWords } = phraseOf(text.length < 40 && place === BARE ? text : "");
  const numbers = values.filter(Number.isInteger);
  const isAlone = numbers.length === 1 && values.length <= (/^\s*\t|,\s*$/.test(text) ? 2 : 1);
  return isAlone && !hasWords && !/^\s*0\d/.test(text) ? numbers : undefined;
}

/** @type {import("./index.js").Form} */
export default function* column(pieces, { n }) {
  const columns = [...cut(pieces.entries(numberIn), ({ gap }) => gap === APART)]
    .flatMap((run) => {
      const closest = closestIn(run);
      return [...cut(run, ({ gap }) => gap > closest)];
    })
    .filter((run) => run.length > 1 && run.every(({ row }) => row < Math.max(1000, 10 * run.length)));
  for (const run of columns.some(({ length }) => length >= SHORTEST) ? columns : []) {
    const values = run.map(({ row }) => row);
    // A search that prints its depth makes a column too.
    const isSized = values.length >= SHORTEST && values.length === (n ?? values.length);
    const rank = !isSized ? ALIKE : isPermutation(values) && !isRuler(values) ? SURE : ALONE;
    yield { notation: "list", ...spanOf(run), values, rank, shape: "column" };
  }
}
