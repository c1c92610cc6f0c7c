// "Check my solver": a text goes in, and out comes how it was understood and what is right in it.

import "./paste-panel.css";
import { html, nothing } from "lit-html";
import { wasm } from "#platform/search";
import { sleep } from "../../base/job.js";
import { numberFrom } from "../../base/numbers.js";
import { MAX_ALL_N } from "../../check/census.js";
import { createCheckService } from "../../check/service.js";
import CheckWorker from "../../check/worker.js?worker&inline";
import { progressOf } from "../../views/blocks.js";
import { startOrStop } from "../../views/buttons.js";
import { checkField, optionsOf } from "../../views/fields.js";
import { threadOf } from "../../workers/browser.js";
import { Host } from "../../workers/host.js";
import { toTheEnd } from "../../workers/slices.js";
import { Panel } from "../page.js";
import { PasteSource } from "./paste-source.js";
import { summaryOf, Verdicts } from "./paste-verdicts.js";

/** @import { Request } from "../../check/report.js" */

/** A pause in typing that is taken for its end. */
const TYPING_MS = 400;

const CHECKER = {
  startThread: threadOf(CheckWorker),
  createService: createCheckService,
  wasm,
  blocked: "blocked",
};

export class PastePanel extends Panel {
  static attributes = { n: { preset: "" }, base: { preset: "" }, orientation: { preset: "rows" }, all: {} };
  /** Its worker holds the boards. @type {{ host: Host<any>, verdicts: Verdicts } | undefined} */
  #result;
  #checked = Promise.resolve();
  #isStopped = false;
  #checking = this.job();
  #source = new PasteSource(this, (isTyped) => {
    this.memory.place = undefined;
    this.#check(isTyped ? TYPING_MS : 0);
  });
  #onOpen;

  /** @param {(board: import("../../boards/read/board-list.js").ReadBoard) => void} onOpen */
  constructor(onOpen) {
    super();
    this.#onOpen = onOpen;
  }

  /** @param {() => boolean} hasJustCome into the page */
  react(hasJustCome) {
    if (!hasJustCome()) this.memory.place = undefined;
    this.#check();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#replaceResult(undefined);
  }

  /** The verdicts on what is in the fields now, which may still be being checked. */
  async latest() {
    await this.#checked;
    return this.#result?.verdicts;
  }

  /** @param {{ host: Host<any>, verdicts: Verdicts } | undefined} next */
  #replaceResult(next) {
    next?.host.hold();
    this.#result?.host.letGo();
    this.#result = next;
  }

  #check(delay = 0) {
    const { content } = this.#source;
    const [n, base] = ["n", "base"].map((name) =>
      this.text(name).trim() ? numberFrom(this.text(name)) : undefined,
    );
    const request = /** @type {Request} */ ({
      n,
      base,
      orientation: this.text("orientation"),
      all: this.hasAttribute("all"),
    });
    this.#isStopped = false;
    this.#checked = this.#checking.start(async ({ signal, onProgress }) => {
      if (delay) await sleep(delay, signal);
      if (typeof content === "string" && !/\S/.test(content)) return this.#replaceResult(undefined);
      // Each text gets a worker of its own: its end stops the work, and frees all its memory.
      const host = new Host(CHECKER);
      host.hold();
      signal.addEventListener("abort", () => host.letGo());
      try {
        const checker = await host.connect();
        await checker.call("begin", content, request);
        await toTheEnd(() => checker.call("advance"), {
          signal,
          // The last result stays until there is something to show instead, so that typing does not flicker.
          onProgress: (progress) =>
            progress.isDone || (this.#replaceResult(undefined) ?? onProgress(progress)),
        });
        const verdicts = new Verdicts(this, checker, await checker.call("summary"), this.#onOpen);
        await verdicts.load(signal);
        this.#replaceResult({ host, verdicts });
      } catch (error) {
        if (!signal.aborted) this.#replaceResult(undefined);
        throw error;
      }
    });
  }

  render() {
    const { say } = this;
    const { verdicts } = this.#result ?? {};
    const stage = this.#checking.progress && say(`stage.${this.#checking.progress.soFar.stage}`);
    const stop = () => {
      this.#isStopped = true;
      this.#checking.stop();
    };
    /** @param {string} name @param {string[]} values */
    const menu = (name, values) =>
      this.menu(
        name,
        say(`paste.${name}`),
        optionsOf(
          values.map((value) => [value, say([`paste.${name}.${value}`, value])]),
          this.text(name),
        ),
      );
    const working = html`<div class="row">${startOrStop(!this.#isStopped, [say("stop"), stop], [say("paste.again"), () => this.#check()])}
      ${stage ? html`${progressOf(stage, this.#checking)} ${stage}…` : nothing}</div>`;
    return html`<section class="stack paste" @dragover=${(/** @type {Event} */ event) => event.preventDefault()} @drop=${this.#source.receive}>
      <h2>${say("paste")}</h2>
      <p>${say("paste.lead")}</p>
      ${this.#source.render()}
      <div class="row fields" role="group" aria-label=${say("paste.how")}>
        ${this.field("n", say("paste.n"))}${menu("base", ["", "0", "1"])}${menu("orientation", ["rows", "columns"])}
      </div>
      ${checkField(say("paste.all", { most: MAX_ALL_N }), this.hasAttribute("all"), (all) => this.change({ all }))}
      ${stage || this.#isStopped ? working : nothing}${this.faults.render()}
      <div class="lead paste-summary" role="status">${this.#isStopped ? say("stopped") : verdicts && summaryOf(say, verdicts.summary)}</div>
      ${verdicts?.render()}
    </section>`;
  }
}

PastePanel.define("lab-paste");
