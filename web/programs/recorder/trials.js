// The squares that were tried and rejected: the scan moved on, and no queen was placed.

/** @import { Call, Value } from "../execution.js" */
/** @import { Site } from "../outline.js" */

export class Trials {
  #scan;
  #follower;
  #decisions;
  #onReject;
  /** Only the innermost call can have one open. @type {{ call: Call, square: number, isActedOn: boolean } | undefined} */
  #trial;
  /** A loop that goes back to a queen starts from its square, without trying it again. */
  #lifted = -1;

  /**
   * @param {import("./scan.js").Scan} scan @param {import("./follower.js").Follower} follower
   * @param {import("./decisions.js").Decisions} decisions @param {(square: number, call: Call, test: Site) => void} onReject
   */
  constructor(scan, follower, decisions, onReject) {
    this.#scan = scan;
    this.#follower = follower;
    this.#decisions = decisions;
    this.#onReject = onReject;
  }

  /** @param {import("./follower.js").Change} change */
  changing({ added, removed }) {
    if (added.length > 0) this.#trial = undefined;
    else this.#close();
    this.#lifted = removed[0] ?? -1;
  }

  /** @param {Call} call */
  entered(call) {
    if (call.owner.id === this.#scan.loop.owner) this.#trial = undefined;
  }

  /** @param {Call} call @param {Site} next */
  moving(call, next) {
    const trial = this.#trial;
    if (trial?.call !== call) return;
    const { loop, name } = this.#scan;
    const { outline } = this.#follower.execution;
    // A safe square may be counted, or shown, without a queen being put on it.
    const isAction = next.kind === "other" && !next.writes.includes(name);
    if (!outline.isWithin(next, loop)) {
      if (next.id > loop.id) this.#close();
    } else if (next.kind === "test" || isAction) trial.isActedOn = isAction;
  }

  /** @param {Call} call */
  leaving(call) {
    if (this.#trial?.call === call) this.#close();
  }

  /** @param {Call} call @param {string} name @param {Value} value */
  assigning(call, name, value) {
    const { loop, name: own, axis, offset, line } = this.#scan;
    if (name !== own || call.owner.id !== loop.owner) return;
    this.#close();
    if (call.site.kind === "loop" && call.site !== loop) return;
    this.#decisions.forget();
    const { board, reading, isPast } = this.#follower;
    const { n } = reading.size;
    const along = Number(value) - offset;
    const across = line ? Number(call.variables.get(line.name)) - line.offset : board.length;
    const square = axis ? across * n + along : along * n + across;
    const isOn = [along, across].every((one) => Number.isInteger(one) && one >= 0 && one < n);
    if (isOn && !isPast && square !== this.#lifted && !board.includes(square))
      this.#trial = { call, square, isActedOn: false };
    this.#lifted = -1;
  }

  #close() {
    const [trial, decision] = [this.#trial, this.#decisions.latest];
    this.#trial = undefined;
    if (trial && decision && (decision.exit || !trial.isActedOn))
      this.#onReject(trial.square, trial.call, decision.test);
  }
}
