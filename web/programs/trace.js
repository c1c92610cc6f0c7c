// All that a recorded run holds. docs/formats.md describes each field.

import { makeError } from "../base/message.js";

/** @import { Message } from "../base/message.js" */

/**
 * A mark that a call left in a variable, or wiped from it: see c/diagnosis/evidence.h. `line` is the one to edit.
 * @typedef {{ name: string, kind: "holds" | "lacks" | "entry" | "erased", index: string, value: string, key: number,
 *   made: number, noticed: number, isOverwritten: boolean, line?: number, isUndo?: boolean }} Leftover
 */

/** The line to edit, and its part in the bug. @typedef {{ line: number, role: string, name?: string }} Blame */

/**
 * @typedef {import("../engine/trace.js").Played & {
 *   language: string | null, board: { name: string, form: string } | null, otherBoards: string[],
 *   size: { from: "given" | "named" | "seen" | "guess", name: string }, asked: number, wantsAll: boolean,
 *   call: string, outputSites: number[], returned: string, status: number,
 *   ended: "finished" | "error" | "limit", cause: Message | null,
 *   sizes: { n: number, outcome: import("../check/outcome.js").Outcome }[],
 *   clues: { leftovers: Leftover[], handlings: number[], sharingLine: number, sharedRows: string, exitLine: number,
 *     otherSizes: number[], isGuessed: boolean, isUntraced: boolean, isPartial: boolean, hasSearchEnded: boolean, overshoots: boolean, blame: Blame | null },
 * }} Trace
 */

/** The site of the line that asked for N. */
export const PROMPT = -1;

/** @returns {Trace} */
export const emptyTrace = () => ({
  n: 0,
  language: null,
  board: null,
  otherBoards: [],
  size: { from: "seen", name: "" },
  asked: 0,
  wantsAll: false,
  call: "",
  ended: "finished",
  cause: null,
  status: 0,
  source: "",
  squares: [],
  lines: [],
  calls: [],
  variables: [],
  texts: [],
  output: "",
  outputTimes: [],
  outputSites: [],
  returned: "",
  sizes: [],
  clues: {
    leftovers: [],
    handlings: [],
    sharingLine: 0,
    sharedRows: "",
    exitLine: 0,
    otherSizes: [],
    isGuessed: false,
    isUntraced: false,
    isPartial: false,
    hasSearchEnded: false,
    overshoots: false,
    blame: null,
  },
});

/** @type {(value: any, model: any) => boolean} */
function isShapedAs(value, model) {
  if (model === null) return value !== undefined;
  if (Array.isArray(model)) return Array.isArray(value);
  if (typeof model !== "object") return typeof value === typeof model;
  return Object(value) === value && Object.keys(model).every((key) => isShapedAs(value[key], model[key]));
}

/** Its sites were not lines, and a program of several sizes was stopped after the one that is played. @param {any} old */
function fromVersion1(old) {
  const { clues, ...fields } = emptyTrace();
  /** @type {(site: number, line: number) => number} */
  const siteOf = (site, line) =>
    site === PROMPT || (old.clues?.hasOtherSizes && !old.outputTimes[line]) ? PROMPT : 0;
  const language = old.source ? "python" : null;
  return {
    ...fields,
    ...old,
    language,
    outputSites: old.outputSites?.map?.(siteOf),
    clues: { ...clues, ...old.clues },
  };
}

/** @param {any} played one that has passed `checkedTrace` @returns {Trace} */
export function wholeTrace(played) {
  const trace = played.version === 1 ? fromVersion1(played) : played;
  const isObject = (/** @type {unknown} */ each) => Object(each) === each;
  const isWhole =
    isShapedAs(trace, emptyTrace()) &&
    [trace.board, ...trace.sizes, ...trace.clues.leftovers].every(isObject);
  if (!isWhole) throw makeError("trace.altered");
  return trace;
}

/** As a file. It is plain ASCII without a `<`, so that it can be pasted into a script element of any page. @param {object} trace */
export const traceText = (trace) =>
  `${JSON.stringify(trace).replace(/[<\u007f-\uffff]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`;
