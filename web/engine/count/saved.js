// The stored form of a subtotal, for checkpoints and shard results alike: one flat JSON object.
// Every later release must read version 1. docs/formats.md describes it.

import { describe } from "../../base/arguments.js";
import { makeError, message } from "../../base/message.js";
import { DIVISION } from "./division.js";
import { MAX_SHARDS } from "./limits.js";

/** @import { Phrase } from "../../base/message.js" */
/** @import { Subtotal } from "./division.js" */

const FORMAT = "nqueens-count";
const VERSION = 1;

/** @type {(value: any, min: number, max?: number) => boolean} */
const isWithin = (value, min, max = Number.MAX_SAFE_INTEGER) =>
  Number.isInteger(value) && value >= min && value <= max;

/** @param {unknown} value */
const isDecimal = (value) => typeof value === "string" && /^\d{1,40}$/.test(value);

/** What each field may hold, in the order of the checksum. @type {Record<string, (record: any) => boolean>} */
const FIELDS = {
  division: ({ division }) => typeof division === "string",
  n: ({ n }) => isWithin(n, 1),
  shard: ({ shard, shards }) => isWithin(shard, 1, shards),
  shards: ({ shards }) => isWithin(shards, 1, MAX_SHARDS),
  jobs: ({ jobs }) => isWithin(jobs, 0),
  done: ({ done, jobs }) => isWithin(done, 0, jobs),
  solutions: ({ solutions }) => isDecimal(solutions),
  symmetries: ({ symmetries }) => isDecimal(symmetries),
};

/** 64-bit FNV-1a. It covers the values, not the text, so a record may be reformatted. @param {any} record */
function checksumOf(record) {
  const text = Object.keys(FIELDS)
    .map((field) => record[field])
    .join(" ");
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, "0");
}

/** @param {Subtotal} subtotal @returns {string} one line */
export function formatSubtotal(subtotal) {
  const sums = { solutions: String(subtotal.solutions), symmetries: String(subtotal.symmetries) };
  const checksum = checksumOf(subtotal);
  return JSON.stringify({ format: FORMAT, version: VERSION, ...subtotal, ...sums, checksum });
}

/** @type {(code: string, source: Phrase, more?: object) => Error} */
const refusal = (code, source, more) => makeError(`saved.${code}`, { source, ...more }, Error);

/** @param {any} record @param {Phrase} source @returns {Subtotal} */
function subtotalOf(record, source) {
  if (record?.format !== FORMAT) throw refusal("foreign", source);
  if (isWithin(record.version, VERSION + 1)) {
    throw refusal("version", source, { version: String(record.version), known: VERSION });
  }
  const faulty =
    record.version === VERSION ? Object.keys(FIELDS).find((field) => !FIELDS[field](record)) : "version";
  if (faulty) throw refusal("damaged", source, { field: faulty, got: describe(record[faulty]) });
  if (record.checksum !== checksumOf(record)) throw refusal("altered", source);
  const { division, n, shard, shards, jobs, done } = record;
  const [solutions, symmetries] = [record.solutions, record.symmetries].map(BigInt);
  return { division, n, shard, shards, jobs, done, solutions, symmetries };
}

/**
 * Reads one record, several one after another, or a JSON list of them.
 * @param {string} text
 * @param {Phrase} source names the text in errors
 * @returns {Subtotal[]} at least one
 */
export function parseSubtotals(text, source) {
  const trimmed = text.trim();
  let records;
  try {
    records = JSON.parse(`[${trimmed.replace(/}\s*{/g, "},{")}]`).flat();
  } catch {
    throw refusal(/^[[{]/.test(trimmed) ? "cut" : "text", source);
  }
  if (records.length === 0) throw refusal("empty", source);
  return records.map((/** @type {unknown} */ record, /** @type {number} */ i) =>
    subtotalOf(
      record,
      records.length > 1 ? message("part.record", { source, number: String(i + 1) }) : source,
    ),
  );
}

/** @param {{ n: number, shard: number, shards: number }} part */
export const nameOfPart = ({ n, shard, shards }) =>
  message(shards === 1 ? "part.whole" : "part.shard", { n, shard: String(shard), shards: String(shards) });

/**
 * Reads a checkpoint, and makes sure that this release can go on from it.
 * @param {string} text
 * @param {Phrase} source names the text in errors
 * @param {{ n: number, shard: number, shards: number }} part what is being counted
 */
export function parseCheckpoint(text, source, part) {
  const [subtotal, ...others] = parseSubtotals(text, source);
  if (others.length > 0) throw refusal("several", source);
  if (subtotal.n !== part.n || subtotal.shard !== part.shard || subtotal.shards !== part.shards) {
    throw refusal("part", source, { part: nameOfPart(subtotal), wanted: nameOfPart(part) });
  }
  if (subtotal.division !== DIVISION) {
    throw refusal("division", source, { got: describe(subtotal.division), division: DIVISION });
  }
  return subtotal;
}
