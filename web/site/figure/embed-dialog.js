import { html, nothing } from "lit-html";
import { wordsIn } from "../../elements/base/attributes.js";
import { NQueensElement } from "../../elements/n-queens/index.js";
import { button, segments } from "../../views/buttons.js";
import { copyButton } from "../../views/copy-button.js";
import { checkField } from "../../views/fields.js";
import { isHosted } from "../offline.js";
import { Panel } from "../page.js";
import { IFRAME_WIDTH, iframeSnippet, SWITCHES, tagSnippet } from "./snippet.js";

const CHOICES = [
  "controls",
  "narration",
  "counters",
  "code",
  "tree",
  "inside",
  "stack",
  "space",
  "ruled-out",
  "settings",
  ...SWITCHES,
];
const PUZZLE_CHOICES = ["controls", "narration", "ruled-out", "settings"];
/** Room in an iframe for its margins, and for the jumps to open. */
const SPARE_HEIGHT = 190;

export class EmbedDialog extends Panel {
  static attributes = { kind: { preset: "tag" } };
  #preview = new NQueensElement();
  /** The preview may be played, and the snippet still opens where the reader's figure stood. */
  #settings;
  #copy = copyButton(this.draw);

  /** @param {Panel["settings"]} settings of the present view */
  constructor(settings) {
    super();
    const { n, algorithm, show } = NQueensElement.attributes;
    const named = { n: n.preset, ...(settings.mode !== "puzzle" && { algorithm: algorithm.preset }) };
    this.#settings = /** @type {Panel["settings"]} */ ({ ...named, show: show.preset, ...settings });
    // The settings belong to the lab. An author's figure usually shows one chosen search.
    this.#choose("settings", false);
    addEventListener("popstate", () => this.remove(), { once: true });
  }

  /** @param {string} name of a panel or a switch @param {boolean} on */
  #choose(name, on) {
    const others = wordsIn(this.#settings.show).filter((panel) => panel !== name);
    if (!SWITCHES.includes(name)) this.#settings.show = (on ? [...others, name] : others).join(" ");
    else if (on) this.#settings[name] = "";
    else delete this.#settings[name];
    this.#preview = Object.assign(new NQueensElement(), { settings: this.#settings });
    this.#preview.ready.then(this.draw);
    this.draw();
  }

  painted() {
    /** @type {HTMLDialogElement | null} */ (this.querySelector("dialog:not([open])"))?.showModal();
  }

  render() {
    const { say } = this;
    const [preview, settings, kind] = [this.#preview, this.#settings, this.text("kind")];
    // An iframe cannot grow with its content, so it keeps the one width at which its height was measured.
    preview.style.maxWidth = kind === "iframe" ? `${IFRAME_WIDTH}px` : "";
    const height = preview.offsetHeight + SPARE_HEIGHT;
    const snippet = kind === "iframe" ? iframeSnippet(say, settings, height) : tagSnippet(say, settings);
    const boxes = (settings.mode === "puzzle" ? PUZZLE_CHOICES : CHOICES).map((name) => {
      const isOn = name in settings || wordsIn(settings.show).includes(name);
      return checkField(say([`embed.${name}`, `show.${name}`]), isOn, (on) => this.#choose(name, on));
    });
    const select = () => this.querySelector("textarea")?.select() ?? "code.selected";
    return html`<dialog aria-labelledby="embed-title" @close=${() => this.remove()}><div class="stack">
      <div class="row spread"><h2 id="embed-title">${say("embed.title")}</h2>
        ${button(say("close"), () => this.querySelector("dialog")?.close())}</div>
      <div class="row">
        ${segments(say, "embed.form", ["tag", "iframe"], kind, (chosen) => this.change({ kind: chosen }))}
        <span class="note">${say(`embed.${kind}.note`)}</span>
      </div>
      <div class="row fields" role="group" aria-label=${say("embed.choices")}>${boxes}</div>
      <textarea readonly rows="5" aria-label=${say("embed.snippet")} .value=${snippet}></textarea>
      <div>${this.#copy(say, "code.copy", () => snippet, select)}</div>
      ${isHosted ? nothing : html`<p class="note">${say(`embed.${kind}.file`)}</p>`}
      <h3>${say("embed.preview")}</h3>
      ${preview}
    </div></dialog>`;
  }
}

EmbedDialog.define("lab-embed");
