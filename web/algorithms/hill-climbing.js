import { list } from "../listings/variables.js";
import { around, MAX_BARS } from "../panels/inside/sheet.js";

/** @import { Drawing } from "../panels/inside/sheet.js" */

/** Every move from here, by where it would lead. @type {Drawing} */
function picture({ say, n }, { inside }) {
  /** @type {{ conflicts: number, moves: number[] }} */
  const { conflicts, moves: counts } = /** @type {any} */ (inside);
  const best = counts.findIndex(Boolean) - n;
  if (n === 1) return undefined;
  const changes = around(n - Math.min(best, 0), 0, MAX_BARS).map((i) => i + Math.min(best, 0));
  return {
    rows: changes.map((change) => ({
      label: say("cell.cost", { cost: conflicts + change }),
      isCurrent: change === 0,
      bar: { kind: change < 0 ? "better" : "worse", share: counts[n + change] / Math.max(...counts) },
      note: say("inside.moves", { count: counts[n + change] }),
    })),
    key: ["better", "worse"],
    caption: say(`hill-climbing.inside${best < 0 ? "" : conflicts ? ".stuck" : ".solved"}`, {
      conflicts,
      best: conflicts + best,
    }),
  };
}

/** @type {import("./descriptor.js").Descriptor} */
export default {
  words: {
    idea: "Start with all the queens on the board, and always make the move that removes the most conflicts. This is fast, but it usually gets stuck in a local minimum, where no single move helps. Each square shows the number of conflicts after a move there.",
    test: "one move evaluated",
    unit: "moves evaluated",
    inside:
      "All possible moves, grouped by the number of conflicts that they would leave. The board has {conflicts} now, and the best move leaves {best}.",
    "inside.stuck": "No move reduces the number of conflicts below {conflicts}. This is a local minimum.",
    "inside.solved": "There are no conflicts left.",
    "move.better":
      "The best move is in row {row}, from column {otherColumn} to {column}. It leaves {conflicts} {conflicts|conflict|conflicts}.",
    "move.sideways":
      "No move is better, so the search makes an equally good (sideways) move to {square}. Conflicts: {conflicts}.",
    "reject.stuck":
      "The search is stuck in a local minimum with {conflicts} {conflicts|conflict|conflicts}: no move improves the board.",
  },
  variables: ({ c }) => ({
    columns: list(c.columns),
    "conflicts(columns)": c.conflicts,
    sideways: c.sideways,
    restarts: c.restarts,
  }),
  picture,
};
