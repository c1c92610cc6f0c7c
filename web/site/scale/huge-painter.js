// Paints what is in sight: as shading while the queens are many, then as dots, and at last as queens
// on squares. Ten million rows are too many for one frame, so the shading sharpens over several.

import { QUEEN_PATH } from "../../boards/queen-shape.js";
import { Slicer } from "../../workers/slices.js";
import { Density } from "./huge-density.js";

/** @import { Viewport } from "./huge-viewport.js" */

/** Sizes on the screen, in CSS pixels. */
const BIN = 2;
const SMALLEST_SQUARE = 6;
const SMALLEST_QUEEN = 12;
const SMALLEST_DOT = 4;
/** The opacity of a bin that holds the average number of queens. */
const AVERAGE_SHADE = 140;

/** @param {HTMLCanvasElement} canvas */
const contextOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** A picture of one pixel a bin, as opaque as the bin is full. @param {Density} density */
function shadingOf({ bins, side }) {
  let queens = 0;
  let occupied = 0;
  for (let i = 0; i < bins.length; i++) {
    queens += bins[i];
    if (bins[i] > 0) occupied++;
  }
  const image = new ImageData(side, side);
  const { data } = image;
  for (let i = 0; i < bins.length; i++) data[4 * i + 3] = (bins[i] * AVERAGE_SHADE * occupied) / queens;
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  contextOf(canvas).putImageData(image, 0, 0);
  return canvas;
}

export class Painter {
  #canvas;
  #context;
  #columns;
  #queen = new Path2D(QUEEN_PATH);
  #frame = 0;
  #sight;
  #resizing = new ResizeObserver(() => this.repaint());
  #theme = matchMedia("(prefers-color-scheme: dark)");

  /** @param {HTMLCanvasElement} canvas @param {Int32Array} columns @param {() => Viewport} sight */
  constructor(canvas, columns, sight) {
    this.#canvas = canvas;
    this.#context = contextOf(canvas);
    this.#columns = columns;
    this.#sight = sight;
    this.#resizing.observe(canvas);
    this.#theme.onchange = () => this.repaint();
  }

  /** Paints from the next frame on, dropping any picture that is under way. */
  repaint() {
    /** @type {Density | undefined} */
    let density;
    const paintFrame = () => {
      const size = this.#canvas.clientWidth;
      if (size === 0) return;
      density ??= new Density(this.#columns, this.#sight(), Math.ceil(size / BIN));
      const { isDone } = new Slicer().slice(density.countMore);
      this.#paint(this.#sight(), density, size);
      this.#canvas.ariaBusy = String(!isDone);
      if (!isDone) this.#frame = requestAnimationFrame(paintFrame);
    };
    cancelAnimationFrame(this.#frame);
    this.#canvas.ariaBusy = "true";
    this.#frame = requestAnimationFrame(paintFrame);
  }

  close() {
    this.#resizing.disconnect();
    this.#theme.onchange = null;
  }

  /** @param {Viewport} viewport @param {Density} density @param {number} size */
  #paint(viewport, density, size) {
    const context = this.#context;
    const style = getComputedStyle(this.#canvas);
    // Setting the size also clears the canvas and resets its context.
    this.#canvas.width = this.#canvas.height = Math.round(size * devicePixelRatio);
    context.scale(this.#canvas.width / size, this.#canvas.width / size);
    const square = size / viewport.span;
    context.fillStyle = style.getPropertyValue("--dark");
    if (square >= SMALLEST_SQUARE) this.#paintSquares(viewport, square);
    context.fillStyle = style.color;
    if (!density.few) return this.#paintShading(density, size);
    for (const row of density.few) {
      const { x, y } = viewport.pointOf(row, this.#columns[row]);
      this.#paintQueen(x * size, y * size, square);
    }
  }

  /** @param {Viewport} viewport @param {number} square */
  #paintSquares({ top, left, rows, columns }, square) {
    for (let row = rows.first; row <= rows.last; row++)
      for (let column = columns.first + ((row + columns.first + 1) % 2); column <= columns.last; column += 2)
        this.#context.fillRect((column - left) * square, (row - top) * square, square, square);
  }

  /** @param {Density} density @param {number} size */
  #paintShading(density, size) {
    const context = this.#context;
    context.imageSmoothingEnabled = false;
    context.drawImage(shadingOf(density), 0, 0, size, size);
    context.globalCompositeOperation = "source-in";
    context.fillRect(0, 0, size, size);
  }

  /** @param {number} x @param {number} y @param {number} square */
  #paintQueen(x, y, square) {
    const context = this.#context;
    if (square < SMALLEST_QUEEN) {
      const dot = Math.max(square * 0.8, SMALLEST_DOT);
      return context.fillRect(x - dot / 2, y - dot / 2, dot, dot);
    }
    context.save();
    context.transform(square / 100, 0, 0, square / 100, x - square / 2, y - square / 2);
    context.fill(this.#queen);
    context.restore();
  }
}
