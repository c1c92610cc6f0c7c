// What the table and the charts have in common: the cells that they want, and one job that fills them.

import { Job } from "../../base/job.js";
import { budgetFrom, CLASSICS, cellsOf, DEFAULT_BUDGET_SECONDS, fillCells } from "../../comparison/table.js";
import { algorithmNamed, algorithms } from "../../engine/algorithms.js";
import { wordsIn } from "../base/attributes.js";
import { Widget } from "../base/widget.js";
import css from "./comparison.css?inline";

/** @import { Cell } from "../../comparison/table.js" */

/** Those in the page whose attributes make sense, each with its budget in seconds. @type {Map<Measured, number>} */
const wanting = new Map();

/** One measurement at a time: two would slow each other. */
export const filling = new Job({
  onChange(isProgress) {
    for (const tag of wanting.keys()) tag.draw(isProgress);
  },
  onError: (error) => [...wanting.keys()][0]?.fail(error),
});

const fill = () =>
  filling.start(async (control) => {
    for (const [tag, budgetSeconds] of wanting) {
      tag.faults.clear("run");
      if (tag.memory.stoppedAt !== tag.wish)
        await fillCells(tag.columns.flat(), { budgetSeconds, ...control });
    }
  });

/** As it was published. @param {number | undefined} seconds */
export function pythonTime(seconds) {
  if (seconds === undefined) return "";
  return seconds === 0 ? "< 0.01 s" : `${seconds.toLocaleString("en-US", { minimumFractionDigits: 2 })} s`;
}

/** Tags that share a memory share their results. */
export class Measured extends Widget {
  static styles = Widget.styles + css;
  /** @type {typeof Widget.attributes} */
  static attributes = {
    algorithms: { preset: CLASSICS.join(" "), isMilestone: true },
    budget: { preset: String(DEFAULT_BUDGET_SECONDS), isMilestone: true },
  };

  /** None while an attribute is wrong. */
  get budgetSeconds() {
    return wanting.get(this);
  }

  /** What it asks to have measured. A stop holds until that changes. */
  get wish() {
    return `${this.text("algorithms")} ${this.text("budget")}`;
  }

  /** One for each algorithm. @returns {Cell[][]} */
  get columns() {
    const ids = wordsIn(this.text("algorithms"));
    const chosen = algorithms.filter(({ id }) => ids.includes(id));
    this.memory.cells ??= {};
    for (const { id } of chosen) this.memory.cells[id] ??= cellsOf(id);
    return chosen.map(({ id }) => this.memory.cells[id]);
  }

  /** @param {boolean} isStopped */
  setStopped(isStopped) {
    this.memory.stoppedAt = isStopped ? this.wish : undefined;
    fill();
  }

  react() {
    wanting.delete(this);
    try {
      wordsIn(this.text("algorithms")).forEach(algorithmNamed);
      wanting.set(this, budgetFrom(this.text("budget")));
    } finally {
      fill();
    }
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    wanting.delete(this);
    fill();
  }
}
