// The algorithm's listing, with its current line and its variables.

import { html, nothing } from "lit-html";
import { button, segments } from "./buttons.js";
import { copyButton } from "./copy-button.js";
import { editLink } from "./edit-link.js";

/** @import { Moment } from "../engine/types.js" */
/** @import { Listing } from "../listings/listing.js" */

const PYTHON = {
  name: "Python",
  comment: "#",
  keywords:
    "and|break|class|continue|def|del|elif|else|for|from|global|if|import|in|is|lambda|not|or|return|while|yield",
};
const C = {
  name: "C",
  comment: "//",
  keywords:
    "auto|bool|boolean|break|char|class|const|continue|do|double|else|enum|final|for|if|import|int|long|namespace|new|private|public|return|static|struct|typedef|using|void|while|RESUMABLE|STEP",
};
/** @type {Record<string, typeof C>} */
const SYNTAXES = {
  python: PYTHON,
  c: C,
  engine: C,
  cpp: { ...C, name: "C++" },
  java: { ...C, name: "Java" },
};
/** In the order of the pattern's groups, after plain text. */
const TOKENS = ["", "faint", "value", "keyword", "name"];
/** More variables than this are scrolled. */
const MAX_ROWS = 6;

/** A line that is too long goes on under itself, further in. @param {string} text @param {typeof C} syntax */
function highlighted(text, { comment, keywords }) {
  const value = `"[^"]*"|'[^']*'|\\b(?:\\d[\\d.]*|[Tt]rue|[Ff]alse|None)\\b`;
  const tokens = new RegExp(`(${comment}.*)|(${value})|\\b(${keywords})\\b|\\b([a-z_]\\w*)(?=\\()`);
  return text.split("\n").map((line) => ({
    style: `--hang:${line.search(/\S|$/) + 2}ch`,
    tokens: line.split(tokens).map((part, i) => {
      const kind = TOKENS[i % TOKENS.length];
      return part && kind ? html`<span class=${kind}>${part}</span>` : part;
    }),
  }));
}

export class CodeView {
  #copy;
  #edit;
  #stage;
  /** The lines are drawn again only when the text changes. Its variables keep the most rows that they have needed. */
  #drawn = { text: "", rows: 0, lines: /** @type {ReturnType<typeof highlighted>} */ ([]) };

  /** @param {HTMLElement & { draw(): void }} stage in whose shadow root it is drawn */
  constructor(stage) {
    this.#stage = stage;
    this.#copy = copyButton(stage.draw);
    this.#edit = editLink(stage.draw);
  }

  /** Sandboxed frames have no clipboard. With the text selected, the reader's own keys copy it. */
  #select = () => {
    getSelection()?.selectAllChildren(/** @type {Element} */ (this.#stage.shadowRoot?.querySelector("code")));
    return "code.selected";
  };

  /**
   * @param {import("./narration.js").RenderContext} context @param {Listing} listing
   * @param {{ language: string, onChoose: (language: string) => void, lab: string }} choice without a `lab`, nothing is edited
   * @param {Moment | undefined} moment none while it moves too fast to follow
   * @param {Moment} [preview] the first step, which names the variables until it is taken
   */
  render(
    { say, base, isTransposed },
    { versions, notesAt },
    { language: wanted, onChoose, lab },
    moment,
    preview,
  ) {
    const language = wanted in versions ? wanted : Object.keys(versions)[0];
    if (!language) return nothing;
    const syntax = Object.hasOwn(SYNTAXES, language) ? SYNTAXES[language] : PYTHON;
    const { text, lineOf, remark, editable } = versions[language];
    if (text !== this.#drawn.text) this.#drawn = { text, rows: 0, lines: highlighted(text, syntax) };
    const line = moment && lineOf(moment);
    const { title, variables = [], stack = [], output } = notesAt?.(preview ?? moment, language) ?? {};
    if (stack.length) variables.push([say("code.stack"), stack.join(" › ")]);
    // Only those of our own programs are the same at every step.
    const rows = editable ? Math.min(Math.max(this.#drawn.rows, variables.length), MAX_ROWS) : MAX_ROWS;
    this.#drawn.rows = rows;
    // A recorded program has one version, and conventions of its own, which its author will have chosen.
    const isOurs = Boolean(editable) || "engine" in versions;
    const remarks = [
      editable && language !== wanted && say("code.missing", { language: SYNTAXES[wanted].name }),
      remark && say(remark),
      isOurs && base && say("code.base"),
      isOurs && isTransposed && say("code.turned"),
    ].filter(Boolean);
    const languages = Object.keys(versions).filter((name) => name !== "engine");
    // Where an algorithm has no plain C, its C is the engine's.
    const pressed = languages.find((name) => versions[name] === versions[language]);
    const isEngineApart = languages.length > 0 && versions.engine && versions.engine !== versions.c;

    return html`<div class="row spread languages control">
        ${isOurs && languages.length > 0 ? segments(say, "code.language", languages, pressed ?? "", onChoose) : html`<span></span>`}
        <span class="row">
          ${lab && editable ? this.#edit(say(editable.isSmaller ? "code.edit.smaller" : "code.edit", { n: editable.n }), lab, editable) : nothing}
          ${this.#copy(say, "code.copy", () => `${text}\n`, this.#select)}
        </span>
      </div>
      <pre class="room scroller" tabindex="0" role="group"
        aria-label=${say("code.line", { language: syntax.name, line: line ?? 0 })}><code>${this.#drawn.lines.map(
          ({ tokens, style }, i) =>
            html`<span .style=${style} aria-current=${i + 1 === line ? "step" : nothing}>${tokens}${"\n"}</span>`,
        )}</code></pre>
      ${
        title
          ? html`<div class="row spread variables-title"><p class="note">${say(title)}</p>
          ${isEngineApart ? html`<span class="control">${button(say("code.engine"), () => onChoose("engine"), { pressed: !pressed })}</span>` : nothing}</div>
        <dl class="variables" .style="--rows:${rows}" tabindex="0">${variables.map(([name, value]) => html`<dt class="faint">${name}</dt><dd>${preview ? "–" : value}</dd>`)}</dl>`
          : nothing
      }
      ${output === undefined ? nothing : html`<p class="note">${say("code.output")}</p><pre class="scroller output" tabindex="0" role="group" aria-label=${say("code.output")} part="output">${output}<span aria-current="true"></span></pre>`}
      ${remarks.length > 0 ? html`<p class="note">${remarks.join(" ")}</p>` : nothing}`;
  }
}
