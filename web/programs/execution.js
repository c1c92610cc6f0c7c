// Goes through a probe's events, and keeps the program's calls, variables and containers as they were at each.
//
//   site                       a statement begins
//   [site, ...values]          a statement assigned these to its `writes`. For a function, a call begins, and for a
//                              loop, an iteration
//   [kind, id, length, items]  a container is new or has changed. Of more than 300 items, only the last is sent
//   ["return", value]          the running call ends. With "yield", it only pauses
//   ["resume", call]           that call continues, after a yield or a caught exception. Calls are numbered from 1
//
// A value is a number, a string, a boolean, `[id]` for a container, or null for anything else. The ids distinguish
// two names for one list from two equal lists.

/** @import { Outline, Site } from "./outline.js" */

/** @typedef {number | string | boolean | null} Scalar */
/**
 * `items` is replaced and never changed. A map's and an object's are keys and values in turn. Where there are fewer
 * than `length` calls for, the container was too long to report.
 * @typedef {{ kind: "list" | "tuple" | "set" | "map" | "object", length: number, items: Value[], madeAt: Site }} Container
 */
/** @typedef {Scalar | Container} Value */

/**
 * One activation of a function. A generator's lasts over its yields.
 * @typedef {object} Call
 * @property {number} id
 * @property {Site} owner the function
 * @property {Site} site the statement that it began last
 * @property {Call | undefined} caller
 * @property {Map<string, Value>} variables
 * @property {boolean} isSuspended
 */

/**
 * @typedef {object} Observer
 * @property {(call: Call, next: Site) => void} [moving] from `call.site`, whose work is done
 * @property {(call: Call) => void} [entered]
 * @property {(call: Call, value: Value, isYield: boolean) => void} [leaving]
 * @property {(call: Call, value: Value) => void} [left] it has returned
 * @property {(call: Call, name: string, value: Value) => void} [assigning]
 * @property {(container: Container, before: Value[]) => void} [changed]
 * @property {(piece: number) => void} [reached] the place of a batch among the pieces of a capture
 */

/** @param {Value | undefined} value @returns {value is Container} */
export const isContainer = (value) => typeof value === "object" && value !== null;

export class Execution {
  /** For each function, its living calls, outermost first. @type {Call[][]} */
  calls;
  /** @type {Call} */
  current;
  /** It goes up whenever anything changes. */
  version = 0;
  /** An observer that has seen enough sets it. */
  isStopped = false;
  /** @type {Container[]} */
  #heap = [];
  #made = 0;
  /** For each function. An inner function may outlive it, and still use its variables. @type {Call[]} */
  #lastEnded = [];
  /** @type {Observer[]} */
  #observers = [];

  /** @param {Outline} outline */
  constructor(outline) {
    this.outline = outline;
    this.calls = outline.sites.map(() => []);
    this.current = this.#push(outline.sites[0], undefined);
  }

  /** @param {import("./capture.js").Piece[]} pieces @param {Observer[]} observers */
  play(pieces, observers) {
    this.#observers = observers;
    for (const [index, { kind, text }] of pieces.entries()) {
      for (const observer of observers) observer.reached?.(index);
      if (kind !== "events") continue;
      for (const event of JSON.parse(text)) {
        this.#apply(event);
        if (this.isStopped) return;
      }
    }
    // After an exception the board stays as it was, so this is the call that raised it.
    this.#move(this.current, this.current.site);
  }

  /** The call's own variables come first, and then those of the functions around it. @param {Call} call */
  *scopesOf(call) {
    yield call.variables;
    for (let outer = this.outline.outerOf(call.owner); outer; outer = this.outline.outerOf(outer)) {
      const variables = (this.calls[outer.id].at(-1) ?? this.#lastEnded[outer.id])?.variables;
      if (variables) yield variables;
    }
  }

  /** @param {Call} call @param {string} name */
  variableOf(call, name) {
    if (call.variables.has(name)) return call.variables.get(name);
    for (const scope of this.scopesOf(call)) if (scope.has(name)) return scope.get(name);
    return undefined;
  }

  /** @param {any} event */
  #apply(event) {
    const { sites } = this.outline;
    if (typeof event === "number") return this.#move(this.#callOf(sites[event]), sites[event]);
    const [head, content] = event;
    if (typeof head === "number") return this.#assign(sites[head], event);
    if (head === "return" || head === "yield") return this.#leave(this.#valueOf(content), head === "yield");
    if (head === "resume") return this.#resume(content);
    const container = this.#containerAt(content);
    const before = container.items;
    Object.assign(container, { kind: head, length: event[2], items: event[3].map(this.#valueOf) });
    this.version++;
    for (const observer of this.#observers) observer.changed?.(container, before);
  }

  /** One that holds itself is referred to before it is reported. @param {number} id */
  #containerAt(id) {
    this.#heap[id] ??= { kind: "list", length: 0, items: [], madeAt: this.current.site };
    return this.#heap[id];
  }

  /** @type {(plain: any) => Value} */
  #valueOf = (plain) => (Array.isArray(plain) ? this.#containerAt(plain[0]) : plain);

  /** @param {Site} owner @param {Call | undefined} caller */
  #push(owner, caller) {
    const call = { id: this.#made++, owner, site: owner, caller, variables: new Map(), isSuspended: false };
    this.calls[owner.id].push(call);
    return call;
  }

  /** @param {Site} site */
  #callOf(site) {
    if (this.current.owner.id !== site.owner)
      this.current = this.calls[site.owner].findLast(({ isSuspended }) => !isSuspended) ?? this.current;
    return this.current;
  }

  /** @param {Call} call @param {Site} next */
  #move(call, next) {
    for (const observer of this.#observers) observer.moving?.(call, next);
    call.site = next;
  }

  /** A call or a turn of a loop begins, or another statement ends. @param {Site} site @param {any[]} event */
  #assign(site, event) {
    const isCall = site.kind === "function";
    if (isCall) {
      const calls = this.calls[site.id];
      // A generator that is dropped half-way is never heard of again.
      while (calls.at(-1)?.isSuspended) calls.pop();
      this.current = this.#push(site, this.current);
    }
    const call = this.#callOf(site);
    if (site.kind === "loop") this.#move(call, site);
    for (let i = 0; i < site.writes.length; i++) {
      const [name, value] = [site.writes[i], this.#valueOf(event[i + 1])];
      for (const observer of this.#observers) observer.assigning?.(call, name, value);
      this.#scopeFor(call, name).set(name, value);
    }
    this.version++;
    if (isCall) for (const observer of this.#observers) observer.entered?.(call);
  }

  /** @param {Call} call @param {string} name */
  #scopeFor(call, name) {
    if (!call.owner.shared?.includes(name)) return call.variables;
    const outer = [...this.scopesOf(call)].slice(1);
    return outer.find((scope) => scope.has(name)) ?? outer[outer.length - 1];
  }

  /** @param {Value} value @param {boolean} isYield */
  #leave(value, isYield) {
    const call = this.current;
    if (!call.caller) return;
    for (const observer of this.#observers) observer.leaving?.(call, value, isYield);
    call.isSuspended = isYield;
    this.current = call.caller;
    if (isYield) return;
    const calls = this.calls[call.owner.id];
    calls.length = Math.max(calls.lastIndexOf(call), 0);
    this.#lastEnded[call.owner.id] = call;
    for (const observer of this.#observers) observer.left?.(call, value);
  }

  /** @param {number} id */
  #resume(id) {
    const call = this.calls.flat().find((one) => one.id === id);
    if (!call) return;
    // Where it caught an exception, the calls that it had made are over.
    if (!call.isSuspended)
      for (const calls of this.calls)
        while (Number(calls.at(-1)?.id) > id && !calls.at(-1)?.isSuspended) calls.pop();
    call.isSuspended = false;
    this.current = call;
  }
}
