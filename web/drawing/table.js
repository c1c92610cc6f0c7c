// Steps as a Markdown table.

import { placeName, shortNameOf } from "../views/narration.js";
import { figure } from "../words/say.js";
import { wordsFor } from "./wording.js";

/** @import { Square } from "../base/board.js" */
/** @import { Voice } from "../views/narration.js" */

/** @param {string} text */
const escaped = (text) => text.replace(/[\\`*_~$&|<>[\]]/g, "\\$&").replace(/\s+/g, " ");

/** As books write a board: the column of each row, with a dash for an empty one. @type {(voice: Voice, queens: Square[]) => string} */
function asColumns(voice, queens) {
  const places = Array(voice.n).fill("–");
  for (const [row, column] of queens) places[row] = placeName(voice, 1, column);
  return places.join(" ");
}

/** @type {(voice: Voice, queens: Square[]) => string} */
const asSquares = (voice, queens) =>
  queens
    .map((queen) => (voice.chess ? shortNameOf(voice, queen) : `(${shortNameOf(voice, queen)})`))
    .join(" ");

/** @param {Square[]} queens */
const sharesRow = (queens) => new Set(queens.map(([row]) => row)).size < queens.length;

/** @param {Voice} voice @param {import("./steps.js").Step[]} steps */
export function stepsAsMarkdown(voice, steps) {
  const { say } = voice;
  const written =
    voice.chess || steps.some(({ picture }) => sharesRow(picture.queens)) ? asSquares : asColumns;
  const rows = [
    [
      wordsFor(voice, "drawing.number"),
      wordsFor(voice, "drawing.queens"),
      wordsFor(voice, "drawing.event"),
      say("tests"),
    ],
    ...steps.map(({ frame, picture, sentence }) => [
      figure(say, frame.step),
      written(voice, picture.queens),
      sentence,
      figure(say, frame.tests),
    ]),
  ].map((cells) => cells.map(escaped));
  const isFigure = [true, false, false, true];
  const widths = isFigure.map((_, i) => Math.max(3, ...rows.map((cells) => cells[i].length)));
  const rule = widths.map((width, i) => (isFigure[i] ? ":" : "").padStart(width, "-"));
  /** @type {(cell: string, i: number) => string} */
  const padded = (cell, i) => (isFigure[i] ? cell.padStart(widths[i]) : cell.padEnd(widths[i]));
  return [rows[0], rule, ...rows.slice(1)].map((cells) => `| ${cells.map(padded).join(" | ")} |`).join("\n");
}
