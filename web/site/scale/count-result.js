import { html } from "lit-html";
import { totalsOf } from "../../engine/count/division.js";
import { publishedCount } from "../../published.js";
import { grouped } from "../../words/figures.js";

/**
 * The totals of a finished count, and only then the published ones as a check.
 * @param {import("../../words/say.js").Say} say @param {import("../../engine/count/division.js").Subtotal} subtotal
 */
export function countResult(say, subtotal) {
  const [ours, published] = [totalsOf(subtotal), publishedCount(subtotal.n)];
  /** @param {keyof typeof ours} kind */
  const figure = (kind) => html`<div>
    <dt>${say(`count.${kind}`)}</dt>
    <dd class="count-figure">${grouped(ours[kind])}</dd>
    <dd class="note">${say(ours[kind] === published?.[kind] ? "count.agrees" : "count.differs")}</dd>
  </div>`;
  return html`<dl class="count-result">${figure("total")} ${figure("fundamental")}</dl>`;
}
