// Counts every solution for one N, for as long as that takes.

import "./count.css";
import { html, nothing } from "lit-html";
import { largestN } from "#platform/count";
import { coreCount } from "#thread";
import { totalsOf } from "../../engine/count/division.js";
import { checkedSize, checkedWorkers, MAX_COUNT_N } from "../../engine/count/limits.js";
import { longWait } from "../../engine/count/pace.js";
import { runPool } from "../../engine/count/pool.js";
import { button } from "../../panels/buttons.js";
import { publishedCount } from "../../published.js";
import { duration, grouped, percent, roughly } from "../../words/figures.js";
import { Panel, withCode } from "../page.js";
import { canStore, discard, lastCount, load, save, setLastCount } from "./count-store.js";

/** @import { Subtotal } from "../../engine/count/division.js" */

const CORES = Array.from({ length: coreCount() }, (_, i) => String(i + 1));

export class CountPanel extends Panel {
  static attributes = {
    n: { defaultValue: "17", addsHistoryEntry: true },
    workers: { defaultValue: String(CORES.length) },
  };
  /** None while a setting is wrong. @type {{ n: number, workers: number } | undefined} */
  #task;
  /** @type {Subtotal | undefined} */
  #subtotal;
  #isSaved = canStore();
  /** How the count that has just finished went. */
  #verdict = "";
  #counting = this.job();
  /** What the address leaves open is as in the last count before this visit. */
  #usual = lastCount();

  get #fraction() {
    return this.#subtotal ? this.#subtotal.done / this.#subtotal.jobs : 0;
  }

  /** @param {string} name */
  text(name) {
    return this.getAttribute(name) ?? this.#usual[name] ?? super.text(name);
  }

  react() {
    const last = lastCount();
    const runningN = this.#counting.isRunning ? this.#task?.n : last.running && Number(last.n);
    this.#stop();
    [this.#task, this.#subtotal, this.#verdict] = [undefined, undefined, ""];
    this.errors.clear("saved");
    const n = checkedSize(this.number("n"));
    // A link may come from a machine with more cores.
    const workers = Math.min(checkedWorkers(this.number("workers"), n), CORES.length);
    this.#task = { n, workers };
    this.#subtotal = this.errors.attempt("saved", () => load(n));
    if (runningN === n && !this.errors.errorOf("saved") && this.#fraction < 1) this.#start();
  }

  #start() {
    if (!this.#task) return;
    const { n } = this.#task;
    if (this.errors.clear("saved") || this.#fraction === 1) discard(n);
    this.#subtotal = load(n);
    const [task, started] = [{ ...this.#task, resume: this.#subtotal }, performance.now()];
    this.record({ n: this.text("n") });
    setLastCount(task, true);
    this.#counting.start(async ({ signal, onProgress }) => {
      await runPool(task, {
        signal,
        onProgress: (progress) => {
          this.#subtotal = progress.soFar.subtotal;
          this.#isSaved = save(this.#subtotal);
          onProgress(progress);
        },
      }).finally(() => signal.aborted || setLastCount(task, false));
      const time = duration((performance.now() - started) / 1000);
      this.#verdict = this.say(task.resume?.done ? "count.finished.part" : "count.finished", { n, time });
    });
  }

  #stop() {
    if (this.#task && this.#counting.isRunning) setLastCount(this.#task, false);
    this.#counting.stop();
  }

  /** The totals of a finished count, and only then the published ones as a check. @param {Subtotal} subtotal */
  #result(subtotal) {
    const published = publishedCount(subtotal.n);
    return Object.entries(totalsOf(subtotal)).map(([kind, ours]) => {
      const agrees = ours === published?.[/** @type {"total"} */ (kind)];
      return html`<div><dt>${this.say(`count.${kind}`)}</dt> <dd class="count-figure">${grouped(ours)}</dd>
        <dd class="note">${this.say(agrees ? "count.agrees" : "count.differs")}</dd> </div>`;
    });
  }

  render() {
    const { say } = this;
    const [{ n = 0, workers = CORES.length } = {}, fraction] = [this.#task, this.#fraction];
    const { isRunning, progress } = this.#counting;
    const { secondsLeft } = progress?.soFar ?? {};
    const wait = !secondsLeft && longWait(n, workers, 1 - fraction);
    const state = isRunning ? "running" : fraction === 1 ? "earlier" : fraction > 0 ? "stopped" : "new";
    const start = this.errors.errorOf("saved") ? "count.discard" : [`count.start.${state}`, "count.start"];
    const share = { percent: percent(fraction), time: roughly(secondsLeft ?? 0) };
    const bar = html`<div class="row count-progress"><progress aria-label=${say("count.share")} value=${fraction}></progress>
      <span>${secondsLeft ? say("count.progress", share) : share.percent}</span></div>`;
    /** @param {string} cores */
    const nameOf = (cores) => say("count.cores.of", { cores, all: CORES.length });
    return html`<section class="halves count">
      <div class="lead"><h2>${say("count")}</h2><p>${say("count.lead")}</p>
        <p class="note count-beyond">${withCode(say("count.beyond", { most: MAX_COUNT_N }))}</p></div>
      <div class="panel">
        <div class="row fields">
          ${this.field("n", say("count.n", { most: largestN }))}
          ${this.menu("workers", say("count.cores"), CORES, { nameOf, value: String(workers) })}
          <div class="row">
            ${button(say(start), () => this.#start(), { primary: true, once: true, disabled: isRunning || !n })}
            ${button(say("count.stop"), () => this.#stop(), { disabled: !isRunning })}
          </div>
        </div>
        ${this.errors.render()}
        <div role="status">
          <p class="count-status">${(state === "earlier" && this.#verdict) || say([`count.${state}`, ""], { n, workers })}</p>
          <p class="count-warning">${wait ? say("count.long", { time: roughly(wait), workers }) : nothing}</p>
        </div>
        ${this.#subtotal && fraction === 1 ? html`<dl class="row count-result">${this.#result(this.#subtotal)}</dl>` : bar}
        <p class="note count-storage">${say(this.#isSaved ? "count.saved" : "count.unsaved")}</p>
      </div>
    </section>`;
  }
}

CountPanel.define("lab-count");
