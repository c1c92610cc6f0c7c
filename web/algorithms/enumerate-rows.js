import { ROW_BY_ROW } from "../comparison/coverage.js";
import { columnsOf } from "../listings/variables.js";
import { distances } from "../panels/inside/plain.js";

/** @type {import("./descriptor.js").Descriptor} */
export default {
  words: {
    idea: "Two queens can never share a row, so place one queen in each row and choose only its column. Start with the leftmost column. When no column is safe, backtrack and move the previous queen.",
    test: "one square tried",
    unit: "squares tried",
    order: "In the next row, the search takes the leftmost safe square that it has not tried yet.",
  },
  variables: ({ placed, call }) => ({
    columns: columnsOf(placed),
    row: call?.square[0],
    column: call?.square[1],
  }),
  picture: distances,
  isPictureFlat: true,
  searchOrder: ROW_BY_ROW,
};
