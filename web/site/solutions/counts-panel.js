import { html, nothing } from "lit-html";
import { totalsOf } from "../../engine/count/division.js";
import { runPool } from "../../engine/count/pool.js";
import { scrolling } from "../../panels/blocks.js";
import { startOrStop } from "../../panels/buttons.js";
import { publishedCount } from "../../published.js";
import { grouped } from "../../words/figures.js";
import { linkToView } from "../page.js";

const LAST_N = 16;
const HEADINGS = ["n", "solutions", "counts.fundamental", "counts.published"];

/** From N = 1, as far as they have been counted since the page opened. @type {ReturnType<typeof totalsOf>[]} */
const counts = [];

/** @type {import("../page.js").View} */
export function countsPanel(page) {
  const { say } = page;
  const counting = page.job();
  const start = () =>
    counting.start(async (control) => {
      for (let n = counts.length + 1; n <= LAST_N; n++)
        counts[n - 1] = totalsOf(await runPool({ n, workers: 1 }, control));
    });
  const rows = () =>
    Array.from({ length: LAST_N }, (_, i) => {
      const [ours, published] = [counts[i], publishedCount(i + 1)];
      const agrees = ours?.total === published?.total && ours?.fundamental === published?.fundamental;
      return html`<tr><th scope="row">${i + 1}</th><td>${ours && grouped(ours.total)}</td>
        <td>${ours && grouped(ours.fundamental)}</td> <td>${ours && say(agrees ? "counts.agrees" : "counts.differs")}</td></tr>`;
    });
  start();
  return () => {
    const head = HEADINGS.map((key) => html`<th scope="col">${say(key)}</th>`);
    const control = startOrStop(say, counting, "counts.resume", start, { stop: "count.stop" });
    return html`<section class="halves">
      <div class="stack">
        <h2>${say("counts")}</h2>
        <p>${say("counts.lead")} <a href=${linkToView("scale")}>${say("counts.further")}</a></p>
      </div>
      <div class="stack">
        ${scrolling(say("counts.table"), html`<table class="counts"><thead><tr>${head}</tr></thead><tbody>${rows()}</tbody></table>`)}
        ${counts.length < LAST_N ? html`<div>${control}</div>` : nothing}${page.errors.render()}
      </div>
    </section>`;
  };
}
