import { includes } from "../base/board.js";
import { columnsOf } from "../listings/variables.js";
import { around, boardRows } from "../panels/inside/sheet.js";
import { asDrawn, placeName } from "../panels/narration.js";

/** @import { Square } from "../base/board.js" */
/** @import { Drawing } from "../panels/inside/sheet.js" */

/** The formula's two walks. @type {Drawing} */
function picture(context, { inside: { columns }, frame: { queens } }) {
  const { say, n } = context;
  const last = queens.length - 1;
  const [rows, places] = [around(n, last), around(n, columns[last])];
  /** @param {Square} square */
  function cellOf([row, column]) {
    const walk = column % 2 ? "odd" : "even";
    if (columns[row] !== column) return { name: undefined };
    return { kind: includes(queens, [row, column]) ? "queen" : walk, tint: walk };
  }
  return {
    rows: boardRows(context, [rows, places], cellOf, [0, Math.max(last, 0)]),
    links: rows.flatMap((row, i) => {
      const [from, to] = [columns[row - 1], columns[row]].map((column) => places.indexOf(column));
      const isSameWalk = columns[row - 1] % 2 === columns[row] % 2;
      const [[top, left], [bottom, right]] = [asDrawn(context, [i - 1, from]), asDrawn(context, [i, to])];
      return i > 0 && from >= 0 && to >= 0 && isSameWalk ? [[top + 1, left, bottom + 1, right]] : [];
    }),
    key: ["odd", "even"],
    caption: say([`construction.inside.${n % 6}`, "construction.inside"], {
      n,
      ...around(5, 0).map((column) => placeName(context, 1, column)),
    }),
    isCropped: rows.length < n,
  };
}

/** @type {import("./descriptor.js").Descriptor} */
export default {
  words: {
    idea: "Use a formula instead of a search. Place each queen one row further and two columns further than the last (a knight's move). At the edge, start a second series on the unused columns. With a small change when N mod 6 is 2 or 3, this gives a solution for every N from 4 up.",
    test: "one queen placed",
    unit: "queens placed",
    inside: "Two series of knight's moves. Each uses every second column.",
    "inside.2":
      "Two series of knight's moves. Because {n} mod 6 is 2, columns {0} and {2} are swapped, and {4} moves to the end of the second series.",
    "inside.3":
      "Two series of knight's moves. Because {n} mod 6 is 3, the first ends with column {1}, and the second with {0} and {2}.",
    place: "The formula places a queen at {square}.",
    "end.gave-up": "The formula gives no solution for this size.",
  },
  variables: ({ queens, square }) => ({ columns: columnsOf(queens), column: square?.[1] }),
  picture,
};
