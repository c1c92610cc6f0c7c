import { html, nothing } from "lit-html";
import { SPACES } from "../../comparison/spaces.js";
import { SIZES } from "../../comparison/table.js";
import { ComparisonChart } from "../../elements/comparison/chart.js";
import { ComparisonTable } from "../../elements/comparison/table.js";
import { RaceElement } from "../../elements/race/index.js";
import { scrolling } from "../../panels/blocks.js";
import { grouped } from "../../words/figures.js";
import { addressOf } from "../address.js";
import { lead, MAIN_CONTENT } from "../page.js";
import { chartTools } from "./chart-tools.js";
import { raceSettings, timingButton } from "./race-settings.js";
import { comparisonSettings, tableSettings } from "./table-settings.js";

const spaces = html`<table>
  <thead><tr><th scope="col">N</th>${SPACES.map(({ formula }) => html`<th scope="col">${formula}</th>`)}</tr></thead>
  <tbody>${SIZES.map(
    (n) =>
      html`<tr><th scope="row">${n}</th>${SPACES.map(({ size }) => html`<td>${grouped(size(BigInt(n)))}</td>`)}</tr>`,
  )}</tbody>
</table>`;

/** @type {import("../page.js").View} */
export default function compare(page) {
  const { say } = page;
  const table = page.bind(new ComparisonTable(), "results");
  table.memory.cells ??= {};
  // The prose credits the published times, and the reader may tick no algorithm.
  const measured = {
    ...MAIN_CONTENT,
    cells: table.memory.cells,
    hasBudget: true,
    showsCredit: false,
    mayBeEmpty: true,
  };
  Object.assign(table, measured, { linkTo: addressOf, toolbar: () => tableSettings(table) });

  const race = Object.assign(
    page.bind(new RaceElement(), "race", { keys: { algorithms: "race" } }),
    MAIN_CONTENT,
  );
  race.timingBudgetSeconds = 5;
  race.toolbar = () => raceSettings(race);
  race.extraControls = (running) => timingButton(race, running);

  const charts = ["tests", "time", "space"].map((plot) => {
    const chart = new ComparisonChart();
    return Object.assign(chart, measured, {
      plot,
      algorithms: "",
      memory: table.memory,
      toolbar: chartTools(chart),
    });
  });
  const tellPage = table.onChange;
  table.onChange = () => {
    // Only the table says what is wrong with their settings.
    const settings = table.boardSizes.length > 0 ? table.settings : { algorithms: "" };
    for (const chart of charts) chart.settings = { ...settings, plot: chart.text("plot") };
    tellPage();
  };
  const [tests, time, space] = charts;
  // With a wrong setting there is nothing to draw or explain, and the table's message comes first.
  const isWrong = () => Boolean(table.errors.errorOf("attributes"));
  /** @param {string} key */
  const paragraph = (key) => (isWrong() ? nothing : html`<p>${say(key)}</p>`);
  return () => html`${lead(page, "compare")}${comparisonSettings(table)}
    <div class="tiles charts" ?hidden=${isWrong()}>${tests}${time}</div>
    <section class="stack">
      <h2>${table.caption}</h2>
      ${paragraph("compare.tests")}${paragraph(table.findsAll ? "compare.all" : "compare.published")}
      ${table}${table.findsAll ? nothing : paragraph("compare.jumps")}
    </section>
    <section class="stack">
      <div class="halves"><div class="stack"><h2>${say("spaces")}</h2><p>${say("spaces.lead")}</p></div>${space}</div>
      <details><summary>${say("spaces.exactly")}</summary>${scrolling(say("spaces"), spaces)}</details>
    </section>
    <section class="stack"><h2>${say("race")}</h2><p>${say("race.lead")}</p>${race}</section>`;
}
