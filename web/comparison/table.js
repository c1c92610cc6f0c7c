// The comparison table: a cell for each algorithm and N, and the order in which they are filled.

import { refuse } from "../base/arguments.js";
import { numberFrom } from "../base/numbers.js";
import { algorithmNamed, isLocal } from "../engine/algorithms.js";
import { publishedSeconds } from "../published.js";
import { measure } from "./measure.js";

/** @import { Control } from "../base/job.js" */
/** @import { Measurement } from "./measure.js" */

export const CLASSICS = ["enumerate-all", "enumerate-some", "enumerate-rows"];
export const SIZES = Array.from({ length: 17 }, (_, i) => 4 + i);
export const SEEDS = 15;
export const DEFAULT_BUDGET_SECONDS = 0.25;
const BUDGETS = { min: 0.01, max: 3600 };

/**
 * A random algorithm's figures, over seeds 1 to `runs`.
 * @typedef {{ runs: number, medianSeed: number, gaveUp: number, fewestTests: number, mostTests: number }} Spread
 */

/**
 * `published` is Python's seconds. `result` has a random algorithm's medians, and was allowed `budgetSeconds`.
 * @typedef {{ algorithm: string, n: number, published?: number, result?: Measurement & { spread?: Spread },
 *   budgetSeconds?: number }} Cell
 */

/** @type {(algorithm: string) => Cell[]} */
export const cellsOf = (algorithm) =>
  SIZES.map((n) => ({ algorithm, n, published: publishedSeconds(algorithm, n) }));

export function budgetFrom(text = String(DEFAULT_BUDGET_SECONDS)) {
  const seconds = numberFrom(text, { fractional: true });
  if (typeof seconds === "number" && seconds >= BUDGETS.min && seconds <= BUDGETS.max) return seconds;
  refuse("budget", "seconds", seconds, RangeError, BUDGETS);
}

/** @type {(cell: Cell, budgetSeconds: number) => boolean} */
export function needsWork({ result, budgetSeconds: allowed }, budgetSeconds) {
  if (allowed === undefined) return true;
  const wasCutShort = result?.status === "running" || (result?.spread?.runs ?? SEEDS) < SEEDS;
  return wasCutShort && budgetSeconds > allowed;
}

/**
 * Fills the cells that need it, quickest first. Published cells run to the end, and others for
 * `budgetSeconds` each.
 * @param {Cell[]} cells
 * @param {{ budgetSeconds: number } & Control<Measurement & { cell: Cell }>} control its progress is that of one cell
 */
export async function fillCells(cells, { budgetSeconds, signal, onProgress }) {
  const waiting = cells.filter((cell) => needsWork(cell, budgetSeconds));
  for (const cell of waiting.sort((a, b) => expectedEffort(a) - expectedEffort(b))) {
    const { n, algorithm, published } = cell;
    const measureCell = isLocal(algorithmNamed(algorithm)) ? measureSeeds : measure;
    cell.result = await measureCell({ n, algorithm }, published === undefined ? budgetSeconds : Infinity, {
      signal,
      onProgress: (progress) => onProgress?.({ ...progress, soFar: { ...progress.soFar, cell } }),
    });
    cell.budgetSeconds = budgetSeconds;
  }
}

/** Only the order matters: the published cells by Python's time, and then the others by size. @param {Cell} cell */
const expectedEffort = ({ published, n }) => (published ?? 1e4) + n / 1e4;

/** @type {(values: number[]) => number} */
const median = (values) => values.toSorted((a, b) => a - b)[(values.length - 1) >> 1];

/**
 * Each seed runs to its end, which a local search always reaches; the budget limits how many do.
 * @param {{ n: number, algorithm: string }} problem
 * @param {number} budgetSeconds @param {Control<Measurement>} control @returns {Promise<Cell["result"]>}
 */
async function measureSeeds(problem, budgetSeconds, control) {
  /** @type {Measurement[]} */
  const runs = [];
  for (let spent = 0; runs.length < SEEDS && spent < budgetSeconds; ) {
    const run = await measure({ ...problem, seed: runs.length + 1 }, Infinity, control);
    runs.push(run);
    spent += run.seconds;
  }
  const solved = runs.filter(({ status }) => status === "solved");
  const counted = solved.length > 0 ? solved : runs;
  const tests = counted.map((run) => run.tests);
  return {
    status: counted[0].status,
    tests: median(tests),
    seconds: median(counted.map((run) => run.seconds)),
    spread: {
      runs: runs.length,
      medianSeed: 1 + runs.findIndex((run) => counted.includes(run) && run.tests === median(tests)),
      gaveUp: runs.length - solved.length,
      fewestTests: Math.min(...tests),
      mostTests: Math.max(...tests),
    },
  };
}
