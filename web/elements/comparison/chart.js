// <n-queens-chart>: the table's tests or times, or the sizes of the search spaces, on a logarithmic axis.

import { html } from "lit-html";
import { oneOf } from "../../base/arguments.js";
import { SPACES } from "../../comparison/spaces.js";
import { SIZES } from "../../comparison/table.js";
import { algorithms } from "../../engine/algorithms.js";
import { button } from "../../views/buttons.js";
import { downloadPng, svgFile } from "../../views/files.js";
import { logChart, printedChart } from "../../views/log-chart.js";
import { Measured } from "./measured.js";

/** @import { Cell } from "../../comparison/table.js" */
/** @import { Series } from "../../views/log-chart.js" */
/** @import { Say } from "../../words/say.js" */

const PNG_PIXELS = 1440;

/** An algorithm looks the same in every chart. @param {string} algorithm */
const styleOf = (algorithm) => algorithms.findIndex(({ id }) => id === algorithm);

/** A search that did not finish has no point on a chart. @param {Cell[]} cells */
const finished = (cells) => cells.map(({ result }) => (result?.status === "solved" ? result : undefined));

/** @type {(say: Say, cells: Cell[]) => Omit<Series, "values">} */
const lookOf = (say, [{ algorithm }]) => ({ label: say(`${algorithm}.name`), style: styleOf(algorithm) });

/** @type {Record<string, (say: Say, columns: Cell[][]) => Series[]>} */
const PLOTS = {
  tests: (say, columns) =>
    columns.map((cells) => {
      const series = { ...lookOf(say, cells), values: finished(cells).map((result) => result?.tests) };
      const spreads = finished(cells).map((result) => result?.spread);
      const spread = [spreads.map((one) => one?.mostTests), spreads.map((one) => one?.fewestTests)];
      return spreads.some(Boolean) ? { ...series, label: say("chart.spread", series), spread } : series;
    }),
  time: (say, columns) =>
    columns.flatMap((cells) => {
      const ours = { ...lookOf(say, cells), values: finished(cells).map((result) => result?.seconds) };
      const values = cells.map(({ published }) => published);
      const python = { ...ours, label: say("chart.published", ours), values, isDotted: true };
      return values.some(Boolean) ? [ours, python] : [ours];
    }),
  space: (say) =>
    SPACES.map(({ formula, size, algorithm }) => ({
      label: say(`space.${algorithm}`, { formula }),
      style: styleOf(algorithm),
      values: SIZES.map((n) => Number(size(BigInt(n)))),
    })),
};

export class ComparisonChart extends Measured {
  static attributes = { ...Measured.attributes, plot: { preset: "tests" } };
  #plot = "tests";
  #saving = this.job();

  get columns() {
    return this.#plot === "space" ? [] : super.columns;
  }

  react() {
    this.#plot = oneOf("plot", this.text("plot"), Object.keys(PLOTS));
    super.react();
  }

  render() {
    const { say } = this;
    const title = say(`chart.${this.#plot}`);
    const series = PLOTS[this.#plot](say, this.columns);
    const name = `queens-${title.toLowerCase().replace(/\W+/g, "-")}.png`;
    const save = () => downloadPng(name, svgFile(printedChart(title, SIZES, series), title, PNG_PIXELS));
    return html`<figure>
      <figcaption class="row spread"><h3>${title}</h3>${button(say("save.png"), () => this.#saving.start(save), { once: true })}</figcaption>
      ${this.faults.render()}${logChart(say("chart", { title }), SIZES, series)}
    </figure>`;
  }
}

ComparisonChart.define("n-queens-chart");
