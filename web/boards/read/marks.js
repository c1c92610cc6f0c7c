// The marks that grids are drawn with. Look-alikes are folded into one ASCII mark each.

/** A square with nothing in it. */
export const BLANK = " ";

/** Stands for a number that is neither 0 nor 1. */
export const OTHER_NUMBER = "№";

/** Marks that may stand for a queen, the likeliest first. All but Q and 1 are also used for empty squares. */
export const QUEEN_MARKS = "Q1X@*O";
export const EMPTY_MARKS = ".0_-#+~ ";

const LOOK_ALIKES = {
  Q: "q♛♕👑👸",
  X: "x×✕✖✗✘❌",
  "@": "●◉★⚫🔴",
  O: "o○◯⚪",
  ".": "·•∙⋅・",
  "-": "–—−",
  "#": "□■▢▪▫◻◼◽◾☐⬜⬛░▒▓█🟫🟨",
};

/** @type {Map<string, string>} */
const MARKS = new Map([...(QUEEN_MARKS + EMPTY_MARKS)].map((mark) => [mark, mark]));
for (const [mark, others] of Object.entries(LOOK_ALIKES)) for (const other of others) MARKS.set(other, mark);

/** The marks that a word is made of, if it is made of nothing else. @param {string} word */
export function marksOf(word) {
  if (/^#?(t|true)$/i.test(word)) return "Q";
  if (/^#?(f|false)$/i.test(word)) return ".";
  if (/^[-Q1X@*O.0_#+~]+$/.test(word)) return word;
  const marks = [];
  for (const character of word) {
    const mark = MARKS.get(character);
    if (mark === undefined) return undefined;
    marks.push(mark);
  }
  return marks.join("");
}

/** Each character as a square, spaces too; nothing if over a quarter of them are no marks. @param {string} text */
export function literalMarksOf(text) {
  const characters = [...text];
  const unknown = characters.filter((character) => !MARKS.has(character)).length;
  if (4 * unknown > characters.length) return undefined;
  return characters.map((character) => MARKS.get(character) ?? character[0]).join("");
}
