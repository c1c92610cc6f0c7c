import { message } from "../../base/message.js";

/** Text that is broken, ambiguous or too large. */
export class ReadError extends RangeError {
  /** @param {string} code @param {Record<string, unknown>} [values] @param {number} [line] counted from 1 */
  constructor(code, values, line) {
    super(code);
    this.line = line;
    this.code = line ? "error.read.line" : "error.read";
    this.values = { line: String(line), cause: message(`read.${code}`, values) };
  }
}
