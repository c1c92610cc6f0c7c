// The view and its settings live after the # of the address: #view=solutions&n=10

import { refuse } from "../base/arguments.js";

/** @import { Changes, Settings } from "../elements/base/attributes.js" */

/** An address without `v` is of version 1, so this release writes none. */
const VERSION = "1";

/** @returns {Settings} */
export const settingsIn = (address = location.hash) =>
  Object.fromEntries(new URLSearchParams(address.slice(1)));

/** @param {Settings} settings */
export function checkVersion({ v = VERSION }) {
  if (v !== VERSION) refuse("v", "version", v, RangeError, { known: VERSION });
}

/** @param {Changes} settings */
export function addressOf(settings) {
  const present = Object.entries(settings).flatMap(([name, value]) =>
    value == null ? [] : [[name, String(value)]],
  );
  return `#${new URLSearchParams(present)}`.replaceAll("%2C", ",").replaceAll("%3A", ":");
}
