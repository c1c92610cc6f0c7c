import { html, nothing } from "lit-html";
import { NQueensElement } from "../../elements/n-queens/index.js";
import { isHosted } from "../offline.js";
import text from "./tutorial.html?raw";

/** The tutorial is a page of its own, which authors can copy. This shows its article. @type {import("../page.js").View} */
export default function tutorial(page) {
  const { body } = new DOMParser().parseFromString(text, "text/html");
  const article = document.importNode(/** @type {Element} */ (body.querySelector("article")), true);
  const figures = [...article.children].filter((child) => child instanceof NQueensElement);
  for (const [i, figure] of figures.entries()) page.keep(figure, `figure-${i + 1}`);
  const source = html`<p>${page.say("tutorial.source")} <a href="tutorial.html">${page.say("tutorial.link")}</a>.</p>`;
  return () => html`${article}${isHosted ? source : nothing}`;
}
