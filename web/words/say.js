// Turns messages into sentences. In a catalogue, `{name}` stands for a value, and `{name|one|other}` for the
// word that suits it. A language with more plural forms lists them all, in the order of PLURALS.

import { isMessage } from "../base/message.js";

/** @typedef {Record<string, string>} Words */

/**
 * The text for a message or an error; or for a key, or the first of several keys that has one, with
 * its values filled in. Where none has, the last key is the text.
 * @typedef {(what: unknown, values?: Record<string, unknown>) => string} Say
 */

const PLURALS = /** @type {const} */ (["zero", "one", "two", "few", "many", "other"]);
const SLOT = /\{(\w+)(?:\|([^}]*))?\}/g;

/** @type {(locale: string) => { numbers: Intl.NumberFormat, plurals: Intl.PluralRules }} */
function rulesOf(locale) {
  try {
    return {
      numbers: new Intl.NumberFormat(locale, { maximumFractionDigits: 4 }),
      plurals: new Intl.PluralRules(locale),
    };
  } catch {
    return rulesOf("en-US");
  }
}

/** @type {(plurals: Intl.PluralRules, count: unknown, forms: string[]) => string} */
function formFor(plurals, count, forms) {
  const category = plurals.select(Number(count));
  // Two forms may be English ones, left in a language that has no singular.
  if (forms.length <= 2) return forms.at(count === 1 || category === "one" ? 0 : -1) ?? "";
  const { pluralCategories } = plurals.resolvedOptions();
  const place = PLURALS.filter((name) => pluralCategories.includes(name)).indexOf(category);
  return forms[Math.min(place, forms.length - 1)];
}

/** @param {Words} words @returns {Say} */
export function sayer(words) {
  /** @type {ReturnType<typeof rulesOf> | undefined} */
  let rules;
  /** @type {Say} */
  function say(what, values = {}) {
    if (isMessage(what)) return say(what.code, what.values);
    if (what instanceof Error) return what.message;
    const keys = [what].flat().map(String);
    const text = words[keys.find((key) => Object.hasOwn(words, key)) ?? ""] ?? keys.at(-1);
    return String(text).replace(SLOT, (slot, name, forms) => {
      const value = values[name] ?? slot;
      rules ??= rulesOf(words.locale ?? "en-US");
      if (forms !== undefined) return formFor(rules.plurals, value, forms.split("|"));
      if (typeof value === "number" || typeof value === "bigint") return rules.numbers.format(value);
      return isMessage(value) ? say(value) : String(value);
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
