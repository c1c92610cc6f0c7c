// The browser's storage, which a sandbox or a setting may deny.

/** @typedef {"localStorage" | "sessionStorage"} Kind */

/** @param {Kind} kind @param {string} key */
export function read(kind, key) {
  try {
    return window[kind].getItem(key);
  } catch {
    return null;
  }
}

/** @param {Kind} kind @param {string} key @param {string | null} text null removes it @returns {boolean} whether it worked */
export function write(kind, key, text) {
  try {
    if (text === null) window[kind].removeItem(key);
    else window[kind].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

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
 * What this tab remembers, over a reload too. docs/site.md describes it.
 * @type {{ addresses: Record<string, string>, memories: Record<string, {}>, unwritten: Record<number, string> }}
 */
export const kept = { addresses: {}, memories: {}, unwritten: {}, ...restored() };

export const saveKept = () => write("sessionStorage", KEY, JSON.stringify(kept));
