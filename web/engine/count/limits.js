// What may be asked of the counter.

import { coreCount } from "#thread";
import { wholeNumber } from "../../base/arguments.js";
import { message } from "../../base/message.js";

export const MAX_COUNT_N = 22;
export const MAX_WORKERS = 256;
export const MAX_SHARDS = 10_000;

/** @param {unknown} n */
export const checkedSize = (n) => wholeNumber("n", n, 1, MAX_COUNT_N, message("for.count"));

/** @param {unknown} workers by default, one for each core */
export const checkedWorkers = (workers = Math.min(coreCount(), MAX_WORKERS)) =>
  wholeNumber("workers", workers, 1, MAX_WORKERS);
