import { html } from "lit-html";
import { Gallery } from "../../elements/gallery/index.js";
import { countsPanel } from "./counts-panel.js";

/** @type {import("../page.js").View} */
export default function solutions(page) {
  const { say } = page;
  const gallery = page.bind(new Gallery(), "gallery");
  const counts = countsPanel(page);
  return () => {
    const { totals } = gallery;
    const title = totals
      ? say([`solutions.${totals.total}`, "solutions.many"], totals)
      : say("view.solutions");
    return html`<div class="lead"><h1 aria-live="polite">${title}</h1><p>${say("solutions.lead")}</p></div>${gallery}${counts()}`;
  };
}
