// Where the text comes from: typed, pasted, dropped or chosen.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { message } from "../../base/message.js";
import { decode } from "../../boards/read/decode.js";
import { button } from "../../views/buttons.js";

/** @import { Message } from "../../base/message.js" */

/** A text field with more than this in it makes the page stutter, so a longer text is kept out of it. */
const LONGEST_EDITABLE = 100_000;
/** More would not fit in the tab's storage. */
const LONGEST_STORED = 1_000_000;
const PREVIEW_LENGTH = 2000;

const EXAMPLE = `How many queens? 6
Solution 1: [1, 3, 5, 0, 2, 4]
Solution 2: [2, 5, 1, 4, 0, 3]
Solution 3: [3, 0, 4, 1, 2, 5]
3 solutions found.`;

/** Nothing, if it is no text: checking the file then says what is wrong with it. @param {Blob} file */
const textOf = (file) =>
  file
    .arrayBuffer()
    .then(decode)
    .catch(() => "");

export class PasteSource {
  #panel;
  #onChange;
  #opening;

  /** The panel's memory holds the text. @param {import("../page.js").Panel} panel @param {(isTyped: boolean) => void} onChange */
  constructor(panel, onChange) {
    this.#panel = panel;
    this.#onChange = onChange;
    this.#opening = panel.job();
  }

  /** @returns {string | Blob} */
  get content() {
    const { held, text = "" } = this.#panel.memory;
    return held ? (held.content ?? "") : text;
  }

  /** @param {string} text what the field shows @param {{ name: Message, content: string | Blob }} [held] where that is only the start */
  #set(text, held, isTyped = false) {
    const isStored = typeof held?.content === "string" && held.content.length <= LONGEST_STORED;
    const toJSON = () => (isStored ? held : { name: held?.name });
    Object.assign(this.#panel.memory, { text, held: held && { ...held, toJSON } });
    this.#opening.stop();
    this.#onChange(isTyped);
  }

  /** @param {Message} name @param {string} text */
  #take(name, text) {
    if (text.length <= LONGEST_EDITABLE) this.#set(text);
    else this.#set(text.slice(0, PREVIEW_LENGTH), { name, content: text });
  }

  /** @param {File} file */
  #open(file) {
    const name = message("paste.file", { name: file.name, size: file.size });
    const isWhole = file.size <= LONGEST_STORED;
    this.#opening.start(async ({ signal }) => {
      const text = await textOf(isWhole ? file : file.slice(0, PREVIEW_LENGTH));
      signal.throwIfAborted();
      if (isWhole && text) this.#take(name, text);
      else this.#set(text, { name, content: file });
    });
  }

  /** Takes a file or a long text from the clipboard or a drop; the field itself takes a short one. @param {DragEvent & ClipboardEvent} event */
  receive = (event) => {
    const data = event.dataTransfer ?? event.clipboardData;
    const text = data?.getData("text/plain") ?? "";
    // A spreadsheet copies its cells both as text and as a picture.
    const file = event.type === "drop" || !text ? data?.files[0] : undefined;
    const fitsField =
      text.length <= LONGEST_EDITABLE &&
      !this.#panel.memory.held &&
      event.target instanceof HTMLTextAreaElement;
    if (file) this.#open(file);
    else if (text && !fitsField) this.#take(message("paste.text", { size: text.length }), text);
    else return;
    event.preventDefault();
  };

  render() {
    const { say, memory } = this.#panel;
    const { text = "", held } = memory;
    /** @param {Event & { target: HTMLInputElement }} event */
    const onChosen = ({ target }) => {
      if (target.files?.[0]) this.#open(target.files[0]);
      // So that the same file can be chosen again once it has changed.
      target.value = "";
    };
    return html`<label class="field paste-text">${say("paste.boards")}<textarea rows="8" wrap="off" spellcheck="false" autocapitalize="off"
        placeholder="[1, 3, 0, 2]" ?readonly=${Boolean(held)} .value=${live(text)}
        @input=${(/** @type {{ target: HTMLTextAreaElement }} */ event) => this.#set(event.target.value, undefined, true)}
        @paste=${this.receive}></textarea></label>
      ${held ? html`<p class="note paste-held">${say(held.content ? "paste.held" : "paste.lost", held)}</p>` : nothing}
      <div class="row">
        <label class="paste-file">${say("paste.choose")}<input type="file" @change=${onChosen} /></label>
        ${button(say("paste.example"), () => this.#set(EXAMPLE))}
        ${button(say("puzzle.clear"), () => this.#set(""), { disabled: !text && !held })}
      </div>`;
  }
}
