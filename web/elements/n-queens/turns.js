// On a large board, laying out several pictures at once would hold up the page. So they are redrawn in turn.

const TURN_MS = 25;

export class Turns {
  #redraw;
  #turn = 0;
  /** The turns still to come before every picture is up to date. */
  #owed = 0;
  #isOwnDrawing = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** The one to draw now. It asks for more drawings, for the others. @param {string[]} names */
  next(names) {
    this.#owed = (this.#isOwnDrawing ? this.#owed : names.length) - 1;
    clearTimeout(this.#timer);
    if (this.#owed > 0) this.#timer = setTimeout(this.#goOn, TURN_MS);
    return names[this.#turn++ % names.length];
  }

  #goOn = () => {
    this.#isOwnDrawing = true;
    this.#redraw();
    this.#isOwnDrawing = false;
  };
}
