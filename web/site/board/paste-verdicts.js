// The verdict on each board, a page at a time, with one board shown.

import { html, nothing } from "lit-html";
import { wholeNumber } from "../../base/arguments.js";
import { Job } from "../../base/job.js";
import { numberFrom } from "../../base/numbers.js";
import { findingOf, headline, shortfallsOf } from "../../check/findings.js";
import { PAGE_SIZE } from "../../check/service.js";
import { pager } from "../../views/blocks.js";
import { CopyButton } from "../../views/copy-button.js";
import { checkField, errorNote } from "../../views/fields.js";
import { shownBoard } from "./paste-board.js";

/** @import { Judgement, Summary } from "../../check/report.js" */
/** @import { CheckService, Place } from "../../check/service.js" */

/** @param {boolean} isRight */
const tick = (isRight) =>
  html`<span class=${isRight ? "is-right" : "is-wrong"} aria-hidden="true">${isRight ? "✓" : "✗"}</span>`;

/** @param {import("../../words/say.js").Say} say @param {Summary} summary */
export const summaryOf = (say, summary) =>
  html`<p class="paste-headline">${tick(summary.ok)} ${say(headline(summary))}</p>
    <p class="paste-reading">${say("reading", summary)}</p>
    ${(summary.all ? shortfallsOf(summary.all) : []).map(
      ({ text, examples }) =>
        html`<p>${say(text)}</p>${examples ? html`<ul>${examples.map((example) => html`<li>${say(example)}</li>`)}</ul>` : nothing}`,
    )}`;

export class Verdicts {
  /** @type {ReturnType<CheckService["page"]> | undefined} */
  shown;
  job = new Job(() => this.panel.draw());
  copyButton = new CopyButton(() => this.panel.draw());

  /**
   * @param {import("./paste-panel.js").PastePanel} panel
   * @param {import("../../workers/host.js").Connection<CheckService>} checker @param {Summary} summary
   * @param {(board: import("../../boards/read/board-list.js").ReadBoard) => void} onOpen
   */
  constructor(panel, checker, summary, onOpen) {
    this.panel = panel;
    this.checker = checker;
    this.summary = summary;
    this.onOpen = onOpen;
  }

  /** @returns {Place} */
  get place() {
    const { boardCount, wrongCount } = this.summary;
    const { place, format = "list" } = this.panel.memory;
    return { onlyWrong: wrongCount > 0 && boardCount > PAGE_SIZE, page: 1, ...place, format };
  }

  /** @param {AbortSignal} signal */
  async load(signal) {
    const shown = this.summary.boardCount > 0 ? await this.checker.call("page", this.place) : undefined;
    signal.throwIfAborted();
    this.shown = shown;
  }

  /** @param {Partial<Place>} place */
  goTo(place) {
    this.panel.memory.place = { ...this.place, ...place };
    this.job.start(({ signal }) => this.load(signal));
  }

  /** @param {Judgement} judgement */
  #item(judgement) {
    const { say } = this.panel;
    const { index, line, isRight } = judgement;
    const values = { number: index + 1, line: String(line), finding: findingOf(judgement, this.summary) };
    return html`<li><button type="button" aria-current=${this.shown?.judgement.index === index} @click=${() => this.goTo({ index })}
      >${tick(isRight)} <span><b>${say("paste.board", values)}</b>${say("paste.line", values)}</span></button></li>`;
  }

  render() {
    const { panel, shown, job } = this;
    const { boardCount, wrongCount } = this.summary;
    const { onlyWrong, page } = this.place;
    if (!shown) return nothing;
    const pages = Math.ceil((onlyWrong ? wrongCount : boardCount) / PAGE_SIZE);
    /** @param {string} text */
    const turnTo = (text) =>
      this.goTo({ page: wholeNumber("page", numberFrom(text), 1, pages), index: undefined });
    const filter = checkField(panel.say("paste.wrong"), onlyWrong, (on) =>
      this.goTo({ onlyWrong: on, page: 1, index: undefined }),
    );
    const list = html`<div class="stack">
      ${wrongCount > 0 && wrongCount < boardCount ? filter : nothing}
      ${pages > 1 ? html`<div class="row fields">${pager(panel, page, pages, turnTo)}</div>` : nothing}
      <ol class="paste-list" aria-label=${panel.say("paste.verdicts")}>${shown.judgements.map((one) => this.#item(one))}</ol>
    </div>`;
    return html`${job.error ? errorNote(panel.say(job.error)) : nothing}
      <div class="paste-verdicts">${boardCount > 1 ? list : nothing}${shownBoard(this, shown)}</div>`;
  }
}
