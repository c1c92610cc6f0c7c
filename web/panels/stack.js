// The recursion as calls, the first at the top.

import { html, nothing } from "lit-html";
import { capitalised } from "../words/say.js";
import { isLit, lineName, placeName } from "./narration.js";

/** @import { Call } from "../engine/types.js" */
/** @import { RenderContext } from "./narration.js" */

/** A longer run of neighbours is written as a range. */
const LONGEST_RUN = 8;
const MAX_INDENT = 12;

/** @param {number} depth */
const indent = (depth) => `margin-inline-start:${Math.min(depth, MAX_INDENT) / 2}em`;

/** @type {(context: RenderContext, call: Call) => string} */
function stillToTry(context, { axis, untried }) {
  const runs = [...untried.matchAll(/1+/g)].map(({ 0: { length }, index }) => {
    const names = Array.from({ length }, (_, i) => placeName(context, 1 - axis, index + i));
    return length > LONGEST_RUN ? `${names[0]}–${names.at(-1)}` : names.join(" ");
  });
  return runs.length > 0
    ? context.say("stack.untried", { places: runs.join(" ") })
    : context.say("stack.spent");
}

/**
 * @param {RenderContext} context @param {(Call | string)[]} calls a recorded program's are its own text
 * @param {string} type of the step that the last one took
 */
export function stackPanel(context, calls, type) {
  const { say, n } = context;
  const items = calls.map((call, depth) => {
    const isLast = depth === calls.length - 1;
    const style = indent(depth);
    if (typeof call === "string")
      return html`<li .style=${style} aria-current=${isLast || nothing}>${call}</li>`;
    const { square, axis } = call;
    const doing = isLast && ["reject", "backtrack"].includes(type) ? type : "place";
    return html`<li class="${doing} ${isLit(context, square) ? "lit" : ""}" .style=${style} data-square=${String(square)}
      aria-current=${isLast || nothing}><b>${capitalised(lineName(context, axis, square[axis]))}</b>
      <span>${say(`stack.${doing}`, { place: lineName(context, 1 - axis, square[1 - axis]) })}</span>
      <span class="untried">${stillToTry(context, call)}</span></li>`;
  });
  const toCome = Array.from(
    { length: n },
    (_, i) =>
      html`<div class="to-come faint" .style=${indent(i)} aria-hidden="true">${say("depth", { depth: i + 1 })}</div>`,
  ).slice(calls.length);
  return html`<div class="room scroller" .style="--calls:${n}" role="group" tabindex="0" aria-label=${say("show.stack")}><ol>${items}</ol>${toCome}</div>
    <p class="note">${say(calls.length > 0 ? "stack.key" : "stack.empty")}</p>`;
}
