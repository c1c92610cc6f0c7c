import { oneOf } from "../../base/arguments.js";
import { makeError } from "../../base/message.js";
import { numberFrom } from "../../base/numbers.js";
import { draw } from "../../drawing/draw.js";
import { FORMATS, SPEED, speedFrom } from "../../drawing/request.js";
import { checkStep, rangeFrom } from "../../engine/travel.js";
import { say } from "../../words/english.js";
import { YES } from "../command.js";
import { openSearch } from "../figure.js";
import { print, remark, showProgress, write } from "../output.js";
import { searchFlags } from "../problem.js";

const views = Object.keys(FORMATS);
const formats = [...new Set(Object.values(FORMATS).flat())];

/** Each of the two implies the other, and a range of boards is an animation. @param {Record<string, any>} values */
function kindFrom(values) {
  const asked = values.format === undefined ? undefined : oneOf("format", values.format, formats);
  const view = oneOf("view", values.view ?? (asked === "markdown" ? "table" : "board"), views);
  const format = asked ?? (view === "board" && "range" in values ? "gif" : FORMATS[view][0]);
  if (FORMATS[view].includes(format)) return { view, format };
  throw makeError("drawing.format", { view, format, formats: FORMATS[view].join(" or ") });
}

/** @param {Record<string, any>} values @returns {import("../../drawing/draw.js").Request} */
function requestFrom(values) {
  const { view, format } = kindFrom(values);
  const isStill = format === "svg" || format === "tikz";
  if ("range" in values && "step" in values) throw makeError("drawing.both");
  if ("range" in values && isStill) throw makeError("drawing.still", { view, format });
  if ("speed" in values && format !== "gif") throw makeError("drawing.speed");
  const step = "step" in values ? checkStep(numberFrom(values.step)) : undefined;
  const speed = "speed" in values ? speedFrom(values.speed) : undefined;
  return { view, format, step, speed, range: "range" in values ? rangeFrom(values.range) : [0, step] };
}

/** @type {import("../command.js").Command} */
export default {
  name: "draw",
  usage:
    "N [--algorithm ID] [--seed S] [--step K | --range A-B] [--view V] [--format F]\n[N] --from FILE ...",
  summary: "Draw a search, for a slide, a README or a worksheet.",
  options: {
    view: { type: "string", value: "V", help: `what to draw: ${views.join(", ")} (default: board)` },
    format: {
      type: "string",
      value: "F",
      help: `the formats for each view are ${views.map((view) => `${view}: ${FORMATS[view].join(", ")}`).join("; ")}`,
    },
    step: {
      type: "string",
      value: "K",
      help: "the step to draw, or the last step to include (default: the final step)",
    },
    range: { type: "string", value: "A-B", help: "the steps to include in a GIF or a table (default: all)" },
    speed: { type: "string", value: "S", help: `steps per second in a GIF (default: ${SPEED.usual})` },
    ...searchFlags("enumerate-rows"),
    find: {
      type: "string",
      value: "first|all",
      help: "stop at the first solution (the default), or find all solutions",
    },
    from: {
      type: "string",
      value: "FILE",
      help: "read given queens and blocked squares from FILE (- for standard input)",
    },
    base: { type: "string", value: "0|1", help: "number the rows and columns from 0 or from 1" },
    orientation: {
      type: "string",
      value: "rows|columns",
      help: "draw one queen per row (the default), or one per column",
    },
    show: {
      type: "string",
      multiple: true,
      value: "WORD",
      help: '"ruled-out" shades the attacked squares, and "chess" names squares as in a8; can be repeated',
    },
  },

  async run({ values, positionals }) {
    const request = requestFrom(values);
    const isGif = request.format === "gif";
    if (isGif && process.stdout.isTTY) throw makeError("drawing.terminal");
    const painter = isGif ? (await import("../painter.js")).painter : undefined;
    const search = await openSearch(values, positionals);
    const { content, step } = await draw(
      search,
      { ...request, painter },
      { onProgress: ({ soFar }) => showProgress(() => say(soFar)) },
    ).finally(() => search.source.close());
    await (typeof content === "string" ? print(content) : write(content));
    if (step < (request.range?.[1] ?? 0)) remark(say("drawing.ended", { step }));
    return YES;
  },
};
