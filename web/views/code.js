// The algorithm's listing, with its current line and its variables.

import { html, nothing } from "lit-html";
import { segments } from "./buttons.js";
import { copyButton } from "./copy-button.js";

/** @import { Position } from "../engine/types.js" */
/** @import { Listing } from "../lessons/listing.js" */
/** @import { Say } from "../words/say.js" */

const KEYWORDS =
  "and|break|class|const|continue|def|del|do|elif|else|for|from|global|goto|if|import|in|is|not|or|return|static|while|yield|STEP";
const COMMENT_SIGNS = { python: "#", c: "//" };

/** @param {string} text @param {string} commentSign */
function highlighted(text, commentSign) {
  const tokens = new RegExp(`(${commentSign}.*)|\\b(${KEYWORDS})\\b`);
  // Splitting gives plain text, a comment and a keyword in turn.
  return text
    .split("\n")
    .map((line) =>
      line
        .split(tokens)
        .map((part, i) => part && [part, html`<i class="faint">${part}</i>`, html`<b>${part}</b>`][i % 3]),
    );
}

export class CodeView {
  #copy;
  #stage;
  /** The lines are drawn again only when the text changes. */
  #drawn = { text: "", lines: /** @type {unknown[][]} */ ([]) };

  /** @param {HTMLElement & { draw(): void }} stage in whose shadow root it is drawn */
  constructor(stage) {
    this.#stage = stage;
    this.#copy = copyButton(stage.draw);
  }

  /** Sandboxed frames have no clipboard. With the text selected, the reader's own keys copy it. */
  #select = () => {
    getSelection()?.selectAllChildren(/** @type {Element} */ (this.#stage.shadowRoot?.querySelector("code")));
    return "code.selected";
  };

  /**
   * @param {Say} say @param {Listing} listing
   * @param {{ language: "python" | "c", onChoose: (language: string) => void }} choice
   * @param {Position | undefined} position none while it moves too fast to follow
   */
  render(say, { versions, notesAt }, choice, position) {
    const language = versions[choice.language] ? choice.language : "python";
    if (!versions[language]) return nothing;
    const { text, lineOf, isSimpler } = versions[language];
    if (text !== this.#drawn.text) this.#drawn = { text, lines: highlighted(text, COMMENT_SIGNS[language]) };
    const line = position && lineOf(position);
    const { title, variables, stack, output } = notesAt(position);
    if (stack.length) variables.push([say("code.stack"), stack.join(" › ")]);

    return html`<div class="panel code" part="code" role="group" aria-label=${say("code")}>
      <div class="row spread">
        ${versions.c ? segments(say, "code.language", ["python", "c"], language, choice.onChoose) : html`<span></span>`}
        ${this.#copy(say, "code.copy", () => `${text}\n`, this.#select)}
      </div>
      <pre class="scroller" tabindex="0" role="group"
        aria-label=${say("code.line", { language: say(`code.${language}`), line: line ?? 0 })}><code>${this.#drawn.lines.map(
          (tokens, i) =>
            html`<span aria-current=${i + 1 === line ? "step" : nothing}>${tokens}${"\n"}</span>`,
        )}</code></pre>
      <p class="note">${say(title)}</p>
      <dl class="variables">${variables.map(([name, value]) => html`<dt class="faint">${name}</dt><dd>${value}</dd>`)}</dl>
      ${output === undefined ? nothing : html`<p class="note">${say("code.output")}</p><pre class="scroller output" tabindex="0" role="group" aria-label=${say("code.output")} part="output">${output}<span aria-current="true"></span></pre>`}
      ${isSimpler ? html`<p class="note">${say("code.simpler")}</p>` : nothing}
    </div>`;
  }
}
