// A list with one number a line.

import { ALIKE, ALONE, SURE } from "../read/drafts.js";
import { isPermutation, isRuler } from "../read/numbers.js";
import { APART, BARE } from "../read/pieces.js";
import { isNumber, tokensOf } from "../read/tokens.js";
import { cut, spanOf } from "./runs.js";

const SHORTEST = 4;
const ONE_WORD = /^[\s,;|"']*[-+\dn][\w.+-]{0,30}[\s,;|"']*$/i;

/** A leading zero makes a number a string of digits, and empty fields make it a queen in a sheet. @param {string} text @param {number} place */
function numberIn(text, place) {
  const tokens = place === BARE && ONE_WORD.test(text) ? tokensOf(text) : [];
  const token = tokens.length <= 2 ? tokens.find(isNumber) : undefined;
  return token && !/^0\d/.test(token.text) ? [token.value] : undefined;
}

/** Cuts the numbers wherever they stand further apart than the closest do. @param {import("../read/pieces.js").Pieces} pieces */
function* columnsIn(pieces) {
  for (const run of cut(pieces.entries(numberIn), ({ gap }) => gap === APART)) {
    const narrowest = run.reduce((least, { gap }) => Math.min(least, gap), APART);
    for (const part of cut(run, ({ gap }) => gap > narrowest)) {
      const values = part.map(({ row }) => row);
      const limit = Math.max(1000, 10 * values.length);
      if (values.length > 1 && values.every((value) => value < limit)) yield { ...spanOf(part), values };
    }
  }
}

/** @type {import("./index.js").Form} */
export default function* column(pieces, { n }) {
  const columns = [...columnsIn(pieces)];
  if (!columns.some(({ values }) => values.length >= SHORTEST)) return;
  for (const { first, last, values } of columns) {
    // A search that prints its depth makes a column too.
    const isSized = values.length >= SHORTEST && values.length === (n ?? values.length);
    const rank = !isSized ? ALIKE : isPermutation(values) && !isRuler(values) ? SURE : ALONE;
    yield { notation: "list", first, last, values, rank, shape: "column" };
  }
}
