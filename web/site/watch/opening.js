// An empty address opens on a search that is under way. The address stays empty for as long as the reader only looks.

import { prefersReducedMotion } from "../../elements/base/visibility.js";

/** @import { Changes, Settings } from "../../elements/base/attributes.js" */

/** Seven queens are down, four dead ends are behind it, and the last row is about to refuse every column. */
const SETTINGS = { step: "101", show: "settings controls narration tree" };

export class Opening {
  #figure;
  #lasts = false;

  /** @param {import("../../elements/n-queens/index.js").NQueensElement} figure */
  constructor(figure) {
    this.#figure = figure;
  }

  /** Whether the figure still has the few panels that it opened with. */
  get isSpare() {
    return this.#figure.text("show") === SETTINGS.show;
  }

  /** @param {Settings} address @returns {boolean} whether it is the opening's, and so has been shown */
  showAt(address) {
    this.#lasts = Object.keys(address).length === 0;
    if (!this.#lasts) return false;
    this.#figure.settings = SETTINGS;
    if (!prefersReducedMotion()) this.#figure.play();
    return true;
  }

  /** A link must lead to the step in sight. */
  end() {
    this.#lasts = false;
  }

  /** What the address should hold, given what the figure's settings would make of it. @param {Changes} changes */
  amend(changes) {
    const figure = this.#figure;
    const { step, show, ...others } = figure.settings;
    const isUnchanged = show === SETTINGS.show && Object.keys(others).length === 0;
    if (this.#lasts && isUnchanged && (!figure.paused || step === SETTINGS.step)) return {};
    this.#lasts = false;
    return Object.values(changes).some((text) => text != null)
      ? changes
      : { ...changes, n: figure.text("n") };
  }
}
