// Which of the numbers in a text are totals, to be checked against its boards and the true count.

/** @import { Account, Total } from "./account.js" */

/**
 * Leaves out the size that a program echoes and the numbers that count its boards as they come. Of several bare
 * numbers none can be told for the total, so they are passed over.
 * @param {Account} account @param {number[]} lines where each board starts, in order @param {number | undefined} n
 */
export function totalsOf(account, lines, n) {
  const all = account.totals.toSorted((a, b) => a.line - b.line);
  const [first] = all.filter(({ kind }) => kind === "bare");
  const isEcho = first?.value === n && (first.line < lines[0] || all.some(({ line }) => line > first.line));
  const counts = all.filter((total) => total.kind !== "other" && !(isEcho && total === first));
  let before = 0;
  const totals = counts.filter(({ line, value }, i) => {
    while (lines[before] <= line) before++;
    const goesOn = counts[i + 1] ? lines[before] <= counts[i + 1].line : before < lines.length && i > 0;
    return !(goesOn && (value === before || value === before + 1));
  });
  const bare = totals.filter(({ kind }) => kind === "bare");
  if (bare.length > 1) for (const { line, text } of bare) account.passOver(line, text);
  const rest = all.filter(({ kind }) => kind === "other");
  return [
    ...totals.filter(({ kind }) => kind !== "bare" || bare.length === 1),
    ...(rest.length === 1 ? rest : []),
  ];
}
