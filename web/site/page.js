// A view of the site is a template around some tags. This binds those tags to the address and to the tab's memory.

import { html } from "lit-html";
import { Tag } from "../elements/base/tag.js";
import { Widget } from "../elements/base/widget.js";
import boards from "../words/en/boards.js";
import site from "../words/en/site.js";
import { addressOf } from "./address.js";
import { kept } from "./storage.js";

/** @import { Changes, Settings } from "../elements/base/attributes.js" */

/** Makes the view's tags, and gives the template that places them. @typedef {(page: Page) => () => unknown} View */

/**
 * @typedef {object} Binding
 * @property {Settings} [presets] the view's own defaults, which the address leaves out
 * @property {Settings} [names] in the address, of the attributes that have another there
 */

/** It leads to the view as the reader left it. @param {string} view */
export const linkToView = (view) => kept.addresses[view] ?? addressOf(view === "watch" ? {} : { view });

/** @param {Page} page @param {string} view @param {unknown} [more] */
export const lead = ({ say }, view, more) =>
  html`<div class="lead"><h1>${say(`${view}.title`)}</h1><p>${say(`${view}.lead`)}</p>${more}</div>`;

/** A tag of the site's own, which the site's styles reach. */
export class Panel extends Tag {
  static english = { ...Widget.english, ...boards, ...site };
}

export class Page extends Panel {
  /** @type {(Required<Binding> & { tag: Tag & { paused?: boolean }, attributes: typeof Tag.attributes })[]} */
  #bound = [];
  #marks = 0;
  #template;

  /** @param {View} view @param {Tag["memory"]} memory */
  constructor(view, memory) {
    super();
    this.memory = memory;
    this.#template = view(this);
  }

  render() {
    return this.#template();
  }

  /** Gives a tag its part of the view's memory. @template {Tag} T @param {T} tag @param {string} part */
  add(tag, part) {
    this.memory[part] ??= {};
    return Object.assign(tag, { memory: this.memory[part], onChange: () => this.draw() });
  }

  /** Adds a tag whose settings are in the address. @template {Tag} T @param {T} tag @param {string} part @param {Binding} [binding] */
  bind(tag, part, { presets = {}, names = {} } = {}) {
    const { attributes } = /** @type {typeof Tag} */ (tag.constructor);
    this.#bound.push({ tag, attributes, presets, names });
    return this.add(tag, part);
  }

  /** Adds a tag whose settings are too private or too many for the address. @template {Tag} T @param {T} tag @param {string} part */
  keep(tag, part) {
    const { memory } = this.add(tag, part);
    if (memory.settings) tag.settings = memory.settings;
    return Object.assign(tag, { onChange: () => Object.assign(memory, { settings: tag.settings }) });
  }

  /** Makes the change that follows one that Back undoes, whichever attributes it is to. */
  markMilestone() {
    this.#marks++;
  }

  /** It differs after any change that Back should undo. */
  get milestone() {
    const texts = this.#bound.flatMap(({ tag, attributes }) =>
      Object.keys(attributes)
        .filter((name) => attributes[name].isMilestone)
        .map((name) => tag.text(name)),
    );
    return JSON.stringify([this.#marks, texts]);
  }

  get isPlaying() {
    return this.#bound.some(({ tag }) => tag.paused === false);
  }

  /** @param {Settings} address */
  show(address) {
    for (const { tag, attributes, presets, names } of this.#bound) {
      const entries = Object.keys(attributes).map((name) => [
        name,
        address[names[name] ?? name] ?? presets[name],
      ]);
      tag.settings = Object.fromEntries(entries);
    }
  }

  /** What its tags make of the address. @returns {Changes} */
  get changes() {
    const entries = this.#bound.flatMap(({ tag, attributes, presets, names }) => {
      const { settings } = tag;
      return Object.keys(attributes).map((name) => {
        const text = name in presets ? tag.text(name) : settings[name];
        return [names[name] ?? name, text === presets[name] ? null : text];
      });
    });
    return Object.fromEntries(entries);
  }
}

Page.define("lab-page");
