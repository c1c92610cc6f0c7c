// A board as a picture that needs no script, font or style sheet.

import { pairsOf } from "../base/board.js";
import { QUEEN_PATH } from "./queen-shape.js";

const SQUARE = 100;
const SQUARE_PIXELS = 48;
const MAX_PIXELS = 960;
const COLOURS = { light: "#f1ebdd", dark: "#c5b79c", queen: "#1f2430", blocked: "#5f5747" };

/** @param {import("../base/board.js").PackedBoard} board */
export function svgOf({ n, queens, blocked }) {
  const side = n * SQUARE;
  const pixels = Math.min(n * SQUARE_PIXELS, MAX_PIXELS);
  const count = queens.length / 2;
  /** @type {(id: string, squares: Int32Array) => string[]} */
  const place = (id, squares) =>
    pairsOf(squares).map(
      ([row, column]) => `<use href="#${id}" x="${column * SQUARE}" y="${row * SQUARE}"/>`,
    );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${pixels}" height="${pixels}" viewBox="0 0 ${side} ${side}" role="img">`,
    `<title>${count} ${count === 1 ? "queen" : "queens"} on a board of ${n} by ${n}</title>`,
    "<defs>",
    `<pattern id="nqueens-squares" width="${2 * SQUARE}" height="${2 * SQUARE}" patternUnits="userSpaceOnUse">`,
    `<path d="M100 0h100v100H0v100h100Z" fill="${COLOURS.dark}"/>`,
    "</pattern>",
    `<path id="nqueens-queen" d="${QUEEN_PATH}" fill="${COLOURS.queen}"/>`,
    `<path id="nqueens-blocked" d="M28 28l44 44m0-44l-44 44" stroke="${COLOURS.blocked}" stroke-width="8" stroke-linecap="round"/>`,
    "</defs>",
    `<rect width="${side}" height="${side}" fill="${COLOURS.light}"/>`,
    `<rect width="${side}" height="${side}" fill="url(#nqueens-squares)"/>`,
    ...place("nqueens-blocked", blocked),
    ...place("nqueens-queen", queens),
    "</svg>",
  ].join("\n");
}
