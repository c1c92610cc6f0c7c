import { EVERY_BOARD } from "../comparison/coverage.js";
import { list, numberOf } from "../listings/variables.js";
import { ordering } from "../panels/inside/plain.js";

/** @type {import("./descriptor.js").Descriptor} */
export default {
  words: {
    idea: "Generate every way of choosing N squares, and check each full board. This cannot miss a solution, but it learns nothing from a failure: two queens that attack each other are tried again with every arrangement of the others.",
    test: "one full board checked",
    unit: "boards",
    inside:
      "The squares are numbered row by row. To get the next board, the last queen that can move goes to its next square.",
  },
  variables: ({ queens, n }) => ({ queens: list(queens.map((queen) => numberOf(queen, n))) }),
  picture: ordering,
  isPictureFlat: true,
  searchOrder: EVERY_BOARD,
};
