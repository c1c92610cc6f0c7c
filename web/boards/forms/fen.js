// FEN, with or without the fields after the placement.

import { describe } from "../../base/arguments.js";
import { MAX_BOARD_N } from "../../base/board.js";
import { ALIKE, SURE } from "../read/drafts.js";
import { flaw } from "../read/read-error.js";

const PLACEMENT = /([^\s"'`=:,;]+)( [wb] [-kq]{1,4} [-a-h])?/gi;
const RANK_WITH_QUEEN = /^(\d+q\d*|q\d+)$/i;

/** @param {string[]} ranks */
function boardOf(ranks) {
  const values = [];
  for (let row = 0; row < ranks.length; row++) {
    let [column, gap] = [0, 0];
    for (const character of ranks[row]) {
      if (character >= "0" && character <= "9") {
        gap = 10 * gap + Number(character);
        continue;
      }
      if (character !== "Q" && character !== "q")
        return { flaw: flaw("fen.piece", { got: describe(character) }) };
      values.push(row, column + gap);
      [column, gap] = [column + gap + 1, 0];
    }
    if (column + gap !== ranks.length)
      return {
        flaw: flaw("fen.rank", { got: describe(ranks[row]), squares: column + gap, ranks: ranks.length }),
      };
  }
  return { values, n: ranks.length };
}

/** @param {string} text */
function boardsIn(text) {
  if (!text.includes("/") && !/ [wb] -/i.test(text)) return undefined;
  const boards = [];
  for (const [, placement, fields] of text.matchAll(PLACEMENT)) {
    if (!fields && !placement.includes("/")) continue;
    const ranks = placement.replace(/\.$/, "").split("/", MAX_BOARD_N + 1);
    // Without the fields, 2/4/1/3 is a list and 1/2/2026 a date.
    const isEmptyBoard = ranks.every((rank) => rank === String(ranks.length));
    const hasOnlyPieces =
      !/[^\dpnbrqk/]/i.test(placement) && /\d/.test(placement) && /[a-z]/i.test(placement);
    const queens = ranks.filter((rank) => RANK_WITH_QUEEN.test(rank)).length;
    const isSure = fields || (ranks.length > 2 && (isEmptyBoard || hasOnlyPieces || queens > 1));
    if (isSure || queens > 0) boards.push({ ...boardOf(ranks), rank: isSure ? SURE : ALIKE });
  }
  return boards;
}

/** @type {import("./index.js").Form} */
export default function* fen(pieces) {
  for (const { row, index } of pieces.entries(boardsIn))
    yield { notation: "fen", first: index, last: index, base: 0, shape: "fen", ...row };
}
