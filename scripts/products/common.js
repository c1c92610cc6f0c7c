// What the builds of every product share.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

/** @param {string} path from the project's root */
export const at = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** @type {import("vite").Plugin} */
const inlineBytes = {
  name: "inline-bytes",
  enforce: "pre",
  load(id) {
    const [, path] = id.match(/(.*)\?bytes$/) ?? [];
    return path
      ? `export default ${JSON.stringify(gzipSync(readFileSync(path), { level: 9 }).toString("base64"))};`
      : null;
  },
};

/**
 * A minifier leaves the inside of a template literal alone, indentation and all.
 * @type {import("vite").Plugin}
 */
const unindentTemplates = {
  name: "unindent-templates",
  apply: "build",
  transform: (code, id) =>
    /\/web\/.*\.js$/.test(id) && code.includes('from "lit-html"')
      ? { code: code.replace(/\n +/g, "\n"), map: null }
      : null,
};

/** @param {import("vite").InlineConfig} config @returns {import("vite").InlineConfig} */
export const viteConfig = ({ build, plugins = [], ...rest }) => ({
  configFile: false,
  root: at("web/site"),
  base: "./",
  publicDir: false,
  logLevel: "warn",
  plugins: [inlineBytes, unindentTemplates, ...plugins],
  build: {
    emptyOutDir: false,
    target: ["es2022", "safari16.4", "chrome111", "firefox115"],
    chunkSizeWarningLimit: 1000,
    ...build,
  },
  ...rest,
});
