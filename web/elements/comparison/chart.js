// <n-queens-chart>: the table's tests or times, or the sizes of the search spaces, on a logarithmic axis.

import { html } from "lit-html";
import { oneOf } from "../../base/arguments.js";
import { SPACES } from "../../comparison/spaces.js";
import { SIZES } from "../../comparison/table.js";
import { algorithmNamed, algorithms, isLocal } from "../../engine/algorithms.js";
import { button } from "../../views/buttons.js";
import { downloadPng, svgFile } from "../../views/files.js";
import { logChart, printedChart } from "../../views/log-chart.js";
import { duration } from "../../words/figures.js";
import { Measured, pythonTime } from "./measured.js";

/** @import { Cell } from "../../comparison/table.js" */
/** @import { Pointed } from "../../views/chart-pointing.js" */
/** @import { Series } from "../../views/log-chart.js" */
/** @import { Say } from "../../words/say.js" */

const PNG_PIXELS = 1440;
/** A longer number would not fit a phone's line. */
const MOST_IN_FULL = 10n ** 12n;

/** An algorithm looks the same in every chart. @param {string} algorithm */
const styleOf = (algorithm) => algorithms.findIndex(({ id }) => id === algorithm);

/** A search that did not finish has no point on a chart. @param {Cell[]} cells */
const finished = (cells) => cells.map(({ result }) => (result?.status === "solved" ? result : undefined));

/** @type {(say: Say, cells: Cell[]) => Pick<Series, "label" | "style">} */
const lookOf = (say, [{ algorithm }]) => ({ label: say(`${algorithm}.name`), style: styleOf(algorithm) });

/** @type {(say: Say, cells: Cell[]) => Series} */
function testsOf(say, cells) {
  const results = finished(cells);
  const spreads = results.map((result) => result?.spread);
  /** @type {Series} */
  const series = {
    ...lookOf(say, cells),
    values: results.map((result) => result?.tests),
    read: (i) =>
      say(spreads[i] ? "chart.at.spread" : "chart.at.tests", {
        ...spreads[i],
        n: SIZES[i],
        tests: results[i]?.tests,
      }),
  };
  if (!isLocal(algorithmNamed(cells[0].algorithm))) return series;
  const spread = [spreads.map((one) => one?.mostTests), spreads.map((one) => one?.fewestTests)];
  return { ...series, label: say("chart.spread", series), spread };
}

/** @type {(say: Say, cells: Cell[]) => Series[]} */
function timesOf(say, cells) {
  const look = lookOf(say, cells);
  /** @type {(values: Series["values"], textOf: (seconds: number) => string) => Series} */
  const timed = (values, textOf) => ({
    ...look,
    values,
    read: (i) => say("chart.at.time", { n: SIZES[i], time: textOf(Number(values[i])) }),
  });
  const measured = finished(cells).map((result) => result?.seconds);
  const published = cells.map((cell) => cell.published);
  const ours = timed(measured, (seconds) => say(duration(seconds)));
  const python = { ...timed(published, pythonTime), label: say("chart.published", look), isDotted: true };
  return published.some(Boolean) ? [ours, python] : [ours];
}

/** @type {(say: Say, n: number, boards: bigint) => string} */
function spaceAt(say, n, boards) {
  if (boards < MOST_IN_FULL) return say("chart.at.space", { n, boards });
  const [digits, exponent] = Number(boards).toExponential(2).split("e+");
  const power = exponent.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
  return say("chart.at.vast", { n, digits: Number(digits), power });
}

/** @type {Record<string, (say: Say, columns: Cell[][]) => Series[]>} */
const PLOTS = {
  tests: (say, columns) => columns.map((cells) => testsOf(say, cells)),
  time: (say, columns) => columns.flatMap((cells) => timesOf(say, cells)),
  space: (say) =>
    SPACES.map(({ formula, size, algorithm }) => ({
      label: say(`space.${algorithm}`, { formula }),
      style: styleOf(algorithm),
      values: SIZES.map((n) => Number(size(BigInt(n)))),
      read: (i) => spaceAt(say, SIZES[i], size(BigInt(SIZES[i]))),
    })),
};

export class ComparisonChart extends Measured {
  static attributes = { ...Measured.attributes, plot: { preset: "tests" } };
  #plot = "tests";
  #saving = this.job();
  /** @type {Pointed | undefined} */
  #pointed;

  /** @param {Pointed} [pointed] */
  #pointAt = (pointed) => {
    this.#pointed = pointed;
    this.draw();
  };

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
    const words = { description: say("chart", { title }), hint: say("chart.hint") };
    return html`<figure>
      <figcaption class="row spread"><h3>${title}</h3>${button(say("save.png"), () => this.#saving.start(save), { once: true })}</figcaption>
      ${this.faults.render()}${logChart(words, SIZES, series, this.#pointed, this.#pointAt)}
    </figure>`;
  }
}

ComparisonChart.define("n-queens-chart");
