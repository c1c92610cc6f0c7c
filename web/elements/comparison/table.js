// <n-queens-table>: tests and time to the first solution, for each algorithm and N.

import { html, nothing } from "lit-html";
import { csvOf } from "../../comparison/csv.js";
import { CLASSICS, needsWork, SEEDS, SIZES } from "../../comparison/table.js";
import { algorithms } from "../../engine/algorithms.js";
import { scrolling } from "../../views/blocks.js";
import { button, startOrStop } from "../../views/buttons.js";
import { checkField } from "../../views/fields.js";
import { download } from "../../views/files.js";
import { duration } from "../../words/figures.js";
import { figure } from "../../words/say.js";
import { filling, Measured, pythonTime } from "./measured.js";

/** @import { Cell } from "../../comparison/table.js" */

export class ComparisonTable extends Measured {
  /** Where a cell's search can be watched, if anywhere. @type {(settings: Record<string, unknown>) => string | undefined} */
  linkTo = () => undefined;

  /** @param {Cell} cell */
  #fieldsOf(cell) {
    const { say } = this;
    const { algorithm, n, published } = cell;
    const { soFar, isDone } = filling.progress ?? {};
    const isUnderWay = soFar?.cell === cell && !isDone;
    /** @type {Cell["result"]} */
    const result = isUnderWay ? soFar : cell.result;
    const { status = "waiting", spread, tests = 0, seconds } = result ?? {};
    const count = isUnderWay ? `${figure(say, tests)}…` : say([`table.${status}`, "{tests}"], { tests });
    const href = result && this.linkTo({ n, algorithm, seed: spread?.medianSeed });
    return html`<td class="tests ${status}"><a href=${href ?? nothing}>${count}</a>
        ${spread ? html`<br /><span class="note">${say("table.spread", spread)}</span>` : nothing}</td>
      <td class="time">${status === "running" ? "> " : ""}${seconds === undefined ? "" : say(duration(seconds))}</td>
      ${CLASSICS.includes(algorithm) ? html`<td class="faint">${pythonTime(published)}</td>` : nothing}`;
  }

  /** @param {Cell[][]} columns */
  #table(columns) {
    const { say } = this;
    const heads = columns.map((cells) => {
      const [{ algorithm: id }] = cells;
      const isPublished = CLASSICS.includes(id);
      const isSlow = isPublished && cells.some((cell) => cell.published === undefined);
      return [
        html`<th scope="colgroup" class="tests" colspan=${isPublished ? 3 : 2}>
          ${say(`${id}.name`)}<br /><span class="note">${say("table.test", { test: say(`${id}.test`) })}</span></th>`,
        html`<th scope="col" class="tests ${isSlow ? "roomy" : ""}">${say("tests")}</th><th scope="col">${say("table.time")}</th>
          ${isPublished ? html`<th scope="col">Python<br /><span class="note">${say("table.published")}</span></th>` : nothing}`,
      ];
    });
    return html`<table>
      <thead><tr><th scope="col" rowspan="2">N</th>${heads.map(([name]) => name)}</tr><tr>${heads.map(([, units]) => units)}</tr></thead>
      <tbody>${SIZES.map((n, row) => html`<tr><th scope="row">${n}</th>${columns.map((cells) => this.#fieldsOf(cells[row]))}</tr>`)}</tbody>
    </table>`;
  }

  /** @param {Cell[][]} columns */
  #chooser(columns) {
    const chosen = columns.map(([{ algorithm }]) => algorithm);
    const boxes = algorithms.map(({ id }) =>
      checkField(this.say(`${id}.name`), chosen.includes(id), (on) =>
        this.change({ algorithms: on ? [...chosen, id] : chosen.filter((other) => other !== id) }),
      ),
    );
    return html`<details>
      <summary>${this.say("table.choose")}</summary>
      <div class="row fields">${boxes}</div>
      <p class="note">${this.say("table.seeds", { seeds: SEEDS })}</p>
    </details>`;
  }

  render() {
    const { say, columns, budgetSeconds } = this;
    const cells = columns.flat();
    const done = cells.filter((cell) => !needsWork(cell, budgetSeconds ?? 0)).length;
    const isFull = done === cells.length;
    const start = () => {
      if (isFull) for (const cell of cells) cell.result = cell.budgetSeconds = undefined;
      this.setStopped(false);
    };
    const job = { isRunning: filling.isRunning && !isFull, stop: () => this.setStopped(true) };
    const saveCsv = () => download("queens-comparison.csv", new Blob([csvOf(cells)], { type: "text/csv" }));
    return html`<div class="stack">
      <div class="row fields">
        ${this.field("budget", say("table.budget"), { fractional: true })}
        ${button(say("table.csv"), saveCsv, { once: true })}
        ${startOrStop(say, job, isFull ? "table.again" : "go-on", start, { disabled: !budgetSeconds || !cells.length })}
        <label class="check filled"><progress max=${cells.length || 1} value=${done}></progress>
          <span class="note">${say("table.filled", { done, all: cells.length })}</span></label>
      </div>
      ${this.#chooser(columns)}${this.faults.render()}${scrolling(say("table"), this.#table(columns))}
    </div>`;
  }
}

ComparisonTable.define("n-queens-table");
