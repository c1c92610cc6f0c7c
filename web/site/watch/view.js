import { html } from "lit-html";
import { NQueensElement } from "../../elements/n-queens/index.js";
import { toolbarFor } from "../figure/toolbar.js";
import { lead } from "../page.js";

/** @type {import("../page.js").View} */
export default function watch(page) {
  const usual = { show: "settings controls narration counters" };
  const figure = page.bind(new NQueensElement(), "figure", { usual });
  const toolbar = toolbarFor(page, figure);
  return () => html`${lead(page, "watch")}${figure}${toolbar()}`;
}
