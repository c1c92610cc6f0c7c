import { list, tuple } from "../listings/variables.js";
import { around } from "../panels/inside/sheet.js";
import { placeName, shortNameOf } from "../panels/narration.js";

/** @import { Square } from "../base/board.js" */
/** @import { Drawing } from "../panels/inside/sheet.js" */

const MAX_WHOLE_N = 5;
/** Of a larger one, so many squares nearest the queen are shown: those that moved, and those still linked. */
const NEAREST = { moved: 4, linked: 2 };
const KINDS_OF_LINE = ["rows", "columns", "rising", "falling"];
const SIGNS = ["—|/\\", "|—/\\"];

/** The exact-cover matrix: a row for each square, a column for each line, and a node where the square lies on the line. @type {Drawing} */
function picture(context, { inside, frame: { event }, call }) {
  const { say, n } = context;
  const isUndone = event.type === "backtrack";
  /** The heads of its four lines, numbered as in the C. @param {Square} square */
  const linesOf = ([row, column]) => [row, n + column, 2 * n + row + column, 5 * n - 1 + row - column];
  /** @type {(set: "moved" | "linked", square: Square) => boolean} */
  const isIn = (set, [row, column]) => inside[set][row][column] === "1";
  /** @param {Square} square */
  const kindOf = (square) => {
    if (isIn("moved", square)) return isUndone ? "relinked" : "unlinked";
    return isIn("linked", square) ? "linked" : "gone";
  };

  const board = around(n * n, 0, n * n).map((i) => /** @type {Square} */ ([Math.floor(i / n), i % n]));
  /** @param {Square} square */
  const distance = ([row, column]) => Math.hypot(row - call.square[0], column - call.square[1]);
  /** @type {(most: number, isWanted: (square: Square) => boolean) => Square[]} */
  const nearest = (most, isWanted) =>
    board
      .filter(isWanted)
      .sort((a, b) => distance(a) - distance(b))
      .slice(0, most);
  const near = new Set([
    ...nearest(NEAREST.moved, (square) => isIn("moved", square)),
    ...nearest(NEAREST.linked, (square) => kindOf(square) === "linked"),
  ]);
  const squares = n <= MAX_WHOLE_N ? board : board.filter((square) => near.has(square));
  const lines = [...new Set(squares.flatMap(linesOf))].sort((a, b) => a - b);
  const queenLines = linesOf(call.square);
  /** @param {number} line */
  const kindOfLine = (line) => (line < 2 * n ? Math.floor(line / n) : 1 + Math.floor(line / (2 * n)));
  /** @param {number} line */
  const numberOf = (line) => (line < 2 * n ? placeName(context, kindOfLine(line), line % n) : line % (2 * n));

  const across = squares.flatMap((square, i) => {
    const [first, , , last] = linesOf(square).map((line) => lines.indexOf(line));
    return isIn("linked", square) ? [[i + 2, first, i + 2, last]] : [];
  });
  const down = lines.flatMap((line, place) => {
    const last = squares.findLastIndex((square) => isIn("linked", square) && linesOf(square).includes(line));
    return last < 0 ? [] : [[1, place, last + 2, place]];
  });
  return {
    rows: [
      {
        cells: lines.map((line) => ({
          kind: "ruler",
          text: SIGNS[Number(Boolean(context.isTransposed))][kindOfLine(line)],
          name: say(`sheet.${KINDS_OF_LINE[kindOfLine(line)]}`),
        })),
      },
      {
        label: say("inside.lines"),
        cells: lines.map((line) => {
          const kind = queenLines.includes(line)
            ? isUndone
              ? "uncovered"
              : "covering"
            : inside.covered[line]
              ? "covered"
              : "plain";
          return { kind, text: numberOf(line) };
        }),
      },
      ...squares.map((square) => ({
        label: shortNameOf(context, square),
        isCurrent: distance(square) === 0,
        cells: lines.map((line) =>
          linesOf(square).includes(line) ? { kind: kindOf(square), square, name: numberOf(line) } : {},
        ),
      })),
    ],
    links: [...across, ...down],
    key: ["linked", "unlinked", "covering", "relinked", "uncovered"],
    caption: say(`dancing-links.inside${isUndone ? ".undone" : ""}`, {
      count: inside.moved.join("").split("1").length - 1,
    }),
    isCropped: n > MAX_WHOLE_N,
  };
}

/** @type {import("./descriptor.js").Descriptor} */
export default {
  words: {
    idea: "Treat the puzzle as an exact cover problem: choose squares that use every row and column exactly once, and each diagonal at most once. Each row, column and diagonal keeps its squares in a linked list. Placing a queen unlinks the squares that it attacks, and backtracking links them again.",
    test: "one queen placed, with its updates to the lists",
    unit: "queens placed",
    order: "The search fills the row or column with the fewest squares left. In a tie, rows come first.",
    inside:
      "Each square is in four lists: its row (—), column (|) and two diagonals. Placing the queen removes (covers) its four lists, which unlinks {count} {count|square|squares}.",
    "inside.undone":
      "Uncovering the queen's four lists relinks {count} {count|square|squares}, exactly where {count|it was|they were} before.",
  },
  variables: ({ placed, call, inside }) => ({
    queens: list(placed.map(tuple)),
    "node.square": tuple(call?.square),
    "shortest.length": call && inside.choices,
  }),
  picture,
};
