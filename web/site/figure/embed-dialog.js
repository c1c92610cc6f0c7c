import { html, nothing } from "lit-html";
import { sleep } from "../../base/job.js";
import { wordsIn } from "../../elements/base/attributes.js";
import { LANGUAGES } from "../../languages/index.js";
import { segments } from "../../panels/buttons.js";
import { checkField, textField } from "../../panels/fields.js";
import { isHosted } from "../offline.js";
import { boardSvg } from "./board-svg.js";
import { fittedHeight } from "./fitted-height.js";
import { iframeSnippet, iframeWidthOf, SWITCHES, scriptFor, tagSnippet } from "./snippet.js";
import { SnippetDialog } from "./snippet-dialog.js";

/** @import { Changes, Settings } from "../../elements/base/attributes.js" */
/** @import { NQueensElement } from "../../elements/n-queens/index.js" */
/** @import { Widget } from "../../elements/base/widget.js" */

/** The words of `show` that are offered, and the switches, by a board's mode or else by the tag. @type {Record<string, string[]>} */
const CHOICES = {
  "n-queens": [
    ...[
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
    ],
    ...SWITCHES,
  ],
  puzzle: ["controls", "narration", "ruled-out", "settings"],
  diagram: ["narration", "ruled-out"],
  "n-queens-table": ["tests", "time", "published"],
};

/** Those that a snippet spells out even where they are the usual ones, for its author to change. */
const SPELT_OUT = ["n", "algorithm", "algorithms", "sizes", "plot", "kind", "rate", "show"];

const PICTURE_PIXELS = 320;
/** Copy waits so long for the picture. A step may be too far to reach. */
const PICTURE_MS = 2000;

export class EmbedDialog extends SnippetDialog {
  static attributes = { kind: { defaultValue: "tag" } };
  #name;
  /** The preview may be played, and the snippet still opens where the reader's figure stood. @type {Settings} */
  #settings = {};
  #preview;
  /** It stands in the tag for readers without JavaScript, once the preview is ready. */
  #picture = "";
  #height = 0;
  #preparing = this.job();

  /** @param {Settings} settings of the present view @param {string} name of the tag */
  constructor(settings, name = "n-queens") {
    super();
    this.#name = name;
    this.#preview = this.#newPreview();
    const { attributes } = /** @type {typeof SnippetDialog} */ (this.#preview.constructor);
    const usual = Object.fromEntries(SPELT_OUT.map((key) => [key, attributes[key]?.defaultValue]));
    if (settings.mode in CHOICES) usual.algorithm = undefined;
    // The settings and the budget belong to the lab. An author's figure usually shows one chosen thing.
    const offered = CHOICES[settings.mode] ?? CHOICES[name];
    const words = wordsIn(settings.show ?? usual.show ?? "").filter(
      (word) => word === "chess" || (word !== "settings" && offered?.includes(word)),
    );
    const show = offered && words.join(" ");
    this.#set({ ...usual, ...settings, show, budget: null });
  }

  #newPreview() {
    const preview = Object.assign(document.createElement(this.#name), { settings: this.#settings });
    return /** @type {NQueensElement | Widget} */ (preview);
  }

  /** @param {Changes} changes */
  #set(changes) {
    const entries = Object.entries({ ...this.#settings, ...changes }).filter(([, text]) => text != null);
    this.#settings = /** @type {Settings} */ (Object.fromEntries(entries));
    this.invalidate("settings");
    this.update();
  }

  react() {
    const [name, settings] = [this.#name, this.#settings];
    const isFramed = this.text("kind") === "iframe";
    const preview = this.#newPreview();
    this.#preview = preview;
    preview.style.maxWidth = isFramed ? `${iframeWidthOf(name)}px` : "";
    this.#picture = "";
    this.#preparing.start(async ({ signal }) => {
      if (isFramed) this.#height = await fittedHeight(name, settings, iframeWidthOf(name), signal);
      else if ("frame" in preview) {
        await preview.ready;
        signal.throwIfAborted();
        this.#picture = (preview.frame && boardSvg(preview, PICTURE_PIXELS)) ?? "";
      }
    });
  }

  #choices() {
    const { say } = this;
    const settings = this.#settings;
    const shown = wordsIn(settings.show ?? "");
    const boxes = (CHOICES[settings.mode] ?? CHOICES[this.#name] ?? []).map((name) => {
      const others = shown.filter((word) => word !== name);
      /** @param {boolean} on */
      const choose = (on) =>
        this.#set(
          SWITCHES.includes(name)
            ? { [name]: on ? "" : null }
            : { show: [...others, ...(on ? [name] : [])].join(" ") },
        );
      return checkField(
        say([`embed.${name}`, `show.${name}`]),
        name in settings || shown.includes(name),
        choose,
      );
    });
    /** @type {(key: string, name: string, value: string) => unknown} */
    const toggle = (key, name, value) =>
      checkField(say(key), settings[name] === value, (on) => this.#set({ [name]: on ? value : null }));
    const stillness = checkField(say("embed.diagram"), settings.mode === "diagram", (on) =>
      this.#set(
        on
          ? { mode: "diagram", show: "narration ruled-out" }
          : { mode: "puzzle", show: "controls narration" },
      ),
    );
    // n-queens.js has no language but English, and an iframe cannot see its page's.
    const unnamed = this.text("kind") === "tag" && this.#name !== "n-queens" ? "page" : "en";
    const language = this.menu(
      "lang",
      say("embed.language"),
      [...new Set(["", ...LANGUAGES.map(({ locale }) => locale), settings.lang ?? ""])],
      {
        value: settings.lang ?? "",
        nameOf: (lang) => say([`embed.language.${lang || unnamed}`, lang]),
        onChange: (lang) => this.#set({ lang: lang || null }),
      },
    );
    return html`<div class="switches" role="group" aria-label=${say("embed.choices")}>${boxes}
        ${settings.mode in CHOICES ? stillness : nothing}</div>
      <div class="row fields">${language}
        ${"sizes" in settings ? textField(say("embed.sizes"), settings.sizes, false, (sizes) => this.#set({ sizes })) : nothing}
        ${"sizes" in settings ? nothing : toggle("embed.base", "base", "1")}${toggle("embed.columns", "orientation", "columns")}</div>`;
  }

  render() {
    const { say } = this;
    const [name, settings, kind] = [this.#name, this.#settings, this.text("kind")];
    /** @type {() => string} */
    const snippet = () =>
      kind === "iframe"
        ? iframeSnippet(say, name, settings, this.#height)
        : tagSnippet(say, name, settings, this.#picture);
    // A press on Copy may come before the picture or the height does.
    const finished = async () => {
      const patience = kind === "tag" ? [sleep(PICTURE_MS, new AbortController().signal)] : [];
      await Promise.race([this.#preparing.ended, ...patience]);
      return new Blob([snippet()], { type: "text/plain" });
    };
    const isMeasuring = kind === "iframe" && this.#preparing.isRunning;
    return html`<div class="row">
        ${segments(say, "embed.form", ["tag", "iframe"], kind, (chosen) => this.change({ kind: chosen }))}
        <span class="note">${say(`embed.${kind}.note`)}</span>
      </div>
      ${this.#choices()}
      ${this.snippetField(isMeasuring ? say("embed.measuring") : snippet(), () => (this.#preparing.isRunning ? finished() : snippet()))}
      ${isHosted ? nothing : html`<p class="note">${say(`embed.${kind}.file`, { script: scriptFor(name, settings) })}</p>`}
      ${this.errors.render()}
      <h3>${say("embed.preview")}</h3>
      ${this.#preview}`;
  }
}

EmbedDialog.define("lab-embed");
