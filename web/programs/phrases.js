// What the words that a program prints say of its result. Whatever is unclear says nothing.

const NEGATION =
  /\b(no|not|invalid|illegal|fail\w*|false|wrong|reject\w*|unsafe|stuck|bad|cannot|gave up|não|sin)\b|n't|✗|❌|无|没有|不/i;
const PROGRESS =
  /tr(y|ied)|test|check|attempt|initial|start|random|current|step|itera|genera|restart|candidate|before|best|state|mov|plac(e|ing)\b/i;
const SUCCESS = /solu|solved|found|answer|result|final|解/i;
const NONE =
  /\bno\b.{0,20}\bsolu|\bnot? (exist|possible|found)|n't exist|impossible|unsolv|cannot be|sem solu|não (há|existe|tem)|(pas de|aucune) solu|keine l|无解|没有解|^\W*(none|false|no|-1)\W*$/im;
const FAILURE =
  /fail|stuck|local (m|opt)|g[ai]ve up|not (find|found|solved)|max\w* (it|step|gen)|limit|fitness|best|plateau|(conflict|attack|collision|cost|clash|heuristic|objective|threat|\bh)[^\d\n]{0,20}[1-9]|[1-9]\d* (conflict|attack|pair)/i;

const SOLUTIONS =
  /solutions|solution\(s\)|soluciones|soluções|soluzioni|lösungen|\bways\b|\banswers\b|种|个解|解法|^\W*\D*\b[01] solution\b/i;
const BARE_TOTAL =
  /^(\W|\d|\b(the|total|count|number|num|found|is|are|for|of|a|answer|ans|result|output)\b)*$/i;
const WORK =
  /first|show|display|print|partial|candidate|invalid|tried|test|check|explor|visit|step|node|call|time|sec|\bms\b|%|max|limit|per\b|\d\.\d/i;
const SIZE =
  /\b(n|size)\s*(=|:|of|is)?\s*\d+|\d+\s*[x×*]\s*\d+|\d+[- ]?(queens?|reinas|rainhas|reines|damen|皇后)/gi;
const HEADING =
  /(solu\w*[nãoe]|board|case|answer)\s*(no\.?|number|#)?\s*\d+\s*([:.)=-]|$)|^\W*\d+\s*[:.)]\s/gi;
const CLAUSE = /[,;(]\s|\(|\b(?:in|after|using|with|out of)\b/;

/** @param {string} text */
const numbersIn = (text) =>
  (text.replace(/(?<=\d),(?=\d{3}\b)/g, "").match(/(?<![\d.])\d{1,9}(?!\d|\.\d)/g) ?? []).map(Number);

/** Whether the words beside a board say that it is not meant as a solution. @param {string} words */
export const disowns = (words) => NEGATION.test(words) || (PROGRESS.test(words) && !SUCCESS.test(words));

/** @param {string} text */
export const saysNone = (text) => NONE.test(text);

/** @param {string} text */
export const admitsFailure = (text) => FAILURE.test(text) || NONE.test(text);

/** One of N digits may be a board. @param {string} line @param {number} n */
export const isBareCount = (line, n) => /^\d{1,6}$/.test(line.trim()) && (n < 4 || line.trim().length !== n);

/** Whether a line may be a board, or a row of one, in a form that was not read. @param {string} line @param {number} n */
export const looksDrawn = (line, n) =>
  (line.match(/\d+|(?<![\p{L}])\p{L}(?![\p{L}])|[^\p{L}\s\d,]/gu) ?? []).length >= n &&
  !/^\W*(\W)\1*\W*$/.test(line) &&
  !/\p{L}{4}.*\p{L}{4}.*\p{L}{4}/u.test(line);

/**
 * The numbers that are given as a count of solutions, and the others, which may be one.
 * @param {string[]} lines that hold no board
 */
export function countsIn(lines) {
  /** @type {{ totals: number[], numbers: number[] }} */
  const counts = { totals: [], numbers: [] };
  for (const line of lines) {
    if (!/\p{L}/u.test(line) || line.length > 300) continue;
    for (const clause of line.replace(SIZE, " ").replace(HEADING, " ").split(CLAUSE)) {
      if (WORK.test(clause) && !SOLUTIONS.test(clause)) continue;
      const isTotal =
        (SOLUTIONS.test(clause) && !WORK.test(clause)) ||
        (BARE_TOTAL.test(clause) && /total|count|answer|result|output/i.test(clause));
      counts[isTotal ? "totals" : "numbers"].push(...numbersIn(clause));
    }
  }
  return counts;
}
