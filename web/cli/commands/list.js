import { oneOf } from "../../base/arguments.js";
import { makeError } from "../../base/message.js";
import { formatBoard, formats } from "../../boards/format.js";
import { sheetOf } from "../../boards/svg.js";
import { algorithms } from "../../engine/algorithms.js";
import { solutionBatches } from "../../engine/solutions.js";
import { say } from "../../words/english.js";
import { JSON_FLAG, NO, sizeFrom, YES } from "../command.js";
import { isPipeClosed, print, remark, showProgress } from "../output.js";

const exhaustive = algorithms.filter((algorithm) => algorithm.exhaustive).map(({ id }) => id);

/** A larger board has more solutions than a sheet holds, even of the fundamental ones, and is slow to show it. */
const SHEET = { solutions: 3000, n: 12 };

/** One picture has to wait for the last of its solutions. @param {number} n @param {AsyncIterable<Int32Array[]>} batches */
async function printSheet(n, batches) {
  const tooMany = () => makeError("drawing.sheet", { most: SHEET.solutions });
  if (Number.isInteger(n) && n > SHEET.n) throw tooMany();
  const solutions = [];
  for await (const batch of batches) if (solutions.push(...batch) > SHEET.solutions) throw tooMany();
  if (solutions.length > 0) await print(sheetOf(n, solutions));
}

/** JSON is one object, but still streamed. @param {number} n @param {AsyncIterable<Int32Array[]>} batches */
async function printObject(n, batches) {
  let opening = `{"n":${n},"solutions":[`;
  for await (const batch of batches) {
    const lines = batch.map((columns, i) =>
      opening && i === 0 ? `${opening}\n [${columns}]` : `,[${columns}]`,
    );
    await print(lines.join("\n"));
    opening = "";
  }
  await print(`${opening}]}`);
}

/** @param {import("../../boards/format.js").Format} format @param {AsyncIterable<Int32Array[]>} batches */
async function printEach(format, batches) {
  const gap = ["grid", "rows"].includes(format) ? "\n" : "";
  let before = "";
  for await (const batch of batches) {
    await print(before + batch.map((columns) => formatBoard({ columns }, format)).join(`\n${gap}`));
    before = gap;
  }
}

/** @type {import("../command.js").Command} */
export default {
  name: "list",
  usage: "N [--algorithm ID] [--fundamental] [--format F]",
  summary: "Print all solutions, as they are found.",
  options: {
    algorithm: { type: "string", value: "ID", help: `one of ${exhaustive.join(", ")}` },
    fundamental: { type: "boolean", help: "leave out rotations and reflections of earlier solutions" },
    format: {
      type: "string",
      value: "F",
      help: `one of ${formats.join(", ")} (default: list); svg draws all the solutions in one picture`,
    },
    json: JSON_FLAG,
  },

  async run({ values, positionals }) {
    const n = sizeFrom(positionals);
    const format = oneOf("format", values.format ?? "list", formats);
    let count = 0;
    async function* batches() {
      const found = solutionBatches(
        { n, algorithm: values.algorithm, fundamental: values.fundamental },
        { onProgress: ({ soFar }) => showProgress(() => say("list.progress", { count, ...soFar.counters })) },
      );
      for await (const { batch } of found) {
        count += batch.length / n;
        yield Array.from({ length: batch.length / n }, (_, i) => batch.subarray(i * n, (i + 1) * n));
        if (isPipeClosed) return;
      }
    }
    if (values.json) await printObject(n, batches());
    else if (format === "svg") await printSheet(n, batches());
    else await printEach(format, batches());
    if (count === 0 && !values.json) remark(say("list.none", { n }));
    return count > 0 ? YES : NO;
  },
};
