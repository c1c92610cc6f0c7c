// Two exact searches of one board, by turns, until one finds a solution or ends. That one goes on alone, so no
// solution comes twice. Turns are counted in steps and never in time, so the winner is the same on every machine.

import { UNLIMITED } from "./engine.js";

/** @import { Engine, Run } from "./engine.js" */
/** @import { Task } from "./types.js" */

/** The rival weighs, which makes a step of its own some fifty times as dear. */
const RIVAL_TURN = 32;
/** The first search's turn, for about nine tenths of the time, for half, and for a tenth. */
const LONG_TURN = 2 ** 14;
const EVEN_TURN = 2 ** 11;
const SHORT_TURN = 2 ** 7;
/** With fewer open squares to a row, weighing seldom pays, so the first search has long turns for its `LEAD` of steps. */
const BROAD = 14;
const LEAD = 2 ** 23;

/** Stands in for a run that is not watched. Each call takes one turn, however many steps it is offered. */
class Rivals {
  #first;
  #current;
  /** @type {Run | undefined} */
  #waiting;
  #waited = { step: 0, tests: 0 };
  #startRival;

  /** @param {Engine} engine @param {Task} task @param {number} rival */
  constructor(engine, task, rival) {
    this.#first = this.#current = engine.start(task);
    this.#startRival = () => engine.start({ ...task, index: rival });
  }

  get index() {
    return this.#current.index;
  }

  /** Passes the turn on, unless the matter is settled, and says how many steps it has. */
  #nextTurn() {
    const { step, tests, solutions, status } = this.#current.counters();
    const isContested = step > 0 && !solutions && status === "running";
    if (isContested) {
      [this.#current, this.#waiting] = [this.#waiting ?? this.#startRival(), this.#current];
      this.#waited = { step, tests };
    }
    if (this.#current !== this.#first) return RIVAL_TURN;
    if (!isContested) return LONG_TURN;
    if (this.#first.breadth() >= BROAD) return SHORT_TURN;
    return this.#first.counters().step < LEAD ? LONG_TURN : EVEN_TURN;
  }

  /** @param {number} _steps */
  solve(_steps, tests = UNLIMITED) {
    const steps = this.#nextTurn();
    return this.#current.solve(steps, tests - this.#waited.tests);
  }

  /** @param {number} _steps @param {boolean} fundamental @param {number} room */
  collect(_steps, fundamental, room) {
    const steps = this.#nextTurn();
    return this.#current.collect(steps, fundamental, room);
  }

  /** The steps and tests are those of both. */
  counters() {
    const counters = this.#current.counters();
    counters.step += this.#waited.step;
    counters.tests += this.#waited.tests;
    return counters;
  }

  answer() {
    return this.#current.answer();
  }

  frame() {
    return this.#current.frame();
  }

  release() {
    this.#current.release();
    this.#waiting?.release();
  }
}

/** A run of the task, with its rival if it has one. @param {Engine} engine @param {Task | import("./types.js").Replay} task */
export const startRun = (engine, task) =>
  "rival" in task && task.rival ? new Rivals(engine, task, task.rival) : engine.start(task);
