// The files of Pyodide that the site carries.

import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { C_RUNTIME, CPYTHON, licenceOf } from "./licences.js";
import { fullNotices } from "./notices.js";

const NAMES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

/** @param {string} name */
const sourceOf = (name) => fileURLToPath(new URL(name, import.meta.resolve("pyodide/package.json")));

const { version } = JSON.parse(readFileSync(sourceOf("package.json"), "utf8"));

/** With its version in the folder's name, no cache can mix two releases. */
export const PYTHON_FILES = {
  folder: `python/${version}/`,
  sizes: Object.fromEntries(NAMES.map((name) => [name, statSync(sourceOf(name)).size])),
};

/** @param {string} site its folder */
export function copyPython(site) {
  mkdirSync(`${site}/${PYTHON_FILES.folder}`, { recursive: true });
  for (const name of NAMES) copyFileSync(sourceOf(name), `${site}/${PYTHON_FILES.folder}${name}`);
  writeFileSync(
    `${site}/${PYTHON_FILES.folder}LICENSE.txt`,
    fullNotices([licenceOf(sourceOf(".")), CPYTHON, ...C_RUNTIME]),
  );
}

/** `npm run dev` has no built site to find them in. @type {import("vite").Plugin} */
export const servePython = {
  name: "serve-python",
  configureServer({ middlewares }) {
    for (const name of NAMES)
      middlewares.use(`/${PYTHON_FILES.folder}${name}`, (_, response) =>
        response.end(readFileSync(sourceOf(name))),
      );
  },
};
