// A program's variables: finding them, copying them, and writing them briefly.

import { isContainer } from "./execution.js";

/** @import { Call, Container, Execution, Scalar, Value } from "./execution.js" */

/** A copy that will not change. A map's items are pairs. @typedef {{ kind: "list" | "set" | "map", items: any[] }} Copy */
/** It is null for what is nothing like a board. @typedef {Scalar | Copy} Frozen */

const MOST_NAMED_ITEMS = 16;
const DEEPEST_PATH = 3;
const LONGEST_TEXT = 70;

/** @param {Container} container @returns {[Value, Value][]} */
export const entriesOf = ({ items }) =>
  Array.from({ length: items.length >> 1 }, (_, i) => [items[2 * i], items[2 * i + 1]]);

/** An object, or a dictionary that is used as one. @param {Value | undefined} value @returns {value is Container} */
const hasMembers = (value) =>
  isContainer(value) &&
  (value.kind === "object" ||
    (value.kind === "map" && typeof value.items[0] === "string" && value.length <= MOST_NAMED_ITEMS));

/**
 * By their paths, as in `self.board`.
 * @param {Iterable<[Value, Value]>} scope @param {Map<string, Value>} found what is there already is kept
 */
export function dataIn(scope, found = new Map(), prefix = "", depth = 1) {
  for (const [name, value] of scope) {
    if (hasMembers(value) && depth < DEEPEST_PATH)
      dataIn(entriesOf(value), found, `${prefix}${name}.`, depth + 1);
    else if (value !== null && !found.has(prefix + name)) found.set(prefix + name, value);
  }
  return found;
}

/** @param {Execution} execution @param {Call} call */
export function visibleIn(execution, call) {
  /** @type {Map<string, Value>} */
  const found = new Map();
  for (const scope of execution.scopesOf(call)) dataIn(scope, found);
  return found;
}

/** @param {Value | undefined} root @param {string[]} path whose first name gave the root */
export function memberAt(root, path) {
  let value = root;
  for (let i = 1; i < path.length; i++) {
    const at = isContainer(value) ? value.items.findIndex((key, k) => k % 2 === 0 && key === path[i]) : -1;
    value = isContainer(value) && at >= 0 ? value.items[at + 1] : undefined;
  }
  return value;
}

/** @param {string} path */
export const lastName = (path) => path.slice(path.lastIndexOf(".") + 1);

/** An item of a container: a row becomes an array, and a queen as an object its first two numbers. @param {Value} value */
function frozenItem(value) {
  if (!isContainer(value)) return value;
  if (value.kind === "list" || value.kind === "tuple")
    return value.items.some(isContainer) ? null : value.items;
  const numbers = hasMembers(value) ? value.items.filter((item) => typeof item === "number") : [];
  return numbers.length >= 2 ? numbers.slice(0, 2) : null;
}

/** @param {Value | undefined} value @returns {Frozen} */
export function frozen(value) {
  if (!isContainer(value)) return value ?? null;
  const { kind, items, length } = value;
  if (kind === "object" || items.length < length) return null;
  if (kind === "map") return { kind, items: entriesOf(value).map((entry) => entry.map(frozenItem)) };
  return {
    kind: kind === "set" ? kind : "list",
    items: items.some(isContainer) ? items.map(frozenItem) : items,
  };
}

/** @type {(one: any, other: any) => boolean} */
export function areSame(one, other) {
  if (one === other) return true;
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return false;
  if (!Array.isArray(one)) return one.kind === other.kind && areSame(one.items, other.items);
  return one.length === other.length && one.every((item, i) => areSame(item, other[i]));
}

/** @param {Value} value @param {(value: Scalar) => string} spell @returns {string} */
export function brief(value, spell) {
  const text = isContainer(value) ? containerText(value, spell) : spell(value);
  return text.length <= LONGEST_TEXT ? text : `${text.slice(0, LONGEST_TEXT - 1)}…`;
}

/** @param {Container} container @param {(value: Scalar) => string} spell */
function containerText(container, spell) {
  const { kind, items, length } = container;
  const isSimple = items.every((item) => !isContainer(item) || (item.kind === "tuple" && item.length === 2));
  if (kind === "object") return "…";
  if (!isSimple || length > LONGEST_TEXT) return `[…] × ${length}`;
  /** @type {(item: Value) => string} */
  const textOf = (item) =>
    isContainer(item)
      ? `(${item.items.map((one) => (isContainer(one) ? "…" : spell(one))).join(", ")})`
      : spell(item);
  if (kind === "map")
    return `{${entriesOf(container)
      .map((entry) => entry.map(textOf).join(": "))
      .join(", ")}}`;
  const sorted = kind === "set" ? items.toSorted((a, b) => Number(a) - Number(b)) : items;
  const [open, close] = { list: "[]", tuple: "()", set: "{}" }[kind];
  return `${open}${sorted.map(textOf).join(", ")}${close}`;
}
