// Takes out what terminals, editors and languages put around the data. Every line keeps its number.

/** Starts a comment before a word, and not before marks such as QQ. */
const COMMENT =
  /(?:(?<![\w:/'"])(?:#{1,6}|%{1,3}|\/\/)|^\$ )[ \t]{0,8}(?:[ai] )?(?![qxo]{2,64}\b)(?:e\.g|[a-zÀ-ÖØ-öø-ӿ]{2}).*/gim;
const BOARD_IN_COMMENT = /\d[ ,;]{1,3}\d{1,8}[ ,;]{1,3}\d{1,8}[ ,;]{1,3}\d|Q ?\. ?\.|\. ?\. ?Q/;

const PART_LENGTH = 1 << 20;

/** @param {string} text */
export function lineEndsIn(text) {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** One list that a program broke into headed pieces. @type {(heading: RegExp) => (pieces: string) => string} */
const joinPieces = (heading) => (pieces) => `[${pieces.replace(heading, "")}]`;

/**
 * A rewrite is tried only if the text holds one of its clues, since a pass over a large text is slow.
 * Every repeat is bounded or anchored, which keeps the time linear.
 * @type {[clues: string[] | RegExp, pattern: RegExp, replacement: any][]}
 */
const REWRITES = [
  [["\r"], /\r(?![\r\n])/g, "\n"],
  // Colours in a terminal. The escape character is gone if the text was copied from a log.
  [["\u001b"], /\p{Cc}\[[\d;?]{0,32}[A-Za-z]/gu, ""],
  [["\0", "\u001a", "\f", "\v"], /[^\P{Cc}\t\n\r]/gu, ""],
  [/[\u200b-\u200f\u2060\ufeff]|\ufe0e|\ufe0f/, /[\u200b-\u200f\u2060\ufeff]|\ufe0e|\ufe0f/g, ""],
  [["\u0085", "\u2028", "\u2029"], /[\u0085\u2028\u2029]/g, "\n"],
  [/[\u00a0\u2000-\u200a\u202f\u3000]/, /[\u00a0\u2000-\u200a\u202f\u3000]/g, " "],
  [/[！-～]/, /[！-～]/g, (/** @type {string} */ wide) => wide.normalize("NFKC")],
  [["“", "”", "‘", "’"], /[“”‘’]/g, '"'],
  [["−", "–"], /[−–](?=\d)/g, "-"],
  // Rows inside one string, as JSON or a REPL shows it.
  [["\\n"], /(?:\\r)?\\n/g, '" "'],
  [["**"], /\*\*([^\s*]{1,2})\*\*/g, "$1"],
  [["int", "float", "Some("], /\b(?:n(?:um)?py?\.(?:u?int|float)\d{0,2}|Some)\((-?[\d.]{1,12})\)/g, "$1"],
  // The index range that Essence writes at the end of a list.
  [["int("], /;\s?int\(\d{1,8}\.\.\d{1,8}\)/g, ""],
  // q[3] = 1
  [["] =", "]=", "]:"], /(?<=[a-z])\[(\d{1,8})\](?= ?[=:] ?-?\d)/gi, "$1"],
  // PHP: [3] => 1
  [["] =>"], /\[(\d{1,8})\](?= =>)/g, "$1"],
  // [ ][Q][ ][ ]
  [
    ["][", "] ["],
    /(?<![\w\]])(?:\[ ?[^\n\][] ?\] ?){3,5000}/g,
    (/** @type {string} */ cells) => `|${cells.replace(/\[([^\]]+)\] ?/g, "$1|")}`,
  ],
  // R: a wrapped vector, the headings of a list and of a matrix, and the index that starts each line.
  [["[1] "], /^ {0,8}\[1\] [\d ]+(?:\r?\n {0,8}\[\d\d+\] [\d ]+){1,99999}/gm, joinPieces(/\[\d+\]/g)],
  [["[[1]]"], /^\[\[\d+\]\](?=\r?\n {0,80}\[(?:1\]|,1\]))/gm, "Item"],
  [["[,1]"], /\[,\d+\]|\[\d+,\]/g, ""],
  [["] ", ") "], /^ {0,8}[[(]\d+[\])] +(?=\S)/gm, ""],
  // MATLAB and Octave: a wrapped vector.
  [
    ["Columns 1 "],
    /Columns 1 through \d+:?\s+\d[\d ]*(?:\s{1,16}Columns? (?!1 )\d[ \w]*:?\s+\d[\d ]*){1,99999}/g,
    joinPieces(/Column.*/g),
  ],
];

/**
 * @param {string} text
 * @param {(line: number) => void} onBoardInComment told of the first comment that seems to hold a board
 * @returns {string}
 */
export function tidy(text, onBoardInComment) {
  for (const [clues, pattern, replacement] of REWRITES) {
    const isNeeded = Array.isArray(clues) ? clues.some((clue) => text.includes(clue)) : clues.test(text);
    if (isNeeded) text = text.replace(pattern, replacement);
  }
  return ["#", "%", "//", "$ "].some((clue) => text.includes(clue))
    ? withoutComments(text, onBoardInComment)
    : text;
}

/** It works on a part at a time, since `replace` holds all its matches at once. @type {typeof tidy} */
function withoutComments(text, onBoardInComment) {
  const parts = [];
  let isTold = false;
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = text.indexOf("\n", start + PART_LENGTH) + 1 || text.length;
    const part = text.slice(start, end).replace(COMMENT, (comment, at) => {
      if (!isTold && BOARD_IN_COMMENT.test(comment)) {
        isTold = true;
        onBoardInComment(1 + lineEndsIn(text.slice(0, start + at)));
      }
      return "";
    });
    parts.push(part);
  }
  return parts.join("");
}
