// Puts the licences of whatever a product bundles into it, or beside it. Vite's `build.license` would miss the
// workers, the service worker and Pyodide, and puts nothing in the file that an author copies.

import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { licencesFor } from "./licences.js";

/** @import { Licence } from "./licences.js" */

/** @param {Licence[]} licences */
export const fullNotices = (licences) =>
  licences
    .map(({ name, version, id, copyright, source, text }) =>
      [
        `===== ${[name, version].join(" ").trim()} (${id}) =====`,
        source && `Source: ${source}`,
        !text.includes(copyright) && copyright,
        `\n${text.trim()}\n`,
      ]
        .filter(Boolean)
        .join("\n"),
    )
    .join("\n");

/**
 * Readers fetch a script, so it has a line for each licence, and the texts lie beside it.
 * @param {string[]} scripts of one folder @param {Licence[]} licences
 */
export function addNotices(scripts, licences) {
  const file = scripts.length === 1 ? `${basename(scripts[0])}.LICENSE.txt` : "LICENSE.txt";
  const lines = licences.map(({ name, id, copyright }) => `${name} (${id}) ${copyright}`);
  for (const script of scripts)
    writeFileSync(
      script,
      `/*! ${lines.join("\n")}\nLicense texts: ${file} */\n${readFileSync(script, "utf8")}`,
    );
  writeFileSync(join(scripts[0], "..", file), fullNotices(licences));
}

/** Of the product under way, with its workers, which are builds within its build. @type {Set<string>} */
const bundled = new Set();

/** @type {import("vite").Plugin} */
export const noteModules = {
  name: "note-modules",
  renderChunk(_, chunk) {
    for (const id of chunk.moduleIds) bundled.add(id.replaceAll("\\", "/"));
  },
};

/** @type {import("vite").Plugin} */
export const writeNotices = {
  name: "write-notices",
  writeBundle({ dir = "" }, bundle) {
    const licences = licencesFor(bundled);
    bundled.clear();
    const paths = Object.keys(bundle).map((name) => join(dir, name));
    const page = paths.find((path) => path.endsWith(".html"));
    const scripts = paths.filter((path) => path.endsWith(".js"));
    // A page has its script inside and is passed on alone, so it has the texts too.
    if (page) appendFileSync(page, `<!--\n${fullNotices(licences).replaceAll("-->", "-- >")}-->\n`);
    if (scripts.length > 0) addNotices(scripts, licences);
  },
};
