// mode="puzzle": the reader places the queens.

import { html } from "lit-html";
import { algorithms } from "../engine/algorithms.js";
import { ask, hold, letGo } from "../engine/host.js";
import { includes } from "../views/board-picture.js";
import { button } from "../views/buttons.js";
import { sentence } from "../views/narration.js";
import { advise } from "./advice.js";
import { textOf } from "./attributes.js";

/** @import { Frame, Square, Task } from "../engine/types.js" */
/** @import { SceneView, Stage } from "./scene.js" */

/** @typedef {{ queens: Square[], blocked: Square[] }} Position */

const MAX_LINES = 100;

/** @type {(squares: Square[], square: Square) => Square[]} */
const toggled = (squares, square) =>
  includes(squares, square) ? squares.filter((other) => !includes([square], other)) : [...squares, square];

export class Puzzle {
  /** @type {Frame | undefined} */
  frame;
  #stage;
  #n;
  /** @type {Position[]} */
  #history;
  #at = 0;
  /** @type {"queen" | "block"} */
  #tool = "queen";
  /** @type {"check" | "hint" | "finish"} */
  #wish = "check";
  /** @type {{ conflictCount: number, conflicts: [Square, Square][] }} */
  #judged = { conflictCount: 0, conflicts: [] };
  /** Said in place of the position's own sentence, until it changes. @type {{ key: string, square?: Square, tests?: number } | undefined} */
  #remark;
  /** Ends whatever is being worked out about the position. */
  #work = new AbortController();

  /** @param {Stage} stage @param {Task} task */
  constructor(stage, { n, queens, blocked }) {
    this.#stage = stage;
    this.#n = n;
    this.#history = [{ queens, blocked }];
    hold();
  }

  get #position() {
    return this.#history[this.#at];
  }

  open() {
    return this.#judge();
  }

  reset() {
    this.#move(this.#history[0]);
  }

  close() {
    this.#work.abort();
    letGo();
  }

  /** @param {KeyboardEvent} event */
  actionFor({ key, target, ctrlKey, metaKey, shiftKey }) {
    const letter = key.toLowerCase();
    if (ctrlKey || metaKey) {
      const by = { z: shiftKey ? 1 : -1, y: 1 }[letter];
      return by === undefined ? undefined : () => this.#goTo(this.#at + by);
    }
    const [, row, column] =
      /** @type {Element} */ (target).getAttribute("aria-activedescendant")?.split("-") ?? [];
    return letter === "x" && row ? () => this.#block([Number(row), Number(column)]) : undefined;
  }

  /** @returns {SceneView} */
  view() {
    const voice = this.#stage.voice();
    const { queens, blocked } = this.#position;
    const { conflictCount, conflicts } = this.#judged;
    const { key = this.#situation(), square, tests } = this.#remark ?? {};
    const values = { count: queens.length, conflicts: conflictCount, tests };
    return {
      picture: {
        n: this.#n,
        queens,
        blocked,
        conflicts,
        marks: square && [{ square, kind: "hint" }],
        solved: this.frame?.status === "solved",
      },
      sentence: sentence(voice, `puzzle.${key}`, { square, conflict: conflicts[0] }, values),
      isQuiet: key === "thinking",
      onChoose: (chosen) => (this.#tool === "queen" ? this.#place(chosen) : this.#block(chosen)),
      controls: this.#controls(),
    };
  }

  #situation() {
    const { conflictCount } = this.#judged;
    if (conflictCount > 0) return conflictCount > 1 ? "conflicts" : "conflict";
    if (this.frame?.status === "solved") return "solved";
    return this.#position.queens.length > 0 ? "peaceful" : "empty";
  }

  #controls() {
    const { say } = this.#stage.voice();
    const { queens, blocked } = this.#position;
    const isThinking = this.#remark?.key === "thinking";
    const isSolved = this.frame?.status === "solved";
    /** @param {"queen" | "block"} tool */
    const toolButton = (tool) => {
      const choose = () => {
        this.#tool = tool;
        this.#stage.redraw();
      };
      return button(say(`puzzle.${tool}`), choose, { pressed: this.#tool === tool });
    };
    /** @param {"check" | "hint" | "finish"} wish */
    const wishButton = (wish) =>
      isThinking && wish === this.#wish
        ? button(say("stop"), () => this.#say(undefined), { primary: true })
        : button(say(`puzzle.${wish}`), () => this.#consult(wish), { disabled: isSolved });
    return html`<div class="row choices">
        <span class="segments" role="group" aria-label=${say("puzzle.tool")}>${toolButton("queen")}${toolButton("block")}</span>
        ${button(say("puzzle.undo"), () => this.#goTo(this.#at - 1), { disabled: this.#at === 0 })}
        ${button(say("puzzle.redo"), () => this.#goTo(this.#at + 1), { disabled: !this.#history[this.#at + 1] })}
        ${button(say("puzzle.clear"), () => this.#move({ queens: [], blocked: [] }), { disabled: !queens.length && !blocked.length })}
      </div>
      <div class="row choices">${wishButton("check")}${wishButton("hint")}${wishButton("finish")}</div>
      <div class="row choices">${button(say("puzzle.watch"), () => this.#handOver())}</div>`;
  }

  #handOver() {
    const chosen = algorithms.find(({ id }) => id === this.#stage.text("algorithm"));
    const other = chosen?.completes ? {} : { algorithm: "tightest-line", options: null };
    this.#stage.change({ mode: "watch", step: null, ...other });
  }

  /** @param {Square} square */
  #place(square) {
    const { queens, blocked } = this.#position;
    if (includes(blocked, square)) this.#say({ key: "blocked", square });
    else this.#move({ queens: toggled(queens, square), blocked });
  }

  /** @param {Square} square */
  #block(square) {
    const { queens, blocked } = this.#position;
    this.#move({
      queens: queens.filter((queen) => !includes([square], queen)),
      blocked: toggled(blocked, square),
    });
  }

  /** @param {Position} position */
  #move(position) {
    this.#history.splice(this.#at + 1, Infinity, position);
    this.#goTo(this.#at + 1);
  }

  /** @param {number} at in the history */
  #goTo(at) {
    if (!this.#history[at]) return;
    this.#at = at;
    this.#judge();
    const { queens, blocked } = this.#position;
    this.#stage.change(
      { queens: textOf(queens) || null, blocked: textOf(blocked) || null },
      { keepScene: true },
    );
  }

  /** @param {{ key: string, square?: Square, tests?: number } | undefined} remark */
  #say(remark) {
    this.#work.abort();
    this.#work = new AbortController();
    this.#remark = remark;
    this.#stage.redraw();
  }

  async #judge() {
    const position = this.#position;
    const { queens } = position;
    this.#work.abort();
    try {
      // The newest queen goes first, so that the conflict that is named is hers.
      const judged = await ask("judge", this.#n, queens.toReversed().flat(), MAX_LINES);
      if (position !== this.#position) return;
      const isSolved = judged.solved;
      this.#judged = judged;
      this.frame = {
        step: 0,
        tests: 0,
        solutions: Number(isSolved),
        status: isSolved ? "solved" : "running",
        queens: queens.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]),
        event: { type: isSolved ? "solution" : "start" },
      };
      if (this.#work.signal.aborted) this.#remark = undefined;
      this.#stage.redraw();
      this.#stage.emit("frame", this.frame);
      if (isSolved) this.#stage.emit("solution", this.frame);
    } catch (error) {
      this.#stage.fail(error);
    }
  }

  /** @param {"check" | "hint" | "finish"} wish */
  async #consult(wish) {
    const { queens, blocked } = this.#position;
    this.#wish = wish;
    this.#say({ key: "thinking", tests: 0 });
    const { signal } = this.#work;
    /** @param {{ tests: number }} progress */
    const onProgress = ({ tests }) => {
      this.#remark = { key: "thinking", tests };
      this.#stage.redraw();
    };
    try {
      // Where two queens clash, only lifting one of them can help.
      const suspects = this.#judged.conflicts[0] ?? queens.toReversed();
      const advice = await advise({ n: this.#n, queens, blocked }, suspects, { signal, onProgress });
      const { completion, culprit, isImpossible } = advice;
      if (culprit) this.#say({ key: "lift", square: culprit });
      else if (!completion) this.#say({ key: isImpossible ? "impossible" : "hopeless" });
      else if (wish === "finish") this.#move({ queens: completion, blocked });
      else if (wish === "check") this.#say({ key: "possible" });
      else this.#say({ key: "hinted", square: completion.find((queen) => !includes(queens, queen)) });
    } catch (error) {
      if (signal.aborted) return;
      this.#say(undefined);
      this.#stage.fail(error);
    }
  }
}
