import { oneOf } from "../../base/arguments.js";
import { squareName } from "../../base/board.js";
import { formatBoard, formats } from "../../boards/format.js";
import { solve } from "../../engine/solve.js";
import { hasGivensIn } from "../../engine/task.js";
import { say } from "../../words/english.js";
import { JSON_FLAG, NO, optionalNumber, YES } from "../command.js";
import { boardFrom, READING_FLAGS } from "../input.js";
import { print, printJson, remark, showProgress } from "../output.js";
import { searchFlags, searchFrom } from "../problem.js";

/** @param {import("../../engine/solve.js").Result} result @param {boolean} hasPosition */
function explainFailure({ n, status, tests, algorithm, conflict }, hasPosition) {
  const [one, other] = conflict?.map((queen) => squareName(...queen)) ?? [];
  const key = `solve.${conflict ? "hopeless" : status}`;
  return say(hasPosition ? [`${key}.given`, key] : key, { n, tests, algorithm, one, other });
}

/** @type {import("../command.js").Command} */
export default {
  name: "solve",
  usage:
    "N [--algorithm ID] [--option NAME=VALUE] [--seed S] [--start COLUMNS] [--max-tests T] [--format F]\n[N] --from FILE",
  summary: "Find one solution.",
  options: {
    ...searchFlags("the best for the problem"),
    "max-tests": { type: "string", value: "T", help: "give up after T tests" },
    format: { type: "string", value: "F", help: `one of ${formats.join(", ")} (default: list)` },
    from: { type: "string", value: "FILE", help: "complete the board in FILE (- for standard input)" },
    ...READING_FLAGS,
    json: JSON_FLAG,
  },

  async run({ values, positionals }) {
    const format = oneOf("format", values.format ?? "list", formats);
    const problem = {
      ...(await boardFrom(values, positionals)),
      ...searchFrom(values),
      maxTests: optionalNumber(values["max-tests"]),
    };
    const result = await solve(problem, {
      onProgress: ({ soFar }) => showProgress(() => say("solve.progress", soFar.counters)),
    });
    if (values.json) await printJson(result);
    else if (result.columns) await print(formatBoard(result, format));
    else remark(explainFailure(result, hasGivensIn(problem)));
    return result.columns ? YES : NO;
  },
};
