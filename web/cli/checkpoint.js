// A count's checkpoint file. At every moment it holds one whole subtotal, an older or a newer one.

import { existsSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fault } from "../base/message.js";
import { formatSubtotal, parseCheckpoint } from "../engine/count/saved.js";
import { say } from "../words/english.js";
import { reasonFor, textIn } from "./input.js";
import { remark } from "./output.js";

/** @import { Subtotal } from "../engine/count/division.js" */

const SAVE_MS = 1000;
const MAX_BYTES = 10_000;

export class Checkpoint {
  #path;
  #triedAt = 0;
  /** @type {Subtotal | undefined} */
  #latest;
  #isFailing = false;
  /** What the file holds. @type {Subtotal | undefined} */
  saved;

  /**
   * Throws, and leaves the file alone, unless it is absent or a checkpoint of this very part.
   * @param {string} name @param {{ n: number, shard: number, shards: number }} part
   */
  constructor(name, part) {
    if (["", "-"].includes(name)) throw fault("checkpoint.name");
    this.name = this.#path = name;
    let bytes;
    try {
      const stats = statSync(name, { throwIfNoEntry: false });
      if (!stats) return;
      this.#path = realpathSync(name);
      if (stats.isFile() && stats.size <= MAX_BYTES) bytes = readFileSync(name);
    } catch (error) {
      throw fault("file.read", { file: name, cause: reasonFor(error) });
    }
    try {
      if (!bytes) throw fault("checkpoint.foreign", { file: name });
      this.saved = parseCheckpoint(textIn(bytes, name), name, part);
    } catch (error) {
      throw fault("checkpoint.kept", { cause: error });
    }
  }

  /** Saves now and then. The first save throws if it fails, before any work is at stake. @param {Subtotal} subtotal */
  note(subtotal) {
    if (!this.#latest) this.#write(subtotal);
    this.#latest = subtotal;
    if (performance.now() - this.#triedAt >= SAVE_MS) this.flush();
  }

  /** A disk that fills up later is worth a warning, but not the end of the count. */
  flush() {
    try {
      if (this.#latest) this.#write(this.#latest);
      this.#isFailing = false;
    } catch (error) {
      if (!this.#isFailing) remark(`nqueens: ${say(error)}`);
      this.#isFailing = true;
    }
  }

  /** @param {Subtotal} subtotal */
  #write(subtotal) {
    this.#triedAt = performance.now();
    if (subtotal === this.saved && subtotal.done === subtotal.jobs) return;
    const draft = `${this.#path}.${process.pid}.tmp`;
    try {
      writeFileSync(draft, `${formatSubtotal(subtotal)}\n`, { flush: true });
      renameSync(draft, this.#path);
      this.saved = subtotal;
    } catch (error) {
      if (existsSync(draft)) rmSync(draft);
      const cause = existsSync(dirname(draft)) ? reasonFor(error) : say("file.folder");
      throw fault("file.write", { file: this.name, cause });
    }
  }
}
