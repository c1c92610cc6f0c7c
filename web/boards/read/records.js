// The two forms that can hold blocked squares: { n, queens, blocked }, and CSPLib's `letting` files.

import { describe } from "../../base/arguments.js";
import { MAX_DEPTH } from "./limits.js";
import { plainNumbers } from "./numbers.js";
import { ReadError } from "./read-error.js";

/** @import { Drafts } from "./drafts.js" */

const FIELD = /["']?\b(n|queens|columns|blocked|blocks)["']? {0,8}[:=]\s*/gi;
const NEXT_PAIR = /\s*[[(]\s*(-?\d+)(?:\.0)?[\s,]+(-?\d+)(?:\.0)?[\s,]*[\])][\s,]*/y;
const PAIRS = /[[(]\s*[[(]\s*-?[\d.]+[\s,]+-?[\d.]+[\s,]*[\])]|[[(]\s*[\])]/y;
const BRACE = /[{}]/g;
const LETTING = /\bletting\s+(\w+)\s*(?:=|be)\s*$/i;

/** @type {(pattern: RegExp, text: string, at: number) => RegExpExecArray | null} */
function matchAt(pattern, text, at) {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/**
 * Reads the list of pairs whose bracket is at `start`.
 * @type {(text: string, start: number, name: string, line: number) => { values: number[], end: number }}
 */
function pairsAt(text, start, name, line) {
  const values = [];
  let at = start + 1;
  for (let pair = matchAt(NEXT_PAIR, text, at); pair; pair = matchAt(NEXT_PAIR, text, at)) {
    values.push(Number(pair[1]), Number(pair[2]));
    at += pair[0].length;
  }
  const closer = /[[(]/.test(text[start]) && matchAt(/\s*[\])]/y, text, at);
  if (closer) return { values, end: at + closer[0].length };
  throw new ReadError("pairs", { name, got: describe(text.slice(at, at + 24).trim()) }, line);
}

/**
 * The text of the object whose brace is at `start`, without the objects inside it. It is empty if those
 * hold lists, and so perhaps boards of their own.
 * @param {string} text @param {number} start
 */
export function ownFieldsAt(text, start) {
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

/**
 * Reads an object, if it is a board.
 * @param {string} text its own fields @param {number} line @param {Drafts} drafts
 * @returns {boolean} whether it was one
 */
export function readRecord(text, line, drafts) {
  /** @type {Record<string, number>} where each field's value starts */
  const fields = {};
  for (const match of text.matchAll(FIELD)) {
    if (!text.startsWith("null", match.index + match[0].length)) {
      fields[match[1].toLowerCase()] = match.index + match[0].length;
    }
  }
  const queensAt = fields.queens ?? fields.columns;
  const blockedAt = fields.blocked ?? fields.blocks;
  const hasPairs = queensAt !== undefined && matchAt(PAIRS, text, queensAt);
  const columns =
    !hasPairs &&
    text[queensAt] === "[" &&
    plainNumbers(text.slice(queensAt + 1, text.indexOf("]", queensAt)), 0);
  if (!hasPairs && !columns && blockedAt === undefined) return false;

  const size =
    fields.n === undefined ? "" : (matchAt(/[^\s,}]*/y, text, fields.n)?.[0] ?? "").replace(/["']/g, "");
  if (fields.n !== undefined && !/^0*[1-9]\d*$/.test(size)) {
    throw new ReadError("record.n", { got: describe(size) }, line);
  }
  const n = Number(size);
  const blocked = blockedAt === undefined ? [] : pairsAt(text, blockedAt, "blocked", line).values;
  if (columns && n > 0 && columns.length !== n) {
    throw new ReadError("record.length", { n: String(n), length: String(columns.length) }, line);
  }
  if (columns && blocked.length === 0) drafts.add("list", line, columns);
  else if (columns) drafts.add("json", line, squaresOf(columns), { n: columns.length, blocked });
  else
    drafts.add("json", line, queensAt === undefined ? [] : pairsAt(text, queensAt, "queens", line).values, {
      n,
      blocked,
    });
  return true;
}

/** @param {number[]} columns */
const squaresOf = (columns) => columns.flatMap((column, row) => (column === -1 ? [] : [row, column]));

/**
 * Reads the value of a `letting`, if the bracket at `start` begins one that holds squares.
 * @param {string} before the line up to the bracket
 * @param {string} text @param {number} start @param {number} line @param {Drafts} drafts
 * @returns {number} where the value ends; 0 if there is none
 */
export function readLetting(before, text, start, line, drafts) {
  const [, name] = LETTING.exec(before.slice(-100)) ?? [];
  const isBlocked = /^block(s|ed)$/i.test(name);
  if (!name || (!isBlocked && !matchAt(PAIRS, text, start))) return 0;
  if (!isBlocked && !/^(init|queens)$/i.test(name)) {
    throw new ReadError("letting", { name }, line);
  }
  const { values, end } = pairsAt(text, start, name, line);
  drafts.addLetting(line, isBlocked ? "blocked" : "queens", values);
  return end;
}
