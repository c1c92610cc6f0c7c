import { list } from "../listings/variables.js";
import { around, columnsRow, ruler } from "../panels/inside/sheet.js";
import { lineName } from "../panels/narration.js";

/** @import { Drawing } from "../panels/inside/sheet.js" */

/** The two queens that change columns, or would. @type {Drawing} */
function picture(context, { inside: { columns, settled }, frame: { event } }) {
  const { say, n } = context;
  const { type, square, other } = event;
  const pair = square && other ? [square[0], other[0]] : [];
  const [row, partner] = pair;
  // The two may be far apart, so each has its own neighbours.
  const rows =
    n <= 16 || !square
      ? around(n, settled)
      : [...new Set(pair.flatMap((one) => around(n, one, 7)))].sort((a, b) => a - b);
  const swapped = Object.assign([...columns], { [row]: columns[partner], [partner]: columns[row] });
  const isRefused = type === "reject";
  /** @type {(kind: string) => (row: number) => string} */
  const marking = (kind) => (at) => (pair.includes(at) ? kind : at < settled ? "settled" : "plain");
  const [from, to] = pair.map((one) => rows.indexOf(one));
  return {
    rows: [
      ruler(context, 0, rows, say("sheet.row")),
      columnsRow(
        context,
        square ? "inside.before" : "inside.now",
        rows,
        square && !isRefused ? swapped : columns,
        marking("changing"),
      ),
      ...(square
        ? [
            {},
            columnsRow(
              context,
              "inside.after",
              rows,
              isRefused ? swapped : columns,
              marking(isRefused ? "clash" : "changing"),
            ),
          ]
        : []),
    ],
    links: square && [
      [1, from, 3, to],
      [1, to, 3, from],
    ],
    key: ["settled", "changing", "clash"],
    caption: say(`swap-repair.inside${square ? (row === partner ? ".alone" : ".pair") : ""}`, {
      one: lineName(context, 0, row ?? 0),
      other: lineName(context, 0, partner ?? 0),
    }),
    isCropped: rows.length < n,
  };
}

/** @type {import("./descriptor.js").Descriptor} */
export default {
  words: {
    idea: "Shuffle the columns, so that queens can only attack along diagonals. Then go down the rows, and swap columns until each queen is safe. This method, based on work by Sosič and Gu, needs about three tries per queen, even for millions of queens.",
    test: "one swap tried",
    unit: "swaps tried",
    inside: "The column of each row's queen. Swapping keeps one queen in each column.",
    "inside.alone": "The search checks whether the queen in {one} is already safe.",
    "inside.pair": "The queens in {one} and {other} try swapping columns.",
    "move.start": "The search begins from the starting board.",
    "move.shuffle": "The columns are shuffled. There is one queen in each row and each column.",
    place: "The queen in row {row} stays in column {column}, where it is safe from the queens above.",
    "place.swap": "Rows {row} and {otherRow} swap columns, and {square} is safe from the queens above.",
    move: "Rows {row} and {otherRow} swap columns, which leaves both queens safe.",
    "reject.below": "{square} shares a diagonal with a queen above.",
    "reject.above":
      "No swap with a later row made the queen in row {row} safe, and swapping with row {otherRow} does not help either.",
  },
  variables: ({ c, square }) => ({
    columns: list(c.columns),
    row: square && c.row,
    partner: square && c.partner,
    restarts: c.restarts,
  }),
  picture,
  isPictureFlat: true,
};
