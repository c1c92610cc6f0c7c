// What stands above the gallery: its settings, and ways to copy or download its solutions.

import { html, nothing } from "lit-html";
import { makeError } from "../../base/message.js";
import { formatBoard } from "../../boards/format.js";
import { KINDS } from "../../elements/gallery/index.js";
import { SolutionList } from "../../elements/gallery/solution-list.js";
import { squaresWithin } from "../../elements/n-queens/attributes.js";
import { solutionBatches } from "../../engine/solutions.js";
import { progressOf } from "../../panels/blocks.js";
import { button, startOrStop } from "../../panels/buttons.js";
import { copy, download, textFile } from "../../panels/files.js";
import { embedButton } from "../figure/embed-button.js";
import { siteSay } from "../page.js";

const FORMATS = ["list", "rows"];
/** More than this stalls the page on its way to the clipboard, and then the editor that it is pasted in. */
const MAX_COPY_BYTES = 20e6;

export class GalleryTools {
  #gallery;
  #writing;
  #isCopied = false;

  /** @param {import("../../elements/gallery/index.js").Gallery} gallery */
  constructor(gallery) {
    this.#gallery = gallery;
    this.#writing = gallery.job();
  }

  stopWriting() {
    this.#isCopied = false;
    this.#writing.stop();
  }

  /**
   * It does not depend on the listing, which may have been stopped.
   * @param {SolutionList} shown @param {import("../../base/job.js").Control<unknown>} control
   */
  async #file(shown, control, maxBytes = Infinity) {
    const format = this.#gallery.memory.format ?? "list";
    this.#isCopied = false;
    const list = shown.isComplete
      ? shown
      : await new SolutionList(shown.problem).fill(solutionBatches(shown.problem, control));
    /** @param {number} index */
    const entry = (index) =>
      `${format === "rows" && index > 0 ? "\n" : ""}${formatBoard({ columns: list.at(index) }, format)}\n`;
    if (list.count && entry(0).length * list.count > maxBytes)
      throw makeError("gallery.large", { most: maxBytes / 1e6 });
    /** @type {(from: number, to: number) => string} */
    const entries = (from, to) => Array.from({ length: to - from }, (_, i) => entry(from + i)).join("");
    return textFile(list.count, entries, control);
  }

  /** @param {SolutionList} list */
  #exports(list) {
    const { say, memory } = this.#gallery;
    const look = { disabled: list.capacity === 0, once: true };
    const name = `queens-${list.problem.n}${list.problem.fundamental ? "-fundamental" : ""}.txt`;
    const save = () =>
      this.#writing.start(async (control) => download(name, await this.#file(list, control)));
    const copyAll = () =>
      this.#writing.start(async (control) => {
        await copy(this.#file(list, control, MAX_COPY_BYTES));
        this.#isCopied = true;
      });
    /** @param {string} format */
    const onChange = (format) => {
      memory.format = format;
      this.stopWriting();
    };
    return html`${this.#gallery.menu("gallery", say("gallery.format"), FORMATS, { value: memory.format ?? "list", onChange })}
      ${button(say("code.copy"), copyAll, look)}${button(say("download"), save, look)}`;
  }

  /** What is under way, and how to stop it. There is room for one thing, and a file comes first. @param {SolutionList} list */
  #work(list) {
    const { say, listing } = this.#gallery;
    if (this.#writing.isRunning)
      return html`${button(say("gallery.stop"), () => this.stopWriting())}${progressOf(say("gallery.written"), this.#writing)}`;
    if (list.isComplete) return nothing;
    return html`${startOrStop(say, listing, "gallery.again", () => this.#gallery.fill(list))}
      <span class="note">${say("gallery.found", { count: list.count })}</span>`;
  }

  /** The given squares that still fit stay on the board, and a mistyped size removes none. @param {string} n */
  #resize(n) {
    const gallery = this.#gallery;
    const size = /^[1-9]\d*$/.test(n) ? Number(n) : Infinity;
    const [queens, blocked] = ["queens", "blocked"].map((name) => squaresWithin(size, gallery.text(name)));
    gallery.change({ n, queens, blocked, page: null });
  }

  render = () => {
    const gallery = this.#gallery;
    const { say, list } = gallery;
    const clear = () => gallery.change({ queens: null, blocked: null, page: null });
    return html`<div class="row fields control">
      ${gallery.field("n", say("n"), { onChange: (n) => this.#resize(n) })}
      ${gallery.menu("kind", siteSay("solutions.kind"), KINDS, { onChange: (kind) => gallery.change({ kind, page: null }) })}
      ${gallery.text("queens") + gallery.text("blocked") ? button(say("clearGivens"), clear) : nothing}
      ${list ? [this.#exports(list), embedButton(gallery)] : nothing}
      <div class="row work">${list ? this.#work(list) : nothing}
        <span role="status">${this.#isCopied ? say("code.copied") : ""}</span></div>
    </div>`;
  };
}
