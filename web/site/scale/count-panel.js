// Counts every solution for one N, for as long as that takes.

import "./count.css";
import { html, nothing } from "lit-html";
import { coreCount } from "#thread";
import { numberFrom } from "../../base/numbers.js";
import { checkedSize, checkedWorkers, MAX_COUNT_N } from "../../engine/count/limits.js";
import { longWait } from "../../engine/count/pace.js";
import { runPool } from "../../engine/count/pool.js";
import { button } from "../../views/buttons.js";
import { optionsOf } from "../../views/fields.js";
import { duration, percent, roughly } from "../../words/figures.js";
import { Panel } from "../page.js";
import { countResult } from "./count-result.js";
import { canStore, discard, lastCount, load, save, setLastCount } from "./count-store.js";

export class CountPanel extends Panel {
  static attributes = { n: { preset: "17", isMilestone: true }, workers: { preset: "", isMilestone: true } };
  /** None while a setting is wrong. @type {number | undefined} */
  #n;
  #workers = coreCount();
  /** @type {import("../../engine/count/division.js").Subtotal | undefined} */
  #subtotal;
  #isSaved = canStore();
  /** How the count that has just finished went. */
  #verdict = "";
  #counting = this.job();

  get #fraction() {
    return this.#subtotal ? this.#subtotal.done / this.#subtotal.jobs : 0;
  }

  /** What the address leaves open is as in the last count. @param {import("../../elements/base/attributes.js").Settings} settings */
  set settings(settings) {
    const last = lastCount();
    super.settings = { ...settings, n: settings.n ?? last.n };
    if (last.workers) this.#workers = Math.min(Number(last.workers), coreCount());
  }

  get settings() {
    return super.settings;
  }

  /** @param {(...names: string[]) => boolean} hasChanged */
  react(hasChanged) {
    const last = lastCount();
    const goesOn = this.#counting.isRunning ? !hasChanged("n") : hasChanged() && last.running;
    this.#stop();
    [this.#n, this.#subtotal, this.#verdict] = [undefined, undefined, ""];
    this.faults.clear("saved");
    // A link may come from a machine with more cores.
    if (this.text("workers"))
      this.#workers = Math.min(checkedWorkers(numberFrom(this.text("workers"))), coreCount());
    const n = checkedSize(numberFrom(this.text("n")));
    this.#n = n;
    this.#subtotal = this.faults.attempt("saved", () => load(n));
    const isLast = !hasChanged() || Number(last.n) === n;
    if (goesOn && isLast && !this.faults.errorOf("saved") && this.#fraction < 1) this.#start(n);
  }

  /** @param {number} n */
  #start(n) {
    if (this.faults.clear("saved") || this.#fraction === 1) discard(n);
    const task = { n, workers: this.#workers, resume: load(n) };
    const started = performance.now();
    this.#subtotal = task.resume;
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
    if (this.#counting.isRunning) setLastCount({ n: this.#n, workers: this.#workers }, false);
    this.#counting.stop();
  }

  #startLabel() {
    if (this.faults.errorOf("saved")) return "count.discard";
    if (this.#counting.isRunning || this.#fraction === 0) return "count.start";
    return this.#fraction === 1 ? "count.again" : "count.resume";
  }

  render() {
    const { say } = this;
    const [n, cores, fraction, subtotal] = [this.#n, this.#workers, this.#fraction, this.#subtotal];
    const { isRunning, progress } = this.#counting;
    const { secondsLeft } = progress?.soFar ?? {};
    const wait = n && !secondsLeft && longWait(n, cores, 1 - fraction);
    const state = isRunning ? "running" : fraction === 1 ? "earlier" : fraction > 0 && "stopped";
    const share = { percent: percent(fraction), time: roughly(secondsLeft ?? 0) };
    const bar = html`<div class="row count-progress">
      <progress aria-label=${say("count.share")} value=${fraction}></progress>
      <span>${secondsLeft ? say("count.progress", share) : share.percent}</span>
    </div>`;
    const all = coreCount();
    const choices = Array.from({ length: all }, (_, i) => [
      String(i + 1),
      say("count.cores.of", { cores: i + 1, all }),
    ]);
    return html`<section class="stack count">
      <div class="lead"><h2>${say("count")}</h2><p>${say("count.lead")}</p></div>
      <div class="row fields">
        ${this.field("n", say("count.n", { most: MAX_COUNT_N }))}${this.menu("workers", say("count.cores"), optionsOf(choices, cores))}
        ${button(say(this.#startLabel()), () => n && this.#start(n), { primary: true, once: true, disabled: isRunning || !n })}
        ${button(say("count.stop"), () => this.#stop(), { disabled: !isRunning })}
      </div>
      ${this.faults.render()}
      <div role="status">
        <p class="count-status">${(state === "earlier" && this.#verdict) || (state ? say(`count.${state}`, { n, cores }) : "")}</p>
        <p class="count-warning">${wait ? say("count.long", { time: roughly(wait), cores }) : nothing}</p>
      </div>
      ${subtotal && fraction === 1 ? countResult(say, subtotal) : bar}
      <p class="note count-storage">${say(this.#isSaved ? "count.saved" : "count.unsaved")}</p>
    </section>`;
  }
}

CountPanel.define("lab-count");
