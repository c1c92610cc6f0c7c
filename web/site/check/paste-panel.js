// "Check my output": a text goes in, and out comes how it was understood and what is right in it.

import "./paste-panel.css";
import { html, nothing } from "lit-html";
import { wasm as counterWasm } from "#platform/count";
import { wasm } from "#platform/search";
import { sleep } from "../../base/job.js";
import { createCheckService as createService } from "../../check/service.js";
import CheckWorker from "../../check/worker.js?worker&inline";
import { progressOf } from "../../panels/blocks.js";
import { startOrStop } from "../../panels/buttons.js";
import { copyButton } from "../../panels/copy-button.js";
import { threadOf } from "../../workers/browser.js";
import { Host } from "../../workers/host.js";
import { toTheEnd } from "../../workers/slices.js";
import { Panel } from "../page.js";
import { choicesOf, SWITCHES } from "./paste-choices.js";
import { pasteSource } from "./paste-source.js";
import { summaryOf, verdictsOf } from "./paste-verdicts.js";

/** @import { CheckService, Place } from "../../check/service.js" */

/**
 * A text that has been checked. Its worker holds the boards, and `shown` is the part of them in sight.
 * @typedef {{ host: Host<CheckService>, checker: import("../../workers/host.js").Connection<CheckService>,
 *   summary: import("../../check/report.js").Summary, shown: ReturnType<CheckService["page"]> }} Checked
 */

/** A pause in typing that is taken for its end. */
const TYPING_MS = 400;
const CHECKER = { startThread: threadOf(CheckWorker), createService, wasm, blocked: "blocked" };

const EXAMPLE = `How many queens? 6
Solution 1: [1, 3, 5, 0, 2, 4]
Solution 2: [2, 5, 1, 4, 0, 3]
Solution 3: [3, 0, 4, 1, 2, 5]
3 solutions found.`;

export class PastePanel extends Panel {
  static attributes = {
    n: { defaultValue: "" },
    base: { defaultValue: "" },
    orientation: { defaultValue: "rows" },
    from: { defaultValue: "" },
    ...Object.fromEntries(SWITCHES.map((name) => [name, {}])),
  };
  /** @type {Checked | undefined} */
  checked;
  /** @type {(board: import("../../boards/read/board-list.js").ReadBoard) => void} */
  onOpen = () => {};
  copy = copyButton(this.draw);
  /** Whatever is asked of the checked text. */
  asking = this.job();
  checking = this.job();
  saving = this.job();
  #source = pasteSource(this, EXAMPLE, (isTyped) => this.#check(undefined, isTyped ? TYPING_MS : 0));

  /** @param {() => boolean} hasJustCome into the page, and so goes back to the place that it was at */
  react(hasJustCome) {
    this.#check(hasJustCome() ? this.memory.place : undefined);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#replace(undefined);
  }

  /** @param {Place} changes */
  goTo(changes) {
    const { checked } = this;
    this.memory.place = { ...checked?.shown?.place, ...changes };
    this.asking.start(async ({ signal }) => {
      const shown = await checked?.checker.call("page", this.memory.place);
      if (checked && !signal.aborted) checked.shown = shown;
    });
  }

  /** @param {string} from the given queens, as they are being typed */
  typeGivens(from) {
    this.record({ from });
    this.#check(undefined, TYPING_MS);
  }

  /** @param {Checked | undefined} next */
  #replace(next) {
    this.saving.stop();
    next?.host.hold();
    this.checked?.host.letGo();
    this.checked = next;
  }

  /** @param {Place} [place] */
  #check(place = { format: this.memory.place?.format }, delay = 0) {
    const content = this.#source.content();
    const [n, base] = ["n", "base"].map((name) => (this.text(name).trim() ? this.number(name) : undefined));
    const orientation = /** @type {"rows" | "columns"} */ (this.text("orientation"));
    const switches = Object.fromEntries(SWITCHES.map((name) => [name, this.isOn(name)]));
    const request = { n, base, orientation, from: this.text("from"), ...switches };
    Object.assign(this.memory, { place, isStopped: false });
    this.checking.start(async ({ signal, onProgress }) => {
      if (delay) await sleep(delay, signal);
      if (typeof content === "string" && !/\S/.test(content)) return this.#replace(undefined);
      // Each text gets a worker of its own: its end stops the work, and frees all its memory.
      const host = new Host(CHECKER);
      host.hold();
      signal.addEventListener("abort", () => host.letGo());
      try {
        const checker = await host.connect();
        await checker.call("begin", content, request, await counterWasm());
        // The last result stays until there is something to show instead, so that typing does not flicker.
        await toTheEnd(() => checker.call("advance"), {
          signal,
          onProgress: (progress) => {
            if (progress.isDone) return;
            this.#replace(undefined);
            onProgress(progress);
          },
        });
        const [summary, shown] = [await checker.call("summary"), await checker.call("page", place)];
        if (!signal.aborted) this.#replace({ host, checker, summary, shown });
      } catch (error) {
        if (!signal.aborted) this.#replace(undefined);
        throw error;
      }
    });
  }

  render() {
    const { say, checked, checking, memory } = this;
    const stage = checking.progress && say(`stage.${checking.progress.soFar.stage}`);
    const stop = () => {
      memory.isStopped = true;
      checking.stop();
    };
    const working = html`<div class="row">${startOrStop(say, { isRunning: checking.isRunning, stop }, "paste.again", () => this.#check())}
      ${stage ? html`${progressOf(stage, checking)} ${stage}…` : nothing}</div>`;
    return html`<section class="halves paste" @dragover=${(/** @type {Event} */ event) => event.preventDefault()} @drop=${this.#source.receive}>
      <div class="stack"><div class="lead"><h2>${say("paste")}</h2><p>${say("paste.lead")}</p></div>${this.#source.render()}</div>
      <div class="stack">
        ${choicesOf(this)}
        ${stage || memory.isStopped ? working : nothing}${this.errors.render()}
        <div class="lead paste-summary" role="status">${memory.isStopped ? say("stopped") : checked && summaryOf(this, checked.summary)}</div>
        ${checked?.shown ? verdictsOf(this, checked.summary, checked.shown) : nothing}
      </div>
    </section>`;
  }
}

PastePanel.define("lab-paste");
