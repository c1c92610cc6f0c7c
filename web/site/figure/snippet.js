// The HTML that an author pastes into a page.

import { addressOf } from "../address.js";
import { isHosted } from "../offline.js";

/** @import { Settings } from "../../elements/base/attributes.js" */
/** @import { Say } from "../../words/say.js" */

export const SWITCHES = ["autoplay", "loop"];
export const IFRAME_WIDTH = 440;

/** @param {string} text */
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");

/** @param {string} file */
const whereIs = (file) => (isHosted ? new URL(file, location.href).href : file);

/** @param {Say} say @param {Settings} settings */
export function tagSnippet(say, settings) {
  const attributes = Object.entries(settings).map(([name, text]) =>
    SWITCHES.includes(name) ? ` ${name}` : ` ${name}="${escaped(text)}"`,
  );
  return [
    `<script src="${escaped(whereIs("n-queens.js"))}"></script>`,
    `<n-queens${attributes.join("")}>`,
    `  ${say("embed.fallback")}`,
    "</n-queens>",
  ].join("\n");
}

/** @param {Say} say @param {Settings} settings @param {number} height */
export function iframeSnippet(say, settings, height) {
  const address = escaped(whereIs("embed.html") + addressOf(settings));
  return `<iframe src="${address}" title="${say("watch.title")}" width="${IFRAME_WIDTH}" height="${height}" style="border: 0; max-width: 100%" loading="lazy" allowfullscreen></iframe>`;
}
