// embed.html#view=code: an author's program in the site's own editor, for a frame in an article.

import { html, nothing } from "lit-html";
import { read, write } from "../../elements/base/storage.js";
import { RUN, SIZED } from "../../elements/code/messages.js";
import { button } from "../../panels/buttons.js";
import { addressOf, settingsIn } from "../address.js";
import { siteSay } from "../page.js";
import siteCss from "../style.css?inline";
import codeCss from "./code.css?inline";
import css from "./embedded.css?inline";
import { loadEditor } from "./load-editor.js";
import { ProgramPanel } from "./program-panel.js";
import { FIRST_START } from "./starts.js";

/** The reader's changes outlast a reload of the article. Each program has its own place. */
const KEY = `nqueens-embed/1${location.hash}`;

class EmbeddedProgram extends ProgramPanel {
  /** An article has room for it only if the reader asks. */
  showsCost = false;

  /** @param {ConstructorParameters<typeof ProgramPanel>[0]} Editor */
  constructor(Editor) {
    super(Editor);
    const given = settingsIn();
    this.settings = given.program ? given : { all: String(FIRST_START.all), ...given };
    this.original = addressOf(this.settings);
    this.settings = settingsIn(read("sessionStorage", KEY) ?? this.original);
    this.onChange = () => write("sessionStorage", KEY, this.#isChanged ? addressOf(this.settings) : null);
  }

  get #isChanged() {
    return addressOf(this.settings) !== this.original;
  }

  get panes() {
    return "";
  }

  /** The article stays where its reader has it. */
  revealResult() {}

  linkNote() {
    return nothing;
  }

  languageMenu() {
    return nothing;
  }

  examples() {
    const reset = () => {
      this.memory = {};
      this.settings = settingsIn(this.original);
      this.invalidate("program");
    };
    return html`<span class="last">${button(this.say("program.reset"), reset)}</span>`;
  }

  more() {
    const { say } = this;
    return html`<a href=${addressOf({ view: "code", ...this.settings })}>${say("program.lab")}</a>
      <span class="note">${this.#isChanged ? say("program.changed") : nothing}</span>`;
  }
}

EmbeddedProgram.define("lab-embedded");

/** @param {HTMLElement} main */
async function show(main) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(siteCss + codeCss + css);
  document.adoptedStyleSheets = [sheet];
  // A link leads to the site, and leaves the frame as it is.
  document.head.append(
    Object.assign(document.createElement("base"), { href: "index.html", target: "_blank" }),
  );
  const panel = new EmbeddedProgram(await loadEditor());
  main.className = parent === window ? "code alone" : "code";
  main.replaceChildren(panel);
  panel.update();

  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.type !== RUN) return;
    // The tag fits the frame to us. A scroll bar that came and went meanwhile would change our width, and so our height.
    document.documentElement.style.overflow = "hidden";
    panel.runWhenReady();
  });
  const tellHeight = () =>
    parent.postMessage({ type: SIZED, height: Math.ceil(main.getBoundingClientRect().height) }, "*");
  // A frame that is still hidden gets no news of its size.
  tellHeight();
  new ResizeObserver(tellHeight).observe(main);
}

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
show(main).catch((error) => {
  main.textContent = siteSay(error);
});
