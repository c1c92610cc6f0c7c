// A program in any language, by the boards that it prints.

import { html, nothing } from "lit-html";
import { message } from "../../base/message.js";
import { progressOf } from "../../panels/blocks.js";
import { startOrStop } from "../../panels/buttons.js";
import { checkField } from "../../panels/fields.js";
import { pasteSource } from "../check/paste-source.js";
import { PRINT_LINES } from "./print-lines.js";
import { RunPanel } from "./run-panel.js";

const EXAMPLE = ["", "0", "0, 2", "0, 2, 1", "0, 2, 1, 3"].map((columns) => `[${columns}]`).join("\n");

export class BoardsPanel extends RunPanel {
  static attributes = { n: { defaultValue: "" }, all: {} };
  #source = pasteSource(this, EXAMPLE, () => this.draw());

  #play() {
    const settings = { n: this.text("n").trim() ? this.number("n") : undefined, all: this.isOn("all") };
    this.work.start(async ({ signal, onProgress }) => {
      await this.#source.opened();
      onProgress({ soFar: message("run.judging"), isDone: false });
      this.present(undefined);
      this.present(await this.examiner(signal)("boards", this.#source.content(), settings));
    });
  }

  render() {
    const { say, work } = this;
    const lines = Object.entries(PRINT_LINES).map(
      ([
        language,
        [list, grid],
      ]) => html`<details ?open=${language === "JavaScript"} name="language"><summary>${language}</summary>
        <p class="note">${say("boards.list")}</p><pre class="line">${list}</pre>
        <p class="note">${say("boards.grid")}</p><pre class="line">${grid}</pre></details>`,
    );
    return html`<div class="halves paste boards" @dragover=${(/** @type {Event} */ event) => event.preventDefault()} @drop=${this.#source.receive}>
      <div class="stack advice"><p>${say("boards.lead")}</p><div>${lines}</div></div>
      <div class="stack source">${this.#source.render()}
        <div class="row fields">
          ${startOrStop(say, work, "boards.play", () => this.#play(), { primary: true })}
          ${this.field("n", say("paste.n"))}${checkField(say("program.all"), this.isOn("all"), (all) => this.change({ all }))}
          ${this.openButton()}
        </div>
        ${work.isRunning ? html`<div class="row">${progressOf(say("run.judging"), work)}${say("run.judging")}</div>` : nothing}
        ${this.errors.render()}
      </div>
      ${this.result()}
    </div>`;
  }
}

BoardsPanel.define("lab-boards");
