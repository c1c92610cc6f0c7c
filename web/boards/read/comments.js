// No board is taken from a comment, but it is accounted for like any other words.

import { lineEndsIn } from "./tidy.js";

/** Starts a comment before a word, and not before marks such as QQ. */
const COMMENT =
  /(?:(?<![\w:/'"])(?:#{1,6}|%{1,3}|\/\/)|^\$ )[ \t]{0,8}(?:[ai] )?(?![qxo]{2,64}\b)(?:e\.g|[a-zÀ-ÖØ-öø-ӿ]{2}).*/gim;

/** @param {string} text @param {(comment: string, line: number) => void} onComment */
export function withoutComments(text, onComment) {
  const parts = [];
  let [start, line] = [0, 1];
  for (const { 0: comment, index } of text.matchAll(COMMENT)) {
    parts.push(text.slice(start, index));
    line += lineEndsIn(parts[parts.length - 1]);
    onComment(comment, line);
    start = index + comment.length;
  }
  return parts.join("") + text.slice(start);
}
