// The recorded run, a stored format. docs/formats.md describes each field.

import { describe } from "../base/arguments.js";
import { makeError } from "../base/message.js";

/**
 * What it takes to play one. The lists that are by change have an entry for each change in `squares`.
 * @typedef {object} Played
 * @property {number} n
 * @property {string | null} [language] Python, in version 1
 * @property {string} source empty where only printed boards were seen
 * @property {number[]} squares as c/replay/log.h describes
 * @property {number[]} lines by change
 * @property {number[]} calls by change, a place in `texts`
 * @property {number[]} variables the same
 * @property {string[]} texts
 * @property {string} output
 * @property {number[]} outputTimes for each line of it, how many changes came before
 */

const HEADING = { format: "nqueens-trace", version: 2 };
/** Bytes of a file, or characters of a string. */
export const MAX_TRACE_SIZE = 32_000_000;
/** In characters. A page lays out every line of a listing. */
export const MAX_SOURCE_LENGTH = 50_000;

/** Whether a text is meant as a recorded run, whole or not, whatever the order of its keys. @param {string} text */
export const looksLikeTrace = (text) => /^\s*\{/.test(text) && /"format"\s*:\s*"nqueens-trace"/.test(text);

/** @param {number} size */
export function refuseLargeTrace(size) {
  if (size > MAX_TRACE_SIZE) throw makeError("trace.large", { most: MAX_TRACE_SIZE / 1e6 });
}

/** FNV-1a of the content, whatever the spacing of its JSON and the order of its keys. @param {object} content */
function checksumOf(content) {
  let [hash, size] = [0x811c9dc5, 0];
  /** @param {any} value */
  function add(value) {
    refuseLargeTrace(++size);
    if (typeof value === "string") for (let i = 0; i < value.length; i++) add(value.charCodeAt(i));
    else if (Array.isArray(value)) value.forEach(add);
    else if (Object(value) === value) add(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
    else if (value !== (value | 0)) add(`${value}`);
    else hash = Math.imul(hash ^ value, 0x01000193);
  }
  add(content);
  return hash >>> 0;
}

/** @template {Played} T @param {T} content */
export const sealed = (content) => ({ ...HEADING, ...content, checksum: checksumOf(content) });

/** @param {unknown} input a recorded run, or its JSON @returns {Played} */
export function checkedTrace(input) {
  const trace = typeof input === "string" ? parsed(input) : { ...Object(input) };
  const { format, version, checksum, ...content } = trace;
  if (format !== HEADING.format) throw makeError("trace.foreign");
  if (version !== 1 && version !== HEADING.version)
    throw makeError("trace.version", { got: describe(version) });
  const { n, source, output, squares, lines, calls, variables, texts, outputTimes } = trace;
  const isWhole =
    [squares, lines, calls, variables, texts, outputTimes].every(Array.isArray) &&
    [source, output, ...texts].every((text) => typeof text === "string");
  if (!isWhole || n !== (n | 0) || checksum !== checksumOf(content)) throw makeError("trace.altered");
  if (source.length > MAX_SOURCE_LENGTH) throw makeError("trace.source", { most: MAX_SOURCE_LENGTH });
  return trace;
}

/** @param {string} text */
function parsed(text) {
  refuseLargeTrace(text.length);
  try {
    // Trimming takes a byte-order mark off too.
    return Object(JSON.parse(text.trim()));
  } catch {
    throw makeError("trace.broken");
  }
}

/** @param {Pick<Played, "n" | "squares">} trace @returns {import("./types.js").Replay} */
export const replayOf = ({ n, squares }) => ({ n, log: new Int32Array(squares) });
