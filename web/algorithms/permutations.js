import { EVERY_PERMUTATION } from "../comparison/coverage.js";
import { list } from "../listings/variables.js";
import { ordering } from "../panels/inside/plain.js";

/** @type {import("./descriptor.js").Descriptor} */
export default {
  words: {
    idea: "With one queen in each row and each column, a board is a permutation of the columns. Generate every permutation, and check only the diagonals.",
    test: "one permutation checked",
    unit: "permutations",
    inside:
      "The column of each row's queen. The next permutation increases the number for {place}, and puts the later numbers in increasing order.",
  },
  variables: ({ c }) => ({ columns: c.columns && list(c.columns) }),
  picture: ordering,
  isPictureFlat: true,
  searchOrder: EVERY_PERMUTATION,
};
