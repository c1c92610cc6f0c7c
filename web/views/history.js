// A local search's progress, as small charts.

import { html } from "lit-html";

/** @import { History } from "../engine/types.js" */
/** @import { Say } from "../words/say.js" */

/** @type {(title: string, summary: string, top: number, width: number, path: string) => unknown} */
const chart = (title, summary, top, width, path) =>
  html`<figure class="panel chart" part="tree">
    <figcaption><b>${title}</b> <span class="note">${summary}</span></figcaption>
    <div class="axis" aria-hidden="true"><span>${top}</span><span>0</span></div>
    <svg viewBox="0 ${-top} ${width} ${top}" preserveAspectRatio="none" aria-hidden="true"><path d=${path} /></svg>
  </figure>`;

/** A band from the least to the most in each stretch of steps. @type {(say: Say, history: History, step: number) => unknown} */
export function conflictsChart(say, { now, least, most }, step) {
  const top = Math.max(1, ...most);
  const outline = [...most.entries(), ...[...least.entries()].reverse()].map(([x, y]) => `${x} ${-y}`);
  const extremes = { least: Math.min(now, ...least), most: Math.max(now, ...most) };
  const summary = say("history.summary", { now, step, ...extremes });
  const width = Math.max(most.length - 1, 10);
  return chart(say("history"), summary, top, width, `M${outline.join("L") || "0 0"}z`);
}

/** One bar for each board, the fittest first. @type {(say: Say, fitness: number[], goal: number) => unknown} */
export function fitnessChart(say, fitness, goal) {
  const ranked = fitness.toSorted((a, b) => b - a);
  const summary = say("fitness.summary", { least: ranked.at(-1), most: ranked[0], goal });
  const bars = ranked.map((value, i) => `M${i + 0.3} 0v${-value}h.4V0z`);
  return chart(say("fitness"), summary, goal || 1, ranked.length, bars.join(""));
}
