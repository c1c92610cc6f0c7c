// FEN, with or without the fields after the placement.

import { describe } from "../../base/arguments.js";
import { ALIKE, SURE } from "../read/drafts.js";
import { flaw } from "../read/read-error.js";

const PLACEMENT = /([^\s"'`=:,;]+)( [wb] [-kq]{1,4} [-a-h])?/gi;

/** @param {string[]} ranks */
function boardOf(ranks) {
  const values = [];
  for (const [row, rank] of ranks.entries()) {
    const [stranger] = rank.match(/[^\dq]/iu) ?? [];
    if (stranger) return { flaw: flaw("fen.piece", { got: describe(stranger) }) };
    let squares = -1;
    for (const [i, gap] of rank.toLowerCase().split("q").entries()) {
      if (i > 0) values.push(row, squares);
      squares += Number(gap) + 1;
    }
    if (squares !== ranks.length)
      return { flaw: flaw("fen.rank", { got: describe(rank), squares, ranks: ranks.length }) };
  }
  return { values, n: ranks.length };
}

/** @param {string} text */
function boardsIn(text) {
  const placements = text.includes("/") || text.includes(" - - ") ? [...text.matchAll(PLACEMENT)] : [];
  return placements.flatMap(([, placement, fields]) => {
    const ranks = placement.split("/").map((rank) => (rank.endsWith(".") ? rank.slice(0, -1) : rank));
    // Without the fields, 2/4/1/3 is a list and 1/2/2026 a date.
    const pieces = ranks.filter((rank) => /^(?=.*\d|q+$)\d*[pnbrqk][\dpnbrqk]*$/i.test(rank)).length;
    const gaps = ranks.filter((rank) => rank === String(ranks.length)).length;
    const isSure = fields || (ranks.length > 2 && (pieces > 1 || pieces + gaps === ranks.length));
    return isSure || (pieces > 0 && ranks.length > 1 && placement.includes("Q"))
      ? [{ ...boardOf(ranks), rank: isSure ? SURE : ALIKE }]
      : [];
  });
}

/** @type {import("./index.js").Form} */
export default function* fen(pieces) {
  for (const { row, index } of pieces.entries(boardsIn))
    yield { notation: "fen", first: index, last: index, base: 0, shape: "fen", ...row };
}
