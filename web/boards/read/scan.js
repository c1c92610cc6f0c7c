// Cuts a text into pieces, at line ends and brackets. It builds no tree, so one line may hold any number of boards.

import { describe } from "../../base/arguments.js";
import { MAX_DEPTH } from "./limits.js";
import { APART, BARE, BESIDE, BRACKETED, Pieces } from "./pieces.js";
import { flaw, ReadError } from "./read-error.js";
import { lineEndsIn } from "./tidy.js";

const STOP = /[\n()[\]{}]/g;
const BRACKET = /[()[\]{}]/g;
const [OPENERS, CLOSERS] = ["([{", ")]}"];
const PUNCTUATION = /^[\s,;]*$/;
const RULE_CHARACTERS = /^[-=+|:_~*#\s\u2500-\u257f]*$/;
/** What no row of empty squares has. */
const SURELY_A_RULE = /^[ \r]*$|[=:─━═]|\+-{2}|^\s*\+-\+|\| ?--/;
const ELLIPSIS = /(^|[\s,|])(\.{3}|…)([\s,]|$)/;
const WORD = /\b(?!true|false|none|null|n[ai][nl]|[qxo]+\b)\p{L}{3}/iu;
const LONGEST_OBJECT = 200;
const STOPS_A_STEP = 1 << 15;

/** @type {(pattern: RegExp, text: string, from: number) => number} */
function next(pattern, text, from) {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex - 1 : text.length;
}

/** A round bracket may be left open in a sentence or a smiley. @param {string} text @param {number} at */
function isOpenedInProse(text, at) {
  if (text[at] !== "(") return false;
  const end = next(STOP, text, at + 1);
  if ((text[end] ?? "\n") !== "\n") return false;
  return /[:-]/.test(text[at - 1]) || /\p{L}{2}/u.test(text.slice(at, end));
}

/** A list may be wrapped, but lines of words stay lines. @param {string} inside @param {string} bracket */
const isOnePiece = (inside, bracket) =>
  !inside.includes("\n") || (bracket === "{" && inside.length < LONGEST_OBJECT) || !WORD.test(inside);

/** @param {string} text @param {number} share of all the work @returns {Generator<number, Pieces>} it yields how much is done */
export function* scan(text, share) {
  const pieces = new Pieces(text);
  /** @type {Pieces["flaws"]} */
  const open = [];
  let [start, line, gap, isBeside] = [0, 1, APART, false];
  /** The line's last piece outside brackets, and its last inside them. */
  let [words, bracketed] = [-1, -1];

  /** @param {string} code @param {string} got */
  const flawHere = (code, got) => ({ index: pieces.length, line, flaw: flaw(code, { got: describe(got) }) });

  /** @param {number} end */
  function addUpTo(end) {
    const piece = text.slice(start, end);
    const place = isBeside || open.length > 0 ? BESIDE : BARE;
    if (place === BESIDE && PUNCTUATION.test(piece)) return;
    words = -1;
    if (RULE_CHARACTERS.test(piece) && SURELY_A_RULE.test(piece)) return;
    if (open.length > 0 && ELLIPSIS.test(piece)) pieces.flaws.push(flawHere("shortened", ""));
    words = pieces.add(start, end, line, gap, place, bracketed);
    gap = 0;
  }

  /** @param {number} at @returns {number} where to go on */
  function enter(at) {
    const end = next(BRACKET, text, at + 1);
    const inside = text.slice(at + 1, end);
    if (CLOSERS.includes(text[end]) && isOnePiece(inside, text[at])) {
      bracketed = pieces.add(at + 1, end, line, gap, BRACKETED, words);
      line += lineEndsIn(inside);
      gap = 0;
      return end + 1;
    }
    if (open.push(flawHere("unclosed", text[at])) > MAX_DEPTH)
      throw new ReadError(flaw("deep", { most: MAX_DEPTH }), line);
    [gap, words, bracketed] = [APART, -1, -1];
    return at + 1;
  }

  for (let from = 0, stops = 0; from <= text.length; stops++) {
    if (stops % STOPS_A_STEP === 0) yield (share * from) / (text.length + 1);
    const at = next(STOP, text, from);
    const stop = text[at] ?? "\n";
    from = at + 1;
    if (CLOSERS.includes(stop) && open.length === 0) {
      // A round bracket may number a line, as in 1) 2 4 1 3.
      if (stop !== ")" && /[\d\].'"] ?$/.test(text.slice(Math.max(0, at - 2), at)))
        pieces.flaws.push(flawHere("unopened", stop));
      continue;
    }
    if (isOpenedInProse(text, at)) continue;
    isBeside ||= stop !== "\n";
    addUpTo(at);
    if (OPENERS.includes(stop)) from = enter(at);
    else [words, bracketed] = [-1, -1];
    if (CLOSERS.includes(stop) && open.pop()) gap = APART;
    if (stop === "\n") [line, gap, isBeside] = [line + 1, gap + Number(open.length === 0), false];
    start = from;
  }
  pieces.flaws.push(...open.slice(-1));
  return pieces;
}
