// What stands inside a tag for readers without JavaScript.

import { svgFile } from "../../views/files.js";
import { boardSvg } from "./board-svg.js";

/** @import { ComparisonChart, NQueensElement } from "../../elements/figures.js" */

const PIXELS = 400;

/** @type {Record<string, (preview: any) => string | undefined>} */
const PICTURES = {
  "n-queens": (/** @type {NQueensElement} */ figure) => (figure.frame ? boardSvg(figure, PIXELS) : undefined),
  "n-queens-chart": (/** @type {ComparisonChart} */ chart) =>
    chart.hasWork || chart.boardSizes.length === 0
      ? undefined
      : svgFile(chart.printed.picture, chart.printed.title, PIXELS),
};

/** A picture of it as it opens, as one line of HTML; or nothing, where it has none. @param {Element & { ready: Promise<void> }} preview */
export async function fallbackOf(preview) {
  if (!(preview.localName in PICTURES)) return "";
  await preview.ready;
  return PICTURES[preview.localName](preview) ?? "";
}
