// A list of pairs that a record or a `letting` file has promised, and that must therefore be one.

import { describe } from "../../base/arguments.js";
import { flaw } from "../read/read-error.js";

const NEXT_PAIR = /\s*[[(]\s*(-?\d+)(?:\.0)?[\s,]+(-?\d+)(?:\.0)?[\s,]*[\])][\s,]*/y;
const PAIRS = /[[(]\s*[[(]\s*-?[\d.]+[\s,]+-?[\d.]+[\s,]*[\])]|[[(]\s*[\])]/y;

/** @type {(pattern: RegExp, text: string, at: number) => RegExpExecArray | null} */
export function matchAt(pattern, text, at) {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** @param {string} text @param {number} at */
export const startsPairs = (text, at) => matchAt(PAIRS, text, at) !== null;

/**
 * Reads the list whose bracket is at `start`.
 * @type {(text: string, start: number, name: string) => { values: number[], end: number, flaw?: import("../read/read-error.js").Flaw }}
 */
export function pairsAt(text, start, name) {
  const values = [];
  let at = start + 1;
  for (let pair = matchAt(NEXT_PAIR, text, at); pair; pair = matchAt(NEXT_PAIR, text, at)) {
    values.push(Number(pair[1]), Number(pair[2]));
    at += pair[0].length;
  }
  const closer = /[[(]/.test(text[start]) && matchAt(/\s*[\])]/y, text, at);
  if (closer) return { values, end: at + closer[0].length };
  return { values, end: at, flaw: flaw("pairs", { name, got: describe(text.slice(at, at + 24).trim()) }) };
}
