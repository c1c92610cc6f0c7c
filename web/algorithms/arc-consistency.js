import { ROW_BY_ROW } from "../comparison/coverage.js";
import { lookingAhead } from "../listings/variables.js";
import { remaining } from "../panels/inside/remaining.js";

/** @type {import("./descriptor.js").Descriptor} */
export default {
  words: {
    idea: "Look further ahead than forward checking. If a square attacks every square in another row's domain, it can never be used, so remove it too. Repeat until nothing changes (AC-3). Each test costs more, but far fewer tests are needed.",
    test: "one queen tried, with all its constraint propagation",
    unit: "queens tried",
    order:
      "The search chooses the row with the fewest squares left (the top one in a tie), and tries its leftmost square first.",
    "reject.starves": "After propagation, a queen at {square} would leave row {otherRow} with no square.",
  },
  variables: lookingAhead,
  picture: remaining,
  searchOrder: ROW_BY_ROW,
};
