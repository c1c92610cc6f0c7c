// FEN, and squares such as a8.

import { describe } from "../../base/arguments.js";
import { MAX_BOARD_N } from "../../base/board.js";
import { FILES } from "../chess.js";
import { labelBefore, runsOf } from "./numbers.js";
import { brokenRow, rowOf } from "./rows.js";

/** @import { Row } from "./rows.js" */
/** @import { Token } from "./tokens.js" */

const PLACEMENT = /([^\s"'`=:,;]+)( [wb] [-kq]{1,4} [-a-h])?/gi;
const PLAIN_SQUARES = /^(?:[a-z]\d\d? ){1,64}[a-z]\d\d?\s?$/;
const RANK_WITH_QUEEN = /^(\d+q\d*|q\d+)$/i;

/** @param {string} text @returns {Row[]} */
export function fenRowsOf(text) {
  if (!text.includes("/") && !/ [wb] -/i.test(text)) return [];
  const rows = [];
  for (const [, placement, fields] of text.matchAll(PLACEMENT)) {
    if (!fields && !placement.includes("/")) continue;
    const ranks = placement.replace(/\.$/, "").split("/", MAX_BOARD_N + 1);
    // Without the fields, 2/4/1/3 is a list and 1/2/2026 a date.
    const isEmptyBoard = ranks.every((rank) => rank === String(ranks.length));
    const hasOnlyPieces =
      !/[^\dpnbrqk/]/i.test(placement) && /\d/.test(placement) && /[a-z]/i.test(placement);
    const isFen =
      isEmptyBoard || hasOnlyPieces || ranks.filter((rank) => RANK_WITH_QUEEN.test(rank)).length > 1;
    if (fields || (isFen && ranks.length > 2)) rows.push(fenRow(ranks));
  }
  return rows;
}

/** @param {string[]} ranks */
function fenRow(ranks) {
  const values = [];
  for (let row = 0; row < ranks.length; row++) {
    let [column, gap] = [0, 0];
    for (const character of ranks[row]) {
      if (character >= "0" && character <= "9") {
        gap = 10 * gap + Number(character);
        continue;
      }
      if (character !== "Q" && character !== "q") {
        return brokenRow("fen.piece", { got: describe(character) });
      }
      values.push(row, column + gap);
      column += gap + 1;
      gap = 0;
    }
    if (column + gap === ranks.length) continue;
    return brokenRow("fen.rank", { got: describe(ranks[row]), squares: column + gap, ranks: ranks.length });
  }
  return rowOf("fen", { values, n: ranks.length });
}

/** The rank and the file of each square in turn. @param {string[]} names such as a8 and Qe7 */
function valuesOf(names) {
  const values = [];
  for (const name of names) {
    const rankAt = name[1] >= "0" && name[1] <= "9" ? 1 : 2;
    values.push(Number.parseInt(name.slice(rankAt), 10), FILES.indexOf(name[rankAt - 1].toLowerCase()));
  }
  return values;
}

/** The fast path: nothing but squares and spaces. @param {string} text @returns {Row[]} */
export const plainSquaresOf = (text) =>
  PLAIN_SQUARES.test(text) ? [rowOf("squares", { values: valuesOf(text.trim().split(" ")) })] : [];

/** @param {Token[]} all @returns {Row[]} */
export function squareRowsOf(all) {
  const tokens = all.filter(({ type, text }) => type !== "blank" && text !== "-");
  const runs = runsOf(tokens, ({ type }) => type === "square");
  if (runs.length === 0) return [];
  const squares = tokens.filter(({ type }) => type === "square");
  const label = labelBefore(tokens, runs[0].start);
  const isLabelled = squares.length < tokens.length;
  // Words such as v2 and M1 are common, so a square among words has to be called a queen.
  if (isLabelled && squares.length < 3 && !/queen|square|\d[x×]\d/i.test(label)) return [];

  const after = tokens[runs[0].end];
  const isMangled =
    after && squares.length > 2 && (runs.length > 1 || /^[a-z]\d|^\d+[a-z]$/i.test(after.text));
  if (isMangled) return [brokenRow("chess", { got: describe(after.text) })];
  const values = valuesOf(squares.map(({ text }) => text));
  return [rowOf("squares", { values, label, isLabelled })];
}
