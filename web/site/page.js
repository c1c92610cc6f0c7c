// A view of the site is a template around some tags. This binds those tags to the address and to the tab's memory.

import { html } from "lit-html";
import { argumentOf } from "../base/message.js";
import { Tag } from "../elements/base/tag.js";
import { Widget } from "../elements/base/widget.js";
import boards from "../words/en/boards.js";
import counting from "../words/en/counting.js";
import drawing from "../words/en/drawing.js";
import site from "../words/en/site.js";
import tracing from "../words/en/tracing.js";
import { createTranslator } from "../words/say.js";
import { addressOf } from "./address.js";
import { kept } from "./storage.js";

/** @import { Attribute, Settings } from "../elements/base/attributes.js" */
/** Makes the view's tags, and gives the template that places them. @typedef {(page: Page) => () => unknown} View */

/** Your board's name in a link. Its other, `board`, is the address that handouts give for the checker, so that one has the checker too. */
export const PUZZLE = "puzzle";

/** For a tag that is what the reader came for, and not a figure in a text. */
export const MAIN_CONTENT = { worksUnseen: true, isCompact: false };

/** It leads to the view as the reader left it. @param {string} view */
export const linkToView = (view) =>
  kept.addresses[view] ?? addressOf(view === "watch" ? {} : { view: view === "board" ? PUZZLE : view });

/** @param {Page} page @param {string} view @param {unknown} [more] */
export const lead = ({ say }, view, more) =>
  html`<div class="lead"><h1>${say(`${view}.title`)}</h1><p>${say(`${view}.lead`)}</p>${more}</div>`;

/** What stands between backquotes is code. @param {string} text */
export const withCode = (text) =>
  text.split("`").map((part, i) => (i % 2 ? html`<code>${part}</code>` : part));

/** A tag of the site's own, which the site's styles reach. */
export class Panel extends Tag {
  static english = { ...Widget.english, ...boards, ...counting, ...tracing, ...drawing, ...site };
}

export const siteSay = createTranslator(Panel.english);

export class Page extends Panel {
  /** Each attribute that is in the address, under its `key` there. @type {(Attribute & { tag: Tag, name: string, key: string, usual?: string })[]} */
  #bound = [];
  #marks = 0;
  /** As it was arrived at. @type {Settings} */
  address = {};
  /** The one that Share embeds and saves. @type {import("../elements/n-queens/index.js").NQueensElement | undefined} */
  figure;
  /** Makes the dialog for Embed, where there is more to embed than the figure. @type {(() => Element) | undefined} */
  embedDialog;
  /** What an empty address shows. @type {import("./watch/opening.js").Opening | undefined} */
  opening;

  /** @param {View} view @param {Tag["memory"]} memory */
  constructor(view, memory) {
    super();
    this.memory = memory;
    this.render = view(this);
  }

  /** @template {Tag} T @param {T} tag @param {string} part of the view's memory @param {() => void} onChange */
  #add(tag, part, onChange) {
    this.memory[part] ??= {};
    return Object.assign(tag, { memory: this.memory[part], onChange });
  }

  /**
   * Adds a tag whose settings are in the address, which leaves out the view's `usual` ones.
   * @template {Tag} T @param {T} tag @param {string} part @param {{ usual?: Settings, keys?: Settings }} [how]
   */
  bind(tag, part, { usual = {}, keys = {} } = {}) {
    for (const [name, attribute] of Object.entries(/** @type {typeof Tag} */ (tag.constructor).attributes))
      this.#bound.push({ ...attribute, tag, name, key: keys[name] ?? name, usual: usual[name] });
    tag.fallbacks = usual;
    return this.#add(tag, part, () => {
      this.#share(tag);
      this.draw();
    });
  }

  /** Tags that have the same key in the address, such as `theme`, change together. @param {Tag} tag */
  #share(tag) {
    for (const own of this.#bound.filter((one) => one.tag === tag)) {
      const text = tag.getAttribute(own.name);
      for (const other of this.#bound.filter(({ key }) => key === own.key))
        if (other.tag.getAttribute(other.name) !== text) Object.assign(other.tag, { [other.name]: text });
    }
  }

  /** A view's own settings, such as `lesson`, are in the address alone. @type {Tag["remedyFor"]} */
  remedyFor(error) {
    const name = argumentOf(error);
    return name && name in this.address ? { [name]: null } : undefined;
  }

  /** @type {Tag["change"]} */
  change(changes) {
    location.hash = addressOf({ ...this.address, ...changes });
  }

  /** Adds a tag whose settings are too private or too many for the address. @template {Tag} T @param {T} tag @param {string} part */
  keep(tag, part) {
    if (this.memory[part]?.settings) tag.settings = this.memory[part].settings;
    return this.#add(tag, part, () => Object.assign(tag.memory, { settings: tag.settings }));
  }

  /** Makes the change that follows one that Back undoes, whichever attributes it is to. */
  requestHistoryEntry() {
    this.#marks++;
  }

  /** @param {Settings} address */
  show(address) {
    this.address = address;
    this.draw();
    if (this.opening?.showAt(address)) return;
    for (const tag of new Set(this.#bound.map(({ tag }) => tag))) {
      const own = this.#bound.filter((one) => one.tag === tag);
      tag.settings = Object.fromEntries(own.map(({ name, key, usual }) => [name, address[key] ?? usual]));
    }
  }

  /** What its tags make of the address; a `historyKey` that differs after any change that Back should undo. */
  get state() {
    const entries = this.#bound.map(({ tag, name, key, usual }) => {
      const text = usual ? tag.text(name) : tag.settings[name];
      return [key, text === usual ? null : text];
    });
    const texts = this.#bound.map(({ tag, name, addsHistoryEntry }) => addsHistoryEntry && tag.text(name));
    const isPlaying = this.#bound.some(({ tag }) => "paused" in tag && !tag.paused);
    const changes = Object.fromEntries(entries);
    return {
      changes: this.opening?.amend(changes) ?? changes,
      historyKey: `${this.#marks} ${texts}`,
      isPlaying,
    };
  }
}

Page.define("lab-page");
