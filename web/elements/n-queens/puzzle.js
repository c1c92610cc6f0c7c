// mode="puzzle": the reader places the queens.

import { html } from "lit-html";
import { includes } from "../../base/board.js";
import { Job } from "../../base/job.js";
import { algorithms } from "../../engine/algorithms.js";
import { searchHost } from "../../engine/remote-run.js";
import { button, segments, startOrStop } from "../../views/buttons.js";
import { sentence } from "../../views/narration.js";
import { textOf } from "../base/attributes.js";
import { advise } from "./advice.js";
import { gameAt } from "./games.js";

/** @import { Square } from "../../base/board.js" */
/** @import { Frame, Ruling, Task } from "../../engine/types.js" */
/** @import { Position } from "./games.js" */
/** @import { SceneView, Stage } from "./scene.js" */

const MAX_LINES = 100;

/** @type {(squares: Square[], square: Square) => Square[]} */
const toggled = (squares, square) =>
  includes(squares, square) ? squares.filter((other) => !includes([square], other)) : [...squares, square];

export class Puzzle {
  /** @type {Frame | undefined} */
  frame;
  #stage;
  #n;
  #opening;
  #game;
  #wish = "check";
  /** @type {Ruling} */
  #judged = { solved: false, conflictCount: 0, conflicts: [] };
  /** Said in place of the position's own sentence, until it changes. @type {{ key: string, square?: Square } | undefined} */
  #remark;
  #judging;
  #thinking;

  /** @param {Stage} stage @param {Task} task */
  constructor(stage, { n, queens, blocked }) {
    this.#stage = stage;
    this.#n = n;
    this.#opening = { queens, blocked };
    this.#game = gameAt(stage.memory, n, this.#opening);
    this.#judging = new Job({ onError: stage.fail });
    this.#thinking = new Job({ onChange: stage.draw, onError: stage.fail });
    searchHost.hold();
  }

  get #position() {
    return this.#game.history[this.#game.at];
  }

  open() {
    return this.#judge();
  }

  reset() {
    this.#move(this.#opening);
  }

  close() {
    this.#judging.stop();
    this.#thinking.stop();
    searchHost.letGo();
  }

  /** @param {KeyboardEvent} event */
  actionFor({ key, target, ctrlKey, metaKey, shiftKey }) {
    const letter = key.toLowerCase();
    if (ctrlKey || metaKey) {
      const by = { z: shiftKey ? 1 : -1, y: 1 }[letter];
      return by === undefined ? undefined : () => this.#goBy(by);
    }
    const [, row, column] =
      /** @type {Element} */ (target).getAttribute("aria-activedescendant")?.split("-") ?? [];
    return letter === "x" && row ? () => this.#block([Number(row), Number(column)]) : undefined;
  }

  /** @returns {SceneView} */
  view() {
    const { voice } = this.#stage;
    const { queens, blocked } = this.#position;
    const { conflictCount, conflicts, solved } = this.#judged;
    const { key = this.#situation(), square } = this.#remark ?? {};
    const tests = this.#thinking.progress?.soFar.counters.tests ?? 0;
    const values = { count: queens.length, conflicts: conflictCount, tests };
    return {
      picture: {
        n: this.#n,
        queens,
        blocked,
        conflicts,
        solved,
        marks: square && [{ square, kind: "hint" }],
      },
      sentence: sentence(voice, `puzzle.${key}`, { square, conflict: conflicts[0] }, values),
      isQuiet: key === "thinking",
      onChoose: (chosen) => (this.#stage.memory.tool === "block" ? this.#block(chosen) : this.#place(chosen)),
      controls: this.#controls(),
    };
  }

  #situation() {
    const { conflictCount } = this.#judged;
    if (this.#thinking.isRunning) return "thinking";
    if (conflictCount > 0) return conflictCount > 1 ? "conflicts" : "conflict";
    if (this.#judged.solved) return "solved";
    return this.#position.queens.length > 0 ? "peaceful" : "empty";
  }

  #controls() {
    const { say } = this.#stage.voice;
    const { queens, blocked } = this.#position;
    const { history, at } = this.#game;
    /** @param {string} tool */
    const choose = (tool) => {
      this.#stage.memory.tool = tool;
      this.#stage.draw();
    };
    /** @param {string} wish */
    const wishButton = (wish) => {
      const job = { isRunning: this.#thinking.isRunning && wish === this.#wish, stop: () => this.#say() };
      return startOrStop(say, job, `puzzle.${wish}`, () => this.#consult(wish), {
        disabled: this.#judged.solved,
      });
    };
    return html`<div class="row choices">
        ${segments(say, "puzzle.tool", ["queen", "block"], this.#stage.memory.tool ?? "queen", choose)}
        ${button(say("puzzle.undo"), () => this.#goBy(-1), { disabled: at === 0 })}
        ${button(say("puzzle.redo"), () => this.#goBy(1), { disabled: !history[at + 1] })}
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
    this.#game.history.splice(this.#game.at + 1, Infinity, position);
    this.#goBy(1);
  }

  /** @param {number} moves through the history */
  #goBy(moves) {
    if (!this.#game.history[this.#game.at + moves]) return;
    this.#game.at += moves;
    const { queens, blocked } = this.#position;
    this.#stage.record({ queens: textOf(queens) || null, blocked: textOf(blocked) || null });
    this.#remark = undefined;
    if (this.#thinking.isRunning) this.#thinking.stop();
    this.#judge();
    this.#stage.tellOfBoard();
  }

  /** @param {{ key: string, square?: Square }} [remark] */
  #say(remark) {
    this.#remark = remark;
    this.#thinking.stop();
  }

  #judge() {
    const { queens } = this.#position;
    return this.#judging.start(async ({ signal }) => {
      // The newest queen goes first, so that the conflict that is named is hers.
      const judged = await searchHost.call("judge", this.#n, queens.toReversed().flat(), MAX_LINES);
      signal.throwIfAborted();
      this.#judged = judged;
      this.frame = {
        step: 0,
        tests: 0,
        solutions: Number(judged.solved),
        status: judged.solved ? "solved" : "running",
        queens: queens.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]),
        event: { type: judged.solved ? "solution" : "start" },
      };
      this.#stage.draw();
      this.#stage.tell("frame", this.frame);
      if (judged.solved && !signal.aborted) this.#stage.tell("solution", this.frame);
    });
  }

  /** @param {string} wish */
  #consult(wish) {
    const { queens, blocked } = this.#position;
    this.#wish = wish;
    this.#remark = undefined;
    this.#thinking.start(async (control) => {
      // Where two queens clash, only lifting one of them can help.
      const suspects = this.#judged.conflicts[0] ?? queens.toReversed();
      const board = { n: this.#n, queens, blocked };
      const { completion, culprit, isImpossible } = await advise(board, suspects, control);
      if (culprit) this.#say({ key: "lift", square: culprit });
      else if (!completion) this.#say({ key: isImpossible ? "impossible" : "hopeless" });
      else if (wish === "finish") this.#move({ queens: completion, blocked });
      else if (wish === "check") this.#say({ key: "possible" });
      else this.#say({ key: "hinted", square: completion.find((queen) => !includes(queens, queen)) });
    });
  }
}
