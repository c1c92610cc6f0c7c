// What the words that a program prints say of its result. Whatever is unclear says nothing.

import { countsIn as countsInWords, numbersIn, startOf } from "../check/counts.js";

const NEGATION =
  /\b(no|not|invalid|illegal|fail\w*|false|wrong|reject\w*|unsafe|stuck|bad|cannot|gave up|não|sin)\b|n't|✗|❌|无|没有|不/i;
const PROGRESS =
  /tr(y|ied)|test|check|attempt|initial|start|random|current|step|itera|genera|restart|candidate|before|best|state|mov|plac(e|ing)\b/i;
const SUCCESS = /solu|solved|found|answer|result|final|解/i;
const NONE =
  /\bno\b.{0,20}\bsolu|\bnot? (exist|possible|found)|n't exist|impossible|unsolv|cannot be|sem solu|não (há|existe|tem)|(pas de|aucune) solu|keine l|无解|没有解|^\W*(none|false|no|-1)\W*$/im;
const FAILURE =
  /fail|stuck|local (m|opt)|g[ai]ve up|not (find|found|solved)|max\w* (it|step|gen)|limit|fitness|best|plateau|(conflict|attack|collision|cost|clash|heuristic|objective|threat|\bh)[^\d\n]{0,20}[1-9]|[1-9]\d* (conflict|attack|pair)/i;

/** Whether the words beside a board say that it is not meant as a solution. @param {string} line */
export function disowns(line) {
  const words = startOf(line).replace(/\bno\.? ?\d|\b(true|false)\W+(?=true|false)/gi, "");
  return NEGATION.test(words) || (PROGRESS.test(words) && !SUCCESS.test(words));
}

/** @param {string} line */
export const saysNone = (line) => NONE.test(startOf(line));

/** Words that do not plainly claim success may be an admission in another language. @param {string[]} lines the last ones */
export function admitsFailure(lines) {
  const words = lines.map(startOf).filter((line) => /\p{L}{3}|\p{Lo}/u.test(line));
  const isClaimed = words.length === 0 || words.some((line) => /\b(solution|solved|success)/i.test(line));
  return !isClaimed || words.some((line) => FAILURE.test(line) || NONE.test(line));
}

/** Whether a line may be a board, or a row of one, in a form that was not read. @param {string} line @param {number} n */
export function looksDrawn(line, n) {
  const marks = startOf(line).match(/\d+|(?<!\p{L})\p{L}(?!\p{L})|[^\p{L}\s\d,]/gu) ?? [];
  const isRule = new Set(marks).size === 1 && !/\s/.test(line.trim());
  const isProse = (startOf(line).match(/\p{L}{4,}/gu) ?? []).length > 2;
  return marks.length >= Math.max(n, 4) && !isRule && !isProse;
}

/**
 * The numbers that are `stated` to count solutions, those that count something `unnamed`, and the `rest` that may.
 * @param {string[]} lines that begin no board @param {number} n
 */
export function countsIn(lines, n) {
  /** @type {Record<"stated" | "unnamed" | "rest", number[]>} */
  const counts = { stated: [], unnamed: [], rest: [] };
  for (const line of lines.map((whole) => startOf(whole).trim())) {
    if (!/\p{L}/u.test(line)) {
      // A number of N digits may be a board.
      const isBare = /^\d{1,6}$/.test(line) && (n < 4 || line.length !== n);
      if (numbersIn(line).length <= 3 && !line.includes("["))
        counts[isBare ? "unnamed" : "rest"].push(...numbersIn(line));
      continue;
    }
    for (const { value, kind } of countsInWords(line)) {
      const isUnnamed = kind === "total" || kind === "result";
      if (kind !== "work")
        counts[kind === "solutions" ? "stated" : isUnnamed ? "unnamed" : "rest"].push(value);
    }
  }
  return counts;
}
