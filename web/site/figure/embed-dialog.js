import { html, nothing } from "lit-html";
import { wordsIn } from "../../elements/base/attributes.js";
import { NQueensElement } from "../../elements/n-queens/index.js";
import { button } from "../../views/buttons.js";
import { CopyButton } from "../../views/copy-button.js";
import { checkField } from "../../views/fields.js";
import { isHosted } from "../offline.js";
import { Panel } from "../page.js";
import { IFRAME_WIDTH, iframeSnippet, SWITCHES, tagSnippet } from "./snippet.js";

/** @import { Settings } from "../../elements/base/attributes.js" */

const CHOICES = ["controls", "narration", "counters", "code", "tree", "ruled-out", "settings", ...SWITCHES];
const PUZZLE_CHOICES = ["controls", "narration", "settings"];

/** Room in an iframe for its margins, and for the jumps to open. */
const SPARE_HEIGHT = 190;

export class EmbedDialog extends Panel {
  #start;
  #chosen;
  #asIframe = false;
  #preview = new NQueensElement();
  #copy = new CopyButton(() => this.draw());

  /** @param {Settings} start the present view */
  constructor(start) {
    super();
    this.#start = start;
    this.#preview.settings = start;
    // The settings belong to the lab. An author's figure usually shows one chosen search.
    const shown = wordsIn(this.#preview.text("show")).filter((panel) => panel !== "settings");
    this.#chosen = new Set([...shown, ...SWITCHES.filter((name) => name in start)]);
    addEventListener("popstate", () => this.remove(), { once: true });
  }

  /** @returns {Settings} */
  get #settings() {
    const { autoplay: _autoplay, loop: _loop, ...rest } = this.#start;
    const [n, algorithm] = ["n", "algorithm"].map((name) => this.#preview.text(name));
    const show = [...this.#chosen].filter((name) => !SWITCHES.includes(name)).join(" ");
    const switches = SWITCHES.filter((name) => this.#chosen.has(name)).map((name) => [name, ""]);
    return {
      n,
      ...(rest.mode !== "puzzle" && { algorithm }),
      ...rest,
      show,
      ...Object.fromEntries(switches),
    };
  }

  react() {
    const preview = Object.assign(new NQueensElement(), { settings: this.#settings });
    this.#preview = preview;
    preview.ready.then(() => this.draw());
    this.draw();
  }

  painted() {
    const dialog = /** @type {HTMLDialogElement} */ (this.querySelector("dialog"));
    if (!dialog.open) dialog.showModal();
  }

  render() {
    const { say } = this;
    const [preview, asIframe] = [this.#preview, this.#asIframe];
    // An iframe cannot grow with its content, so it keeps the one width at which its height was measured.
    preview.style.maxWidth = asIframe ? `${IFRAME_WIDTH}px` : "";
    const snippet = asIframe
      ? iframeSnippet(say, this.#settings, preview.offsetHeight + SPARE_HEIGHT)
      : tagSnippet(say, this.#settings);
    const form = asIframe ? "iframe" : "tag";
    const forms = ["tag", "iframe"].map((name) => {
      const choose = () => {
        this.#asIframe = name === "iframe";
        this.draw();
      };
      return button(say(`embed.${name}`), choose, { pressed: name === form });
    });
    const boxes = (this.#start.mode === "puzzle" ? PUZZLE_CHOICES : CHOICES).map((name) =>
      checkField(say([`embed.${name}`, `show.${name}`]), this.#chosen.has(name), (on) => {
        this.#chosen[on ? "add" : "delete"](name);
        this.react();
      }),
    );
    const select = () => this.querySelector("textarea")?.select() ?? "code.selected";
    return html`<dialog aria-labelledby="embed-title" @close=${() => this.remove()}>
      <div class="row spread"><h2 id="embed-title">${say("embed.title")}</h2>${button(say("close"), () => this.querySelector("dialog")?.close())}</div>
      <div class="row">
        <span class="segments" role="group" aria-label=${say("embed.form")}>${forms}</span>
        <span class="note">${say(`embed.${form}.note`)}</span>
      </div>
      <div class="row fields" role="group" aria-label=${say("embed.choices")}>${boxes}</div>
      <textarea readonly rows="5" aria-label=${say("embed.snippet")} .value=${snippet}></textarea>
      <div>${this.#copy.render(say, "code.copy", () => snippet, select)}</div>
      ${isHosted ? nothing : html`<p class="note">${say(`embed.${form}.file`)}</p>`}
      <h3>${say("embed.preview")}</h3>
      ${preview}
    </dialog>`;
  }
}

EmbedDialog.define("lab-embed");
