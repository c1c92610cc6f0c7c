// The steps of a search, as its figure would show them.

import { fault, message } from "../base/message.js";
import { travelTo } from "../engine/travel.js";
import { pictureOf } from "../views/frame-picture.js";
import { narrate } from "../views/narration.js";

/** @import { Frame, Position } from "../engine/types.js" */
/** @import { Range, Search, Telling } from "./request.js" */
/** @typedef {{ frame: Frame, picture: import("../views/board-picture.js").Picture, sentence: string }} Step */

/** Enough for the whole way to the first solution of eight queens. */
const MAX_STEPS = 1000;

/** Goes to a step, or to the end, and says how far it has got. @param {Search} search @param {number | undefined} step @param {Telling} control */
export const reach = ({ source }, step, { signal, onProgress }) =>
  travelTo(
    source,
    { step },
    {
      signal,
      onProgress({ soFar: { frame }, isDone }) {
        const soFar = message("drawing.seeking", frame);
        if (!isDone) onProgress?.({ soFar, isDone, fraction: step && frame.step / step });
      },
    },
  );

/** @param {Search} search @param {Position} position @returns {Step} */
export function stepAt({ subject, voice, isShaded }, position) {
  const { given, blocked } = subject;
  const { base, isTurned, chess } = voice;
  const shaded = isShaded ? position.detail.ruledOut : undefined;
  const labels = chess ? "chess" : "numbers";
  return {
    frame: position.frame,
    picture: { ...pictureOf(subject, position), given, blocked, shaded, base, isTurned, labels },
    sentence: narrate(voice, subject, position),
  };
}

/** As many of them as the search has. @param {Search} search @param {Range} range @param {Telling} control */
export async function stepsIn(search, [first, last], control) {
  const most = MAX_STEPS;
  if (last !== undefined && last - first > most) throw fault("drawing.long", { most, steps: last - first });
  const { frame: end } = await reach(search, last ?? first + most, control);
  if (last === undefined && end.status === "running") throw fault("drawing.endless", { most });
  if (end.step < first) throw fault("drawing.late", { first, last: end.step });
  const steps = [];
  for (let step = first; step <= end.step; step++) {
    steps.push(stepAt(search, await reach(search, step, control)));
    control.onProgress?.({ soFar: message("drawing.seeking", { step }), isDone: false });
  }
  return steps;
}
