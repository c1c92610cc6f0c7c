// SVG does not break a sentence into lines, so it is done here.

/** Scripts whose letters are a full em wide, and may end a line with no space after them. */
const WIDE = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`;
const WIDE_SIGN = new RegExp(String.raw`[${WIDE}\p{sc=Hangul}\u3000-\u303f\uff00-\uff60]`, "gu");
/** What no line may break: a wide letter or a word, with its punctuation and its space. */
const UNBROKEN = new RegExp(String.raw`(?:[${WIDE}]\p{P}*|[^ ${WIDE}]+) *`, "gu");

/** In ems, and rather too much than too little, where there is no font to ask. @param {string} text */
export const roughWidthOf = (text) => 0.56 * text.length + 0.44 * (text.match(WIDE_SIGN)?.length ?? 0);

/** @param {string} text @param {number} width in ems @param {(text: string) => number} widthOf the same */
export function linesOf(text, width, widthOf) {
  const lines = [""];
  for (const word of text.match(UNBROKEN) ?? []) {
    const line = lines[lines.length - 1];
    if (line && widthOf((line + word).trimEnd()) > width) lines.push(word);
    else lines[lines.length - 1] += word;
  }
  return lines.map((line) => line.trimEnd());
}
