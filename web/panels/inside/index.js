// An algorithm's own picture, from what its `inside` in C says of the step.

import { sheetPanel } from "./sheet.js";

/** @typedef {{ frame: import("../../engine/types.js").Frame, detail?: import("../../engine/types.js").Detail }} Shown */

/**
 * @param {import("./sheet.js").Drawing} picture
 * @param {import("../narration.js").RenderContext} context @param {import("../narration.js").Subject} subject
 * @param {Shown} moment @param {Shown} [preview] the first step, which is drawn faintly until it is taken
 */
export function insidePanel(picture, context, subject, moment, preview) {
  const { frame, detail } = preview ?? moment;
  const { inside, calls = [] } = detail ?? {};
  const sheet = inside && picture(context, { inside, frame, subject, call: calls[calls.length - 1] });
  if (sheet && !preview) return sheetPanel(context, sheet);
  const caption = context.say(moment.frame.status === "running" ? "inside.waiting" : "inside.over");
  return sheetPanel(context, { rows: [{}], ...sheet, caption, isCropped: false }, true);
}
