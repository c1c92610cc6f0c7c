// Numbers as people read them. Where that depends on the language they are messages, whose codes are their own text.

import { message } from "../base/message.js";

/** @param {number | bigint} whole */
export const grouped = (whole) => String(whole).replace(/\B(?=(\d{3})+$)/g, ",");

/** @type {(value: number, unit: string, digits?: number) => import("../base/message.js").Message} */
const amount = (value, unit, digits = 3) =>
  message(`{value}${unit}`, { value: Number(value.toPrecision(digits)) });

/** @type {[seconds: number, name: string][]} */
const UNITS = [
  [3600, "h"],
  [60, "min"],
  [1, "s"],
  [1e-3, "ms"],
  [1e-6, "µs"],
  [1e-9, "ns"],
];

/** @param {number} seconds */
export function duration(seconds) {
  const [size, name] = UNITS.find(([size]) => seconds >= (size > 1 ? 2 : 0.9995) * size) ?? UNITS[5];
  return amount(seconds / size, ` ${name}`);
}

/** A count in at most four characters, such as 3.2M. @param {number} count */
export function compact(count) {
  const thousands = Math.floor(Math.log10(count + 0.5) / 3);
  return amount(count / 1000 ** thousands, "KMGTP".charAt(thousands - 1), thousands ? 2 : 3);
}

export const DAY = 86_400;
const YEAR = 365.25 * DAY;

/** An estimate, no more exact than it deserves to be, so that it does not flicker. @param {number} seconds */
export function roughly(seconds) {
  /** @type {(size: number, step: number) => number} */
  const rounded = (size, step) => Math.max(1, Math.round(size / step)) * step;
  const minutes = seconds / 60;
  if (seconds < 90) return amount(rounded(seconds, seconds < 20 ? 1 : 5), " s");
  if (minutes < 90) return amount(rounded(minutes, minutes < 20 ? 1 : 5), " min");
  if (seconds <= 2 * DAY) return amount(rounded(minutes / 60, 0.5), " h");
  const [code, unit] = seconds > 2 * YEAR ? ["time.years", YEAR] : ["time.days", DAY];
  return message(code, { count: vast(seconds / unit, 2) });
}

/** Rounded down, so that 100% means finished. @param {number} fraction */
export const percent = (fraction) => `${(Math.floor(fraction * 1000) / 10).toFixed(1)}%`;

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** A count that may be past writing out: 2.5 × 10⁴⁶. @param {number} count @param {number} [digits] at most, where it is a guess */
export function vast(count, digits) {
  if (count < 1e12) return Math.round(Number(count.toPrecision(digits)));
  const [first, power] = count.toExponential(1).split("e+");
  return amount(Number(first), ` × 10${power.replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)])}`);
}
