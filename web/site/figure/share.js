// The ways to take a view away, behind one button. A view without a figure has only its link.

import { html, nothing } from "lit-html";
import { fault } from "../../base/message.js";
import { boardPicture } from "../../views/board-picture.js";
import { button } from "../../views/buttons.js";
import { copyButton } from "../../views/copy-button.js";
import { download, downloadPng, svgFile } from "../../views/files.js";
import { Panel } from "../page.js";
import { EmbedDialog } from "./embed-dialog.js";

/** @import { NQueensElement } from "../../elements/n-queens/index.js" */

const PIXELS = { svg: 480, png: 1440 };
const INKS = { ink: "#1d2029", muted: "#585a61", accent: "#2557c7", conflict: "#b8352f" };
const PRINT = { paper: "#fff", light: "#f6f2eb", dark: "#e2d6bf", ...INKS };

export class Share extends Panel {
  /** @type {NQueensElement | undefined} */
  figure;
  #link;
  #isOpen = false;
  #copy = copyButton(this.draw);
  #saving = this.job();

  /** @param {() => string} link to the view as it stands */
  constructor(link) {
    super();
    this.#link = link;
    addEventListener("click", (click) => click.composedPath().includes(this) || this.#show(false));
    addEventListener("popstate", () => this.#show(false));
    this.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      this.querySelector("button")?.focus();
      this.#show(false);
    });
  }

  render() {
    const { say, figure } = this;
    const copyLink = this.#copy(say, "link.copy", this.#link, () => "link.refused");
    if (!figure) return copyLink;
    const look = { disabled: !figure.scene, once: true };
    /** @param {"svg" | "png"} format */
    const save = (format) =>
      button(say(`save.${format}`), () => this.#saving.start(() => this.#save(figure, format)), look);
    const ways = html`<div class="panel ways">${copyLink}${button(say("embed"), () => this.#embed(figure), look)}
      ${save("svg")}${save("png")}${this.faults.render()}</div>`;
    return html`${button(say("share"), () => this.#show(!this.#isOpen), { expanded: this.#isOpen })}${this.#isOpen ? ways : nothing}`;
  }

  /** @param {boolean} isOpen */
  #show(isOpen) {
    if (isOpen === this.#isOpen) return;
    this.#isOpen = isOpen;
    this.draw();
  }

  /** @param {NQueensElement} figure @param {"svg" | "png"} format */
  async #save(figure, format) {
    if (!figure.frame) await figure.ready;
    const [{ picture }, step] = [figure.layout, figure.scene?.player && figure.frame?.step];
    if (!figure.frame || !picture) throw fault("save");
    const values = { n: picture.n, count: picture.queens.length, step: String(step) };
    const name = `queens-${picture.n}${step === undefined ? "" : `-step-${step}`}.${format}`;
    const title = this.say(step === undefined ? "save.puzzle" : "save.search", values);
    const text = svgFile(
      boardPicture({ ...picture, glides: false }, { palette: PRINT }),
      title,
      PIXELS[format],
    );
    if (format === "png") await downloadPng(name, text);
    else download(name, new Blob([text], { type: "image/svg+xml" }));
  }

  /** @param {NQueensElement} figure */
  #embed(figure) {
    // A pause would also end a long seek, and the step that was asked for with it.
    if (!figure.paused) figure.pause();
    // The dialog gives the focus back to whatever had it, and the menu will be gone.
    this.querySelector("button")?.focus();
    this.#show(false);
    document.body.append(new EmbedDialog(figure.settings));
  }
}

Share.define("lab-share");
