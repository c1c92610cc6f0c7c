// Compare's controls: what is measured, and how far the measuring has got.

import { html } from "lit-html";
import { csvOf } from "../../comparison/csv.js";
import { budgetFrom, isMeasurable, needsWork, SEEDS } from "../../comparison/table.js";
import { itemsIn } from "../../elements/base/attributes.js";
import { forget } from "../../elements/comparison/filling.js";
import { FINDS } from "../../engine/task.js";
import { GROUPS } from "../../panels/algorithm-menu.js";
import { button, startOrStop } from "../../panels/buttons.js";
import { checkField, textField } from "../../panels/fields.js";
import { download } from "../../panels/files.js";
import { embedButton } from "../figure/embed-button.js";
import { siteSay } from "../page.js";

/** @import { Measured } from "../../elements/comparison/measured.js" */

/** @param {Measured} table */
function chooser(table) {
  const { say } = table;
  const all = GROUPS.flatMap(({ ids }) => ids);
  const chosen = itemsIn(table.text("algorithms"));
  /** @param {string} id */
  const box = (id) =>
    checkField(say(`${id}.name`), chosen.includes(id), (on) =>
      table.change({ algorithms: all.filter((other) => (other === id ? on : chosen.includes(other))) }),
    );
  const groups = GROUPS.map(
    ({ heading, ids }) => html`<fieldset><legend>${say(heading)}</legend>${ids.map(box)}</fieldset>`,
  );
  return html`<details>
    <summary>${say("table.choose")}</summary>
    <div class="groups">${groups}</div>
    <p class="note">${say("table.seeds", { seeds: SEEDS })}</p>
  </details>`;
}

/** What the charts and the table both show. @param {Measured} table */
export function comparisonSettings(table) {
  const { say } = table;
  const label = siteSay("compare.sizes");
  const sizes = textField(label, table.text("sizes"), table.errors.blames("sizes", label), (text) =>
    table.change({ sizes: text }),
  );
  return html`<div class="row fields control compared">${table.menu("find", say("find"), FINDS)}${sizes}${chooser(table)}</div>`;
}

/** @param {Measured} table */
export function tableSettings(table) {
  const { say } = table;
  const cells = table.columns.flat().filter(isMeasurable);
  const done = cells.filter((cell) => !needsWork(cell, table.budgetSeconds)).length;
  const isFull = done === cells.length;
  const start = () => {
    if (isFull) cells.forEach(forget);
    table.setStopped(false);
  };
  const job = { isRunning: table.hasWork, stop: () => table.setStopped(true) };
  /** A mistyped limit leaves the table and the charts where they are. @param {string} budget */
  const setBudget = (budget) => {
    budgetFrom(budget);
    table.change({ budget });
  };
  const saveCsv = () =>
    download(
      "queens-comparison.csv",
      new Blob([csvOf(table.columns.flat(), table.budgetSeconds)], { type: "text/csv" }),
    );
  return html`<div class="row fields control">
      ${table.field("budget", say("table.budget"), { fractional: true, onChange: setBudget })}
      ${button(say("table.csv"), saveCsv, { once: true })}${embedButton(table)}
      ${startOrStop(say, job, isFull ? "table.again" : "go-on", start, { disabled: cells.length === 0 })}
      <label class="check filled"><progress max=${cells.length || 1} value=${done}></progress>
        <span class="note">${say("table.filled", { done, all: cells.length })}</span></label>
    </div>`;
}
