// Where a figure is too narrow for its panes to stand together, one is shown. The styles say when.

import { html } from "lit-html";

/** @param {import("./panes.js").Pane[]} panes @param {string} chosen @param {string} label @param {(name: string) => void} onChoose */
export function tabs(panes, chosen, label, onChoose) {
  /** @param {KeyboardEvent & { currentTarget: Element }} event */
  function onKey({ key, currentTarget }) {
    const by = { ArrowLeft: panes.length - 1, ArrowRight: 1 }[key];
    if (!by) return;
    const next = (panes.findIndex(({ name }) => name === chosen) + by) % panes.length;
    /** @type {HTMLElement} */ (currentTarget.children[next]).focus();
    onChoose(panes[next].name);
  }
  return html`<div class="tabs control" role="tablist" part="tabs" aria-label=${label} @keydown=${onKey}>${panes.map(
    ({ name, label }) =>
      html`<button type="button" role="tab" aria-selected=${name === chosen} aria-controls="pane-${name}"
        tabindex=${name === chosen ? 0 : -1} @click=${() => onChoose(name)}>${label}</button>`,
  )}</div>`;
}
