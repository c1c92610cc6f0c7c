// <n-queens-table>: tests and time to find the first solution or all of them, for each algorithm and N.

import { html, nothing } from "lit-html";
import { oneOf } from "../../base/arguments.js";
import { message } from "../../base/message.js";
import { isMeasurable, needsWork, SEEDS } from "../../comparison/table.js";
import { algorithmNamed, isLocal } from "../../engine/algorithms.js";
import { scrolling } from "../../panels/blocks.js";
import { duration } from "../../words/figures.js";
import { wordsIn } from "../base/attributes.js";
import { begun, dueCells } from "./filling.js";
import { Measured, pythonTime } from "./measured.js";

/** @import { Cell } from "../../comparison/table.js" */

const FIELDS = ["tests", "time", "published"];
/** About how wide each column is, in the table's ems. `open` is a column of tests that may say "more than". @type {Record<string, number>} */
const WIDTHS = { n: 3, tests: 9, open: 14.5, time: 6.5, published: 6.5 };
/** The table's font size, as comparison.css has it. */
const TYPE_SIZE = 0.88;
/** What fits across a page in those units, with the smaller type and the wrapping that print has. */
const PAPER_WIDTH = 86;

/** Whether a time limit may cut one of them short. @param {Cell[]} cells */
const isOpenEnded = (cells) => cells.some(({ published }) => published === undefined);

export class ComparisonTable extends Measured {
  /** @type {typeof Measured.attributes} */
  static attributes = { ...Measured.attributes, show: { defaultValue: FIELDS.join(" ") } };
  /** Where a cell's search can be watched, if anywhere. @type {(settings: Record<string, unknown>) => string | undefined} */
  linkTo = () => undefined;
  #shown = FIELDS;
  #isPrinting = false;
  /** @type {(() => void) | undefined} */
  #stopFitting;

  connectedCallback() {
    super.connectedCallback();
    const listening = new AbortController();
    for (const type of ["beforeprint", "afterprint"]) {
      const note = () => {
        this.#isPrinting = type === "beforeprint";
        this.draw();
      };
      this.ownerDocument.defaultView?.addEventListener(type, note, { signal: listening.signal });
    }
    const resizes = new ResizeObserver(() => this.draw(true));
    if (!this.isCompact) resizes.observe(this);
    this.#stopFitting = () => {
      listening.abort();
      resizes.disconnect();
    };
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#stopFitting?.();
  }

  /** @param {(...names: string[]) => boolean} hasChanged */
  react(hasChanged) {
    const name = message("name.word", { name: "show" });
    const words = wordsIn(this.text("show"));
    const read = () => (words.length > 0 ? words : [""]).map((word) => oneOf(name, word, FIELDS));
    this.#shown = this.errors.attempt("show", read) ?? FIELDS;
    super.react(hasChanged);
  }

  /** Those that one algorithm has. @param {Cell[]} cells */
  #fieldsOf(cells) {
    const isPublished = cells.some(({ published }) => published !== undefined) || this.#shown.length === 1;
    return FIELDS.filter((field) => this.#shown.includes(field) && (field !== "published" || isPublished));
  }

  get wanted() {
    return this.#shown.some((field) => field !== "published") ? super.wanted : [];
  }

  /** One entry for the whole column of an algorithm. @param {string[]} fields */
  #unable(fields) {
    return html`<td class="first unable" colspan=${fields.length} rowspan=${this.boardSizes.length}>${this.say("table.unable")}</td>`;
  }

  get caption() {
    return this.say(this.findsAll ? "table.all" : "table");
  }

  /** @param {Cell} cell @param {string[]} fields @param {Set<Cell>} due those that are being measured */
  #entries(cell, fields, due) {
    const { say } = this;
    const { algorithm, n, find, published } = cell;
    if (!isMeasurable(cell)) return n === this.boardSizes[0] ? this.#unable(fields) : nothing;
    const work = due.has(cell) ? begun.get(cell) : undefined;
    const ask = this.askButton(cell);
    /** After a reload a search starts again, and is behind its cell for a while. @type {Cell["result"]} */
    const result = cell.result?.spread ? cell.result : (work?.soFar ?? cell.result);
    const { status = "waiting", spread, tests = 0, seconds } = result ?? {};
    const count = say([`table.${status}`, "{tests}"], { tests });
    const href = result && this.linkTo({ n, algorithm, find, seed: spread?.medianSeed });
    const time = seconds === undefined ? "" : `${status === "running" ? "> " : ""}${say(duration(seconds))}`;
    const runs = needsWork(cell, this.budgetSeconds) ? "table.spread.unfinished" : "table.spread";
    /** @type {Record<string, unknown>} */
    const contents = {
      tests: html`<a href=${href ?? nothing}>${count}${work ? html`<span class="control">…</span>` : nothing}</a>${
        isLocal(algorithmNamed(algorithm))
          ? html`<br /><span class="note">${spread ? say(runs, { ...spread, seeds: SEEDS }) : "\u00a0"}</span>`
          : nothing
      }`,
      time: time || (fields[0] === "time" ? say("table.waiting") : ""),
      published: published === undefined ? "" : say(pythonTime(published)),
    };
    return fields.map(
      (field, i) =>
        html`<td class="${field} ${i ? "" : `first ${status}`}">${i || !ask ? nothing : html`<span class="ask control">${ask}</span>`}${contents[field]}</td> `,
    );
  }

  /** In the units of WIDTHS. In an article a wide table scrolls, so that the text after it never moves. */
  get #room() {
    if (this.#isPrinting) return PAPER_WIDTH;
    return this.isCompact
      ? Infinity
      : this.clientWidth / (TYPE_SIZE * Number.parseFloat(getComputedStyle(this).fontSize));
  }

  /** The algorithms' columns, divided into as few tables as fit the room. */
  #groups() {
    const room = this.#room - WIDTHS.n;
    /** @type {Cell[][][]} */
    const groups = [];
    let used = 0;
    for (const cells of this.columns) {
      const width = this.#fieldsOf(cells).reduce(
        (sum, field) => sum + WIDTHS[field === "tests" && isOpenEnded(cells) ? "open" : field],
        0,
      );
      if (groups.length === 0 || used + width > room) {
        groups.push([]);
        used = 0;
      }
      groups[groups.length - 1].push(cells);
      used += width;
    }
    return groups;
  }

  /** @param {Cell[][]} columns */
  #table(columns) {
    const { say } = this;
    const due = new Set(this.mayWork ? dueCells(this) : []);
    const fields = columns.map((cells) => this.#fieldsOf(cells));
    const names = columns.map(
      ([{ algorithm: id }], i) => html`<th scope="colgroup" class="first" colspan=${fields[i].length}>
        ${say(`${id}.name`)}${fields[i][0] === "tests" ? html`<br /><span class="note">${say("table.test", { test: say(`${id}.test`) })}</span>` : nothing}</th>`,
    );
    /** @type {Record<string, unknown>} */
    const headings = {
      tests: say("tests"),
      time: say("table.time"),
      published: html`${say("code.python")}<br /><span class="note">${say("table.published")}</span>`,
    };
    const units = columns.map((cells, i) => {
      const isRoomy = this.hasBudget && isOpenEnded(cells);
      return fields[i].map(
        (field, k) =>
          html`<th scope="col" class="${field} ${k ? "" : "first"} ${isRoomy && !k ? "roomy" : ""}">${headings[field]}</th>`,
      );
    });
    return html`<table class=${this.isCompact ? "compact" : ""}>
      ${this.isCompact && this.findsAll ? html`<caption>${this.caption}</caption>` : nothing}
      <thead><tr><th scope="col" rowspan="2">${say("n")}</th>${names}</tr><tr>${units}</tr></thead>
      <tbody>${this.boardSizes.map(
        (n, row) =>
          html`<tr><th scope="row">${n}</th>${columns.map((cells, i) => this.#entries(cells[row], fields[i], due))}</tr>`,
      )}</tbody>
    </table>`;
  }

  render() {
    const tables = this.#groups().map((columns, i) =>
      scrolling(i ? `${this.caption} (${i + 1})` : this.caption, this.#table(columns)),
    );
    return html`<div class="stack">${this.toolbar()}${this.errors.render()}${tables}
      ${this.#shown.includes("published") ? this.credit() : nothing}</div>`;
  }
}

ComparisonTable.define("n-queens-table");
