// The ways to take a figure away.

import { html } from "lit-html";
import { fault } from "../../base/message.js";
import { boardPicture } from "../../views/board-picture.js";
import { button } from "../../views/buttons.js";
import { download, downloadPng, svgFile } from "../../views/files.js";
import { Panel } from "../page.js";
import { EmbedDialog } from "./embed-dialog.js";

const SVG_PIXELS = 480;
const PNG_PIXELS = 1440;
const PRINT = {
  paper: "#fff",
  light: "#f6f2eb",
  dark: "#e2d6bf",
  ink: "#1d2029",
  muted: "#585a61",
  accent: "#2557c7",
  conflict: "#b8352f",
};

export class Toolbar extends Panel {
  #figure;
  #saving = this.job();

  /** @param {import("../../elements/n-queens/index.js").NQueensElement} figure */
  constructor(figure) {
    super();
    this.#figure = figure;
    for (const type of ["nqueens-frame", "nqueens-change", "nqueens-error"])
      figure.addEventListener(type, () => this.draw());
  }

  /** @param {"svg" | "png"} format */
  async #save(format) {
    const figure = this.#figure;
    if (!figure.frame) await figure.ready;
    const {
      frame,
      layout: { picture },
      scene,
    } = figure;
    if (!frame || !picture) throw fault("save");
    const { n, queens } = picture;
    const name = `queens-${n}${scene?.player ? `-step-${frame.step}` : ""}.${format}`;
    const title = this.say(scene?.player ? "save.search" : "save.puzzle", {
      n,
      count: queens.length,
      step: String(frame.step),
    });
    const text = svgFile(
      boardPicture(picture, { palette: PRINT }),
      title,
      format === "svg" ? SVG_PIXELS : PNG_PIXELS,
    );
    if (format === "png") await downloadPng(name, text);
    else download(name, new Blob([text], { type: "image/svg+xml" }));
  }

  render() {
    const figure = this.#figure;
    const look = { disabled: Boolean(figure.faults.errorOf("problem")), once: true };
    const embed = () => {
      figure.pause();
      this.after(new EmbedDialog(figure.settings));
    };
    /** @param {"svg" | "png"} format */
    const save = (format) =>
      button(this.say(`save.${format}`), () => this.#saving.start(() => this.#save(format)), look);
    return html`<div class="row">${button(this.say("embed"), embed, look)}${save("svg")}${save("png")}${this.faults.render()}</div>`;
  }
}

Toolbar.define("lab-toolbar");
