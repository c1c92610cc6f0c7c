import { list, tuple } from "../listings/variables.js";
import { remaining } from "../panels/inside/remaining.js";

/** @type {import("./descriptor.js").Descriptor} */
export default {
  words: {
    idea: "Every row and every column needs a queen, so always fill the one with the fewest squares left (MRV). First try the square that rules out the fewest others (the least constraining value). Reject a queen that would leave a row or column with no square.",
    test: "one queen tried, with its updates to the domains",
    unit: "queens tried",
    order:
      "The search fills the row or column with the fewest squares left, and first tries the square that rules out the fewest others.",
    "reject.bare-row": "A queen at {square} would leave row {otherRow} with no square.",
    "reject.bare-column": "A queen at {square} would leave column {otherColumn} with no square.",
  },
  variables: ({ placed, call, inside }) => ({
    queens: list(placed.map(tuple)),
    queen: tuple(call?.square),
    "len(line)": call && inside.choices,
  }),
  picture: remaining,
};
