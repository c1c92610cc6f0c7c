// All that the page knows of an algorithm besides what its C says. docs/adding-an-algorithm.md has an example.

import { algorithms } from "../engine/algorithms.js";
import DESCRIPTORS from "./index.js";

/**
 * @typedef {object} Descriptor
 * @property {{ idea: string, test: string, unit: string } & Record<string, string>} words in English. `idea` says how it
 *   works, `test` what one test is, and `unit` what many are. A backtracker's `order` says which square it takes next, and
 *   `inside` is the caption of its picture. Every other entry narrates an event, under its type or `type.reason`, in place
 *   of the general sentence.
 * @property {import("../listings/variables.js").Variables} variables those of its listing
 * @property {import("../panels/inside/sheet.js").Drawing} picture of what its C's `inside` writes
 * @property {boolean} [isPictureFlat] whether that is only a few rows high, and so goes under the tree and not beside it
 * @property {import("../comparison/coverage.js").SearchOrder} [searchOrder] where it goes through a search space in one
 *   fixed order
 */

/** A recorded run has none. @type {(id: string) => Descriptor | undefined} */
export const descriptorOf = (id) => DESCRIPTORS[id];

/** Under keys such as "annealing.idea". */
export const algorithmWords = Object.fromEntries(
  algorithms.flatMap(({ id, name }) =>
    Object.entries({ name, ...DESCRIPTORS[id].words }).map(([key, text]) => [`${id}.${key}`, text]),
  ),
);
