import catalogue from "../../wasm/catalogue.js";
import { oneOf } from "../base/arguments.js";
import { numberFrom } from "../base/numbers.js";

/** @import { Algorithm } from "./types.js" */

/** @type {<T extends object>(value: T) => T} */
function frozen(value) {
  for (const part of Object.values(value)) if (typeof part === "object") frozen(part);
  return Object.freeze(value);
}

export const algorithms = frozen(/** @type {readonly Algorithm[]} */ (/** @type {unknown} */ (catalogue)));

const ids = algorithms.map(({ id }) => id);

/** @param {unknown} id */
export const algorithmNamed = (id) => algorithms[ids.indexOf(oneOf("algorithm", id, ids))];

/** An option's value, from the text of an attribute or a flag. @param {string} name @param {string} text */
export const optionFrom = (name, text) =>
  numberFrom(text, { fractional: algorithms.some(({ options }) => options[name]?.whole === false) });

/** Only these take a `start`, and only to these does the seed matter. @param {Algorithm} algorithm */
export const isLocal = (algorithm) => algorithm.family === "local";
