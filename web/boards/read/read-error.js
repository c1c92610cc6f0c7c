import { message } from "../../base/message.js";

/** @typedef {import("../../base/message.js").Message} Flaw */

/** What keeps one board from being read. @type {(code: string, values?: Record<string, unknown>) => Flaw} */
export const flaw = (code, values) => message(`read.${code}`, values);

/** Text that is broken, ambiguous or too large. */
export class ReadError extends RangeError {
  /** @param {Flaw} cause @param {number} [line] counted from 1 */
  constructor(cause, line) {
    super(cause.code);
    this.line = line;
    this.code = line ? "error.read.line" : "error.read";
    this.values = { line: String(line), cause };
  }
}
