// A local search's progress, as small charts.

import { html, svg } from "lit-html";

/** @import { History } from "../engine/types.js" */
/** @import { Say } from "../words/say.js" */

/** Where a chart is pointed at, as a share of its width. @typedef {{ at?: number, onPoint: (share?: number) => void }} Pointing */

/** @type {(title: string, summary: string, top: number, width: number, marks: unknown, onPoint?: Pointing["onPoint"]) => unknown} */
function chart(title, summary, top, width, marks, onPoint) {
  /** @param {PointerEvent & { currentTarget: Element }} event */
  const point = ({ currentTarget, clientX }) => {
    const box = currentTarget.getBoundingClientRect();
    onPoint?.((clientX - box.left) / box.width);
  };
  return html`<figure class="chart">
    <figcaption><b>${title}</b> <span class="note">${summary}</span></figcaption>
    <div class="axis" aria-hidden="true"><span>${top}</span><span>0</span></div>
    <div class="room"><svg viewBox="0 ${-top} ${width} ${top}" preserveAspectRatio="none" aria-hidden="true"
      @pointermove=${point} @pointerdown=${point}
      @pointerleave=${(/** @type {PointerEvent} */ event) => event.pointerType === "touch" || onPoint?.()}>${marks}</svg></div>
  </figure>`;
}

/** A band from the least to the most in each stretch of steps. @type {(say: Say, history: History, step: number, pointing: Pointing) => unknown} */
export function conflictsChart(say, { span, now, least, most }, step, { at, onPoint }) {
  const top = Math.max(1, ...most);
  const outline = [...most.entries(), ...[...least.entries()].reverse()].map(([x, y]) => `${x} ${-y}`);
  const width = Math.max(most.length - 1, 10);
  const i = at === undefined ? -1 : Math.min(Math.round(at * width), most.length - 1);
  const pointed = {
    first: i * span + 1,
    last: Math.min((i + 1) * span, step),
    least: least[i],
    most: most[i],
  };
  const summary =
    i < 0
      ? say("history.summary", { now, step, least: Math.min(now, ...least), most: Math.max(now, ...most) })
      : say(span > 1 ? "history.stretch" : "history.step", pointed);
  const marks = svg`<path d="M${outline.join("L") || "0 0"}z" /><path class="rule" d=${i < 0 ? "" : `M${i} 0V${-top}`} />`;
  return chart(say("history"), step ? summary : say("history.waiting"), top, width, marks, onPoint);
}

/** One bar for each board, the fittest first. @type {(say: Say, fitness: number[], goal: number) => unknown} */
export function fitnessChart(say, fitness, goal) {
  const ranked = fitness.toSorted((a, b) => b - a);
  const summary = say("fitness.summary", { least: ranked.at(-1), most: ranked[0], goal });
  const bars = ranked.map(
    (value, i) => svg`<path d="M${i + 0.3} 0v${-value}h.4V0z"><title>${value}</title></path>`,
  );
  return chart(say("fitness"), summary, goal || 1, ranked.length, bars);
}
