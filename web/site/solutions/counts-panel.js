import { html, nothing } from "lit-html";
import { totalsOf } from "../../engine/count/division.js";
import { runPool } from "../../engine/count/pool.js";
import { publishedCount } from "../../published.js";
import { scrolling } from "../../views/blocks.js";
import { startOrStop } from "../../views/buttons.js";
import { grouped } from "../../words/figures.js";
import { linkToView, Panel } from "../page.js";

const LAST_N = 16;

export class CountsPanel extends Panel {
  #counting = this.job();

  /** From N = 1, as far as they have been counted. @returns {{ total: number, fundamental: number }[]} */
  get #counts() {
    this.memory.counts ??= [];
    return this.memory.counts;
  }

  react() {
    this.#counting.start(async (control) => {
      for (let n = this.#counts.length + 1; n <= LAST_N; n++) {
        const { total, fundamental } = totalsOf(await runPool({ n, workers: 1 }, control));
        this.#counts[n - 1] = { total: Number(total), fundamental: Number(fundamental) };
      }
    });
  }

  /** @param {number} n */
  #row(n) {
    const ours = this.#counts[n - 1];
    const published = publishedCount(n);
    const agrees =
      ours?.total === Number(published?.total) && ours?.fundamental === Number(published?.fundamental);
    return html`<tr>
      <th scope="row">${n}</th><td>${ours && grouped(ours.total)}</td><td>${ours && grouped(ours.fundamental)}</td>
      <td>${ours && this.say(agrees ? "counts.agrees" : "counts.differs")}</td>
    </tr>`;
  }

  render() {
    const { say } = this;
    const headings = ["n", "solutions", "counts.fundamental", "counts.published"];
    const table = html`<table class="counts">
      <thead><tr>${headings.map((key) => html`<th scope="col">${say(key)}</th>`)}</tr></thead>
      <tbody>${Array.from({ length: LAST_N }, (_, i) => this.#row(i + 1))}</tbody>
    </table>`;
    const control = startOrStop(
      this.#counting.isRunning,
      [say("count.stop"), () => this.#counting.stop()],
      [say("counts.resume"), () => this.react()],
    );
    return html`<section class="stack">
      <h2>${say("counts")}</h2>
      <p>${say("counts.lead")} <a href=${linkToView("scale")}>${say("counts.further")}</a></p>
      ${scrolling(say("counts.table"), table)}
      ${this.#counts.length < LAST_N ? html`<div>${control}</div>` : nothing}${this.faults.render()}
    </section>`;
  }
}

CountsPanel.define("lab-counts");
