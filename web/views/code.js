// The algorithm's listing, with its current line and its variables.

import { html, nothing } from "lit-html";
import { createRef, ref } from "lit-html/directives/ref.js";
import { button } from "./buttons.js";
import { CopyButton } from "./copy-button.js";

/** @import { Position } from "../engine/types.js" */
/** @import { Listing } from "../lessons/listing.js" */
/** @import { Say } from "../words/say.js" */

const KEYWORDS =
  "and|break|class|const|continue|def|del|do|elif|else|for|from|global|goto|if|import|in|is|not|or|return|static|while|yield|STEP";
const LANGUAGES = { python: { name: "Python", comment: "#" }, c: { name: "C", comment: "//" } };

/** @param {string} text @param {string} commentSign */
function highlighted(text, commentSign) {
  const tokens = new RegExp(`(${commentSign}.*)|\\b(${KEYWORDS})\\b`);
  // Splitting gives plain text, a comment and a keyword in turn.
  return text
    .split("\n")
    .map((line) =>
      line.split(tokens).map((part, i) => part && [part, html`<i>${part}</i>`, html`<b>${part}</b>`][i % 3]),
    );
}

/** @type {(value: unknown) => string} */
function written(value) {
  if (Array.isArray(value)) return `[${value.map(written).join(", ")}]`;
  return String(typeof value === "number" ? Number(value.toFixed(4)) : value);
}

export class CodeView {
  #copy;
  #element = createRef();
  /** The lines are drawn again only when the text changes. */
  #drawn = { text: "", lines: /** @type {unknown[][]} */ ([]) };

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#copy = new CopyButton(redraw);
  }

  /** Sandboxed frames have no clipboard. With the text selected, the reader's own keys copy it. */
  #select = () => {
    getSelection()?.selectAllChildren(/** @type {Element} */ (this.#element.value));
    return "code.selected";
  };

  /**
   * @param {Say} say @param {Listing} listing
   * @param {{ language: keyof Listing, onChoose: (language: string) => void }} choice
   * @param {Position | undefined} position none while it moves too fast to follow
   */
  render(say, listing, { language, onChoose }, position) {
    const { text, lineOf, isSimpler } = listing[language];
    if (text !== this.#drawn.text)
      this.#drawn = { text, lines: highlighted(text, LANGUAGES[language].comment) };
    const line = position && lineOf(position);
    const stack = position?.detail.tree
      ?.filter((node) => node.onPath)
      .map((node) => `(${node.square.join(", ")})`);
    const variables = Object.entries(position?.detail.variables ?? {}).map(([name, value]) => [
      name,
      written(value),
    ]);
    if (stack?.length) variables.push([say("code.stack"), stack.join(" › ")]);

    const tabs = Object.entries(LANGUAGES).map(([id, { name }]) =>
      button(name, () => onChoose(id), { pressed: id === language }),
    );
    return html`<div class="panel code" part="code" role="group" aria-label=${say("code")}>
      <div class="row">
        <span class="segments" role="group" aria-label=${say("code.language")}>${tabs}</span>
        ${this.#copy.render(say, "code.copy", () => `${text}\n`, this.#select)}
      </div>
      <pre class="scroller" tabindex="0" role="group"
        aria-label=${say("code.line", { language: LANGUAGES[language].name, line: line ?? 0 })}><code ${ref(this.#element)}>${this.#drawn.lines.map(
          (tokens, i) =>
            html`<span aria-current=${i + 1 === line ? "step" : nothing}>${tokens}${"\n"}</span>`,
        )}</code></pre>
      <p class="note">${say("code.variables")}</p>
      <dl class="variables">${variables.map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>
      ${isSimpler ? html`<p class="note">${say("code.simpler")}</p>` : nothing}
    </div>`;
  }
}
