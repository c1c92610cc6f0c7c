// Cuts a piece that holds several rows or boards, as ".Q..", "...Q" and [0 1; 1 0] do.

import { MAX_TOKENS } from "./limits.js";
import { labelOf, phraseOf, plainPhraseOf } from "./phrase.js";
import { remembering } from "./remembering.js";

/** What a part looks like, and what the whole must not have for that to be tried. @type {[part: RegExp, unless?: RegExp][]} */
const CUTS = [
  [/(?<=(?:^|[\s,;])["'])[^"']+(?=["'](?:[\s,;]|$))(?<![,;]\s*)/g],
  [/[^;]+/g],
  [/[^|]+/g],
  [/[^/]+/g, /,|\dq|q\d/i],
  [/\S+/g, /,\s|\s,/],
  [/[^\s,]+/g, /[;|]/],
];
/** Where a label follows a list. */
const NEXT_LABEL = /(?<=\w[ ,]\w{1,8}[ ,]{1,2}\d{1,8}[ ,]{1,2})(?=\p{L}{2,20} ?#?\d{0,8}:)/gu;

/** @param {string} part */
function isRow(part) {
  const { hasWords, values, cells } = phraseOf(part);
  if (values.length !== 1) return !hasWords && cells.filter(({ type }) => type !== "blank").length > 1;
  const [{ marks, text }] = cells;
  return !hasWords && (/^[01]{3,}$/.test(text) || (marks.length > 1 && marks !== "--" && marks !== "__"));
}

/** Where each part starts and ends; nothing if the piece is one. A few broken parts among rows are kept. */
const partsIn = remembering((text) => {
  const labels = [0, ...Array.from(text.matchAll(NEXT_LABEL), ({ index }) => index)];
  if (labels.length > 1) return labels.map((start, i) => [start, labels[i + 1] ?? text.length]);
  const from = labelOf(text).length;
  for (const [pattern, unless] of CUTS) {
    const data = text.slice(from);
    const parts = unless?.test(data) ? [] : [...data.matchAll(pattern)].filter(([part]) => part.trim());
    if (parts.length < 2 || 3 * parts.filter(([part]) => isRow(part)).length <= 2 * parts.length) continue;
    // Two lists of unequal lengths are one, typed with mixed separators.
    const [one, other] = parts.map(([part]) => phraseOf(part).values.length);
    if (parts.length === 2 && one !== other) continue;
    return parts.map(({ 0: part, index }, i) => [i ? from + index : 0, from + index + part.length]);
  }
  return null;
});

/** @param {string} text */
export const partsOf = (text) => (text.length > 8 * MAX_TOKENS || plainPhraseOf(text) ? null : partsIn(text));
