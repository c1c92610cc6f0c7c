// <n-queens-race>: up to four algorithms on one board, with the same tests a second.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { wholeNumber } from "../../base/arguments.js";
import { message } from "../../base/message.js";
import { numberFrom } from "../../base/numbers.js";
import { measure } from "../../comparison/measure.js";
import { algorithms, isRandom } from "../../engine/algorithms.js";
import { RemoteRun } from "../../engine/remote-run.js";
import { taskOf } from "../../engine/task.js";
import { MAX_STEP } from "../../engine/travel.js";
import { boardPicture } from "../../views/board-picture.js";
import { button, startOrStop } from "../../views/buttons.js";
import { optionsOf } from "../../views/fields.js";
import { duration } from "../../words/figures.js";
import { capitalised, figure } from "../../words/say.js";
import { wordsIn } from "../base/attributes.js";
import { Widget } from "../base/widget.js";
import css from "./race.css?inline";
import { Race } from "./race.js";

/** @import { Lane } from "./race.js" */

const MAX_LANES = 4;
const MAX_RATE = 1e8;
const RATES = Array.from({ length: 9 }, (_, power) => String(10 ** power));
const TIMING_BUDGET_SECONDS = 5;
/** The slider is logarithmic, since one lane may need a million times the tests of another. */
const NOTCHES = 200;

export class RaceElement extends Widget {
  static styles = Widget.styles + css;
  static attributes = {
    algorithms: { preset: "enumerate-rows permutations forward-checking min-conflicts", isMilestone: true },
    n: { preset: "8", isNumber: true, isMilestone: true },
    seed: { preset: "1", isNumber: true, isMilestone: true },
    rate: { preset: "100", isNumber: true },
    tests: { preset: "0", isNumber: true },
  };
  /** @type {Race | undefined} */
  #race;
  #moving = this.job();
  #timing = this.job();

  get #ids() {
    return wordsIn(this.text("algorithms"));
  }

  get paused() {
    return !this.#race?.isPlaying;
  }

  #close() {
    const race = this.#race;
    this.#race = undefined;
    race?.close();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#close();
  }

  /** @param {(...names: string[]) => boolean} hasChanged */
  react(hasChanged) {
    if (hasChanged("algorithms", "n", "seed")) this.#close();
    const [n, seed, rate, tests] = ["n", "seed", "rate", "tests"].map((name) => numberFrom(this.text(name)));
    wholeNumber(message("race.lanes"), this.#ids.length, 2, MAX_LANES);
    wholeNumber("rate", rate, 1, MAX_RATE);
    wholeNumber("tests", tests, 0, MAX_STEP);
    const isNew = !this.#race;
    const problems = this.#ids.map((algorithm) => ({ n, seed, algorithm }));
    const tasks = problems.map((problem) => taskOf(problem, { watched: true }));
    /** @type {(task: typeof tasks[number], i: number) => Lane} */
    const laneOf = (task, i) => ({
      algorithm: problems[i].algorithm,
      source: new RemoteRun(task),
      measure: (control) => measure(problems[i], TIMING_BUDGET_SECONDS, control),
    });
    this.#race ??= new Race(tasks.map(laneOf), this.#moving, this.#timing);
    this.#race.rate = rate;
    if (!isNew && !hasChanged("tests")) return;
    this.#race.seek(tests);
    this.#race.time();
  }

  draw() {
    const isSound = !this.isPending("tests") && !this.faults.errorOf("attributes");
    if (this.#race && isSound) this.record({ tests: this.#race.clock || null });
    super.draw();
  }

  /** @param {Race} race @param {Lane} lane */
  #lane(race, lane) {
    const { say } = this;
    const { algorithm, frame, flatOut } = lane;
    const standing = race.standingOf(lane);
    const time = flatOut ? duration(flatOut.seconds) : say("race.untimed");
    return html`<li>
      <h3 class="row spread">${say(`${algorithm}.name`)} <span class="place">${standing && say(`race.${standing}`)}</span></h3>
      ${boardPicture({ n: numberFrom(this.text("n")), queens: frame?.queens ?? [], solved: frame?.status === "solved" })}
      <p>${capitalised(say(`${algorithm}.unit`))}: <b>${figure(say, frame?.tests ?? 0)}</b></p>
      <p class="note">${say([`race.time.${flatOut?.status}`, "race.time"], { time })}</p>
    </li>`;
  }

  /** @param {Race} race */
  #order(race) {
    const standings = race.lanes.map((lane) => ({
      name: this.say(`${lane.algorithm}.name`),
      key: race.standingOf(lane),
    }));
    // Places are digits, which sort before the words for a failure.
    const inOrder = standings
      .filter(({ key }) => key)
      .sort((a, b) => String(a.key).localeCompare(String(b.key), "en"));
    return inOrder
      .map(({ name, key }) => this.say("race.standing", { name, standing: this.say(`race.${key}`) }))
      .join(" ");
  }

  /** @param {Race} race */
  #track(race) {
    const { say } = this;
    const { clock, isPlaying, isBehind, lanes } = race;
    const span = Math.log1p(race.length);
    /** @param {import("../../views/fields.js").FieldEvent} event */
    const slide = (event) => {
      const wanted = Math.expm1((event.target.valueAsNumber / NOTCHES) * span);
      this.change({ tests: wanted > clock ? Math.ceil(wanted) : Math.floor(wanted) });
    };
    const play = () => {
      race.play();
      race.time();
    };
    const stop = () => {
      race.timing.stop();
      race.pause();
    };
    const tests = say("race.clock", { tests: race.isOver && !isBehind ? clock - 1 : clock });
    const slowest = Math.min(
      ...lanes.map(({ frame }) => (frame?.status === "running" ? frame.tests : clock)),
    );
    const isTimed = lanes.every((lane) => lane.isTimed);
    return html`<div class="row">
        ${button(say("race.reset"), () => race.seek(0), { icon: "reset" })}
        ${button(say(isPlaying ? "race.pause" : "race.play"), isPlaying ? () => race.pause() : play, { icon: isPlaying ? "pause" : "play", primary: true, stops: isPlaying })}
        <input type="range" max=${NOTCHES} aria-label=${say("race.timeline")} aria-valuetext=${tests}
          .value=${live(String(Math.round((Math.log1p(clock) / span) * NOTCHES)))} @input=${slide} />
        <span class="clock">${tests}</span>
        ${startOrStop(isPlaying || isBehind || race.timing.isRunning, [say("stop"), stop], [say(isTimed ? "stop" : "race.resume"), () => race.time(), { disabled: isTimed }])}
        ${isBehind ? html`<progress aria-label=${say("race.timeline")} max=${clock} value=${slowest}></progress>` : nothing}
      </div>
      <ol class="lanes">${lanes.map((lane) => this.#lane(race, lane))}</ol>
      <p class="order" role="status">${this.#order(race)}</p>`;
  }

  /** @param {number} i */
  #laneMenu(i) {
    const ids = this.#ids;
    const choices = algorithms.map(({ id }) => [id, this.say(`${id}.name`)]);
    const empty = i >= 2 || !choices.some(([id]) => id === ids[i]) ? [["", this.say("race.empty")]] : [];
    return this.menu(
      "lane",
      this.say("race.lane", { number: i + 1 }),
      optionsOf([...empty, ...choices], ids[i] ?? ""),
      (id) =>
        this.change({ algorithms: ids.toSpliced(i, 1, id).filter(Boolean).slice(0, MAX_LANES), tests: null }),
    );
  }

  render() {
    const { say } = this;
    const race = this.#race;
    const usesSeed =
      !race || algorithms.some((algorithm) => isRandom(algorithm) && this.#ids.includes(algorithm.id));
    const rates = [...new Set([...RATES, this.text("rate")])].map((rate) => [
      rate,
      figure(say, numberFrom(rate)),
    ]);
    /** @param {string} name */
    const field = (name) =>
      this.field(name, say(name), { onChange: (text) => this.change({ [name]: text, tests: null }) });
    return html`<div class="stack">
      <div class="row fields">
        ${Array.from({ length: MAX_LANES }, (_, i) => this.#laneMenu(i))}${field("n")}${usesSeed ? field("seed") : nothing}
        ${this.menu("rate", say("race.rate"), optionsOf(rates, this.text("rate")))}
      </div>
      ${this.faults.render()}${race ? this.#track(race) : nothing}
    </div>`;
  }
}

RaceElement.define("n-queens-race");
