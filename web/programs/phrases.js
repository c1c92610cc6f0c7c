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
  /\d+\s*[x×*]\s*\d+|\d+[- ]?(queens?|reinas|rainhas|reines|damen|皇后)|\b(n|size|for)\s*(=|:|of|is)?\s*\d+\b(?!\s*[x×*]\s*\d)/gi;
const HEADING =
  /(solu\w*[nãoe]|board|case|answer)\s*(no\.?|number|#)?\s*\d+\s*([:.)=-]|$)|^\W*\d+\s*[:.)]\s/gi;
const CLAUSE = /[,;(]\s|\(|\b(?:in|after|using|with|out of)\b/;

/** @param {string} text */
const numbersIn = (text) =>
  (text.replace(/(?<=\d),(?=\d{3}\b)/g, "").match(/(?<![\d.])\d{1,9}(?!\d|\.\d)/g) ?? []).map(Number);

/** Words are looked for only so far along a line. @param {string} line */
const start = (line) => line.slice(0, 200);

/** Whether the words beside a board say that it is not meant as a solution. @param {string} line */
export function disowns(line) {
  const words = start(line).replace(/\bno\.? ?\d|\b(true|false)\W+(?=true|false)/gi, "");
  return NEGATION.test(words) || (PROGRESS.test(words) && !SUCCESS.test(words));
}

/** @param {string} line */
export const saysNone = (line) => NONE.test(start(line));

/** Words that do not plainly claim success may be an admission in another language. @param {string[]} lines the last ones */
export function admitsFailure(lines) {
  const words = lines.map(start).filter((line) => /\p{L}{3}|\p{Lo}/u.test(line));
  const isClaimed = words.length === 0 || words.some((line) => /\b(solution|solved|success)/i.test(line));
  return !isClaimed || words.some((line) => FAILURE.test(line) || NONE.test(line));
}

/** Whether a line may be a board, or a row of one, in a form that was not read. @param {string} line @param {number} n */
export function looksDrawn(line, n) {
  const marks = start(line).match(/\d+|(?<!\p{L})\p{L}(?!\p{L})|[^\p{L}\s\d,]/gu) ?? [];
  const isRule = new Set(marks).size === 1 && !/\s/.test(line.trim());
  const isProse = (start(line).match(/\p{L}{4,}/gu) ?? []).length > 2;
  return marks.length >= Math.max(n, 4) && !isRule && !isProse;
}

/**
 * The numbers that are `stated` to count solutions, those that count something `unnamed`, and the `rest` that may.
 * @param {string[]} lines that begin no board @param {number} n
 */
export function countsIn(lines, n) {
  /** @type {Record<"stated" | "unnamed" | "rest", number[]>} */
  const counts = { stated: [], unnamed: [], rest: [] };
  for (const line of lines.map((whole) => start(whole).trim())) {
    if (!/\p{L}/u.test(line)) {
      // A number of N digits may be a board.
      const isBare = /^\d{1,6}$/.test(line) && (n < 4 || line.length !== n);
      if (numbersIn(line).length <= 3 && !line.includes("["))
        counts[isBare ? "unnamed" : "rest"].push(...numbersIn(line));
      continue;
    }
    for (const clause of line.replace(SIZE, " ").replace(HEADING, " ").split(CLAUSE)) {
      const [isOfSolutions, isOfWork] = [SOLUTIONS.test(clause), WORK.test(clause)];
      if (isOfWork && !isOfSolutions) continue;
      const isUnnamed = BARE_TOTAL.test(clause) && /total|count|answer|result|output/i.test(clause);
      const kind = isOfSolutions && !isOfWork ? "stated" : isUnnamed ? "unnamed" : "rest";
      counts[kind].push(...numbersIn(clause));
    }
  }
  return counts;
}
