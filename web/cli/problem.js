// The flags that say how to search, which `solve` and `draw` share.

import { refuse } from "../base/arguments.js";
import { algorithms, optionFrom } from "../engine/algorithms.js";
import { startFrom } from "../engine/start.js";
import { optionalNumber } from "./command.js";

const optionsHelp = algorithms
  .filter(({ options }) => Object.keys(options).length > 0)
  .map(({ id, options }) => `${id}: ${Object.keys(options).join(", ")}`)
  .join("; ");

/** @param {string} usual which algorithm it is by default @returns {Record<string, import("./command.js").Flag>} */
export const searchFlags = (usual) => ({
  algorithm: {
    type: "string",
    value: "ID",
    help: `one of ${algorithms.map(({ id }) => id).join(", ")} (default: ${usual})`,
  },
  option: {
    type: "string",
    multiple: true,
    value: "NAME=VALUE",
    help: `set one of the algorithm's options; can be repeated. The options are ${optionsHelp}`,
  },
  seed: { type: "string", value: "S", help: "the random seed for a local search (default: 1)" },
  start: {
    type: "string",
    value: "COLUMNS",
    help: 'the starting board for a local search, such as "1 3 0 0"',
  },
});

/** @param {string[]} settings */
function optionsFrom(settings) {
  return Object.fromEntries(
    settings.map((setting) => {
      const [, name, value] = setting.match(/^([^=]+)=(.*)$/) ?? [];
      if (!name) refuse("--option", "setting", setting);
      return [name, optionFrom(name, value)];
    }),
  );
}

/** The part of a problem that those flags give. @param {Record<string, any>} values */
export const searchFrom = (values) => ({
  algorithm: values.algorithm,
  options: optionsFrom(values.option ?? []),
  seed: optionalNumber(values.seed),
  start: values.start === undefined ? undefined : (startFrom(values.start) ?? []),
});
