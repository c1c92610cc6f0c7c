// A touch on the watched board gives the search a queen to go on from, or takes one back.

import { includes } from "../../base/board.js";
import { textOf } from "../../elements/base/attributes.js";
import { prefersReducedMotion } from "../../elements/base/visibility.js";
import { squaresFrom } from "../../elements/n-queens/attributes.js";
import { algorithms } from "../../engine/algorithms.js";
import { searchHost } from "../../engine/remote-run.js";

/** @import { Square } from "../../base/board.js" */
/** @import { NQueensElement } from "../../elements/n-queens/index.js" */

/** Touches are judged in the worker, and must take effect in their order. */
let earlier = Promise.resolve();

/** The new queen replaces the given queens that it attacks. @param {import("../page.js").Page} page @param {NQueensElement} figure @param {Square} square */
async function give(page, figure, square) {
  const { n } = figure.context;
  const [given, blocked] = ["queens", "blocked"].map((name) => squaresFrom(name, figure.text(name)));
  if (includes(blocked, square) || square.some((index) => index >= n)) return;
  let queens = given.filter((queen) => !includes([square], queen));
  if (queens.length === given.length) {
    const { conflicts } = await searchHost.call("judge", n, [square, ...given].flat(), given.length);
    const rivals = conflicts.filter((pair) => includes(pair, square)).flat();
    queens = [...given.filter((queen) => !includes(rivals, queen)), square];
  }
  page.requestHistoryEntry();
  page.memory.touched = textOf(queens);
  figure.change({ queens: textOf(queens) || null, placed: null, step: null, range: null });
  if (!prefersReducedMotion()) figure.play();
}

/** Nothing, where the search cannot be given a queen. @param {import("../page.js").Page} page @param {NQueensElement} figure */
export function touchOn(page, figure) {
  if (figure.isRecorded || figure.text("mode") !== "watch") return undefined;
  if (!algorithms.find(({ id }) => id === figure.text("algorithm"))?.completes) return undefined;
  return (/** @type {Square} */ square) => {
    earlier = earlier.then(() => give(page, figure, square)).catch(figure.fail);
  };
}
