// Turns messages into sentences. In a catalogue, `{name}` stands for a value, and `{name|one|other}` for the
// word that suits it. A language with more plural forms lists them all, in the order of PLURALS.

import { isMessage } from "../base/message.js";
import { grouped } from "./figures.js";

/** @typedef {Record<string, string>} Words */
/** @typedef {{ numbers: Intl.NumberFormat, plurals: Intl.PluralRules, categories: string[] }} Rules */

/**
 * The text for a message or an error; or for a key, or the first of several keys that has one, with
 * its values filled in. Where none has, the last key is the text.
 * @typedef {(what: unknown, values?: Record<string, unknown>) => string} Say
 */

const ENGLISH = "en-US";
const PLURALS = /** @type {const} */ (["zero", "one", "two", "few", "many", "other"]);
const SLOT = /\{(\w+)(?:\|([^}]*))?\}/g;

/** An unknown locale is English. @param {string} locale @returns {Rules} */
function rulesOf(locale) {
  try {
    const plurals = new Intl.PluralRules(locale);
    const categories = PLURALS.filter((name) => plurals.resolvedOptions().pluralCategories.includes(name));
    return { numbers: new Intl.NumberFormat(locale, { maximumFractionDigits: 4 }), plurals, categories };
  } catch {
    return rulesOf(ENGLISH);
  }
}

/** @param {Words} words @returns {Say} */
export function sayer({ locale = ENGLISH, ...words }) {
  /** @type {Rules | undefined} */
  let known;
  // The first use of Intl takes a fifth of a figure's start, and whole numbers in English can do without it.
  function rules() {
    known ??= rulesOf(locale);
    return known;
  }

  /** @type {(count: unknown, forms: string[]) => string | undefined} */
  function formFor(count, forms) {
    // Two forms may be English ones, left in a language that has no singular.
    if (forms.length <= 2 && (count === 1 || locale === ENGLISH)) return forms.at(count === 1 ? 0 : -1);
    const category = rules().plurals.select(Number(count));
    const index = forms.length <= 2 ? Number(category !== "one") : rules().categories.indexOf(category);
    return forms[index] ?? forms.at(-1);
  }

  /** @type {Say} */
  function say(what, values = {}) {
    if (isMessage(what)) return say(what.code, what.values);
    if (what instanceof Error) return what.message;
    const keys = [what].flat().map(String);
    const text = words[keys.find((key) => Object.hasOwn(words, key)) ?? ""] ?? keys.at(-1);
    return String(text).replace(SLOT, (slot, name, forms) => {
      const value = values[name] ?? slot;
      if (forms !== undefined) return formFor(value, forms.split("|")) ?? "";
      if (typeof value !== "number" && typeof value !== "bigint")
        return isMessage(value) ? say(value) : String(value);
      return locale === ENGLISH && /^\d+$/.test(`${value}`) ? grouped(value) : rules().numbers.format(value);
    });
  }
  return say;
}

/** One of our errors gets its sentence, for a program to read. Anything else stays as it is. @type {(say: Say, error: unknown) => unknown} */
export function worded(say, error) {
  if (!(error instanceof Error && isMessage(error))) return error;
  const text = say(error);
  return Object.assign(error, { stack: error.stack?.replace(error.message, () => text), message: text });
}

/** A number as the words' locale writes it. @type {(say: Say, value: number | bigint) => string} */
export const figure = (say, value) => say("{value}", { value });

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
