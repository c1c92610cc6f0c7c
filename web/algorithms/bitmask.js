import { ROW_BY_ROW } from "../comparison/coverage.js";
import { binary, columnsOf } from "../listings/variables.js";
import { around, ruler } from "../panels/inside/sheet.js";
import { lineName } from "../panels/narration.js";

/** @import { Drawing, Row } from "../panels/inside/sheet.js" */

/** How each is written one row further down, and how far its bits move on the board. @type {[name: string, below: string, shift: number][]} */
const MASKS = [
  ["down", "", 0],
  ["left", ">> 1", -1],
  ["right", "<< 1", 1],
];

/** The three masks: each takes the new queen's bit and shifts, and together they leave the squares to try. @type {Drawing} */
function picture(context, { inside: { here, below }, call }) {
  const { say, n } = context;
  const [row, column] = call.square;
  const places = around(n, column);
  const goesOn = below && row + 1 < n;
  /** @type {(label: string, bits: string, at: number, kind: string, more?: Row) => Row} */
  const rowOf = (label, bits, at, kind, more) => ({
    label,
    note: lineName(context, 0, at),
    cells: places.map((place) => {
      const isNew = goesOn && at === row && place === column;
      return {
        kind: isNew ? "queen" : bits[place] === "1" ? kind : "plain",
        text: isNew ? undefined : bits[place],
        name: isNew ? 1 : undefined,
        square: [at, place],
      };
    }),
    ...more,
  });
  const [last, lastRow] = goesOn ? [below, row + 1] : [here, row];
  const shifts = MASKS.flatMap(([name, written]) => [
    rowOf(name, here[name], row, "set", { isApart: goesOn && name !== "down" }),
    ...(goesOn
      ? [rowOf(written || say("inside.same"), below[name], lastRow, "attacked", { isApart: true })]
      : []),
  ]);
  const links = MASKS.flatMap(([name, , shift], i) =>
    places.flatMap((place, at) => {
      const isSet = here[name][place] === "1" || place === column;
      return goesOn && isSet && places.includes(place + shift)
        ? [[2 * i + 1, at, 2 * i + 2, at + shift]]
        : [];
    }),
  );
  return {
    rows: [
      ruler(context, 1, places),
      ...shifts,
      rowOf(say("inside.together"), last.attacked, lastRow, "attacked", { isApart: true }),
      rowOf("untried", last.untried, lastRow, "untried", { isCurrent: true }),
    ],
    links,
    caption: say(goesOn ? "bitmask.inside" : "bitmask.inside.stays", { line: lineName(context, 0, lastRow) }),
    isCropped: places.length < n,
  };
}

/** @type {import("./descriptor.js").Descriptor} */
export default {
  words: {
    inside:
      "The queen's bit is added to each mask, and the two diagonal masks shift by one. A square of {line} is safe if its bit is 0 in all three. Bit 0 is drawn at the left.",
    "inside.stays": "The three masks for {line}, and the squares that are left to try.",
    idea: "Backtrack with one queen per row, and store the attacked columns as the bits of three integers. A few bitwise operations then give all the safe squares of a row, so an attacked square is never tried.",
    test: "one queen placed",
    unit: "queens placed",
    order: "In the next row, the search takes the leftmost safe square that it has not tried yet.",
  },
  variables: ({ placed, call, inside }) => ({
    columns: columnsOf(placed),
    ...(call &&
      Object.fromEntries(
        ["down", "left", "right", "untried"].map((name) => [name, binary(inside.here[name])]),
      )),
  }),
  picture,
  searchOrder: ROW_BY_ROW,
};
