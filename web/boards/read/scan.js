// Walks through the text once, from bracket to bracket and line to line, and hands the rows that it
// finds to the blocks. It builds no tree, so one line may hold any number of boards.

import { describe } from "../../base/arguments.js";
import { MAX_DEPTH } from "./limits.js";
import { readBare, readBracketed } from "./phrase.js";
import { ReadError } from "./read-error.js";
import { ownFieldsAt, readLetting, readRecord } from "./records.js";
import { rowOf } from "./rows.js";
import { lineEndsIn } from "./tidy.js";

/** @import { Blocks } from "./blocks.js" */
/** @import { Drafts } from "./drafts.js" */
/** @import { Phrase } from "./phrase.js" */
/** @import { Row } from "./rows.js" */

const [LINE_END, OPENER, CLOSER] = [1, 2, 4];
const STOPS = new Uint8Array(128);
STOPS["\n".charCodeAt(0)] = LINE_END;
for (const bracket of "[({") STOPS[bracket.charCodeAt(0)] = OPENER;
for (const bracket of "])}") STOPS[bracket.charCodeAt(0)] = CLOSER;

const ELLIPSIS = /(^|[\s,|])(\.{3}|…)([\s,]|$)/;
const BLOCKED_FIELD = /\bblock(s|ed)["']? ?[:=]\s*$/i;
const COLUMN_FIRST = /^\W{0,8}col(umn)?\W{1,8}row\W{0,8}$/i;

/** @type {(text: string, at: number) => number} */
const stopAt = (text, at) => (at < text.length ? STOPS[text.charCodeAt(at)] : LINE_END);

/** @type {(text: string, from: number, kinds: number) => number} */
function nextStop(text, from, kinds) {
  let at = from;
  for (; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code < STOPS.length && STOPS[code] & kinds) break;
  }
  return at;
}

/** Beside brackets, pairs, short numbers and empty rows are indexes and punctuation. @param {Row} row */
function standsAlone({ kind, text, isLabelled }) {
  if (kind === "marks") return text.length > 2 && /[Q1X]/.test(text);
  return kind === "lone" ? text.length >= 4 : kind !== "pair" || isLabelled;
}

export class Scanner {
  #text;
  #blocks;
  #drafts;
  /** Where the text that has not been read starts. */
  position = 0;
  #line = 1;
  /** The brackets that are open. @type {{ bracket: string, line: number }[]} */
  #open = [];
  #lineHas = { brackets: false, words: false, rows: false };

  /** @param {string} text @param {Blocks} blocks @param {Drafts} drafts */
  constructor(text, blocks, drafts) {
    this.#text = text;
    this.#blocks = blocks;
    this.#drafts = drafts;
  }

  get isDone() {
    return this.position > this.#text.length;
  }

  /** Reads about so many characters more. @param {number} length */
  advance(length) {
    const text = this.#text;
    const goal = Math.min(this.position + length, text.length);
    for (let from = this.position; this.position <= goal; ) {
      const at = nextStop(text, from, LINE_END | OPENER | CLOSER);
      const stop = stopAt(text, at);
      if (stop === LINE_END) this.#endLine(at);
      else if (stop === CLOSER) this.#close(at);
      else if (!this.#isProse(at)) this.#openAt(at);
      from = Math.max(at + 1, this.position);
    }
    if (!this.isDone) return;
    const unclosed = this.#open.at(-1);
    if (unclosed) throw new ReadError("unclosed", { got: describe(unclosed.bracket) }, unclosed.line);
    this.#blocks.end();
  }

  /** Whether a round bracket is left open in a sentence or a smiley. @param {number} at */
  #isProse(at) {
    const text = this.#text;
    if (text[at] !== "(") return false;
    const next = nextStop(text, at + 1, LINE_END | OPENER | CLOSER);
    if (stopAt(text, next) !== LINE_END) return false;
    return /[:-]/.test(text[at - 1]) || /\p{L}{2}/u.test(text.slice(at, next));
  }

  /** @param {number} at */
  #endLine(at) {
    this.#readUpTo(at);
    const has = this.#lineHas;
    if (has.words && !has.rows) this.#blocks.end();
    if (this.#open.length === 0) this.#blocks.widenGap();
    has.brackets = has.words = has.rows = false;
    this.#line++;
  }

  /** @param {number} at */
  #close(at) {
    if (this.#open.length === 0) {
      // A round bracket may number a line, as in 1) 2 4 1 3.
      if (!/\d ?[\]}]$/.test(this.#text.slice(Math.max(0, at - 2), at + 1))) return;
      throw new ReadError("unopened", { got: describe(this.#text[at]) }, this.#line);
    }
    this.#lineHas.brackets = true;
    this.#readUpTo(at);
    this.#open.pop();
    this.#blocks.end();
  }

  /** @param {number} at */
  #openAt(at) {
    const text = this.#text;
    this.#lineHas.brackets = true;
    const before = this.#readUpTo(at);
    const wholeEnd = this.#readWhole(before, at);
    const end = wholeEnd || nextStop(text, at + 1, OPENER | CLOSER) + 1;
    if (wholeEnd) {
      this.#skipTo(end);
    } else if (stopAt(text, end - 1) === CLOSER) {
      this.#readInnermost(text.slice(at + 1, end - 1), text[at]);
      this.position = end;
    } else {
      this.#blocks.end();
      if (this.#open.push({ bracket: text[at], line: this.#line }) <= MAX_DEPTH) return;
      throw new ReadError("deep", { most: MAX_DEPTH }, this.#line);
    }
  }

  /**
   * Reads a record or a `letting`, and says where it ends; 0 if none starts here.
   * @param {string} before @param {number} at
   */
  #readWhole(before, at) {
    const text = this.#text;
    if (text[at] === "{") {
      const { fields, end } = ownFieldsAt(text, at);
      if (!fields.includes("[")) return 0;
      this.#blocks.end();
      return readRecord(fields, this.#line, this.#drafts) ? end : 0;
    }
    if (before.length < "blocks:".length) return 0;
    if (/letting/i.test(before)) {
      this.#blocks.end();
      return readLetting(before, text, at, this.#line, this.#drafts);
    }
    if (!BLOCKED_FIELD.test(before)) return 0;
    throw new ReadError("record.blocked", {}, this.#line);
  }

  /** @param {number} end */
  #skipTo(end) {
    this.#line += lineEndsIn(this.#text.slice(this.position, end));
    this.position = end;
  }

  /** Reads the text outside innermost brackets, up to a stop, and steps over the stop. @param {number} at */
  #readUpTo(at) {
    const text = this.#text.slice(this.position, at);
    this.position = at + 1;
    const isInside = this.#open.length > 0;
    const isBeside = this.#lineHas.brackets;
    if (text === "" || (isBeside && (text === ", " || text === ","))) return text;
    if (isInside && ELLIPSIS.test(text)) throw new ReadError("shortened", {}, this.#line);
    const phrase = readBare(text);
    if (phrase.rows.length === 0 && COLUMN_FIRST.test(text)) this.#drafts.isColumnFirst = true;
    const rows = isBeside || isInside ? phrase.rows.filter(standsAlone) : phrase.rows;
    this.#take(
      phrase,
      isBeside ? rows.map((row) => rowOf(row.kind, { ...row, isLabelled: true })) : rows,
      false,
    );
    this.#lineHas.words ||= phrase.hasWords;
    return text;
  }

  /** @param {string} text what stands inside brackets that hold no others @param {string} bracket */
  #readInnermost(text, bracket) {
    const phrase = readBracketed(text);
    const { rows } = phrase;
    const isWrapped = text.includes("\n");
    const isOneRow = rows.length === 1 && !(isWrapped && rows[0].isLabelled && rows[0].kind !== "pair");
    const isBoard = rows.length > 1 && rows[0].kind !== "lone";
    if (isBoard) this.#blocks.end();
    if (!isWrapped || isOneRow || rows[0]?.kind === "keyed") {
      // (1) numbers a heading.
      const isAside = bracket === "(" && isOneRow && rows[0].kind === "lone";
      if (!isAside) this.#take(phrase, rows, true);
      if (isWrapped) this.#skipTo(this.position + text.length);
    } else {
      for (const line of text.split("\n")) {
        const part = readBracketed(line.replace(/,\s*$/, ""));
        this.#take(part, part.rows, true);
        this.#line++;
      }
      this.#line--;
    }
    if (isBoard) this.#blocks.end();
  }

  /** @param {Phrase} phrase @param {Row[]} rows those of its rows that count @param {boolean} isBracketed */
  #take({ size }, rows, isBracketed) {
    if (size > 0) {
      this.#blocks.end();
      this.#drafts.stateSize(size);
    }
    const isAfterWords = this.#lineHas.words;
    for (const row of rows) {
      if (row.kind === "broken") throw new ReadError(row.text, row.fault, this.#line);
      this.#blocks.add(row, this.#line, isBracketed, isAfterWords);
      this.#lineHas.rows = true;
    }
  }
}
