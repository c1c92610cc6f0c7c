// Each row's name and its column: {0: 1, 1: 3}, x0=1 x1=3, [1/2, 2/4], "Queen 1: column 2".

import { describe } from "../../base/arguments.js";
import { ALONE, LABEL } from "../read/drafts.js";
import { BRACKETED } from "../read/pieces.js";
import { flaw } from "../read/read-error.js";
import { statedSizes } from "../read/sizes.js";
import { rankOfList } from "./list.js";
import { placementsIn, rankOfPairs } from "./queen-by-queen.js";

const KEY = String.raw`["']?(?:(queens?|rows?|col(?:umn)?s?|board|pos|[a-z])[_ ]?)?(\d{1,9})["']?`;
const ENTRY = new RegExp(
  String.raw`[\s,;]*${KEY} {0,8}([-=]>|[-:=/→]| \. ) {0,8}(-1|0|[1-9]\d{0,8}|none|null|[a-z?]\b)[\s,;]*`,
  "iy",
);
const COLUMN_OF_QUEEN =
  /^(?!.*\brow\b).{0,200}?\bq(?:ueen)?[ #]{0,2}(\d{1,9})\D{1,32}?\b(?:col(?:umn)?|position)[ :=#]{1,4}(\d{1,9})\W{0,4}$/i;

/** Entries that fill a text. Outside brackets it takes more to tell them from a time or a count. @param {string} text @param {boolean} isBracketed */
function entriesIn(text, isBracketed) {
  const entries = [];
  let isPlain = isBracketed;
  for (ENTRY.lastIndex = 0; ENTRY.lastIndex < text.length; ) {
    const [entry, name = "", key, sign, value] = ENTRY.exec(text) ?? [];
    // "Row 2: 1000" and "Board 2: 3142" hold a row of a grid and a whole board.
    if (!entry || (value.length > 3 && sign === ":" && !isBracketed && name.length !== 1)) return undefined;
    isPlain ||= (name !== "" && sign === "=") || /[:>→]/.test(sign);
    const column = /^n../i.test(value) ? -1 : Number(value);
    if (Number.isNaN(column)) entries.push(flaw("number", { got: describe(value) }));
    else entries.push(/^col/i.test(name) ? [column, Number(key)] : [Number(key), column]);
  }
  return isPlain || entries.length > 2 ? entries : undefined;
}

/** @param {string} text @param {number} place */
function queensIn(text, place) {
  const labelEnd = text.indexOf(":") + 1;
  const entries =
    entriesIn(text, place === BRACKETED) ?? (labelEnd ? entriesIn(text.slice(labelEnd), false) : undefined);
  const [, row, column] = (!entries && /q/i.test(text) && COLUMN_OF_QUEEN.exec(text)) || [];
  return column ? [[Number(row), Number(column)]] : entries;
}

/** With a key for every row they are a list, whose keys may count otherwise than its columns. @type {import("./index.js").Form} */
export default function* entries(pieces, { n }) {
  const sizeAt = statedSizes(pieces.text);
  for (const placement of placementsIn(pieces.entries(queensIn))) {
    const { first, last, values, isWhole, isClosed } = placement;
    const shape = isClosed ? undefined : `entries ${pieces.textOf(first).match(/[^\d\s]{1,20}/)}`;
    const span = { first, last, shape, flaw: placement.flaw };
    // An entry alone is a range, a fraction or a variable, as in (4-12), (1/92) or x1 = 3.
    const isAlone = values.length === 2;
    if (!isWhole || (isAlone && values[0] !== values[1])) {
      const rank = isAlone ? LABEL : rankOfPairs(placement, n);
      yield { notation: "pairs", ...span, values, n: sizeAt(pieces.endOf(first)), rank };
      continue;
    }
    const firstKey = Number(!values.some((key, i) => i % 2 === 0 && key === 0));
    const columns = new Int32Array(values.length / 2);
    for (let i = 0; i < values.length; i += 2) columns[values[i] - firstKey] = values[i + 1];
    yield {
      notation: "list",
      ...span,
      values: columns,
      rank: isAlone ? ALONE : rankOfList(columns, n, true),
    };
  }
}
