import { ROW_BY_ROW } from "../comparison/coverage.js";
import { columnsOf, flags } from "../listings/variables.js";
import { around } from "../panels/inside/sheet.js";
import { lineName, nameOf, placeName, sentence } from "../panels/narration.js";

/** @import { Square } from "../base/board.js" */
/** @import { Drawing, Row } from "../panels/inside/sheet.js" */

/** A square's entry in each set is `slope * row + sign * column`. */
const SETS = [
  { name: "taken", slope: 0, sign: 1 },
  { name: "rising", slope: 1, sign: 1 },
  { name: "falling", slope: 1, sign: -1 },
];

/** How each event draws the square that is looked up, and an entry of that square. */
const KINDS = {
  place: { square: "queen", entry: "added" },
  reject: { square: "refused", entry: "plain" },
  backtrack: { square: "lifted", entry: "removed" },
  solution: { square: "queen", entry: "member" },
};

/** Every entry that each set could hold, with the square of this step above the one that it looks up. @type {Drawing} */
function picture(context, { inside, frame: { event, queens }, call }) {
  const { say, n, lit, base = 0 } = context;
  // A search that ends at its first solution still has that solution in its sets.
  const type = /** @type {keyof typeof KINDS} */ (event.type === "end" ? "solution" : event.type);
  const [row, column] = call.square;

  const drawn = SETS.map(({ name, slope, sign }) => {
    /** @param {number[]} square */
    const entryOf = (square) => slope * square[0] + sign * square[1];
    /** The queen on an entry's line, or else its square that is nearest to this row. @param {number} entry @returns {Square} */
    const squareOf = (entry) => {
      const across = Math.max(0, Math.min(sign * (entry - slope * row), n - 1));
      return (
        queens.find((queen) => entryOf(queen) === entry) ?? [slope ? entry - sign * across : row, across]
      );
    };
    /** In the numbers at the board's edge. @param {number} entry */
    const textOf = (entry) =>
      slope ? String(entry + entryOf([base, base])).replace("-", "−") : placeName(context, 1, entry);

    const [sought, lowest, size] = [entryOf(call.square), sign < 0 ? 1 - n : 0, n + slope * (n - 1)];
    const entries = around(size, sought - lowest).map((place) => lowest + place);
    const refuses = type === "reject" && inside[name].includes(sought);
    /** @param {number} entry */
    const kindOf = (entry) => {
      if (entry === sought) return refuses ? "refusing" : KINDS[type].entry;
      return inside[name].includes(entry) ? "member" : "plain";
    };
    /** @type {Row[]} */
    const rows = [
      {
        label: slope
          ? `${base + row} ${sign < 0 ? "−" : "+"} ${base + column}`
          : lineName(context, 1, column),
        isApart: Boolean(slope),
        cells: entries.map((entry) =>
          entry === sought
            ? { kind: KINDS[type].square, square: call.square, name: nameOf(context, call.square) }
            : {},
        ),
      },
      {
        label: name,
        isCurrent: refuses,
        cells: entries.map((entry) => ({
          kind: kindOf(entry),
          text: textOf(entry),
          square: squareOf(entry),
          isLit: lit && entryOf(lit) === entry,
        })),
      },
    ];
    return { rows, refuses, isCropped: entries.length < size };
  });

  const isRuledOut = type === "reject" && !drawn.some(({ refuses }) => refuses);
  const happening = sentence(context, `sets.inside.${isRuledOut ? "ruled-out" : type}`, {
    square: call.square,
  });
  return {
    rows: drawn.flatMap(({ rows }) => rows),
    key: ["member", "added", "refusing", "removed"],
    caption: `${happening} ${say(context.chess ? "sets.inside.chess" : "sets.inside", { base })}`,
    isCropped: drawn.some(({ isCropped }) => isCropped),
  };
}

/** C has no sets, so its program keeps arrays of flags. @type {(set: (typeof SETS)[number], members: number[], n: number, language: string) => string[]} */
function variableOf({ name, slope, sign }, members, n, language) {
  if (language !== "c") return [name, `{${members.join(", ")}}`];
  const indices = members.map((member) => (sign < 0 ? member + n - 1 : member));
  return [name, flags(n + slope * (n - 1), indices)];
}

/** @type {import("./descriptor.js").Descriptor} */
export default {
  words: {
    idea: "Backtrack with one queen per row, and keep three sets: the columns that hold a queen, and the two kinds of diagonal. Three lookups then tell whether a square is safe, with no loop over the queens.",
    test: "one square tried",
    unit: "squares tried",
    order: "In the next row, the search takes the leftmost safe square that it has not tried yet.",
    inside:
      'For each queen, "taken" holds its column, "rising" its row\u00a0+\u00a0column, and "falling" its row\u00a0−\u00a0column.',
    "inside.chess":
      'For each queen, "taken" holds its column, "rising" its row\u00a0+\u00a0column, and "falling" its row\u00a0−\u00a0column. These are numbered from {base}, at the corner where the search starts.',
    "inside.place": "The queen at {square} adds one entry to each set.",
    "inside.reject": "{square} is rejected, because one of its entries is already in a set.",
    "inside.ruled-out":
      "{square} is ruled out by a given queen or a blocked square. A given queen enters the sets only when the search reaches it.",
    "inside.backtrack": "The queen at {square} is removed, and so are its entries.",
    "inside.solution": "Every queen has its own entry in each set, so no two attack each other.",
  },
  variables: ({ placed, call, inside, n, language }) => ({
    columns: columnsOf(placed),
    row: call?.square[0],
    column: call?.square[1],
    ...Object.fromEntries(SETS.map((set) => variableOf(set, inside[set.name], n, language))),
  }),
  picture,
  isPictureFlat: true,
  searchOrder: ROW_BY_ROW,
};
