// The ways to take a figure away.

import { html } from "lit-html";
import { fault } from "../../base/message.js";
import { boardPicture } from "../../views/board-picture.js";
import { button } from "../../views/buttons.js";
import { download, downloadPng, svgFile } from "../../views/files.js";
import { EmbedDialog } from "./embed-dialog.js";

const PIXELS = { svg: 480, png: 1440 };
const INKS = { ink: "#1d2029", muted: "#585a61", accent: "#2557c7", conflict: "#b8352f" };
const PRINT = { paper: "#fff", light: "#f6f2eb", dark: "#e2d6bf", ...INKS };

/** @param {import("../page.js").Page} page @param {import("../../elements/n-queens/index.js").NQueensElement} figure */
export function toolbarFor(page, figure) {
  const { say } = page;
  const saving = page.job();

  /** @param {"svg" | "png"} format */
  async function save(format) {
    if (!figure.frame) await figure.ready;
    const [{ picture }, step] = [figure.layout, figure.scene?.player && figure.frame?.step];
    if (!figure.frame || !picture) throw fault("save");
    const values = { n: picture.n, count: picture.queens.length, step: String(step) };
    const name = `queens-${picture.n}${step === undefined ? "" : `-step-${step}`}.${format}`;
    const title = say(step === undefined ? "save.puzzle" : "save.search", values);
    const text = svgFile(boardPicture(picture, { palette: PRINT }), title, PIXELS[format]);
    if (format === "png") await downloadPng(name, text);
    else download(name, new Blob([text], { type: "image/svg+xml" }));
  }

  function embed() {
    // A pause would also end a long seek, and the step that was asked for with it.
    if (!figure.paused) figure.pause();
    document.body.append(new EmbedDialog(figure.settings));
  }

  return () => {
    const look = { disabled: !figure.scene, once: true };
    return html`<div class="row toolbar">${button(say("embed"), embed, look)}
      ${button(say("save.svg"), () => saving.start(() => save("svg")), look)}
      ${button(say("save.png"), () => saving.start(() => save("png")), look)}${page.faults.render()}</div>`;
  };
}
