// Whether lists and pairs count from 0 or from 1. It is decided once, for the whole text.

import { message } from "../../base/message.js";
import { ReadError } from "./read-error.js";

/** @import { Draft, Drafts } from "./drafts.js" */

/** @param {Draft} draft */
export const isList = ({ form }) => form === "list" || form === "digits";

/** @param {Draft} draft */
const hasOpenBase = (draft) => isList(draft) || draft.form === "pairs";

/**
 * From 0 if there is a 0 or a -1, from 1 if there is an N, and otherwise from 0.
 * @param {Draft[]} boards @param {Drafts} drafts @param {(draft: Draft) => number} sizeFromOne
 *   a board's size, were it counted from 1
 * @returns {0 | 1}
 */
export function baseOf(boards, drafts, sizeFromOne) {
  const { items } = drafts.numbers;
  /** @type {{ draft: Draft, value: number } | undefined} */
  let low;
  /** @type {typeof low} */
  let high;
  /** @type {typeof low} */
  let highInList;
  for (const draft of boards) {
    if (!hasOpenBase(draft)) continue;
    const n = sizeFromOne(draft);
    for (let i = draft.start; i < draft.end; i++) {
      const value = items[i];
      if (value === 0 && low?.value !== 0) low = { draft, value };
      else if (value === -1) low ??= { draft, value };
      else if (value === n) {
        high ??= { draft, value };
        if (isList(draft) && n === draft.end - draft.start) highInList ??= { draft, value };
      }
    }
  }
  if (low && highInList) throw clash(low, highInList);
  return high && !low ? 1 : 0;
}

/** @type {(low: { draft: Draft, value: number }, high: { draft: Draft, value: number }) => ReadError} */
function clash(low, { draft, value: n }) {
  const values = {
    low: String(low.value),
    high: String(n),
    last: String(n - 1),
    where: low.draft.line === draft.line ? "" : message("read.base.where", { line: String(low.draft.line) }),
    board: message(/^(8|1[18](\d{3})*$)/.test(String(n)) ? "read.base.an" : "read.base.a", { n }),
    advice: low.value === 0 ? "" : message("read.base.advice"),
  };
  return new ReadError("base", values, draft.line);
}
