import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { boardPicture } from "../../views/board-picture.js";
import { isRepeat } from "../../views/press.js";

/** @import { Say } from "../../words/say.js" */
/** A solution under each of the engine's symmetries. @typedef {{ index: number, images: number[][] }} Opened */

export const PAGE_SIZE = 24;

/** @param {number[]} columns */
const thumbnail = (columns) =>
  guard(columns, () => boardPicture({ n: columns.length, queens: [...columns.entries()] }));

/** It keeps the place of a card that is yet to be found. @param {number} n */
const awaited = (n) =>
  html`<li class="awaited" aria-hidden="true">${guard([n], () => boardPicture({ n, queens: [] }))}&nbsp;
    <span>${[...Array(n).keys()].join(" ")}</span></li>`;

/** @param {Say} say @param {Opened} opened */
function symmetries(say, { index, images }) {
  const texts = images.map((columns) => columns.join(" "));
  return html`<li class="panel class">
    <p role="status">${say("gallery.class", { number: index + 1, size: new Set(texts).size })}</p>
    <ol class="tiles gallery">${images.map((columns, i) => {
      const isSeen = texts.indexOf(texts[i]) < i;
      const symmetry = say(`symmetry.${i}`);
      return html`<li class=${isSeen ? "repeat" : ""}>
        <div role="img" aria-label=${say("gallery.columns", { columns: texts[i] })}>${thumbnail(columns)}</div>
        ${isSeen ? say("gallery.repeat", { symmetry }) : symmetry}</li>`;
    })}</ol>
  </li>`;
}

/**
 * @param {Say} say @param {import("./shelf.js").Shelf} shelf @param {number} page from 1
 * @param {Opened | undefined} opened @param {(index: number, card: Element) => void} onChoose
 */
export function cards(say, shelf, page, opened, onChoose) {
  const first = (page - 1) * PAGE_SIZE;
  const length = Math.max(0, Math.min(PAGE_SIZE, shelf.capacity - first));
  return html`<ol class="tiles gallery">${Array.from({ length }, (_, i) => {
    const index = first + i;
    if (index >= shelf.count) return awaited(shelf.n);
    const columns = shelf.at(index);
    const isOpen = opened?.index === index;
    /** @param {MouseEvent & { currentTarget: { parentElement: Element } }} click */
    const choose = (click) => isRepeat(click) || onChoose(index, click.currentTarget.parentElement);
    return html`<li><button type="button" aria-expanded=${isOpen} @click=${choose}
        >${thumbnail(columns)}<b>${say("gallery.number", { number: index + 1 })}</b> <span class="faint">${columns.join(" ")}</span></button></li>
      ${isOpen ? symmetries(say, opened) : nothing}`;
  })}</ol>`;
}
