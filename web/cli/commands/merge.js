import { mergeShards } from "../../engine/count/merge.js";
import { parseSubtotals } from "../../engine/count/saved.js";
import { say } from "../../words/english.js";
import { JSON_FLAG, YES } from "../command.js";
import { readInput, textIn } from "../input.js";
import { printTotals } from "../output.js";

/** @type {import("../command.js").Command} */
export default {
  name: "merge",
  usage: "FILE...",
  summary: 'Add up the results of "count --shard", from files or from standard input.',
  options: { json: JSON_FLAG },

  async run({ values, positionals }) {
    const parts = [];
    for (const file of positionals.length > 0 ? positionals : ["-"]) {
      const source = file === "-" ? say("file.input") : file;
      const text = textIn(await readInput(file, "prompt.shards"), source);
      for (const subtotal of parseSubtotals(text, source)) parts.push({ subtotal, source });
    }
    await printTotals(mergeShards(parts), values.json);
    return YES;
  },
};
