// <n-queens-gallery>: every solution of one board, a page at a time, to look at or to take away.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { oneOf, wholeNumber } from "../../base/arguments.js";
import { fault, message } from "../../base/message.js";
import { formatBoard } from "../../boards/format.js";
import { totalsOf } from "../../engine/count/division.js";
import { runPool } from "../../engine/count/pool.js";
import { searchHost } from "../../engine/remote-run.js";
import { pager, progressOf } from "../../views/blocks.js";
import { button, startOrStop } from "../../views/buttons.js";
import { copy, download, textFile } from "../../views/files.js";
import { Widget } from "../base/widget.js";
import { cards, PAGE_SIZE } from "./cards.js";
import css from "./gallery.css?inline";
import { keepInSight, showFirstCard } from "./scroll.js";
import { Shelf } from "./shelf.js";

/** @typedef {import("../../base/job.js").Control<unknown>} Control */

export const MAX_N = 14;
const KINDS = ["all", "fundamental"];
const FORMATS = ["list", "rows"];
/** More than this stalls the page on its way to the clipboard, and then the editor that it is pasted in. */
const MAX_COPY_BYTES = 20e6;

export class Gallery extends Widget {
  static styles = Widget.styles + css;
  static attributes = {
    n: { preset: "8", isNumber: true, isMilestone: true },
    kind: { preset: "all", isMilestone: true },
    page: { preset: "1", isNumber: true },
  };
  /** Once they are counted. @type {{ n: number, total: bigint, fundamental: bigint } | undefined} */
  totals;
  /** @type {Shelf | undefined} */
  #shelf;
  #isCopied = false;
  /** Due once the reader's last choice is drawn. @type {(() => void) | undefined} */
  #scroll;
  #listing = this.job();
  #opening = this.job();
  #writing = this.job();

  /** @param {(...names: string[]) => boolean} hasChanged */
  react(hasChanged) {
    if (this.#shelf && !hasChanged("n", "kind")) return;
    this.#shelf = this.totals = undefined;
    for (const job of [this.#listing, this.#opening]) job.stop();
    this.#stopWriting();
    const n = wholeNumber("n", this.number("n"), 1, MAX_N, message("for.gallery"));
    this.#shelf = new Shelf(n, oneOf("kind", this.text("kind"), KINDS) === "fundamental");
    this.#list(this.#shelf);
  }

  /** @param {Shelf} shelf */
  #list(shelf) {
    this.#listing.start(async (control) => {
      this.totals = { n: shelf.n, ...totalsOf(await runPool({ n: shelf.n, workers: 1 }, control)) };
      await shelf.fill(control);
    });
  }

  #stopWriting() {
    this.#isCopied = false;
    this.#writing.stop();
  }

  /** It does not depend on the listing, which may have been stopped. @param {Shelf} shown @param {Control} control */
  async #file(shown, control, maxBytes = Infinity) {
    const format = this.memory.format ?? "list";
    this.#isCopied = false;
    const shelf = shown.isComplete ? shown : await new Shelf(shown.n, shown.fundamental).fill(control);
    /** @param {number} index */
    const entry = (index) =>
      `${format === "rows" && index > 0 ? "\n" : ""}${formatBoard({ columns: shelf.at(index) }, format)}\n`;
    if (shelf.count && entry(0).length * shelf.count > maxBytes)
      throw fault("gallery.large", { most: maxBytes / 1e6 });
    /** @type {(from: number, to: number) => string} */
    const entries = (from, to) => Array.from({ length: to - from }, (_, i) => entry(from + i)).join("");
    return textFile(shelf.count, entries, control);
  }

  /** @param {Shelf} shelf */
  #exports(shelf) {
    const { say, memory } = this;
    const look = { disabled: shelf.capacity === 0, once: true };
    const name = `queens-${shelf.n}${shelf.fundamental ? "-fundamental" : ""}.txt`;
    const save = () =>
      this.#writing.start(async (control) => download(name, await this.#file(shelf, control)));
    const copyAll = () =>
      this.#writing.start(async (control) => {
        await copy(this.#file(shelf, control, MAX_COPY_BYTES));
        this.#isCopied = true;
      });
    /** @param {string} format */
    const onChange = (format) => {
      memory.format = format;
      this.#stopWriting();
    };
    return html`${this.menu("gallery", say("gallery.format"), FORMATS, { value: memory.format ?? "list", onChange })}
      ${button(say("code.copy"), copyAll, look)}${button(say("download"), save, look)}`;
  }

  /** What is under way, and how to stop it. There is room for one thing, and a file comes first. @param {Shelf} shelf */
  #work(shelf) {
    const { say } = this;
    if (this.#writing.isRunning)
      return html`${button(say("gallery.stop"), () => this.#stopWriting())}${progressOf(say("gallery.written"), this.#writing)}`;
    if (shelf.isComplete) return nothing;
    return html`${startOrStop(say, this.#listing, "gallery.again", () => this.#list(shelf))}
      <span class="note">${say("gallery.found", { count: shelf.count })}</span>`;
  }

  /** @param {Shelf} shelf @param {number} pages */
  #pages(shelf, pages) {
    const { say, memory } = this;
    const board = `${shelf.n} ${shelf.fundamental}`;
    const opened = memory.opened?.board === board ? memory.opened : undefined;
    /** @param {number} index @param {Element} card */
    const toggle = (index, card) =>
      this.#opening.start(async ({ signal }) => {
        const images = await searchHost.call("images", shelf.at(index));
        signal.throwIfAborted();
        this.#scroll = keepInSight(card);
        memory.opened =
          opened?.index === index ? undefined : { board, index, images: images.map((image) => [...image]) };
      });
    const page = this.faults.attempt("page", () => wholeNumber("page", this.number("page"), 1, pages)) ?? 1;
    /** @param {string} to */
    const turnTo = (to) => {
      this.#scroll = () => showFirstCard(/** @type {ShadowRoot} */ (this.shadowRoot));
      this.change({ page: to });
    };
    const controls = html`<div class="row fields pager">${pager(this, page, pages, turnTo, this.text("page"))}
      <input type="range" aria-label=${say("page")} min="1" max=${pages} .value=${live(String(page))}
        @input=${(/** @type {import("../../views/fields.js").FieldEvent} */ event) => turnTo(event.target.value)} />
    </div>`;
    return html`<div class="panel pages">
      ${pages > 1 ? controls : nothing}${this.faults.render()}${cards(say, shelf, page, opened, toggle)}
    </div>`;
  }

  painted() {
    this.#scroll?.();
    this.#scroll = undefined;
  }

  render() {
    const { say } = this;
    const shelf = this.#shelf;
    const pages = Math.ceil((shelf?.capacity ?? 0) / PAGE_SIZE);
    if (!pages) this.faults.clear("page");
    return html`<div class="stack">
      <div class="row fields">
        ${this.field("n", say("n"), { onChange: (n) => this.change({ n, page: null }) })}
        ${this.menu("kind", say("show"), KINDS, { onChange: (kind) => this.change({ kind, page: null }) })}
        ${shelf ? this.#exports(shelf) : nothing}
        <div class="row work">${shelf ? this.#work(shelf) : nothing}
          <span role="status">${this.#isCopied ? say("code.copied") : ""}</span></div>
      </div>
      ${shelf && pages ? this.#pages(shelf, pages) : this.faults.render()}
    </div>`;
  }
}

Gallery.define("n-queens-gallery");
