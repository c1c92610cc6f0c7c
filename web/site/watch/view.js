import { html } from "lit-html";
import { NQueensElement } from "../../elements/n-queens/index.js";
import { Toolbar } from "../figure/toolbar.js";
import { lead } from "../page.js";

/** @type {import("../page.js").View} */
export default function watch(page) {
  const presets = { show: "settings controls narration counters" };
  const figure = page.bind(new NQueensElement(), "figure", { presets });
  const toolbar = new Toolbar(figure);
  return () => html`${lead(page, "watch")}${figure}${toolbar}`;
}
