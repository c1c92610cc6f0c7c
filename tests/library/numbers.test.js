import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { numberFrom } from "../../web/base/numbers.js";
import { nqueens } from "../count/support.js";

const TYPED = { isTyped: true };
const FRACTION = { fractional: true, isTyped: true };

test("a whole number, as any of these languages writes it, is read rightly or called ambiguous", () => {
  const locales = fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "ru-RU");
  const property = fc.property(
    fc.oneof(fc.nat(2000), fc.nat(2e6), fc.maxSafeNat()),
    locales,
    (value, locale) => {
      const text = value.toLocaleString(locale);
      if (/^\d+\.\d+$/.test(text)) assert.throws(() => numberFrom(text, TYPED), { code: "error.ambiguous" });
      else assert.equal(numberFrom(text, TYPED), value, text);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("a fraction is read with a point, a comma or an exponent", () => {
  for (const text of ["0.5", ".5", "0,5", ",5", "0,500", "5e-1", " +0.5 ", "０．５"])
    assert.equal(numberFrom(text, FRACTION), 0.5, text);
  for (const text of ["1,234.5", "1.234,5", "1 234,5"])
    assert.equal(numberFrom(text, FRACTION), 1234.5, text);
  assert.equal(numberFrom("1.500", FRACTION), 1.5);
  assert.throws(() => numberFrom("1,500", FRACTION), { code: "error.ambiguous" });
});

test("what is no number comes back as it was", () => {
  for (const text of [
    "",
    "eight",
    "8x",
    "1,5",
    "1,23,456",
    "1,000.000,5",
    "0x10",
    "Infinity",
    "1 2",
    "2²",
    "½",
  ])
    assert.equal(numberFrom(text, TYPED), text);
});

test("a flag takes thousands, keeps a program's 5.000, and refuses what could be two numbers", () => {
  const solved = (...flags) =>
    JSON.parse(nqueens(["solve", 30, "--json", "--algorithm", "bitmask", ...flags]).stdout);
  assert.equal(solved("--max-tests", "1,000").tests, 1000);
  assert.equal(solved("--max-tests", "5.000").tests, 5);
  assert.match(nqueens(["table", "--budget", "1,500"]).stderr, /budget must be .*got "1,500"/);
});
