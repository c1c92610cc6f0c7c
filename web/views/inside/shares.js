// Weighed lines: each open square's share of its row's queen, as a heat map of the whole board.

import { includes } from "../../base/board.js";
import { sentence } from "../narration.js";
import { around, boardRows } from "./sheet.js";

/** @type {import("./sheet.js").Drawing} */
export function shares(voice, { inside: { shares, next, isForced }, frame: { queens, event } }) {
  const { n } = voice;
  /** @param {import("../../base/board.js").Square} square @returns {import("./sheet.js").Cell} */
  function cellOf(square) {
    const share = shares?.[square[0] * n + square[1]] ?? -1;
    if (includes(queens, square)) return { kind: "queen" };
    if (event.square && includes([event.square], square))
      return { kind: event.type === "reject" ? "refused" : "lifted" };
    if (share < 0) return { kind: "plain" };
    return {
      kind: next && includes([next], square) ? "next" : "share",
      heat: share,
      text: Math.round(100 * share),
    };
  }
  const places = (next ?? event.square ?? [0, 0]).map((/** @type {number} */ middle) => around(n, middle));
  const why = next ? (isForced ? ".only" : "") : ".none";
  return {
    rows: boardRows(voice, places, cellOf, [0, next?.[0]]),
    key: ["share", "next"],
    caption:
      queens.length === n
        ? voice.say("inside.full")
        : sentence(voice, `weighed-lines.inside${why}`, { square: next }),
    isCropped: places[0].length < n,
  };
}
