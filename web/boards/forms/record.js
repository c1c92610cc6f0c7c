// An object with { n, queens, blocked }, or with `columns`, in JSON or in a language like it.

import { describe } from "../../base/arguments.js";
import { LABEL, SURE } from "../read/drafts.js";
import { MAX_DEPTH } from "../read/limits.js";
import { plainNumbers } from "../read/numbers.js";
import { flaw, ReadError } from "../read/read-error.js";
import { lineEndsIn } from "../read/tidy.js";
import { matchAt, pairsAt, startsPairs } from "./bracketed-pairs.js";

/** @typedef {Omit<import("../read/drafts.js").Claim, "first" | "last" | "rank">} Reading */

const FIELD = /["']?\b(n|queens|columns|blocked|blocks)["']? {0,8}[:=]\s*/gi;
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

/** @param {string} text an object's own fields @param {number} base @returns {Reading | undefined} */
function boardOf(text, base) {
  /** Where each field's value starts. @type {Record<string, number>} */
  const at = {};
  for (const { 0: key, 1: name, index } of text.matchAll(FIELD))
    if (!text.startsWith("null", index + key.length)) at[name.toLowerCase()] = index + key.length;
  const [queensAt, blockedAt] = [at.queens ?? at.columns, at.blocked ?? at.blocks];
  const hasPairs = queensAt !== undefined && startsPairs(text, queensAt);
  const columns =
    !hasPairs &&
    text[queensAt] === "[" &&
    plainNumbers(text.slice(queensAt + 1, text.indexOf("]", queensAt)));
  const broken = (/** @type {Reading["flaw"]} */ flaw) => /** @type {Reading} */ ({ notation: "json", flaw });
  if (!hasPairs && !columns && blockedAt === undefined) return undefined;

  const size = at.n === undefined ? "" : (matchAt(/[^\s,}]*/y, text, at.n)?.[0] ?? "").replace(/["']/g, "");
  if (at.n !== undefined && !/^0*[1-9]\d*$/.test(size))
    return broken(flaw("record.n", { got: describe(size) }));
  const n = Number(size);
  const blocked = blockedAt === undefined ? undefined : pairsAt(text, blockedAt, "blocked");
  const rest = { base, blocked: blocked?.values, flaw: blocked?.flaw };
  if (!columns) {
    const queens = queensAt === undefined ? undefined : pairsAt(text, queensAt, "queens");
    return { notation: "json", ...rest, n, values: queens?.values, flaw: queens?.flaw ?? rest.flaw };
  }
  if (n > 0 && columns.length !== n)
    return broken(flaw("record.length", { n: String(n), length: String(columns.length) }));
  if (!rest.flaw && !rest.blocked?.length) return { notation: "list", values: columns };
  const values = columns.flatMap((column, row) => (column === -1 ? [] : [row + base, column]));
  return { notation: "json", ...rest, n: columns.length, values };
}

/** @type {import("./index.js").Form} */
export default function* record(pieces, { base = 0 }) {
  const { text } = pieces;
  let [line, passed] = [1, 0];
  for (let match = matchAt(START, text, 0); match; ) {
    line += lineEndsIn(text.slice(passed, match.index));
    passed = match.index;
    if (match[0] !== "{") throw new ReadError(flaw("record.blocked"), line);
    const { fields, end } = ownFieldsAt(text, passed);
    const board = boardOf(fields, base);
    if (board) yield { rank: SURE, shape: "record", line, ...pieces.within(passed, end), ...board };
    // It claims nothing, since what it holds may be boards of another form.
    else if (NAMES_QUEENS.test(fields)) {
      const { first } = pieces.within(passed, passed);
      yield {
        notation: "json",
        rank: LABEL,
        shape: "record",
        line,
        first,
        last: first - 1,
        flaw: flaw("record.empty"),
      };
    }
    match = matchAt(START, text, board ? end : passed + 1);
  }
}
