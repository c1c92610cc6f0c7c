import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { ENGLISH } from "../../web/languages/english.js";
import { LANGUAGES } from "../../web/languages/index.js";
import { transposed } from "../../web/words/transposed.js";

const SLOT = /\{(\w+)(?:\|([^{}]+))?\}/g;
const KEYS = Object.keys(ENGLISH).filter((key) => key !== "locale" && key !== "turned");

const slotsIn = (text) =>
  [...text.matchAll(SLOT)].map(([, name, forms]) => ({ name, forms: forms?.split("|") }));
const valuesIn = (text) => new Set(slotsIn(text).flatMap(({ name, forms }) => (forms ? [] : [name])));
/** A sentence without its values' names, and without what it quotes from code. */
const proseOf = (text) => text.replace(/\{\w+|"[^"]*"|'[\w-]+'|<[^>]*>/g, " ");
const turnedIn = (words) => transposed(words, `${ENGLISH.turned};${words.turned}`);

/** Names, units and terms of code. */
const UNTRANSLATED =
  /\b(?:Python|Java|WebAssembly|Content-Security-Policy|nqueens-trace|JSON|PNG|CSV|MB|Rod Stephens|Sosič|Gu|predict|max|MRV|AC-3|C|N)(?!\p{LC})/gu;

/** For each language: what would be English in it, and some sentences as they must be with one queen a column. */
const EXPECTED = {
  es: {
    english: /(?<!\p{L})(?:the|of|is|and|to|with|rows?|columns?|queens?|squares?|boards?|tests?)(?!\p{L})/iu,
    turned: {
      "enumerate-rows.name": "Vuelta atrás (una reina por columna)",
      "forward-checking.order.plain":
        "La búsqueda llena, de arriba abajo, la columna vacía que está más a la izquierda.",
      "swap-repair.reject.below": "{square} está en la diagonal de una reina de la izquierda.",
    },
  },
  "zh-Hans": {
    english: /[a-z]{2}/i,
    turned: {
      "enumerate-rows.name": "回溯法（每列一个皇后）",
      "forward-checking.order.plain": "搜索先填最左边的空列，并从上到下尝试。",
      "permutations.idea":
        "每列、每行各有一个皇后时，一个棋盘就是各行的一个排列。遍历所有排列，只需检查对角线。",
    },
  },
};

test("Spanish and Simplified Chinese ship", () =>
  assert.deepEqual(
    LANGUAGES.map(({ locale }) => locale),
    Object.keys(EXPECTED),
  ));

for (const words of LANGUAGES) {
  const expected = EXPECTED[words.locale];

  describe(words.locale, () => {
    test("has the English keys, in their order", () =>
      assert.deepEqual(Object.keys(words), Object.keys(ENGLISH)));

    test("each sentence shows the values that the English does", () => {
      for (const key of KEYS) assert.deepEqual(valuesIn(words[key]), valuesIn(ENGLISH[key]), key);
    });

    test("each plural follows a value that its sentence is given, and has the language's forms", () => {
      const most = new Intl.PluralRules(words.locale).resolvedOptions().pluralCategories.length;
      for (const key of KEYS) {
        assert.doesNotMatch(words[key].replace(SLOT, ""), /[{}]/, key);
        const given = slotsIn(ENGLISH[key]).map(({ name }) => name);
        for (const { name, forms } of slotsIn(words[key]).filter(({ forms }) => forms)) {
          assert.ok(given.includes(name), `${key} is not given ${name}`);
          assert.ok(forms.length >= 2 && forms.length <= most && forms.every(Boolean), `${key}: ${forms}`);
        }
      }
    });

    test("nothing is empty, or left in English", () => {
      for (const key of KEYS) {
        assert.notEqual(words[key].trim(), "", key);
        const prose = proseOf(words[key]).replace(UNTRANSLATED, "");
        assert.doesNotMatch(prose, expected.english, key);
        if (/[a-z]{2}/i.test(prose)) assert.notEqual(words[key], ENGLISH[key], key);
      }
    });

    test("with one queen a column, the sentences turn that do in English, and no others", () => {
      const changedIn = (language) => {
        const after = turnedIn(language);
        // Its English names rows, where a matrix needs no such word.
        return KEYS.filter((key) => after[key] !== language[key]);
      };
      assert.deepEqual(changedIn(words), changedIn(ENGLISH));
    });

    test("a turned sentence reads rightly, and keeps its values", () => {
      const after = turnedIn(words);
      for (const [key, text] of Object.entries(expected.turned)) assert.equal(after[key], text);
      for (const key of KEYS) assert.deepEqual(valuesIn(after[key]), valuesIn(words[key]), key);
    });
  });
}
