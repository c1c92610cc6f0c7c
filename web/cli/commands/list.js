import { oneOf } from "../../base/arguments.js";
import { formatBoard, formats } from "../../boards/format.js";
import { algorithms } from "../../engine/algorithms.js";
import { solutionBatches } from "../../engine/solutions.js";
import { say } from "../../words/english.js";
import { JSON_FLAG, NO, sizeFrom, YES } from "../command.js";
import { print, remark, showProgress } from "../output.js";

const exhaustive = algorithms.filter((algorithm) => algorithm.exhaustive).map(({ id }) => id);

/** @type {import("../command.js").Command} */
export default {
  name: "list",
  usage: "N [--algorithm ID] [--fundamental] [--format F]",
  summary: "Print every solution, as it is found.",
  options: {
    algorithm: { type: "string", value: "ID", help: `one of ${exhaustive.join(", ")}` },
    fundamental: { type: "boolean", help: "only one of each symmetry class" },
    format: { type: "string", value: "F", help: `${formats.join(", ")}; list by default` },
    json: JSON_FLAG,
  },

  async run({ values, positionals }) {
    const n = sizeFrom(positionals);
    const format = oneOf("format", values.format ?? "list", formats);
    const gap = ["grid", "rows", "svg"].includes(format) ? "\n" : "";
    // JSON is one object, but still streamed.
    const [opening, closing] = values.json ? [`{"n":${n},"solutions":[`, "]}"] : ["", ""];
    /** @type {(columns: Int32Array, isFirst: boolean) => string} */
    const entry = values.json
      ? (columns, isFirst) => `${isFirst ? " " : ","}[${columns}]`
      : (columns, isFirst) => (isFirst ? "" : gap) + formatBoard({ columns }, format);
    let count = 0;
    const batches = solutionBatches(
      { n, algorithm: values.algorithm, fundamental: values.fundamental },
      { onProgress: ({ soFar }) => showProgress(() => say("list.progress", { count, ...soFar.counters })) },
    );
    for await (const { batch } of batches) {
      const lines = count === 0 && opening ? [opening] : [];
      for (let at = 0; at < batch.length; at += n)
        lines.push(entry(batch.subarray(at, at + n), count++ === 0));
      await print(lines.join("\n"));
    }
    if (closing) await print(count === 0 ? opening + closing : closing);
    else if (count === 0) remark(say("list.none", { n }));
    return count > 0 ? YES : NO;
  },
};
