// The Python and the C of each built-in algorithm, gathered at build time. Both are named as the C file is.

import { algorithms } from "../engine/algorithms.js";
import { pythonListing } from "./python-listing.js";

/** @import { Position, Task } from "../engine/types.js" */

/**
 * A search's program, in each language that it can be read in.
 * @typedef {Record<"python" | "c", { text: string, lineOf: (position: Position) => number, isSimpler?: boolean }>} Listing
 */

/** @type {Record<string, string>} */
const FILES = import.meta.glob(["./algorithms/*.py", "../../c/algorithms/*.c", "!**/table.c"], {
  eager: true,
  import: "default",
  query: "?raw",
});

/** @param {Task} task @returns {Listing} */
export function listingOf({ index, n, optionValues, find, queens, blocked }) {
  const { id, options } = algorithms[index];
  const name = id.replaceAll("-", "_");
  const constants = Object.fromEntries(Object.keys(options).map((option, i) => [option, optionValues[i]]));
  const python = pythonListing(FILES[`./algorithms/${name}.py`], { n, ...constants });
  const c = FILES[`../../c/algorithms/${name}.c`].trimEnd();
  const entry = c.slice(0, c.indexOf("static void run(")).split("\n").length;
  const isSimpler = find === "all" || queens.length + blocked.length > 0;
  return {
    python: { text: python.text, lineOf: ({ frame }) => python.lineOf(frame.event), isSimpler },
    c: { text: c, lineOf: ({ detail }) => detail.line || entry },
  };
}
