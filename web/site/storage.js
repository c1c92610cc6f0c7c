// What a tab of the site remembers.

import { read, write } from "../elements/base/storage.js";

/** The version is in the key, so another release's work lies beside ours and is never overwritten. */
const KEY = "nqueens-tab/1";

function restored() {
  try {
    return JSON.parse(read("sessionStorage", KEY) ?? "");
  } catch {
    return {};
  }
}

/**
 * What this tab remembers, over a reload too. docs/formats.md describes it.
 * @type {{ addresses: Record<string, string>, memories: Record<string, {}>, unwritten: Record<number, string> }}
 */
export const kept = { addresses: {}, memories: {}, unwritten: {}, ...restored() };

export const saveKept = () => write("sessionStorage", KEY, JSON.stringify(kept));
