import { html } from "lit-html";
import { Gallery, MAX_N } from "../../elements/gallery/index.js";
import { publishedCount } from "../../published.js";
import { steady } from "../../views/blocks.js";
import { countsPanel } from "./counts-panel.js";

/** @type {import("../page.js").View} */
export default function solutions(page) {
  const { say } = page;
  const gallery = page.bind(new Gallery(), "gallery");
  const counts = countsPanel(page);
  const longest = say("solutions.many", publishedCount(MAX_N));
  return () => {
    const { totals } = gallery;
    const title = totals
      ? say([`solutions.${totals.total}`, "solutions.many"], totals)
      : say("view.solutions");
    return html`<div class="lead"><h1 aria-live="polite">${steady(title, longest)}</h1><p>${say("solutions.lead")}</p></div>${gallery}${counts()}`;
  };
}
