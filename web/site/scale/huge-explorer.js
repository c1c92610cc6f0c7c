// A huge solution to look around in. From close by nearly all of such a board is empty, so one queen
// is always marked, and zooming keeps hold of a queen.

import { html, nothing } from "lit-html";
import { styleMap } from "lit-html/directives/style-map.js";
import { wholeNumber } from "../../base/arguments.js";
import { numberFrom } from "../../base/numbers.js";
import { button } from "../../views/buttons.js";
import { figure } from "../../words/say.js";
import { Panel } from "../page.js";
import { listenForGestures } from "./huge-gestures.js";
import { Painter } from "./huge-painter.js";
import { CENTRE, isInSight, Viewport } from "./huge-viewport.js";

/** @import { Point } from "./huge-viewport.js" */

const ZOOM_STEP = 4;
/** Parts of the picture's width: how far a key pans, and how near a pointer must be to a queen. */
const PAN_STEP = 0.25;
const POINTER_REACH = 0.08;

export class HugeExplorer extends Panel {
  #columns;
  #viewport;
  #marked;
  #canvas = document.createElement("canvas");
  #painter;
  #repaint = () => this.#painter.show(this.#viewport);
  #resizing = new ResizeObserver(this.#repaint);
  #theme = matchMedia("(prefers-color-scheme: dark)");

  /** @type {Record<string, () => unknown>} */
  #keys = {
    ArrowLeft: () => this.#pan({ x: -PAN_STEP, y: 0 }),
    ArrowRight: () => this.#pan({ x: PAN_STEP, y: 0 }),
    ArrowUp: () => this.#pan({ x: 0, y: -PAN_STEP }),
    ArrowDown: () => this.#pan({ x: 0, y: PAN_STEP }),
    "+": () => this.#zoomOnMark(ZOOM_STEP),
    "=": () => this.#zoomOnMark(ZOOM_STEP),
    "-": () => this.#zoomOnMark(1 / ZOOM_STEP),
    Enter: () => this.#look(this.#viewport.closeUpOf(this.#marked, this.#columns[this.#marked])),
    Home: () => this.#look(new Viewport(this.#columns.length)),
    PageUp: () => this.#goToRow(Math.max(this.#marked - 1, 0)),
    PageDown: () => this.#goToRow(Math.min(this.#marked + 1, this.#columns.length - 1)),
  };

  /** @param {Int32Array} columns @param {Panel["memory"]} memory */
  constructor(columns, memory) {
    super();
    const { span, top, left, marked } = memory.sight ?? {};
    this.memory = memory;
    this.#columns = columns;
    this.#viewport = new Viewport(columns.length, span, top, left);
    this.#marked = marked ?? this.#viewport.queenNear(columns, CENTRE, 1) ?? 0;
    this.#painter = new Painter(this.#canvas, columns);
    listenForGestures(this.#canvas, {
      zoom: (factor, at) => this.#zoom(factor, at, POINTER_REACH),
      pan: (by) => this.#pan(by),
      pick: (at) => this.#goToRow(this.#viewport.queenNear(columns, at, POINTER_REACH) ?? this.#marked),
    });
  }

  react() {
    this.#resizing.observe(this.#canvas);
    this.#theme.onchange = this.#repaint;
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#painter.stop();
    this.#resizing.disconnect();
    this.#theme.onchange = null;
  }

  get #markedPoint() {
    return this.#viewport.pointOf(this.#marked, this.#columns[this.#marked]);
  }

  /** @param {Viewport} viewport */
  #look(viewport) {
    this.#viewport = viewport;
    this.memory.sight = { ...viewport, marked: this.#marked };
    this.faults.clear("typed");
    this.#repaint();
    this.draw();
  }

  /** @param {unknown} row */
  #goToRow(row) {
    this.#marked = wholeNumber("row", row, 0, this.#columns.length - 1);
    const centred = this.#viewport.centredOn(this.#marked, this.#columns[this.#marked]);
    this.#look(isInSight(this.#markedPoint) ? this.#viewport : centred);
  }

  /** @param {number} factor @param {Point} at @param {number} reach */
  #zoom(factor, at, reach) {
    const [viewport, columns] = [this.#viewport, this.#columns];
    const queen = factor > 1 ? viewport.queenNear(columns, at, reach) : undefined;
    const next = viewport.zoomed(factor, queen === undefined ? at : viewport.pointOf(queen, columns[queen]));
    if (next.span === viewport.span) return false;
    this.#marked = queen ?? this.#marked;
    this.#look(next);
    return true;
  }

  /** @param {number} factor */
  #zoomOnMark(factor) {
    this.#zoom(factor, isInSight(this.#markedPoint) ? this.#markedPoint : CENTRE, 1);
  }

  /** @param {Point} by */
  #pan(by) {
    if (!this.#viewport.isWhole) this.#look(this.#viewport.panned(by));
  }

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    if (!Object.hasOwn(this.#keys, event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    this.#keys[event.key]();
  };

  render() {
    const { say } = this;
    const [keys, row, point] = [this.#keys, this.#marked, this.#markedPoint];
    const { n, span, rows, columns, isWhole, isClosest } = this.#viewport;
    const place = { left: `${100 * point.x}%`, top: `${100 * point.y}%`, width: `${125 / span}%` };
    return html`<div class="huge-explorer">
      <div class="huge-picture ${isWhole ? "whole" : ""}" role="application" tabindex="0"
        aria-label=${say("explorer", { n })} aria-describedby="huge-sight huge-keys" @keydown=${this.#onKey}
        >${this.#canvas}${isInSight(point) ? html`<div class="huge-ring" style=${styleMap(place)}></div>` : nothing}</div>
      <div class="stack">
        <div class="row">
          ${button(say("explorer.in"), keys["+"], { disabled: isClosest })}
          ${button(say("explorer.out"), keys["-"], { disabled: isWhole })}
          ${button(say("explorer.close"), keys.Enter, { disabled: isWhole && isClosest })}
          ${button(say("explorer.whole"), keys.Home, { disabled: isWhole })}
        </div>
        <p id="huge-sight">${say("explorer.rows", rows)}<br />${say("explorer.columns", columns)}</p>
        <div class="row fields">
          ${this.field("row", say("explorer.row"), { value: figure(say, row), onChange: (text) => this.#goToRow(numberFrom(text)) })}
          <div class="row">
            ${button(say("previous"), keys.PageUp, { disabled: row === 0 })}
            ${button(say("next"), keys.PageDown, { disabled: row === n - 1 })}
          </div>
        </div>
        ${this.faults.render()}
        <p class="huge-marked" role="status">${say("explorer.marked", { row, column: this.#columns[row] })}</p>
        <p class="note" id="huge-keys">${say("explorer.keys")}</p>
      </div>
    </div>`;
  }
}

HugeExplorer.define("lab-explorer");
