// Results go to standard output, and progress to standard error when that is a terminal.

import { once } from "node:events";

const PROGRESS_MS = 200;
const CLEAR_LINE = "\r\x1b[K";

let progressAt = performance.now();
let isProgressShown = false;

/** @param {() => string} describe asked only when the line is due to be redrawn */
export function showProgress(describe) {
  if (!process.stderr.isTTY || performance.now() - progressAt < PROGRESS_MS) return;
  progressAt = performance.now();
  isProgressShown = true;
  process.stderr.write(CLEAR_LINE + describe().slice(0, (process.stderr.columns || 80) - 1));
}

export function clearProgress() {
  if (isProgressShown) process.stderr.write(CLEAR_LINE);
  isProgressShown = false;
}

/** Waits for a slow reader, so that a long listing never piles up in memory. @param {string | Uint8Array} content */
export async function write(content) {
  if (process.stdout.isTTY) clearProgress();
  if (!process.stdout.write(content)) await once(process.stdout, "drain");
}

/** Prints a line. @param {string} text */
export const print = (text) => write(`${text}\n`);

/** A remark that is not the result. @param {string} text */
export function remark(text) {
  clearProgress();
  process.stderr.write(`${text}\n`);
}

/** @param {unknown} result typed arrays become arrays, and a bigint a decimal string */
export const printJson = (result) =>
  print(
    JSON.stringify(result, (_, value) => {
      if (typeof value === "bigint") return String(value);
      return value instanceof Int32Array ? Array.from(value) : value;
    }),
  );

/** The digits are not grouped, so that a script can use them. @param {{ total: bigint, fundamental: bigint }} totals @param {boolean} asJson */
export const printTotals = (totals, asJson) =>
  asJson ? printJson(totals) : print(`total ${totals.total}\nfundamental ${totals.fundamental}`);
