// What every algorithm's picture is drawn on: labelled rows of cells, or of bars. Each row is also said in words.

import { html, nothing, svg } from "lit-html";
import { QUEEN_PATH } from "../../boards/queen-shape.js";
import { asDrawn, isLit, lineName, placeName } from "../narration.js";

/** @import { Square } from "../../base/board.js" */
/** @import { RenderContext } from "../narration.js" */

/**
 * A cell's kind is a class in styles/inside.css, and has its name under "sheet.KIND". One with no kind is left out,
 * and a `tint` lends it the colour of another kind. Its `heat`, from 0 to 1, deepens that. It is lit while its
 * `square` is pointed at, unless it says for itself whether it `isLit`.
 * @typedef {{ kind?: string, tint?: string, heat?: number, text?: unknown, square?: Square, isLit?: boolean,
 *   name?: unknown }} Cell
 * @typedef {Cell & { share: number, mark?: number }} Bar
 * @typedef {{ label?: string, cells?: Cell[], bar?: Bar, note?: unknown, isCurrent?: boolean, isApart?: boolean }} Row
 */

/**
 * A `link` joins two cells, each as its row and its place in it. `key` names the kinds to explain.
 * @typedef {{ rows: Row[], links?: number[][], key?: string[], caption: string, isCropped?: boolean }} Sheet
 */

/** What a picture is made from. @typedef {(context: RenderContext, step: Step) => Sheet | undefined} Drawing */
/**
 * @typedef {{ inside: Record<string, any>, frame: import("../../engine/types.js").Frame,
 *   call: import("../../engine/types.js").Call, subject: import("../narration.js").Subject }} Step
 */

const SIDE = 100;
const LETTER = 37;
/** So many units make an em, at the most, so that the text of 60 units can be read. */
const UNITS_IN_EM = 80;
const BAR = 8 * SIDE;
/** So many rows or columns can be read in a panel. */
const READABLE = 16;
export const MAX_BARS = 9;

const DOT = "M50 28a22 22 0 1 0 .1 0z";
const PLUS = "M50 28v44M28 50h44";
const CROSS = "M30 30l40 40m0-40l-40 40";
/** @type {Record<string, string>} */
const SHAPES = {
  open: DOT,
  linked: DOT,
  gone: "M50 38a12 12 0 1 0 .1 0z",
  relinked: PLUS,
  unlinked: CROSS,
  struck: CROSS,
  doomed: "M50 26l24 24-24 24-24-24z",
  restored: PLUS,
  queen: QUEEN_PATH,
  refused: QUEEN_PATH,
  lifted: QUEEN_PATH,
};

/** As many of n places as can be read, around one of them. @param {number} n @param {number} middle */
export function around(n, middle, most = READABLE) {
  const length = Math.min(n, most);
  const first = Math.max(0, Math.min(middle - Math.floor(length / 2), n - length));
  return Array.from({ length }, (_, i) => first + i);
}

/** The names of rows (axis 0) or columns, as a heading. @type {(context: RenderContext, axis: number, places: number[], label?: string) => Row} */
export const ruler = (context, axis, places, label) => ({
  label,
  cells: places.map((place) => ({ kind: "ruler", text: placeName(context, axis, place) })),
});

/** A board as the column of each row. @type {(context: RenderContext, label: string, rows: number[], columns: number[], kindAt: (row: number) => string) => Row} */
export const columnsRow = (context, label, rows, columns, kindAt) => ({
  label: context.say(label),
  isApart: true,
  cells: rows.map((row) => ({
    kind: kindAt(row),
    text: placeName(context, 1, columns[row]),
    square: [row, columns[row]],
  })),
});

/**
 * Some rows and columns of the board, the way round that it is drawn.
 * @param {RenderContext} context @param {number[][]} places on each axis @param {(square: Square) => Cell} cellOf
 * @param {number[]} current a line, as its axis and its index @param {(row: number) => unknown} [noteOn]
 * @returns {Row[]}
 */
export function boardRows(context, places, cellOf, [axis, index], noteOn) {
  const [down, across] = asDrawn(context, [0, 1]);
  const heading = ruler(context, across, places[across]);
  const current = axis === across && heading.cells?.[places[across].indexOf(index)];
  if (current) current.kind = "next";
  const rows = places[down].map((line) => ({
    label: lineName(context, down, line),
    isCurrent: axis === down && line === index,
    note: down ? "" : noteOn?.(line),
    cells: places[across].map((place) => {
      const square = asDrawn(context, [line, place]);
      return { square, name: placeName(context, across, place), ...cellOf(square) };
    }),
  }));
  const notes =
    down && noteOn ? [{ cells: places[0].map((row) => ({ kind: "ruler", text: noteOn(row) })) }] : [];
  return [heading, ...rows, ...notes];
}

/** @type {(context: RenderContext, cell: Cell, x: number, width?: number) => unknown} */
const cellAt = (
  context,
  { kind = "", tint, heat, text, square, isLit: lit = isLit(context, square) },
  x,
  width = SIDE - 8,
) =>
  kind &&
  svg`<g class="${kind} ${tint} ${lit ? "lit" : ""}" .style=${heat === undefined ? "" : `--heat:${heat}`} transform="translate(${x})" data-square=${square?.join() ?? nothing}>
    <rect x="4" y="4" width=${width} height="92" rx="10" />${SHAPES[kind] && svg`<path d=${SHAPES[kind]} />`}${text === undefined ? nothing : svg`<text x="50" y="73" textLength=${String(text).length > 1 ? 84 : nothing} lengthAdjust="spacingAndGlyphs">${text}</text>`}</g>`;

/** @type {(context: RenderContext, row: Row) => string} */
function inWords({ say }, { label, cells = [], note }) {
  const told = cells.flatMap(({ kind = "plain", text, name = text }) => {
    if (name === undefined || (kind === "plain" && text === undefined)) return [];
    return ["plain", "ruler"].includes(kind) ? name : `${name} ${say(`sheet.${kind}`)}`;
  });
  return [label, told.join(", "), note].filter((part) => part || part === 0).join(": ");
}

/** In letters of the usual width, of which a Chinese character takes two. @param {unknown} text */
const widthOf = (text = "") =>
  [...String(text)].reduce(
    (sum, sign) =>
      sum + (sign >= "\u2e80" ? 2 : "mw".includes(sign) ? 1.5 : "filrt .".includes(sign) ? 0.5 : 1),
    0,
  );

/** A picture that does not fit its room at a size that can be read is scrolled. @param {RenderContext} context @param {Sheet} sheet */
export function sheetPanel(context, { rows, links = [], key = [], caption, isCropped }, isWaiting = false) {
  const { say } = context;
  let height = 0;
  const tops = rows.map(({ isApart }) => {
    height += isApart ? 1.5 * SIDE : SIDE;
    return height - SIDE;
  });
  /** @param {"label" | "note"} side */
  const roomFor = (side) => Math.max(...rows.map((row) => widthOf(row[side]))) * LETTER;
  const middle = Math.max(...rows.map(({ cells = [], bar }) => (bar ? BAR : cells.length * SIDE)));
  // Rounded up, so that the picture does not change its size with every figure.
  const [left, right] = [roomFor("label"), roomFor("note")].map(
    (room) => Math.ceil((room && room + 20) / SIDE) * SIDE,
  );
  const width = left + middle + right + 10;

  const drawn = rows.map(
    ({ label, cells = [], bar, note, isCurrent }, i) =>
      svg`<g class=${isCurrent ? "current" : ""} transform="translate(0 ${tops[i]})">
        <text class="label" x="-20" y="69">${label}</text>
        ${cells.map((cell, place) => cellAt(context, cell, place * SIDE))}
        ${bar && [cellAt(context, { kind: "plain" }, 0, BAR), cellAt(context, bar, 0, bar.share * BAR)]}
        ${bar?.mark === undefined ? nothing : svg`<path class="mark" d="M${4 + bar.mark * BAR} -8v116" />`}
        <text class="after" x=${middle + 24} y="69">${note}</text></g>`,
  );
  const lines = links.map(
    ([row, place, toRow, toPlace]) =>
      `M${(place + 0.5) * SIDE} ${tops[row] + 50}L${(toPlace + 0.5) * SIDE} ${tops[toRow] + 50}`,
  );
  const legend = key.map(
    (kind) =>
      html`<span><svg class="sheet" viewBox="0 0 100 100" aria-hidden="true">${cellAt(context, { kind }, 0)}</svg>${say(`sheet.${kind}`)}</span>`,
  );
  const size = `--width:${width / UNITS_IN_EM}em;--height:${(height + 20) / UNITS_IN_EM}em`;
  return html`<div class="captioned ${isWaiting ? "waiting" : ""}" .style=${size}>
    <div class="room scroller" role="group" tabindex="0" aria-label=${say("show.inside")}>
      <svg class="sheet" viewBox="${-left} -10 ${width} ${height + 20}" aria-hidden="true">
      <path class="links" d=${lines.join("")} />${drawn}</svg></div>
    <div class="panel"><p class="row note legend">${legend}</p>
    <p class="caption">${caption} ${isCropped ? html`<span class="faint">${say("inside.cropped")}</span>` : nothing}</p></div></div>
    ${isWaiting ? nothing : html`<ul class="unseen">${rows.map((row) => html`<li>${inWords(context, row)}</li>`)}</ul>`}`;
}
