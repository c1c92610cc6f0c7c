// mode="predict": before each move of a backtracking search, the reader says what it will be.

import { html, nothing } from "lit-html";
import { includes } from "../../base/board.js";
import { Job, sleep } from "../../base/job.js";
import { button } from "../../panels/buttons.js";
import { narrate, sentence } from "../../panels/narration.js";
import { judge } from "./ruling.js";
import { Watch } from "./watch.js";

/** @import { Square } from "../../base/board.js" */
/** @import { Moment, SearchEvent } from "../../engine/types.js" */
/** @import { RenderContext } from "../../panels/narration.js" */
/** @import { Scene, SceneView } from "./scene.js" */

/** The refusals on the way to the answer are shown one by one, when there are few enough. */
const REVEAL_MS = 220;
const MAX_REVEALED = 12;
/** Two taps on one square are not always reported as a double click. */
const DOUBLE_TAP_MS = 500;

/**
 * It holds at one step. No guess is "it must go back", and a right one has no objection.
 * @typedef {{ step: number, guess?: Square, objection?: (context: RenderContext) => string, conflict?: [Square, Square] }} Verdict
 */

export class Predict extends Watch {
  /** @type {Verdict | undefined} */
  #verdict;
  /** Answers that came while an earlier one was being shown. @type {(Square | undefined)[]} */
  #waiting = [];
  #last = { guess: "", at: 0 };
  #revealing = new Job({ onChange: this.stage.draw, onError: this.stage.fail });
  #opening = new Job({ onError: this.stage.fail });

  /**
   * It is kept for each problem, so that it is still there when the reader comes back.
   * @returns {{ right: number, asked: number, step?: number }} `step` is where the last answer led
   */
  get #score() {
    this.stage.memory.scores ??= {};
    const { scores } = this.stage.memory;
    const key = JSON.stringify(this.subject);
    scores[key] ??= { right: 0, asked: 0 };
    return scores[key];
  }

  /** The steps that the exercise covers. */
  get #range() {
    return this.stage.presentation.range ?? [0, Infinity];
  }

  /** There, any score is that of an earlier attempt. @param {number} step */
  #isStart(step) {
    return step === 0 || step === this.#range[0];
  }

  /** @param {import("../../engine/types.js").Frame} frame */
  #isOver({ status, step }) {
    return status !== "running" || step >= this.#range[1];
  }

  /** An answer is scored before it is shown, so the place to come back to is after it. */
  get step() {
    return (this.#revealing.isRunning ? this.#verdict?.step : undefined) ?? super.step;
  }

  /** An exercise does not answer itself. @type {Scene["open"]} */
  open(opening) {
    return this.#opening.start(async ({ signal }) => {
      // A reader who has finished comes back to their score.
      const isResumed = opening.step === this.#score.step;
      const step =
        (isResumed ? opening.step : await this.#questionFrom(opening.step, signal)) ??
        (await this.#questionFrom(this.#range[0], signal)) ??
        0;
      // A seek meanwhile wins.
      if (this.step === undefined) await super.open({ ...opening, step, autoplay: false });
    });
  }

  reset() {
    this.#verdict = undefined;
    this.#opening.stop();
    this.#revealing.stop();
    super.reset();
  }

  close() {
    super.close();
    this.#opening.stop();
    this.#revealing.stop();
  }

  actionFor() {
    return undefined;
  }

  /** @returns {SceneView} */
  view() {
    const view = super.view();
    const { context } = this.stage;
    const { say } = context;
    const { frame } = this;
    const isFull = this.subject.given.length >= this.subject.n;
    const isOpen = !isFull && !(frame && this.#isOver(frame));
    const verdict = frame?.step === this.#verdict?.step ? this.#verdict : undefined;
    const judgement =
      verdict &&
      (verdict.objection
        ? `${say("predict.wrong")} ${verdict.objection(context)}`
        : say("predict.right")
      ).trim();
    const { picture } = view;
    if (verdict?.guess && verdict.objection) {
      picture.marks = [...(picture.marks ?? []), { square: verdict.guess, kind: "guess" }];
      picture.conflicts = verdict.conflict && [verdict.conflict];
    }
    return {
      ...view,
      sentence: isFull ? say("predict.full") : [judgement, view.sentence].filter(Boolean).join(" "),
      isQuiet: view.isQuiet || this.#revealing.isRunning,
      isWordy: true,
      onChoose: isFull ? undefined : (square) => this.#answer(square),
      controls: html`<p class="prompt">${isFull ? nothing : say(isOpen ? "predict.ask" : "predict.done")}</p>
        <div class="row">
          ${button(say("reset"), () => this.reset(), { icon: "reset" })}
          ${button(say("predict.back"), () => this.#answer(), { disabled: !isOpen })}
          <span class="last note">${this.#score.asked && !this.#isStart(frame?.step ?? 0) ? say("predict.score", this.#score) : nothing}</span>
          ${this.stage.layout.projector.render()}
        </div>`,
    };
  }

  /** The first step from this one on that has room for a queen, unless the exercise ends first. @param {number} from @param {AbortSignal} signal */
  async #questionFrom(from, signal) {
    for (let step = from; ; step++) {
      const { frame } = await this.player.peek({ step }, signal);
      if (this.#isOver(frame)) return undefined;
      if (frame.queens.length < this.subject.n) return step;
    }
  }

  /** @param {Square} [guess] */
  #answer(guess) {
    const { isRunning } = this.#revealing;
    const isSoon = isRunning || performance.now() - this.#last.at < DOUBLE_TAP_MS;
    // A search often goes back several times in a row, so only a square can be a double tap.
    if (guess && isSoon && String(guess) === this.#last.guess) return;
    this.#last = { guess: String(guess), at: performance.now() };
    this.#waiting = isRunning ? [...this.#waiting, guess] : [guess];
    if (isRunning) return;
    this.#verdict = undefined;
    this.#revealing.start(async ({ signal }) => {
      await this.#opening.ended;
      // Not before: Back may yet return to the attempt that was left.
      if (this.#isStart(this.player.step)) Object.assign(this.#score, { right: 0, asked: 0 });
      while (this.#waiting.length > 0) await this.#reveal(this.#waiting.shift(), signal);
    });
  }

  /** @param {Square | undefined} guess @param {AbortSignal} signal */
  async #reveal(guess, signal) {
    const { player, frame } = this;
    if (!frame || this.#isOver(frame)) return;
    player.pause();
    const way = await this.#wayFrom(frame.step, signal);
    const judged = await this.#judge(guess, frame.queens, way);
    const shown = (way.length > MAX_REVEALED ? way.slice(-1) : way).map((moment) => moment.frame.step);
    const steps = [...shown, ...(await this.#stepsPastSolution(way[way.length - 1], signal))];
    signal.throwIfAborted();
    this.#verdict = { step: steps[steps.length - 1], guess, ...judged };
    const score = this.#score;
    const right = !judged.objection;
    score.step = this.#verdict.step;
    score.asked++;
    if (right) score.right++;
    this.stage.emit("answer", { right, score: score.right, asked: score.asked });
    for (const [i, step] of steps.entries()) {
      if (i > 0 && i < shown.length && this.#waiting.length === 0) await sleep(REVEAL_MS, signal);
      // A seek meanwhile wins.
      if (signal.aborted || player.step !== (steps[i - 1] ?? frame.step)) return;
      await player.seek({ step });
    }
  }

  /**
   * The steps up to and including the next that moves a queen of the search's own, or ends it.
   * @param {number} from @param {AbortSignal} signal
   */
  async #wayFrom(from, signal) {
    /** @type {Moment[]} */
    const way = [];
    for (;;) {
      const moment = await this.player.peek({ step: from + way.length + 1 }, signal);
      way.push(moment);
      const { type, square } = moment.frame.event;
      if (type !== "reject" && !(square && includes(this.subject.given, square))) return way;
    }
  }

  /**
   * There is nothing to guess about a full board's being a solution, or a finished search's ending.
   * @param {Moment} moment @param {AbortSignal} signal
   */
  async #stepsPastSolution({ frame: { queens, step } }, signal) {
    if (queens.length !== this.subject.n) return [];
    const [{ frame }] = (await this.#wayFrom(step, signal)).slice(-1);
    if (frame.event.type !== "solution") return [];
    return this.subject.find === "first" ? [frame.step, frame.step + 1] : [frame.step];
  }

  /**
   * @param {Square | undefined} guess @param {Square[]} queens @param {Moment[]} way
   * @returns {Promise<Pick<Verdict, "objection" | "conflict">>}
   */
  async #judge(guess, queens, way) {
    const { type, square, conflict } = way[way.length - 1].frame.event;
    /** @type {(key: string, event?: Partial<SearchEvent>) => Pick<Verdict, "objection" | "conflict">} */
    const because = (key, event = { square: guess }) => ({
      conflict: event.conflict,
      objection: (context) =>
        sentence(context, key, event, {
          order: context.say(`${this.subject.algorithm}.order${this.subject.isPlain ? ".plain" : ""}`),
        }),
    });
    if (!guess) return type === "place" ? because("predict.notStuck") : {};
    if (type === "place" && square && includes([square], guess)) return {};
    if (includes(queens, guess)) return because("predict.taken");
    if (includes(this.subject.blocked, guess)) return because("reject.blocked");

    const { conflicts } = await judge(this.subject.n, [...queens, guess]);
    const attacker = conflicts
      .find((pair) => includes(pair, guess))
      ?.find((queen) => !includes([guess], queen));
    if (attacker) return because("reject", { square: guess, conflict: [attacker, guess] });
    // Two given queens attack each other, as the step's own sentence says.
    if (type === "end" && conflict) return { conflict, objection: () => "" };
    const refusal = way.slice(0, -1).find(({ frame }) => includes([guess], frame.event.square ?? [-1, -1]));
    return refusal
      ? { objection: (context) => narrate(context, this.subject, refusal) }
      : because("predict.notNext");
  }
}
