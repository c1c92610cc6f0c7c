import { includes } from "../base/board.js";
import { list, tuple } from "../listings/variables.js";
import { around, boardRows } from "../panels/inside/sheet.js";
import { sentence, shortNameOf } from "../panels/narration.js";

/** @import { Square } from "../base/board.js" */
/** @import { Cell, Drawing } from "../panels/inside/sheet.js" */

/** Each open square's share of its row's queen, as a heat map. @type {Drawing} */
function picture(context, { inside: { shares = [], next, isForced }, frame: { queens, event }, call }) {
  const { n } = context;
  const greatest = Math.max(...shares);
  /** @param {Square} square @returns {Cell} */
  function cellOf(square) {
    const share = shares[square[0] * n + square[1]];
    if (includes(queens, square)) return { kind: "queen" };
    if (includes([call.square], square)) return { kind: event.type === "reject" ? "refused" : "lifted" };
    if (!(share >= 0)) return { kind: "plain" };
    const text = Math.round(100 * share);
    const name = `${shortNameOf(context, square)}: ${text}%`;
    return {
      kind: includes([next], square) ? "next" : "share",
      tint: "share",
      heat: share / greatest,
      text,
      name,
    };
  }
  const middle = next ?? call.square;
  const places = [0, 1].map((axis) => around(n, middle[axis]));
  const why = next ? (isForced ? ".only" : "") : ".none";
  return {
    rows: boardRows(context, places, cellOf, [0, next?.[0]]),
    key: ["share", "next"],
    caption: sentence(context, queens.length === n ? "inside.full" : `weighed-lines.inside${why}`, {
      square: next,
    }),
    isCropped: places[0].length < n,
  };
}

/** @type {import("./descriptor.js").Descriptor} */
export default {
  words: {
    idea: "Solve an easier problem first, in which each row can split its queen into fractions over its safe squares. Each column must get one queen in total, and each diagonal at most one. If even that is impossible, backtrack. Otherwise, place a queen on a square with a large fraction.",
    test: "one queen tried, with the fractions computed again",
    unit: "queens tried",
    order:
      "If a row or column has only one square left, the search takes it. Otherwise, it takes the largest fraction in the row whose queen is least spread out.",
    inside:
      "{square} is next, because it has the largest fraction in the row whose queen is least spread out. Each number is a square's fraction of its row's queen, in percent.",
    "inside.only":
      "{square} is next, because it is the only square left in its row or column. Each number is a square's fraction of its row's queen, in percent.",
    "inside.none": "The other queens cannot all be placed, even as fractions, so the search must backtrack.",
    "reject.no-room":
      "With a queen at {square}, the other queens could not all be placed, even as fractions.",
  },
  variables: ({ placed, call }) => ({ queens: list(placed.map(tuple)), queen: tuple(call?.square) }),
  picture,
};
