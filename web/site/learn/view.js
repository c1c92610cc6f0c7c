// Each lesson is a page of its own, which authors can copy. This shows its article.

import { html, nothing } from "lit-html";
import { oneOf } from "../../base/arguments.js";
import { NQueensElement } from "../../elements/figures.js";
import { addressOf } from "../address.js";
import { isHosted } from "../offline.js";
import faster from "./faster.html?raw";
import lookingAhead from "./looking-ahead.html?raw";
import recursion from "./recursion.html?raw";
import repairing from "./repairing.html?raw";
import tutorial from "./tutorial.html?raw";

/** In their order, by the names of their files. @type {Record<string, string>} */
const LESSONS = { tutorial, recursion, "looking-ahead": lookingAhead, repairing, faster };
const NAMES = Object.keys(LESSONS);

/** @param {string} lesson */
const linkTo = (lesson) => addressOf({ view: "tutorial", lesson: lesson === NAMES[0] ? null : lesson });

/** @type {import("../page.js").View} */
export default function learn(page) {
  const { say } = page;
  /** @type {{ lesson: string, article: Element, section?: string } | undefined} */
  let shown;

  /** @param {string} lesson */
  function articleOf(lesson) {
    const { head, body } = new DOMParser().parseFromString(LESSONS[lesson], "text/html");
    const article = document.importNode(/** @type {Element} */ (body.querySelector("article")), true);
    const figures = [...article.children].filter((child) => child instanceof NQueensElement);
    for (const [i, figure] of figures.entries()) {
      // Here "Edit this" stays in the page, whatever its address is.
      figure.removeAttribute("lab");
      page.keep(figure, `${lesson}-${i + 1}`);
    }
    // The lesson's links call its own script. A parsed script never runs, so this is a new one.
    const script = document.createElement("script");
    script.text = /** @type {HTMLScriptElement} */ (head.querySelector("script:not([src])")).text;
    article.prepend(script);
    return article;
  }

  return () => {
    const lesson =
      page.errors.attempt("lesson", () => oneOf("lesson", page.address.lesson ?? NAMES[0], NAMES)) ??
      NAMES[0];
    if (lesson !== shown?.lesson) {
      // As after any link. Back and Forward have a place of their own to return to.
      if (shown && history.state === null) scrollTo(0, 0);
      shown = { lesson, article: articleOf(lesson) };
    }
    const { section } = page.address;
    if (section !== shown.section && history.state === null) {
      const heading = [...shown.article.children].find(({ id }) => id === section);
      requestAnimationFrame(() => heading?.scrollIntoView());
    }
    shown.section = section;
    const next = NAMES[NAMES.indexOf(lesson) + 1];
    const links = NAMES.map(
      (name, i) =>
        html`<a href=${linkTo(name)} aria-current=${name === lesson ? "page" : nothing}>${i + 1}. ${say(`lesson.${name}`)}</a>`,
    );
    return html`<nav class="row lessons" aria-label=${say("lessons")}>${links}</nav>${page.errors.render()}${shown.article}
      ${next ? html`<p class="headline"><a href=${linkTo(next)}>${say("lesson.next", { name: say(`lesson.${next}`) })}</a></p>` : nothing}
      ${isHosted ? html`<p>${say("tutorial.source")} <a href="${lesson}.html">${say("tutorial.link")}</a>.</p>` : nothing}`;
  };
}
