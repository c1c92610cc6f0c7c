import { writeFileSync } from "node:fs";
import { ENGLISH } from "../../web/languages/english.js";
import { LANGUAGES } from "../../web/languages/index.js";
import { at } from "./common.js";

/** A classic script is read in its page's encoding, unless it begins with this. */
const BYTE_ORDER_MARK = "\ufeff";

/**
 * Stores each translation as a list of texts, in the order of the English keys. This saves 6 KB, because gzip does not
 * look far enough back to notice that the keys repeat.
 * @type {import("vite").Plugin}
 */
export const sharedKeys = {
  name: "shared-keys",
  load(id) {
    if (!id.endsWith("/web/languages/index.js")) return null;
    const lists = LANGUAGES.map((words) => Object.values({ ...ENGLISH, ...words }));
    return `import { ENGLISH } from "./english.js";
      const withKeys = (texts) => Object.fromEntries(Object.keys(ENGLISH).map((key, i) => [key, texts[i]]));
      export const LANGUAGES = ${JSON.stringify(lists)}.map(withKeys);`;
  },
};

/** One readable script for each language, and one in English for an author to translate. @returns {string[]} their paths */
export const buildLanguages = () =>
  [{ ...ENGLISH, locale: "en" }, ...LANGUAGES].map((words) => {
    const path = `dist/n-queens.${words.locale}.js`;
    const heading =
      words.locale === "en"
        ? "The words of N-Queens Lab's figures. For a new language, change the locale and translate the rest."
        : "N-Queens Lab's figures in another language. Model-translated from the English.";
    const table = JSON.stringify(words, null, 2);
    const code = `globalThis.customElements?.whenDefined("n-queens").then((NQueens) => NQueens.addLanguage(${table}));`;
    writeFileSync(at(path), `${BYTE_ORDER_MARK}// ${heading}\n${code}\n`);
    return path;
  });
