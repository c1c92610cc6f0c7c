import { QUEEN_BY_QUEEN } from "../comparison/coverage.js";
import { list, numberOf } from "../listings/variables.js";
import { distances } from "../panels/inside/plain.js";

/** @type {import("./descriptor.js").Descriptor} */
export default {
  words: {
    idea: "Place the queens one at a time, on any empty square. Reject a square that is attacked, which prunes every board with that pair of queens, and backtrack when no square is left. The same set of queens is still tried in every possible order.",
    test: "one square tried",
    unit: "squares tried",
    "place.full":
      "A queen at {square} makes the board full. It counts as a solution only the first time that these squares are found.",
    order:
      "The search takes the first safe square, in reading order, that it has not tried yet for this queen.",
  },
  variables: ({ placed, call, n }) => ({
    queens: list(placed.map((queen) => numberOf(queen, n))),
    square: call && numberOf(call.square, n),
  }),
  picture: distances,
  isPictureFlat: true,
  searchOrder: QUEEN_BY_QUEEN,
};
