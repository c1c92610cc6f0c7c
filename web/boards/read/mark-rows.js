// Rows of marks, with whatever labels stand at their ends.

import { OTHER_NUMBER } from "./marks.js";
import { labelBefore, runsOf } from "./numbers.js";
import { rowOf } from "./rows.js";
import { literalMarksOf, tokensOf } from "./tokens.js";

/** @import { Row } from "./rows.js" */
/** @import { Token } from "./tokens.js" */

const LONGEST_SPACED_ROW = 400;
/** Headings and results that happen to be made of marks. */
const NOT_A_ROW = /^ ?(# [01]|([-*~#]) [01] \2|true|false)\.?\s?$/i;

/** @param {Token} token */
const isStrange = ({ type, marks }) => type === "sign" || marks === OTHER_NUMBER;

/** @param {Token[]} tokens */
const marksIn = (tokens) => tokens.map(({ marks }) => marks).join("");

/** In -- Q -- --, an empty square is two characters wide. @param {Token[]} cells */
function narrowedCells(cells) {
  const isWide = cells.length > 2 && cells.every(({ marks }) => /^(Q|--|__)$/.test(marks));
  return isWide ? cells.map((cell) => ({ ...cell, marks: cell.marks[0] })) : cells;
}

/** The row again, for grids in which a space is an empty square. @param {string} phrase */
function spacedTextOf(phrase) {
  if (phrase.length > LONGEST_SPACED_ROW) return "";
  return /[|│]/.test(phrase) ? marksIn(tokensOf(phrase, false)) : literalMarksOf(phrase.replace(/\r/g, ""));
}

/** @param {string} phrase @param {Token[]} tokens @returns {Row[]} one row, or none */
export function markRowsOf(phrase, tokens) {
  const runs = runsOf(tokens, ({ marks }) => marks !== "").map(({ start, end }) => {
    const cells = narrowedCells(tokens.slice(start, end));
    return { start, end, cells, text: marksIn(cells) };
  });
  if (runs.length === 0) return misspeltRowsOf(tokens);
  const { start, end, cells, text } = runs.reduce((a, b) => (b.text.length >= a.text.length ? b : a));
  const head = cells[0].value;
  const tail = cells[cells.length - 1].value;
  const squares = cells.slice(
    isStrange(cells[0]) ? 1 : 0,
    head === tail && isStrange(cells[0]) ? -1 : undefined,
  );
  if (squares.every(({ type }) => type === "number")) return [];

  const hasQueen = text.includes("Q");
  const strangers = squares.filter(isStrange);
  const numbers = squares.filter(({ type }) => type === "number");
  const isList = numbers.some(isStrange) && (!hasQueen || 2 * numbers.length > squares.length);
  if (2 * strangers.length > squares.length || isList || NOT_A_ROW.test(phrase)) return [];

  const label = labelBefore(tokens, start);
  const isLabelled = cells.length < tokens.length;
  const width = marksIn(squares).length;
  const followsPrompt = end === tokens.length && /([:=?]|row)$/i.test(label);
  if (isLabelled && (width < 3 || !(hasQueen || followsPrompt))) return [];
  // Decorations such as "--- 1 ---" and "8 x 8" are made of marks too.
  const isUneven = squares.length > 1 && width > squares.length;
  if (!hasQueen && (isUneven || (width < 2 && text !== "."))) return [];
  return [rowOf("marks", { text, head, tail, label, isLabelled, spacedText: spacedTextOf(phrase) })];
}

/** A row such as ..K. is kept, so that its grid can name the mark. @param {Token[]} tokens */
function misspeltRowsOf(tokens) {
  const word = tokens.length === 1 ? tokens[0].text : "";
  const text =
    word.length <= LONGEST_SPACED_ROW &&
    /[-._#]{2}/.test(word) &&
    !/\d\.\.\d/.test(word) &&
    literalMarksOf(word);
  return text ? [rowOf("marks", { text })] : [];
}
