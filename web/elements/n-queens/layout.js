// Where the parts of the figure go.

import { html, nothing } from "lit-html";
import { button } from "../../views/buttons.js";
import board from "../../views/styles/board.css?inline";
import panels from "../../views/styles/panels.css?inline";
import { handleKey } from "./keys.js";
import frame from "./layout.css?inline";
import { settingsPanel } from "./settings-panel.js";

export const STYLES = frame + board + panels;

export class Layout {
  /** What the board shows. @type {import("../../views/board-picture.js").Picture | undefined} */
  picture;
  #stage;
  /** @type {Element | null | undefined} */
  #hadFocus;
  #revealed = "";

  /** @param {import("./scene.js").Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  render() {
    const stage = this.#stage;
    const { voice, scene } = stage;
    const { show } = stage.presentation;
    const view = scene?.view();
    const settings = show.includes("settings") && !stage.isRecorded ? settingsPanel(stage) : undefined;
    this.picture = { n: voice.n, queens: [], ...view?.picture, labels: voice.chess ? "chess" : "numbers" };
    this.#hadFocus = stage.shadowRoot?.activeElement;

    /** @type {(panel: string, content: unknown) => unknown} */
    const when = (panel, content) => (show.includes(panel) && content) || nothing;
    const hasPanels = Boolean(view?.panels) && (show.includes("code") || show.includes("tree"));
    const hasSide = hasPanels || settings;
    const toPuzzle =
      stage.memory.hasPuzzle && scene?.player
        ? html`<div class="row">${button(voice.say("puzzle.return"), () => stage.change({ mode: "puzzle" }))}</div>`
        : nothing;
    // A sentence that is not shown is still there to be heard.
    return html`<div class="panel columns ${hasSide ? "two" : ""} ${hasPanels ? "wide" : ""}" part="columns"
      @keydown=${(/** @type {KeyboardEvent} */ event) => handleKey(event, scene)}>
      <div class="panel main">
        ${stage.board.render(voice, this.picture, view)}${stage.faults.render()}
        <p class=${show.includes("narration") && view?.sentence ? `narration ${view.isWordy ? "wordy" : ""}` : "unseen"} part="narration"
          aria-live=${view?.isQuiet ? "off" : "polite"} aria-atomic="true">${view?.sentence}</p>
        ${when("controls", view && html`<div class="panel" part="controls">${view.controls}${toPuzzle}</div>`)}
        ${when("counters", view?.counters)}
      </div>
      ${hasSide ? html`<div class="panel side">${settings?.fields}${view?.panels}${settings?.idea}</div>` : nothing}
    </div>`;
  }

  /** After a drawing, keeps the focus in the figure, and each panel's current line or node in sight. */
  settle() {
    const root = /** @type {ShadowRoot} */ (this.#stage.shadowRoot);
    if (this.#hadFocus?.isConnected === false) {
      /** @type {HTMLElement} */ (root.querySelector("[role=grid]")).focus({ preventScroll: true });
    }
    const scrollers = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(".scroller")]);
    // Only when something has moved, or a reader could never scroll a panel away from its current line.
    const current = scrollers.map(
      (panel) => panel.getAttribute("aria-label") + (panel.getAttribute("aria-activedescendant") ?? ""),
    );
    const revealed = `${this.#stage.frame?.step} ${current}`;
    if (revealed !== this.#revealed) scrollers.forEach(revealCurrent);
    this.#revealed = revealed;
  }
}

/** It leaves the page itself where it is. @param {HTMLElement} scroller */
function revealCurrent(scroller) {
  const current = scroller.querySelector("[aria-current], [aria-selected=true]");
  if (!current) return;
  const outer = scroller.getBoundingClientRect();
  const inner = current.getBoundingClientRect();
  const scale = outer.height / scroller.offsetHeight || 1;
  if (inner.top < outer.top || inner.bottom > outer.bottom - inner.height) {
    scroller.scrollTop += (inner.top - outer.top - outer.height / 2) / scale;
  }
  if (inner.width < outer.width / 2 && (inner.left < outer.left || inner.right > outer.right)) {
    scroller.scrollLeft += (inner.left - outer.left - outer.width / 2) / scale;
  }
}
