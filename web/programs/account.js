// A program's own account of its result: the boards and the counts in what it printed or returned.

import { readAtOnce } from "../boards/parse.js";
import { ReadError } from "../boards/read/read-error.js";
import { admitsFailure, countsIn, disowns, isBareCount, looksDrawn, saysNone } from "./phrases.js";

/** @import { Square } from "../base/board.js" */

/** @typedef {{ queens: Square[], isGrid: boolean, site: number, time: number, isDisowned: boolean }} Shown */

/**
 * @typedef {object} Account
 * @property {Shown[]} shown
 * @property {number[]} totals
 * @property {number[]} numbers
 * @property {boolean} saysNone
 * @property {boolean} admitsFailure
 * @property {boolean} mayHideBoards
 * @property {boolean} showsEmptyLists
 * @property {boolean} showsOffBoard
 */

/** @typedef {{ text: string, site: number, time: number }} Line */

/** The site of a prompt and its answer. */
const DIALOGUE = -1;
const MOST_SITES_READ_APART = 30;
const MOST_TOTALS = 3;
const LONGEST_WORDS = 200;

/** @param {Line[]} lines @param {number} n @returns {{ line: Line, queens: Square[], isGrid: boolean }[] | undefined} */
function boardsOn(lines, n) {
  try {
    const { boards } = readAtOnce(lines.map(({ text }) => text).join("\n"), { n });
    return Array.from(boards, (board, i) => ({
      ...board,
      line: lines[boards.lineOf(i) - 1],
      isGrid: boards.formOf(i) === "grid",
    })).filter((board) => board.n === n && board.line);
  } catch (error) {
    if (error instanceof ReadError) return undefined;
    throw error;
  }
}

/** What one place in a program prints may be unreadable, and what another does still be read. @param {Line[]} lines @param {number} n */
function boardsBySite(lines, n) {
  const sites = [...new Set(lines.map(({ site }) => site))].slice(0, MOST_SITES_READ_APART);
  return sites.flatMap(
    (one) =>
      boardsOn(
        lines.filter(({ site }) => site === one),
        n,
      ) ?? [],
  );
}

/** As when a loop runs one column too far. @param {string} text @param {number} n */
function isOffBoard(text, n) {
  return (text.match(/\[[\d, ]+\]|^[\d ]+$/g) ?? []).some((list) => {
    const columns = list.match(/\d+/g)?.map(Number) ?? [];
    const isDistinct = columns.length === n && new Set(columns).size === n;
    return isDistinct && Math.max(...columns) - Math.min(...columns) === n && Math.min(...columns) <= 1;
  });
}

/** @param {Line[]} all @param {number} n @returns {Account} */
function accountIn(all, n) {
  const lines = all.filter(({ site }) => site !== DIALOGUE);
  const boards = boardsOn(lines, n) ?? boardsBySite(lines, n);
  const places = new Map(lines.map((line, i) => [line, i]));
  const starts = new Set(boards.map(({ line }) => line));
  /** @param {number} i */
  const wordsAt = (i) => (lines[i] && !starts.has(lines[i]) ? lines[i].text.slice(0, LONGEST_WORDS) : "");
  const shown = boards.map(({ line, queens, isGrid }) => {
    const i = places.get(line) ?? 0;
    const label = isGrid ? "" : line.text.slice(0, LONGEST_WORDS);
    const words = /\p{L}{2}/u.test(label) ? label : wordsAt(i - 1) || wordsAt(i - 2);
    return { queens, isGrid, site: line.site, time: line.time, isDisowned: disowns(words) };
  });

  const others = lines.filter((line) => !starts.has(line)).map(({ text }) => text);
  const text = others.map((line) => line.slice(0, LONGEST_WORDS)).join("\n");
  const { totals, numbers } = countsIn(others);
  const bare = others.filter((line) => isBareCount(line, n)).map(Number);
  const drawn = others.filter((line) => looksDrawn(line.slice(0, LONGEST_WORDS), n));
  const mayHideBoards =
    boards.length === 0 && (drawn.length > 0 || others.filter((line) => /\d/.test(line)).length >= n);
  const isCountAlone = boards.length === 0 && !mayHideBoards && totals.length === 0 && bare.length <= 2;
  // After the boards, a larger number is more likely the steps or the time.
  const isCountAfter =
    boards.length > 1 &&
    isBareCount(others.findLast((line) => /\S/.test(line)) ?? "", n) &&
    bare.length === 1 &&
    bare[0] <= 2 * boards.length &&
    bare[0] !== n;
  // Of a running count, only the last is the total.
  const stated = totals.length > MOST_TOTALS ? totals.slice(-1) : totals;
  return {
    shown,
    totals: isCountAlone || (isCountAfter && totals.length === 0) ? bare : stated,
    numbers: isCountAlone ? numbers : [...numbers, ...bare.slice(-2), ...totals.slice(0, -1)],
    saysNone: saysNone(text),
    admitsFailure: admitsFailure(
      lines
        .slice(-3 * n)
        .map((line) => line.text.slice(0, LONGEST_WORDS))
        .join("\n"),
    ),
    mayHideBoards,
    showsEmptyLists: /\[\]|^set\(\)$|^\{\}$/m.test(text) && !/[[({]\W*\w/.test(text.replaceAll("set()", "")),
    showsOffBoard: others.some((line) => isOffBoard(line, n)),
  };
}

/** @param {import("./recording.js").Run} run */
export function printedAccount({ n, output, outputSites, outputTimes, lines }) {
  const numbered = output.split("\n").map((text, i) => ({
    text,
    site: outputSites[i] ?? outputSites.at(-1) ?? 0,
    time: outputTimes[i] ?? lines.length,
  }));
  return accountIn(numbered, n);
}

/** @param {Account} account */
const isTelling = ({ shown, totals, saysNone, showsEmptyLists }) =>
  shown.some(({ queens }) => queens.length > 0) || totals.length > 0 || saysNone || showsEmptyLists;

/**
 * What was printed comes first. What the entry returned to us counts as much. What a program returned to
 * itself, or only kept, may be half of the work, so it can speak for the program but hardly against it.
 * @param {import("./recording.js").Run} run @returns {Account}
 */
export function accountOf(run) {
  const { n, call, output, outputSites, lines, clues } = run;
  const printed = printedAccount(run);
  const isSilent = outputSites.every((site) => site === DIALOGUE) && !/\S$/.test(output);
  const isLeetCode = call.startsWith("Solution(") && isSilent && !clues.kept && clues.tallies.length === 0;
  const text = run.returned || clues.kept || (isLeetCode ? "None" : "");
  const site = outputSites.reduce((most, one) => Math.max(most, one), 0) + 1;
  const given = accountIn([{ text: text === "True" ? clues.kept : text, site, time: lines.length }], n);
  const hasResults = printed.totals.length > 0 || printed.shown.some(({ queens }) => queens.length >= n);
  if (call && (isSilent || (!hasResults && !printed.mayHideBoards && given.shown.length > 0)))
    return {
      ...given,
      shown: [...printed.shown, ...given.shown],
      numbers: [...given.numbers, ...clues.tallies],
    };
  if (isTelling(printed) && !call) return printed;

  const isTrusted = isSilent || !printed.mayHideBoards;
  const shown = given.shown.map((board) => ({ ...board, isDisowned: !isTrusted || hasResults }));
  const numbers = [...printed.numbers, ...given.totals, ...clues.tallies];
  return { ...printed, shown: [...printed.shown, ...shown], numbers };
}
