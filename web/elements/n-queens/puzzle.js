// mode="puzzle": the reader places the queens.

import { html } from "lit-html";
import { includes } from "../../base/board.js";
import { Job, unlessAborted } from "../../base/job.js";
import { algorithms } from "../../engine/algorithms.js";
import { searchHost } from "../../engine/remote-run.js";
import { button, segments, startOrStop } from "../../panels/buttons.js";
import { lineName, sentence } from "../../panels/narration.js";
import { capitalised } from "../../words/say.js";
import { textOf } from "../base/attributes.js";
import { advise } from "./advice.js";
import { squaresFrom } from "./attributes.js";
import { addMove, gameAt, givenQueensOf, keyOf } from "./games.js";
import { frameOf, judge, peaceful, ruledOut, situationOf, UNJUDGED } from "./ruling.js";
import { toggled, without } from "./squares.js";

/** @import { Square } from "../../base/board.js" */
/** @import { Frame, Shortage, Task } from "../../engine/types.js" */
/** @import { Position } from "./games.js" */
/** @import { SceneView, Stage } from "./scene.js" */

/** Said in place of the position's own sentence, until it changes. @typedef {{ key: string, square?: Square, shortage?: Shortage }} Remark */

/** After so long, a search waits to be told to go on. */
const PATIENCE_MS = 3000;

const DIRECTIONS = ["rows", "columns", "diagonals", "diagonals"];

/** @type {(context: import("../../panels/narration.js").RenderContext, shortage: Shortage) => string} */
function inWords(context, { axis, lines: { 0: first, length: count }, direction }) {
  /** @type {(way: number, count: number) => string} */
  const named = (way, count) => context.say(`lines.${DIRECTIONS[way]}`, { count });
  const values = {
    line: lineName(context, axis, first),
    short: named(axis, count),
    left: named(direction, count - 1),
  };
  return capitalised(context.say(count > 1 ? "puzzle.short" : "puzzle.bare", values));
}

export class Puzzle {
  /** @type {Frame | undefined} */
  frame;
  #stage;
  #n;
  #game;
  /** The queens that the game was set with. */
  #fixed;
  #hasMoved = false;
  #wish = "check";
  #judged = UNJUDGED;
  /** @type {string[] | undefined} */
  #ruledOut;
  /** @type {Remark | undefined} */
  #remark;
  #judging;
  #thinking;

  /** @param {Stage} stage @param {Task} task */
  constructor(stage, { n, queens, blocked }) {
    this.#stage = stage;
    this.#n = n;
    const placed = stage.errors.attempt("placed", () => squaresFrom("placed", stage.text("placed")));
    const given = without(queens, placed ?? []);
    this.#game = gameAt(stage.memory, n, { queens, blocked, placed: without(queens, given) });
    this.#fixed = givenQueensOf(this.#game);
    this.#judging = new Job({ onError: stage.fail });
    this.#thinking = new Job({ onChange: stage.draw, onError: stage.fail });
    searchHost.hold();
  }

  get #position() {
    return this.#game.history[this.#game.at];
  }

  /** The queens that stay where they are. */
  get #given() {
    return this.#position.isFree ? [] : this.#fixed;
  }

  /** The squares that were blocked before the reader's first move. */
  get #givenBlocks() {
    return this.#position.isFree ? [] : this.#game.history[0].blocked;
  }

  get hasGivens() {
    return this.#given.length + this.#givenBlocks.length > 0;
  }

  /** Those that no queen or block covers. */
  get #notes() {
    const { queens, blocked, notes = [] } = this.#position;
    return without(notes, [...queens, ...blocked]);
  }

  open() {
    return this.#judge();
  }

  reset() {
    this.#move({ ...this.#game.history[0], notes: [], isFree: false });
  }

  /** What the reader has put on the board stays. */
  clearGivens() {
    const { queens, blocked } = this.#position;
    this.#move({
      queens: without(queens, this.#given),
      blocked: without(blocked, this.#givenBlocks),
      isFree: true,
    });
  }

  close() {
    this.#judging.stop();
    this.#thinking.stop();
    this.#stage.errors.clear("placed");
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
    const tool = { x: "block", m: "mark" }[letter];
    return tool && row ? () => this.#use(tool, [Number(row), Number(column)]) : undefined;
  }

  /** @returns {SceneView} */
  view() {
    const { context, memory, presentation } = this.#stage;
    const { queens, blocked } = this.#position;
    const { conflictCount, conflicts, solved } = this.#judged;
    const { tests = 0, remark = this.#remark } = this.#thinking.progress?.soFar ?? {};
    const { key = this.#situation(), square, shortage } = remark ?? {};
    const values = { count: queens.length, left: this.#n - queens.length, conflicts: conflictCount, tests };
    const told = sentence(context, `puzzle.${key}`, { square, conflict: conflicts[0] }, values);
    return {
      picture: {
        n: this.#n,
        queens,
        given: this.#given,
        blocked,
        notes: this.#notes,
        conflicts,
        solved,
        shortage,
        marks: square && key !== "given" ? [{ square, kind: "hint" }] : [],
        shaded: presentation.show.includes("ruled-out") ? this.#ruledOut : undefined,
        glides: this.#hasMoved,
      },
      sentence: shortage ? `${told} ${inWords(context, shortage)}` : told,
      isQuiet: key.startsWith("thinking"),
      onChoose: (chosen) => this.#use(memory.tool, chosen),
      onDrag: memory.tool === "mark" ? (start) => this.#stroke(start) : undefined,
      controls: this.#controls(),
    };
  }

  #situation() {
    const situation = this.#thinking.isRunning ? "thinking" : situationOf(this.#judged);
    if (situation) return situation;
    if (this.#position.queens.length > this.#given.length) return "peaceful";
    return this.#given.length > 0 ? "task" : "empty";
  }

  #controls() {
    const { say } = this.#stage.context;
    const { queens, blocked } = this.#position;
    const { history, at } = this.#game;
    const cleared = { queens: this.#given, blocked: this.#givenBlocks, notes: [] };
    const isClear = this.#notes.length === 0 && keyOf({ queens, blocked }) === keyOf(cleared);
    /** @param {string} tool */
    const choose = (tool) => {
      this.#stage.memory.tool = tool;
      this.#stage.draw();
    };
    /** @param {string} wish */
    const wishButton = (wish) => {
      const job = { isRunning: this.#thinking.isRunning && wish === this.#wish, stop: () => this.#say() };
      const goOn = job.isRunning && this.#thinking.progress?.soFar.goOn;
      if (goOn) return button(say("puzzle.persist"), goOn, { primary: true, once: true });
      return startOrStop(say, job, `puzzle.${wish}`, () => this.#consult(wish), {
        disabled: this.#judged.solved,
      });
    };
    return html`<div class="row choices tools">
        ${segments(say, "puzzle.tool", ["queen", "block", "mark"], this.#stage.memory.tool ?? "queen", choose)}
        <div class="row choices">
          ${button(say("puzzle.undo"), () => this.#goBy(-1), { disabled: at === 0 })}
          ${button(say("puzzle.redo"), () => this.#goBy(1), { disabled: !history[at + 1] })}
          ${button(say("puzzle.clear"), () => this.#move(cleared), { disabled: isClear })}
        </div>
      </div>
      <div class="row choices">${wishButton("check")}${wishButton("hint")}${wishButton("finish")}</div>
      <div class="row choices">${button(say("puzzle.watch"), () => this.#handOver())}${this.#stage.layout.projector.render()}</div>`;
  }

  #handOver() {
    const chosen = algorithms.find(({ id }) => id === this.#stage.text("algorithm"));
    const other = chosen?.completes ? {} : { algorithm: "tightest-line", options: null };
    this.#stage.change({ mode: "watch", step: null, ...other });
  }

  /** @param {string | undefined} tool @param {Square} square */
  #use(tool, square) {
    const { queens, blocked } = this.#position;
    if (includes(this.#given, square)) this.#say({ key: "given", square });
    else if (tool === "mark") this.#stroke(square)([square]);
    else if (tool === "block")
      this.#move({ queens: without(queens, [square]), blocked: toggled(blocked, square) });
    else if (includes(blocked, square)) this.#say({ key: "blocked", square });
    else this.#move({ queens: toggled(queens, square) });
  }

  /** One move, which marks the squares that it is led over or, begun on a mark, clears them. @param {Square} start */
  #stroke(start) {
    const clears = includes(this.#notes, start);
    if (includes(this.#given, start)) this.#say({ key: "given", square: start });
    /** @type {Position | undefined} */
    let made;
    return (/** @type {Square[]} */ squares) => {
      const { queens, blocked, notes: before = [] } = this.#position;
      const notes = clears
        ? without(before, squares)
        : [...before, ...without(squares, [...before, ...queens, ...blocked])];
      if (notes.length === before.length) return;
      // It takes the place of what it has drawn so far.
      if (made === this.#position) this.#game.at--;
      this.#move({ notes });
      made = this.#position;
    };
  }

  /** @param {Partial<Position>} changes */
  #move(changes) {
    addMove(this.#game, changes);
    this.#goBy(1);
  }

  /** @param {number} moves through the history */
  #goBy(moves) {
    const before = this.#position;
    const position = this.#game.history[this.#game.at + moves];
    if (!position) return;
    this.#game.at += moves;
    const { queens, blocked } = position;
    position.placed = without(queens, this.#given);
    this.#stage.errors.clear("placed");
    this.#stage.record({
      queens: textOf(queens) || null,
      blocked: textOf(blocked) || null,
      placed: textOf(position.placed) || null,
    });
    this.#remark = undefined;
    this.#hasMoved = true;
    if (keyOf({ ...before, placed: position.placed }) === keyOf(position)) return this.#stage.draw();
    if (this.#thinking.isRunning) this.#thinking.stop();
    this.#judge();
    this.#stage.tellOfBoard();
  }

  /** @param {Remark} [remark] */
  #say(remark) {
    this.#remark = remark;
    this.#thinking.stop();
  }

  #judge() {
    const { queens } = this.#position;
    return this.#judging.start(async ({ signal }) => {
      const [judged, shaded, fixed] = await Promise.all([
        judge(this.#n, queens),
        ruledOut(this.#n, queens),
        // Given queens that attack each other are left free, or the puzzle could never be mended.
        peaceful(this.#n, this.#fixed),
      ]);
      signal.throwIfAborted();
      this.#judged = judged;
      this.#ruledOut = shaded;
      this.#fixed = fixed;
      this.frame = frameOf(queens, judged);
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
    this.#thinking.start(async ({ signal, onProgress }) => {
      let deadline = performance.now() + PATIENCE_MS;
      /** @type {Parameters<typeof advise>[3]} */
      async function beforeSlice(tests, refutation) {
        /** @type {(key: string, goOn?: unknown) => void} */
        const tell = (key, goOn) =>
          onProgress({
            soFar: { tests, goOn, remark: { key: refutation ? `${key}.refuted` : key, ...refutation } },
            isDone: false,
          });
        if (performance.now() > deadline) {
          await unlessAborted(new Promise((resolve) => tell("hard", resolve)), signal);
          deadline = Infinity;
        }
        tell("thinking");
      }
      // Where two queens clash, only lifting one of them can help.
      const suspects = this.#judged.conflicts[0] ?? queens.toReversed();
      const board = { n: this.#n, queens, given: this.#given, blocked };
      const { completion, culprit, isImpossible, shortage } = await advise(
        board,
        suspects,
        signal,
        beforeSlice,
      );
      signal.throwIfAborted();
      const verdict = this.#given.length + blocked.length > 0 ? "unsolvable" : "impossible";
      if (culprit) this.#say({ key: "lift", square: culprit, shortage });
      else if (!completion) this.#say({ key: isImpossible ? verdict : "hopeless", shortage });
      else if (wish === "finish") this.#move({ queens: completion });
      else if (wish === "check") this.#say({ key: "possible" });
      else this.#say({ key: "hinted", square: completion.find((queen) => !includes(queens, queen)) });
    });
  }
}
