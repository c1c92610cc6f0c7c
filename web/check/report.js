// Reads a text and judges every board in it, for the command line and the page.

import { fault, joined, message } from "../base/message.js";
import { checkedHints, noBoardFound, readBoards } from "../boards/parse.js";
import { commonest } from "../boards/read/commonest.js";
import { WHOLE_RUN } from "../engine/engine.js";
import { taskOf } from "../engine/task.js";
import { MAX_ALL_N } from "./census.js";
import { completenessOf } from "./completeness.js";
import { LISTED_CONFLICTS, verdictOf } from "./verdict.js";

/** @import { Hints, Text } from "../boards/parse.js" */
/** @import { BoardList } from "../boards/read/board-list.js" */
/** @import { Engine } from "../engine/engine.js" */
/** @import { Completeness } from "./completeness.js" */

/** @typedef {Hints & { all?: boolean }} Request `n` is also the size that every board must have */
/** @typedef {import("../base/job.js").Progress<{ stage: "reading" | "checking" | "comparing" }>} Progress */

/**
 * `n` is the size that the boards must have. A wrong board is no solution, or is of another size.
 * @typedef {{ ok: boolean, reading: import("../base/message.js").Phrase, n: number | undefined, boardCount: number,
 *   wrongCount: number, all?: Completeness }} Summary
 */

/** @typedef {import("./verdict.js").Verdict & { index: number, line: number, isRight: boolean }} Judgement */

const SLICE_QUEENS = 1 << 16;

export class Report {
  #engine;
  #isRight;

  /** @param {Engine} engine @param {BoardList} boards @param {Uint8Array} isRight @param {Summary} summary */
  constructor(engine, boards, isRight, summary) {
    this.#engine = engine;
    this.#isRight = isRight;
    this.boards = boards;
    this.summary = summary;
  }

  /** @param {number} index @returns {Judgement} */
  judgementOf(index) {
    const n = this.boards.sizes[index];
    const queens = this.boards.queensOf(index);
    const isRight = this.#isRight[index] === 1;
    const found = this.#engine.judge(n, queens, LISTED_CONFLICTS);
    return { index, line: this.boards.lineOf(index), isRight, ...verdictOf(n, queens, found) };
  }

  /** The indexes of some wrong boards. @param {number} skip @param {number} most */
  wrongBoards(skip, most) {
    const indexes = [];
    let at = this.#isRight.indexOf(0);
    for (let passed = 0; at >= 0 && indexes.length < most; at = this.#isRight.indexOf(0, at + 1)) {
      if (passed++ >= skip) indexes.push(at);
    }
    return indexes;
  }
}

/**
 * @template T @param {Progress["soFar"]["stage"]} stage @param {Generator<number, T>} steps
 * @returns {Generator<Progress, T>}
 */
function* during(stage, steps) {
  try {
    for (let step = steps.next(); ; step = steps.next()) {
      if (step.done) return step.value;
      yield { soFar: { stage }, fraction: step.value, isDone: false };
    }
  } finally {
    steps.return(/** @type {T} */ (undefined));
  }
}

/** @param {Engine} engine @param {BoardList} boards @param {number | undefined} size */
function* judgeEach(engine, boards, size) {
  const { sizes } = boards;
  const isRight = new Uint8Array(boards.length);
  for (let index = 0, work = 0; index < boards.length; index++) {
    const n = sizes[index];
    const queens = boards.queensOf(index);
    if (n !== (size ?? n)) continue;
    isRight[index] = Number(engine.judge(n, queens, 0).solved);
    work += n + 8;
    if (work < SLICE_QUEENS) continue;
    work = 0;
    yield index / boards.length;
  }
  return isRight;
}

/** @param {Engine} engine @param {number} n */
function hasSolution(engine, n) {
  const run = engine.start(taskOf({ n }));
  try {
    while (run.counters().status === "running" && run.counters().solutions === 0) run.solve(WHOLE_RUN);
    return run.counters().solutions > 0;
  } finally {
    run.release();
  }
}

/** @param {number} n */
function refuseAllAt(n) {
  if (n > MAX_ALL_N) throw fault("check.size", { most: MAX_ALL_N, n });
}

/** Throws what is wrong with a request, before any text is waited for. @param {Request} request */
export function checkRequest({ all, ...hints }) {
  const { n } = checkedHints(hints);
  if (all && n) refuseAllAt(n);
}

/**
 * Works in short steps, so that the caller can show progress and stop.
 * @param {Engine} engine @param {Text} text @param {Request} request @returns {Generator<Progress, Report>}
 */
export function* checkText(engine, text, request) {
  checkRequest(request);
  const { all, ...hints } = request;
  const { boards, reading, notes } = yield* during("reading", readBoards(text, hints));
  if (boards.length === 0 && !hints.n) throw noBoardFound(notes);
  const n = hints.n ?? (all ? commonest(boards.sizes) : undefined);
  if (all && n) refuseAllAt(n);

  const isRight = yield* during("checking", judgeEach(engine, boards, n));
  const wrongCount = boards.length - isRight.reduce((sum, right) => sum + right, 0);
  const completeness =
    all && n ? yield* during("comparing", completenessOf(engine, boards, isRight, n)) : undefined;
  const isEnough = completeness
    ? completeness.duplicates + completeness.missing === 0
    : boards.length > 0 || !hasSolution(engine, Number(n));
  return new Report(engine, boards, isRight, {
    ok: wrongCount === 0 && isEnough,
    reading: all && n && !hints.n ? joined("semicolon", [reading, message("note.size", { n })]) : reading,
    n,
    boardCount: boards.length,
    wrongCount,
    all: completeness,
  });
}
