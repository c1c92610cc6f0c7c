// Asks the exact solvers about a position that a reader has set up.

import { UNLIMITED } from "../../engine/engine.js";
import { RemoteRun } from "../../engine/remote-run.js";
import { taskOf } from "../../engine/task.js";
import { toTheEnd } from "../../workers/slices.js";
import { shortageOf } from "./ruling.js";
import { without } from "./squares.js";

/** @import { Square } from "../../base/board.js" */
/** @import { Shortage } from "../../engine/types.js" */

/**
 * With no completion, the position cannot be finished. It could be without the `culprit`, a queen
 * of the reader's. It is impossible if the given queens alone cannot be completed.
 * @typedef {{ completion?: Square[], culprit?: Square, isImpossible?: boolean, shortage?: Shortage }} Advice
 */

/** To lift one queen may leave a very hard board, and to lift another an easy one, so each first gets only so many. */
const FIRST_TESTS = 2e4;

/**
 * @param {{ n: number, queens: Square[], given: Square[], blocked: Square[] }} board
 * @param {Square[]} suspects the queens worth lifting, the likeliest first
 * @param {AbortSignal} signal
 * @param {(tests: number, refutation?: Advice) => Promise<void>} beforeSlice is told how far it has come, and may hold it up
 * @returns {Promise<Advice>}
 */
export async function advise({ n, queens, given, blocked }, suspects, signal, beforeSlice) {
  let tests = 0;
  /** @type {Advice | undefined} */
  let refutation;
  /** The columns; null if there are none; undefined if the tests ran out. @param {Square[]} kept */
  async function complete(kept, limit = UNLIMITED) {
    const run = new RemoteRun(taskOf({ n, queens: kept, blocked }));
    const before = tests;
    const { columns, counters } = await toTheEnd(
      async () => {
        await beforeSlice(tests, refutation);
        const progress = await run.solve(limit);
        tests = before + progress.soFar.counters.tests;
        return progress;
      },
      { signal },
    ).finally(() => run.close());
    return columns ?? (counters.status === "running" ? undefined : null);
  }

  const shortage = await shortageOf(n, queens, blocked);
  const columns = !shortage && (await complete(queens));
  if (columns) return { completion: Array.from(columns, (column, row) => [row, column]) };
  if (queens.length === given.length) return { isImpossible: true, shortage };
  refutation = { shortage };

  /** No queen stands for all of the reader's. @type {(Square | undefined)[]} */
  let open = [undefined, ...without(suspects, given)];
  for (let limit = FIRST_TESTS; open.length > 0; limit *= 4) {
    for (const culprit of open) {
      const found = await complete(culprit ? without(queens, [culprit]) : given, limit);
      if (found && culprit) return { culprit, shortage };
      if (found === null && !culprit)
        return { isImpossible: true, shortage: await shortageOf(n, given, blocked) };
      if (found !== undefined) open = open.filter((other) => other !== culprit);
    }
  }
  return refutation;
}
