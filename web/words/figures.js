// Numbers as people read them.

/** @param {number | bigint} whole */
export const grouped = (whole) => String(whole).replace(/\B(?=(\d{3})+$)/g, ",");

/** A formatter is slow to make, so each is made once, and only if it is used. @param {Intl.NumberFormatOptions} options */
function formatter(options) {
  /** @type {Intl.NumberFormat | undefined} */
  let made;
  return (/** @type {number} */ value) => {
    made ??= new Intl.NumberFormat("en-US", options);
    return made.format(value);
  };
}

const threeDigits = formatter({ maximumSignificantDigits: 3 });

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
  return `${threeDigits(seconds / size)} ${name}`;
}

/** A count in at most five characters, such as 3.2M. */
export const compact = formatter({ notation: "compact" });

/** An estimate, no more exact than it deserves to be, so that it does not flicker. @param {number} seconds */
export function roughly(seconds) {
  /** @type {(amount: number, step: number) => number} */
  const rounded = (amount, step) => Math.max(1, Math.round(amount / step)) * step;
  const minutes = seconds / 60;
  if (seconds < 90) return `${rounded(seconds, seconds < 20 ? 1 : 5)} s`;
  if (minutes < 90) return `${rounded(minutes, minutes < 20 ? 1 : 5)} min`;
  return `${rounded(minutes / 60, 0.5)} h`;
}

/** Rounded down, so that 100% means finished. @param {number} fraction */
export const percent = (fraction) => `${(Math.floor(fraction * 1000) / 10).toFixed(1)}%`;

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/** A count that may be past writing out: 2.5 × 10⁴⁶. @param {number} count @param {number} [digits] at most, where it is a guess */
export function vast(count, digits) {
  if (count < 1e12) return grouped(Math.round(Number(count.toPrecision(digits))));
  const [first, power] = count.toExponential(1).split("e+");
  return `${first} × 10${power.replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)])}`;
}
