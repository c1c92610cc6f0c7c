// The boards among the lines that a program printed.

import { readAtOnce } from "../boards/parse.js";
import { ReadError } from "../boards/read/read-error.js";
import { disowns } from "./phrases.js";

/** @import { Square } from "../base/board.js" */

/** `site` is the place in the program that printed it, and `time` the changes of the board by then. @typedef {{ text: string, site: number, time: number }} Line */
/** @typedef {{ line: Line, queens: Square[], isGrid: boolean, isDisowned: boolean }} Shown */

const MOST_SITES_READ_APART = 30;

/** @param {Line[]} lines @param {number} n @returns {{ line: Line, queens: Square[], isGrid: boolean }[] | undefined} */
function boardsOn(lines, n) {
  try {
    const { boards } = readAtOnce(lines.map(({ text }) => text).join("\n"), { n });
    return Array.from(boards, (board, i) => ({
      ...board,
      line: lines[boards.lineOf(i) - 1],
      isGrid: boards.notationOf(i) === "grid",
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

/** @param {string} text */
const listsIn = (text) =>
  (text.match(/[[(][\d, ]+[\])]|^[\d ]+$/g) ?? []).map((list) => list.match(/\d+/g)?.map(Number) ?? []);

/** As when a loop runs one column too far. @param {string} text @param {number} n */
export const isOffBoard = (text, n) =>
  listsIn(text).some((columns) => {
    const isDistinct = columns.length === n && new Set(columns).size === n;
    return isDistinct && Math.max(...columns) - Math.min(...columns) === n && Math.min(...columns) <= 1;
  });

/** Where every list lacks its last queen, the reader would take them for smaller boards. @param {Line[]} lines @param {number} n */
function shortBoardsOn(lines, n) {
  const lists = lines
    .flatMap((line) => listsIn(line.text).map((columns) => ({ line, columns })))
    .filter(({ columns }) => columns.length > 1);
  const isShort =
    n > 3 &&
    lists.every(
      ({ columns }) =>
        columns.length === n - 1 && new Set(columns).size === n - 1 && Math.max(...columns) <= n,
    );
  return (isShort ? lists : []).map(({ line, columns }) => ({
    line,
    queens: columns.map((column, row) => /** @type {Square} */ ([row, column % n])),
    isGrid: false,
  }));
}

/**
 * The reader takes some drawings for others, such as one in two shades for an empty chessboard. So a grid with
 * too few or too many queens is believed only if it is plainly blank, or there is cause to expect one.
 * @param {Line[]} lines @param {number} n @param {boolean} mayBeSpoilt @returns {Shown[]}
 */
export function boardsShownIn(lines, n, mayBeSpoilt) {
  const read = boardsOn(lines, n) ?? boardsBySite(lines, n);
  const boards = read.length > 0 ? read : shortBoardsOn(lines, n);
  const places = new Map(lines.map((line, i) => [line, i]));
  const starts = new Set(boards.map(({ line }) => line));
  /** @param {number} i */
  const wordsAt = (i) => (lines[i] && !starts.has(lines[i]) ? lines[i].text : "");
  return boards.flatMap(({ line, queens, isGrid }) => {
    const i = places.get(line) ?? 0;
    const rows = lines.slice(i, i + n).map(({ text }) => text.replace(/[\d\s[\]]/g, "").replace(/,$/, ""));
    const isBlank = queens.length === 0 && (rows.length < n || new Set(rows).size === 1);
    const isUsual = queens.length > 0 && queens.length <= n;
    // Two numbers side by side are more often a size and its count than a pair.
    if (!isGrid && queens.length === 1 && n > 2 && !/[[(]/.test(line.text)) return [];
    if (isGrid && !isUsual && !isBlank && !mayBeSpoilt) return [];
    const words = !isGrid && /\p{L}{2}/u.test(line.text) ? line.text : wordsAt(i - 1) || wordsAt(i - 2);
    return [{ line, queens, isGrid, isDisowned: disowns(words) }];
  });
}
