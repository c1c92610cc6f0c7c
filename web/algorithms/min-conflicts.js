import { list } from "../listings/variables.js";
import { around, MAX_BARS } from "../panels/inside/sheet.js";
import { lineName } from "../panels/narration.js";

/** @import { Drawing } from "../panels/inside/sheet.js" */

/** The attackers of each square of one row. @type {Drawing} */
function picture(context, { inside: { attackers }, frame: { event } }) {
  if (!event.square) return undefined;
  const [row, chosen] = event.square;
  const columns = around(context.n, chosen, MAX_BARS + 3);
  return {
    rows: columns.map((column) => ({
      label: lineName(context, 1, column),
      isCurrent: column === chosen,
      bar: {
        kind: attackers[column] === attackers[chosen] ? "better" : "worse",
        share: (attackers[column] + 0.1) / (Math.max(3, ...attackers) + 0.1),
        square: [row, column],
      },
      note: attackers[column],
    })),
    caption: context.say("min-conflicts.inside", { line: lineName(context, 0, row) }),
    isCropped: columns.length < context.n,
  };
}

/** @type {import("./descriptor.js").Descriptor} */
export default {
  words: {
    idea: "Place each queen where the fewest others attack it. Then repeatedly pick a queen that is in conflict, and move it to the square in its row with the fewest conflicts. The numbers show how many queens attack each square.",
    test: "one square evaluated",
    unit: "squares evaluated",
    place: "{square} has the fewest conflicts in its row, so a queen is placed there.",
    move: "The queen at {other} moves to its least attacked square, in column {column}. Conflicts: {conflicts}.",
    inside:
      "The number of conflicts on each square of {line}. The queen goes to the square with the fewest. Ties are broken at random.",
    "move.stays":
      "The queen at {square} is attacked, but no square in its row has fewer conflicts, so it stays.",
    "move.restart": "The move limit has been reached, so the search clears the board and restarts.",
  },
  variables: ({ c, square }) => ({
    columns: list(c.columns),
    row: square?.[0],
    moves: c.moves,
    restarts: c.restarts,
  }),
  picture,
};
