// The library: everything that `import … from "nqueens-lab"` offers. It is an edge, so here messages
// become English, and progress takes the shapes that are documented.

import { checkControl } from "./base/arguments.js";
import { formatBoard as format } from "./boards/format.js";
import { parseBoards as parse } from "./boards/parse.js";
import { check as judge } from "./check/check.js";
import { totalsOf } from "./engine/count/division.js";
import { checkedSize, checkedWorkers } from "./engine/count/limits.js";
import { runPool } from "./engine/count/pool.js";
import { QueuedSearch } from "./engine/search.js";
import { solutionBatches } from "./engine/solutions.js";
import { solve as solveOne } from "./engine/solve.js";
import { checkStep, stepAfter } from "./engine/travel.js";
import boards from "./words/en/boards.js";
import common from "./words/en/common.js";
import counting from "./words/en/counting.js";
import { sayer, worded } from "./words/say.js";

export { algorithms } from "./engine/algorithms.js";

/** @typedef {import("./base/board.js").Board} Board */
/** @typedef {import("./boards/parse.js").Hints} Hints */
/** @typedef {import("./check/verdict.js").Verdict} Verdict */
/** @typedef {import("./engine/types.js").Algorithm} Algorithm */
/** @typedef {import("./engine/types.js").Frame} Frame */
/** @typedef {import("./engine/types.js").Problem} Problem */
/** @typedef {import("./base/board.js").Square} Square */
/** @typedef {import("./engine/solve.js").Result} Result */

/**
 * What every long call takes.
 * @template [T=import("./engine/types.js").Counters]
 * @typedef {{ signal?: AbortSignal, onProgress?: (progress: T) => void }} Control
 */

/**
 * A search that can be walked in both directions. Calls take effect in the order they were made,
 * and one that is aborted leaves the search where it was.
 * @typedef {object} Search
 * @property {Frame} frame where it stands
 * @property {(k?: number, control?: Control) => Promise<Frame>} step a negative `k` goes back
 * @property {(step: number, control?: Control) => Promise<Frame>} seek past the end, gives the last frame
 * @property {() => void} dispose
 */

const say = sayer({ ...common, ...boards, ...counting });

/** @type {(error: unknown) => never} */
function inEnglish(error) {
  throw worded(say, error);
}

/** @type {<T>(work: () => T) => T} */
function atOnce(work) {
  try {
    return work();
  } catch (error) {
    inEnglish(error);
  }
}

/**
 * A caller's control, as the engine takes it. Whatever is wrong with it is left for the engine to refuse.
 * @template T, Shape
 * @param {Control<Shape> | undefined} control @param {(progress: import("./base/job.js").Progress<T>) => Shape} shape
 * @returns {import("./base/job.js").Control<T>}
 */
function inside(control, shape) {
  const { signal, onProgress: tell } = control ?? {};
  return { signal, onProgress: typeof tell === "function" ? (progress) => tell(shape(progress)) : tell };
}

/**
 * Finds one solution, proves that there is none, or gives up.
 * @param {Problem & Control & { maxTests?: number }} problem
 */
export const solve = (problem) =>
  solveOne(
    problem,
    inside(problem, ({ soFar }) => soFar.counters),
  ).catch(inEnglish);

/**
 * Streams every solution once; with `fundamental`, the first of each symmetry class.
 * @param {Problem & Control & { fundamental?: boolean }} problem
 * @returns {AsyncGenerator<Int32Array, void>}
 */
export async function* solutions(problem) {
  try {
    for await (const { n, batch } of solutionBatches(
      problem,
      inside(problem, ({ soFar }) => soFar.counters),
    )) {
      for (let start = 0; start < batch.length; start += n) {
        problem.signal?.throwIfAborted();
        yield batch.slice(start, start + n);
      }
    }
  } catch (error) {
    inEnglish(error);
  }
}

/**
 * @param {Problem & Control & { find?: "first" | "all" }} problem its `signal` and `onProgress` serve
 *   every call that brings none of its own
 * @returns {Promise<Search>}
 */
export async function createSearch(problem) {
  const search = atOnce(() => new QueuedSearch(problem));
  /** @type {(target: (from: number) => number, control?: Control) => Promise<Frame>} */
  function goTo(target, control) {
    const { signal = problem.signal, onProgress = problem.onProgress } = control ?? {};
    /** @param {Frame} frame */
    const countersOf = ({ step, tests, solutions, status }) => ({ step, tests, solutions, status });
    return search
      .goTo(
        target,
        inside({ signal, onProgress }, ({ soFar }) => countersOf(soFar.frame)),
      )
      .catch(inEnglish);
  }
  await goTo(() => 0).catch((error) => {
    search.close();
    throw error;
  });
  return {
    get frame() {
      return /** @type {Frame} */ (search.frame);
    },
    step: (k = 1, control = {}) => goTo((from) => stepAfter(from, k), control),
    seek: (step, control) => goTo(() => checkStep(step), control),
    dispose: () => search.close(),
  };
}

/**
 * Counts the solutions for `n` from 1 to 22: all of them, and those that differ under rotation and
 * reflection. There is by default one worker for each core.
 * @param {{ n: number, workers?: number } & Control<{ fraction: number, secondsLeft: number | null }>} request
 * @returns {Promise<{ total: bigint, fundamental: bigint }>}
 */
export async function count(request) {
  atOnce(() => checkControl(request ?? {}));
  const task = atOnce(() => ({ n: checkedSize(request?.n), workers: checkedWorkers(request.workers) }));
  return runPool(
    task,
    inside(request, ({ fraction = 0, soFar }) => ({ fraction, secondsLeft: soFar.secondsLeft })),
  ).then(totalsOf, inEnglish);
}

/**
 * Judges a board: whether it is a solution, and which queens attack each other.
 * @param {Board & Control<{ done: number }>} board
 */
export const check = (board) =>
  judge(
    board,
    inside(board, () => ({ done: 1 })),
  ).catch(inEnglish);

/**
 * Reads one board or many, in any of the usual forms.
 * @param {import("./boards/parse.js").Text} text a string, or the bytes of a file in UTF-8 or UTF-16
 * @param {Hints} [hints]
 * @throws {RangeError} where the text holds no board, or is broken or ambiguous; `line` says where
 */
export function parseBoards(text, hints) {
  const read = atOnce(() => parse(text, hints));
  return { ...read, reading: say(read.reading) };
}

/**
 * Writes a board, with no line end after it. Every format but `svg` reads back with `parseBoards`.
 * @param {Board} board @param {import("./boards/format.js").Format} [form]
 * @throws {RangeError} where the format cannot hold this board
 */
export const formatBoard = (board, form) => atOnce(() => format(board, form));
