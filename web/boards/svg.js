// A board, or a sheet of them, as a picture that needs no script, font or style sheet.

import { packBoard, pairsOf } from "../base/board.js";
import { QUEEN_PATH } from "./queen-shape.js";

const SQUARE = 100;
const SQUARE_PIXELS = 48;
const MAX_PIXELS = 960;
/** A sheet is about as wide as it is tall, until it is a page wide. */
const SHEET = { across: 8, squarePixels: 24 };
const COLOURS = { light: "#f1ebdd", dark: "#c5b79c", queen: "#1f2430", blocked: "#5f5747" };

const DEFINITIONS = [
  "<defs>",
  `<pattern id="nqueens-squares" width="${2 * SQUARE}" height="${2 * SQUARE}" patternUnits="userSpaceOnUse">`,
  `<path d="M100 0h100v100H0v100h100Z" fill="${COLOURS.dark}"/>`,
  "</pattern>",
  `<path id="nqueens-queen" d="${QUEEN_PATH}" fill="${COLOURS.queen}"/>`,
  `<path id="nqueens-blocked" d="M28 28l44 44m0-44l-44 44" stroke="${COLOURS.blocked}" stroke-width="8" stroke-linecap="round"/>`,
  "</defs>",
];

/** @type {(title: string, pixels: number[], size: number[], content: string[]) => string} */
const pictureOf = (title, [width, height], size, content) =>
  [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${size.join(" ")}" role="img">`,
    `<title>${title}</title>`,
    ...DEFINITIONS,
    ...content,
    "</svg>",
  ].join("\n");

/** @param {import("../base/board.js").PackedBoard} board */
function partsOf({ n, queens, blocked }) {
  const side = n * SQUARE;
  /** @type {(id: string, squares: Int32Array) => string[]} */
  const place = (id, squares) =>
    pairsOf(squares).map(
      ([row, column]) => `<use href="#${id}" x="${column * SQUARE}" y="${row * SQUARE}"/>`,
    );
  return [
    `<rect width="${side}" height="${side}" fill="${COLOURS.light}"/>`,
    `<rect width="${side}" height="${side}" fill="url(#nqueens-squares)"/>`,
    ...place("nqueens-blocked", blocked),
    ...place("nqueens-queen", queens),
  ];
}

/** @param {import("../base/board.js").PackedBoard} board */
export function svgOf(board) {
  const { n } = board;
  const side = n * SQUARE;
  const pixels = Math.min(n * SQUARE_PIXELS, MAX_PIXELS);
  const count = board.queens.length / 2;
  const title = `${count} ${count === 1 ? "queen" : "queens"} on a board of ${n} by ${n}`;
  return pictureOf(title, [pixels, pixels], [side, side], partsOf(board));
}

/** Solutions in reading order, with a square's room between them. @param {number} n @param {Int32Array[]} solutions their columns */
export function sheetOf(n, solutions) {
  const count = solutions.length;
  const across = Math.min(Math.ceil(Math.sqrt(count)), SHEET.across);
  const squares = [across, Math.ceil(count / across)].map((boards) => boards * (n + 1) - 1);
  const boards = solutions.flatMap((columns, i) => {
    const corner = [i % across, Math.floor(i / across)].map((place) => place * (n + 1) * SQUARE);
    return [`<g transform="translate(${corner.join(" ")})">`, ...partsOf(packBoard({ columns })), "</g>"];
  });
  const title = `${count} ${count === 1 ? "solution" : "solutions"} on a board of ${n} by ${n}`;
  const [pixels, size] = [SHEET.squarePixels, SQUARE].map((unit) => squares.map((length) => length * unit));
  return pictureOf(title, pixels, size, boards);
}
