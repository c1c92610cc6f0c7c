// mode="predict": before each move of a backtracking search, the reader says what it will be.

import { html, nothing } from "lit-html";
import { ask } from "../engine/host.js";
import { includes } from "../views/board-picture.js";
import { button } from "../views/buttons.js";
import { narrate, sentence } from "../views/narration.js";
import { Watch } from "./watch.js";

/** @import { SearchEvent, Square } from "../engine/types.js" */
/** @import { Position } from "../engine/worker/timeline.js" */
/** @import { Voice } from "../views/narration.js" */
/** @import { SceneView } from "./scene.js" */

/** The refusals on the way to the answer are shown one by one, when there are few enough. */
const REVEAL_MS = 220;
const MAX_REVEALED = 12;

/**
 * @typedef {object} Verdict
 * @property {number} step where it holds
 * @property {Square} [guess] none for "it must go back"
 * @property {(voice: Voice) => string} [objection] none if the guess was right
 * @property {[Square, Square]} [conflict]
 */

export class Predict extends Watch {
  /** @type {Verdict | undefined} */
  #verdict;
  #score = { right: 0, asked: 0 };
  #isRevealing = false;

  /** An exercise does not answer itself. @param {import("./scene.js").Resumption} resume */
  open(resume) {
    return super.open({ playing: false, ...resume });
  }

  reset() {
    this.#verdict = undefined;
    this.#score = { right: 0, asked: 0 };
    super.reset();
  }

  actionFor() {
    return undefined;
  }

  /** @returns {SceneView} */
  view() {
    const view = super.view();
    const voice = this.stage.voice();
    const { say } = voice;
    const { frame } = this;
    const isOpen = frame?.status === "running";
    const verdict = frame?.step === this.#verdict?.step ? this.#verdict : undefined;
    const judgement =
      verdict &&
      (verdict.objection ? `${say("predict.wrong")} ${verdict.objection(voice)}` : say("predict.right"));
    const { picture } = view;
    if (verdict?.guess && verdict.objection) {
      picture.marks = [...(picture.marks ?? []), { square: verdict.guess, kind: "guess" }];
      picture.conflicts = verdict.conflict && [verdict.conflict];
    }
    return {
      ...view,
      sentence: [judgement, view.sentence].filter(Boolean).join(" "),
      isQuiet: view.isQuiet || this.#isRevealing,
      isWordy: true,
      onChoose: (square) => this.#answer(square),
      controls: html`<p class="prompt">${isOpen ? say("predict.ask") : nothing}</p>
        <div class="row">
          ${button(say("reset"), () => this.reset(), { icon: "reset" })}
          ${button(say("predict.back"), () => this.#answer(), { disabled: !isOpen })}
          <span class="last note">${this.#score.asked ? say("predict.score", this.#score) : nothing}</span>
        </div>`,
    };
  }

  /** @param {Square} [guess] */
  async #answer(guess) {
    const { player, frame } = this;
    if (frame?.status !== "running" || this.#isRevealing) return;
    this.#isRevealing = true;
    this.#verdict = undefined;
    try {
      player.pause();
      const way = await this.#wayFrom(frame.step);
      const outcome = way[way.length - 1].frame;
      const verdict = { step: outcome.step, guess, ...(await this.#judge(guess, frame.queens, way)) };
      let at = frame.step;
      for (const { frame: next } of way.length > MAX_REVEALED ? way.slice(-1) : way) {
        if (at > frame.step) await new Promise((resolve) => setTimeout(resolve, REVEAL_MS));
        // A reset or a seek meanwhile wins.
        if (player.step !== at) return;
        await player.seek({ step: next.step });
        at = next.step;
      }
      await this.#passSolution();
      this.#verdict = { ...verdict, step: player.step };
      this.#score.asked++;
      if (!verdict.objection) this.#score.right++;
    } catch (error) {
      this.stage.fail(error);
    } finally {
      this.#isRevealing = false;
      this.stage.redraw();
    }
  }

  /** The steps up to and including the next that moves a queen of the search's own, or ends it. @param {number} from */
  async #wayFrom(from) {
    /** @type {Position[]} */
    const way = [];
    for (let step = from + 1; ; ) {
      const position = await this.player.peek({ step });
      if (!position.arrived) continue;
      way.push(position);
      const { type, square } = position.frame.event;
      if (type !== "reject" && !(square && includes(this.task.queens, square))) return way;
      step++;
    }
  }

  /** There is nothing to guess about a full board's being a solution, or a finished search's ending. */
  async #passSolution() {
    const { player, task } = this;
    if (this.frame?.queens.length !== task.n) return;
    const [{ frame }] = (await this.#wayFrom(player.step)).slice(-1);
    if (frame.event.type !== "solution") return;
    await player.seek({ step: frame.step });
    if (task.find === "first") await player.seek({ step: frame.step + 1 });
  }

  /**
   * @param {Square | undefined} guess @param {Square[]} queens @param {Position[]} way
   * @returns {Promise<Pick<Verdict, "objection" | "conflict">>}
   */
  async #judge(guess, queens, way) {
    const { type, square } = way[way.length - 1].frame.event;
    /** @type {(key: string, event?: Partial<SearchEvent>) => Pick<Verdict, "objection" | "conflict">} */
    const because = (key, event = { square: guess }) => ({
      conflict: event.conflict,
      objection: (voice) => sentence(voice, key, event, { order: voice.say(`${this.algorithm.id}.order`) }),
    });
    if (!guess) return type === "place" ? because("predict.notStuck") : {};
    if (type === "place" && square && includes([square], guess)) return {};
    if (includes(queens, guess)) return because("predict.taken");
    if (includes(this.task.blocked, guess)) return because("reject.blocked");

    const { conflicts } = await ask("judge", this.task.n, [...queens, guess].flat(), 1);
    const attacker = conflicts[0]?.find((queen) => !includes([guess], queen));
    if (attacker) return because("reject", { square: guess, conflict: [attacker, guess] });
    const refusal = way.slice(0, -1).find(({ frame }) => includes([guess], frame.event.square ?? [-1, -1]));
    return refusal
      ? { objection: (voice) => narrate(voice, this.search, refusal) }
      : because("predict.notNext");
  }
}
