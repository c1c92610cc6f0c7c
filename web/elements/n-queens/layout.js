// Where the parts of the figure go.

import { html, nothing } from "lit-html";
import { button } from "../../panels/buttons.js";
import board from "../../panels/styles/board.css?inline";
import inside from "../../panels/styles/inside.css?inline";
import panels from "../../panels/styles/panels.css?inline";
import { isTyping } from "../base/keys.js";
import exercise from "./exercise.css?inline";
import frame from "./layout.css?inline";
import { squareUnder } from "./pointing.js";
import { Projector } from "./projector.js";
import { settingsPanel } from "./settings-panel.js";
import { tabs } from "./tabs.js";

/** @import { Pane } from "./panes.js" */

export const STYLES = frame + exercise + board + panels + inside;

export class Layout {
  /** What the board shows. @type {import("../../boards/picture.js").Picture | undefined} */
  picture;
  /** The square that is pointed at, in any pane. @type {import("../../base/board.js").Square | undefined} */
  lit;
  /** In pixels of a 16 px font, as last measured. */
  treeRoom = { width: 400, height: 300 };
  #stage;
  /** @type {Element | null | undefined} */
  #hadFocus;
  #revealed = "";
  /** @type {Element | null} */
  #measured = null;
  /** @type {ResizeObserver | undefined} */
  #observer;
  /** @type {string[] | undefined} */
  #paneNames;

  /** @param {import("./scene.js").Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    this.projector = new Projector(stage);
  }

  render() {
    const stage = this.#stage;
    const { context, scene } = stage;
    const { show } = stage.presentation;
    const view = scene?.view();
    const settings = show.includes("settings") && !stage.isRecorded ? settingsPanel(stage) : undefined;
    this.picture = {
      n: context.n,
      queens: [],
      ...view?.picture,
      ...stage.convention,
      labels: context.chess ? "chess" : "numbers",
    };
    this.#hadFocus = stage.shadowRoot?.activeElement;

    /** @type {(panel: string, content: unknown) => unknown} */
    const when = (panel, content) => (show.includes(panel) && content) || nothing;
    const panes = view?.panes ?? [];
    const toPuzzle =
      stage.memory.hasPuzzle && scene?.player
        ? html`<div class="row">${button(context.say("puzzle.return"), () => stage.change({ mode: "puzzle" }))}</div>`
        : nothing;
    const hasSide = Boolean(settings) || panes.length > 0;
    const hasCode = panes.some(({ name }) => name === "code");
    const hasSentence = show.includes("narration") && view?.sentence;
    const classes = {
      two: hasSide,
      wide: panes.length > 0,
      "has-settings": settings,
      three: hasCode && panes.length > 1,
      blurred: scene?.player?.isBlurred,
      "has-sentence": hasSentence,
      "has-controls": show.includes("controls") && view?.controls,
      "has-counters": show.includes("counters"),
      [`is-${stage.text("mode")}`]: scene,
    };
    const onPoint = panes.length > 0 ? this.#onPoint : nothing;
    // A sentence that is not shown is still there to be heard.
    return html`<div class="columns ${Object.keys(classes)
      .filter((name) => classes[name])
      .join(" ")}" part="columns"
      @keydown=${this.#onKey}
      @pointermove=${onPoint} @pointerdown=${onPoint} @pointerleave=${onPoint}>
      <div class="panel main" part="main">
        ${stage.board.render(context, { ...this.picture, lit: context.lit }, view)}${stage.errors.render()}
        <p class=${hasSentence ? `narration ${view?.isWordy ? "wordy" : ""}` : "unseen"} part="narration"
          aria-live=${view?.isQuiet ? "off" : "polite"} aria-atomic="true">${view?.sentence}</p>
        ${when("controls", view?.controls && html`<div class="panel control" part="controls">${view.controls}${toPuzzle}</div>`)}
        ${when("controls", !view?.controls && hasSide && html`<div class="row control"><span class="last"></span>${this.projector.render()}</div>`)}
        ${when("counters", view?.counters)}
      </div>
      ${settings?.fields}${this.#panes(panes)}${settings?.idea}
    </div>`;
  }

  /** After a drawing, keeps the focus in the figure, and each panel's current line or node in sight. */
  settle() {
    const root = /** @type {ShadowRoot} */ (this.#stage.shadowRoot);
    if (this.#hadFocus?.isConnected === false) {
      /** @type {HTMLElement} */ (root.querySelector("[role=grid]")).focus({ preventScroll: true });
    }
    this.#measure(root.querySelector("[role=tree]"));
    const scrollers = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(".scroller")]);
    // Only when something has moved, or a reader could never scroll a panel away from its current line.
    const current = scrollers.map(
      (panel) =>
        panel.getAttribute("aria-label") +
        (panel.getAttribute("aria-activedescendant") ?? "") +
        panel.querySelectorAll("li").length,
    );
    const revealed = `${this.#stage.frame?.step} ${current} ${this.#stage.memory.tab} ${this.treeRoom.height}`;
    // It needs the layout, which on a large board is work enough for a task of its own.
    if (revealed !== this.#revealed) requestAnimationFrame(() => scrollers.forEach(revealCurrent));
    this.#revealed = revealed;
  }

  /** @param {Pane[]} panes */
  #panes(panes) {
    const { memory, say, draw } = this.#stage;
    const names = panes.map(({ name }) => name);
    // A pane that has just been switched on is the one to see.
    const added = names.filter((name) => this.#paneNames && !this.#paneNames.includes(name));
    if (added.length === 1 && names.length === Number(this.#paneNames?.length) + 1) memory.tab = added[0];
    this.#paneNames = names;
    const chosen = names.includes(memory.tab)
      ? memory.tab
      : (names.find((name) => name === "inside") ?? names[0]);
    /** @param {string} tab */
    const choose = (tab) => {
      memory.tab = tab;
      draw();
    };
    /** @param {Pane} pane */
    const framed = ({ name, label, content, isFlat }) =>
      html`<div id="pane-${name}" class="pane ${name === "stack" ? "" : name} ${name === chosen ? "chosen" : ""} ${isFlat ? "flat" : ""}" part=${name} role="group" aria-label=${label}>${content}</div>`;
    const pictures = panes.filter(({ name }) => name !== "code");
    return html`${panes.length > 1 ? tabs(panes, chosen, say("show"), choose) : nothing}
      ${panes.filter(({ name }) => name === "code").map(framed)}
      ${pictures.length > 0 ? html`<div class="pictures" part="pictures">${pictures.map(framed)}</div>` : nothing}`;
  }

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    if (isTyping(event) || event.altKey || event.defaultPrevented) return;
    const action = this.#stage.scene?.actionFor?.(event);
    if (action) event.preventDefault();
    action?.();
  };

  /** @param {PointerEvent} event */
  #onPoint = (event) => {
    // A finger that is lifted has left, but what it touched stays lit.
    if (event.type === "pointerleave" && event.pointerType === "touch") return;
    const square = squareUnder(event, this.#stage.context);
    if (String(square) === String(this.lit)) return;
    this.lit = square;
    this.#stage.draw();
  };

  /** @param {Element | null} room */
  #measure(room) {
    if (room === this.#measured) return;
    this.#measured = room;
    this.#observer?.disconnect();
    this.#observer ??= new ResizeObserver(([{ target, borderBoxSize }]) => {
      const [{ inlineSize, blockSize }] = borderBoxSize;
      if (!inlineSize) return;
      const scale = 16 / Number.parseFloat(getComputedStyle(target).fontSize);
      this.treeRoom = { width: (inlineSize - 4) * scale, height: (blockSize - 4) * scale };
      // Not within this frame, which has had its layout.
      setTimeout(this.#stage.draw);
    });
    if (room) this.#observer.observe(room, { box: "border-box" });
  }
}

/** It leaves the page itself where it is. @param {HTMLElement} scroller */
function revealCurrent(scroller) {
  const current = scroller.querySelector("[aria-current], [aria-selected=true], .sheet .current");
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
