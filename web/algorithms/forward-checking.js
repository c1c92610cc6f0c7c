import { ROW_BY_ROW } from "../comparison/coverage.js";
import { lookingAhead } from "../listings/variables.js";
import { remaining } from "../panels/inside/remaining.js";

/** @type {import("./descriptor.js").Descriptor} */
export default {
  words: {
    idea: "Keep the domain of each empty row: the squares that are still safe. Reject a queen that would make a domain empty. Filling the row with the smallest domain first (minimum remaining values, or MRV) finds dead ends even sooner.",
    test: "one queen tried, with its updates to the domains",
    unit: "queens tried",
    order:
      "The search chooses the row with the fewest squares left (the top one in a tie), and tries its leftmost square first.",
    "order.plain": "The search chooses the top empty row, and tries its leftmost square first.",
    "reject.starves": "A queen at {square} would leave row {otherRow} with no square.",
  },
  variables: lookingAhead,
  picture: remaining,
  searchOrder: ROW_BY_ROW,
};
