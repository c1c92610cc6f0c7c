// What one run of a program sent: its own output, and among that the probe's messages. The limits are kept here.
//
// Each message is one line, `MARK kind length json`. Saved Java output contains them, so their meaning must not change.
//
//   started      the language's version (Python only)
//   outline      the program's statements: see outline.js. For a compiled language, the host adds it
//   entry        the call that starts a compiled program, with # for N. The host adds it too
//   events       a batch of events: see execution.js. One is sent before each statement that prints
//   counts       how often each statement ran, at the end of the run or of each call
//   typed        what the program received when it read its input
//   returned     the value of a call that the host asked for, as text
//   failed       why the program ended early. Only `program.exception` is caused by the program itself
//   hazard       the first undefined behaviour in C or C++. The program continues
//   status       the exit status that a Java program gave to System.exit
//   untraceable  the events cannot be put in order, for example because there are several threads
//   ended        all the events have been sent

import { message } from "../base/message.js";
import { LIMITS } from "./request.js";

/** `text` is JSON, except in `output`. @typedef {{ kind: string, text: string }} Piece */
/**
 * @typedef {object} Captured
 * @property {Piece[]} pieces
 * @property {"finished" | "error" | "limit"} ended
 * @property {import("../base/message.js").Message | null} cause why it ended before the program did
 * @property {number} status its exit status
 */

/** A code of ours, for a run that was given up because of the probe. It is never shown: the program is run again without. */
export const TOO_MUCH = "probe";
/** A question may follow a result on its line, as in "4 solutions. Press Enter". */
const HOLDS_RESULT = /[[(]\s*\d+\s*,|\d+ \d+ \d|\d+ solution|(solutions?|total)\W+\d|^\d+\s/i;
const HEADER = /^(\w+) (\d+) /;

export class Capture {
  /** It begins each message. A program cannot print it by accident. */
  mark = `\x1e${Math.random().toString(36).slice(2)} `;
  /** @type {Captured} */
  content = { pieces: [], ended: "finished", cause: null, status: 0 };
  hasStarted = false;
  /** Its host must end the program. */
  isCut = false;
  #unread = "";
  #sizes = { output: 0, messages: 0 };

  /** @param {string} text the next that came */
  add(text) {
    const { mark } = this;
    let rest = this.#unread + text;
    for (let start = rest.indexOf(mark); start >= 0 && !this.isCut; start = rest.indexOf(mark)) {
      const end = rest.indexOf("\n", start);
      if (end < 0) break;
      this.#addOutput(rest.slice(0, start));
      this.#addMessage(rest.slice(start + mark.length, end));
      rest = rest.slice(end + 1);
    }
    const last = rest.lastIndexOf(mark[0]);
    const isBegun = last >= 0 && mark.startsWith(rest.slice(last, last + mark.length));
    this.#addOutput(isBegun ? rest.slice(0, last) : rest);
    this.#unread = isBegun ? rest.slice(last) : "";
    if (this.#sizes.messages + this.#unread.length > LIMITS.events) this.cut(TOO_MUCH);
  }

  /** @param {string} why the code of a message about the program @param {Record<string, unknown>} [values] */
  cut(why, values = {}) {
    if (this.isCut) return;
    this.isCut = true;
    const ended = why === "crashed" ? "error" : "limit";
    Object.assign(this.content, { ended, cause: message(`program.${why}`, values) });
  }

  /** @param {string} text */
  #addOutput(text) {
    const kept = text.slice(0, LIMITS.output - this.#sizes.output);
    if (kept && !this.isCut) this.content.pieces.push({ kind: "output", text: kept });
    this.#sizes.output += kept.length;
    if (kept !== text) this.cut("limit.output", { most: LIMITS.output });
  }

  /** @param {string} line */
  #addMessage(line) {
    const [header = "", kind, length] = HEADER.exec(line) ?? [];
    const text = line.slice(header.length);
    this.#sizes.messages += line.length;
    // Another thread or process has printed into the middle of it.
    if (text.length !== Number(length) || kind === "untraceable") this.cut(TOO_MUCH, { isTangled: true });
    else this.#take(kind, text);
  }

  /** A message that the host sends for the probe. @param {string} kind @param {unknown} content */
  receive(kind, content) {
    this.#take(kind, JSON.stringify(content));
  }

  /** @param {string} kind @param {string} text */
  #take(kind, text) {
    if (kind === "started") this.hasStarted = true;
    else if (kind === "status") this.content.status = Number(text);
    else if (kind !== "failed") this.content.pieces.push({ kind, text });
    else if (!this.content.cause) {
      const { code, values } = JSON.parse(text);
      Object.assign(this.content, {
        ended: code.includes(".limit.") ? "limit" : "error",
        cause: message(code, values),
      });
    }
  }
}

/** The content of each message of a kind. @param {Captured} captured @param {string} kind @returns {any[]} */
export const messagesIn = ({ pieces }, kind) =>
  pieces.filter((piece) => piece.kind === kind).map(({ text }) => JSON.parse(text));

/** How often each statement ran, in a run that came to its end. @param {Captured} captured @returns {number[] | undefined} */
export function countsIn(captured) {
  const counts = captured.ended === "finished" ? messagesIn(captured, "counts").at(-1) : undefined;
  return counts?.some(Boolean) ? counts : undefined;
}

/** Of a run that was to make several calls: what each returned, up to one that did not. @param {Captured} captured @param {number} calls @returns {Captured[]} */
export function eachCallIn(captured, calls) {
  const [values, counts] = ["returned", "counts"].map((name) =>
    captured.pieces.filter(({ kind }) => kind === name),
  );
  /** @type {Captured[]} */
  const whole = values.map((piece, i) => ({
    pieces: [...counts.slice(i, i + 1), piece],
    ended: "finished",
    cause: null,
    status: 0,
  }));
  return [...whole, { ...captured, pieces: [] }].slice(0, calls);
}

/**
 * What a terminal would show. `ends` has the piece in which each line ends, and `prompts` the lines that asked for N.
 * @param {Captured} captured
 */
export function outputOf({ pieces }) {
  let output = "";
  /** @type {string | undefined} */
  let question;
  /** @type {number[][]} */
  const [ends, prompts] = [[], []];
  for (const [index, { kind, text }] of pieces.entries()) {
    let shown = kind === "output" ? text : "";
    if (kind === "typed") {
      const asked = output.slice(output.lastIndexOf("\n") + 1);
      const isForN =
        (question === undefined || (asked !== "" && asked === question)) && !HOLDS_RESULT.test(asked);
      question ??= asked;
      if (isForN) prompts.push(ends.length);
      // Other answers are left out, since they could be taken for results.
      shown = isForN ? `${JSON.parse(text).trim()}\n` : asked && "\n";
    }
    output += shown;
    for (let at = shown.indexOf("\n"); at >= 0; at = shown.indexOf("\n", at + 1)) ends.push(index);
  }
  return { output, ends, prompts };
}
