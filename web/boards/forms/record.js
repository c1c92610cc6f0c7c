// An object with { n, queens, blocked }, or with `columns`, in JSON or in a language like it.

import { describe } from "../../base/arguments.js";
import { LABEL, SURE } from "../read/drafts.js";
import { MAX_DEPTH } from "../read/limits.js";
import { plainNumbers } from "../read/numbers.js";
import { flaw, ReadError } from "../read/read-error.js";
import { lineEndsIn } from "../read/tidy.js";
import { matchAt, pairsAt, startsPairs } from "./bracketed-pairs.js";

/** @import { Claim } from "../read/drafts.js" */

const FIELD = /["']?\b(n|queens|columns|blocked|blocks)["']? {0,8}[:=]\s*(?!\s|null)/gi;
const NAMES_QUEENS = /\b(queens|columns)["']? {0,8}[:=](?!\s*\d)/i;
const BRACE = /[{}]/g;
/** An object, or blocked squares that stand outside any. */
const START = /\{|\bblock(?<!letting\s{1,8}block)(?:s|ed)["']? ?[:=]\s*[[(]/gi;

/**
 * The text of the object whose brace is at `start`, without the objects inside it. It is empty if those
 * hold lists, and so perhaps boards of their own.
 * @param {string} text @param {number} start
 */
function ownFieldsAt(text, start) {
  let fields = "";
  for (let depth = 0, at = start; depth < MAX_DEPTH; ) {
    const brace = matchAt(BRACE, text, at);
    if (!brace) break;
    const passed = text.slice(at, brace.index);
    if (depth > 1 && passed.includes("[")) break;
    if (depth === 1) fields += passed + brace[0];
    depth += brace[0] === "{" ? 1 : -1;
    at = brace.index + 1;
    if (depth === 0) return { fields, end: at };
  }
  return { fields: "", end: start };
}

/** @param {string} text an object's own fields @param {number} base @returns {Partial<Claim> | undefined} */
function boardOf(text, base) {
  /** Where each field's value starts. @type {Record<string, number>} */
  const at = Object.fromEntries(
    Array.from(text.matchAll(FIELD), (key) => [key[1].toLowerCase(), key.index + key[0].length]),
  );
  const [queensAt, blockedAt] = [at.queens ?? at.columns, at.blocked ?? at.blocks];
  const queens = startsPairs(text, queensAt ?? text.length) ? pairsAt(text, queensAt, "queens") : undefined;
  const columns =
    !queens && text[queensAt] === "[" && plainNumbers(text.slice(queensAt + 1, text.indexOf("]", queensAt)));
  const blocked = blockedAt === undefined ? undefined : pairsAt(text, blockedAt, "blocked");
  if (!queens && !columns && !blocked) return undefined;

  const size =
    at.n === undefined
      ? ""
      : text
          .slice(at.n, at.n + 40)
          .split(/["']?[\s,}]|^["']/)
          .find(Boolean);
  const n = Number(size);
  if (size && !(Number.isInteger(n) && n > 0)) return { flaw: flaw("record.n", { got: describe(size) }) };
  const rest = { base, blocked: blocked?.values, flaw: queens?.flaw ?? blocked?.flaw };
  if (!columns) return { ...rest, n, values: queens?.values };
  if (n > 0 && columns.length !== n)
    return { flaw: flaw("record.length", { n: String(n), length: String(columns.length) }) };
  if (!rest.flaw && !rest.blocked?.length) return { notation: "list", values: columns };
  return {
    ...rest,
    n: columns.length,
    values: columns.flatMap((column, row) => (column === -1 ? [] : [row + base, column])),
  };
}

/** @type {import("./index.js").Form} */
export default function* record(pieces, { base = 0 }) {
  const { text } = pieces;
  let [line, start, first] = [1, 0, 0];
  for (let match = matchAt(START, text, 0); match; ) {
    line += lineEndsIn(text.slice(start, match.index));
    start = match.index;
    if (match[0] !== "{") throw new ReadError(flaw("record.blocked"), line);
    const { fields, end } = ownFieldsAt(text, start);
    const board = boardOf(fields, base);
    // Where it only names its queens it claims nothing, since it may hold boards of another form.
    const span = pieces.within(start, board ? end : start, first);
    const claim = board ?? (NAMES_QUEENS.test(fields) && { rank: LABEL, flaw: flaw("record.empty") });
    if (claim) yield { notation: "json", rank: SURE, shape: "record", line, ...span, ...claim };
    first = span.first;
    match = matchAt(START, text, board ? end : start + 1);
  }
}
