import { columnsOf } from "../listings/variables.js";
import { around, columnsRow, ruler } from "../panels/inside/sheet.js";
import { lineName } from "../panels/narration.js";

/** @import { Drawing, Row } from "../panels/inside/sheet.js" */

/** Where this generation's fittest child came from. @type {Drawing} */
function picture(context, { inside: { mother, father, child, cut, mutated } }) {
  if (!child) return undefined;
  const { say, n } = context;
  const rows = around(n, cut);
  /** @type {(name: string, board: { columns: number[], fitness: number }, kindAt: (row: number) => string) => Row} */
  const rowOf = (name, { columns, fitness }, kindAt) => ({
    ...columnsRow(context, `inside.${name}`, rows, columns, kindAt),
    note: say("inside.fitness", { fitness }),
  });
  const edge = rows.indexOf(cut) - 0.5;
  return {
    rows: [
      ruler(context, 0, rows, say("sheet.row")),
      rowOf("mother", mother, (row) => (row < cut ? "mother" : "plain")),
      rowOf("father", father, (row) => (row < cut ? "plain" : "father")),
      rowOf("child", child, (row) => (row === mutated ? "mutated" : row < cut ? "mother" : "father")),
    ],
    links: [[0, edge, 3, edge]],
    key: ["mother", "father", "mutated"],
    caption: say(`genetic.inside${mutated < 0 ? "" : ".mutated"}`, {
      cut: lineName(context, 0, cut),
      mutated: lineName(context, 0, Math.max(mutated, 0)),
    }),
    isCropped: rows.length < n,
  };
}

/** @type {import("./descriptor.js").Descriptor} */
export default {
  words: {
    idea: "Keep a population of boards. A board's fitness is its number of non-attacking pairs of queens, and fitter boards have more children. A child copies some queens from each of two parents (crossover), and sometimes moves one at random (mutation). The best board so far is shown.",
    test: "one board evaluated",
    unit: "boards evaluated",
    "move.scatter":
      "A random population is created. In its best board, {best} of {goal} pairs are non-attacking.",
    "move.start":
      "Every board begins as a copy of the starting board, in which {best} of {goal} pairs are non-attacking.",
    inside: "The fittest child of this generation copies parent 1 before {cut}, and parent 2 from there on.",
    "inside.mutated":
      "The fittest child of this generation copies parent 1 before {cut}, and parent 2 from there on. Then its queen in {mutated} moves at random.",
    "move.generation":
      "Generation {generation}: in the best board, {best} of {goal} pairs are non-attacking.",
  },
  variables: ({ c, queens }) => ({ generation: c.generation, best: c.best, columns: columnsOf(queens) }),
  picture,
  isPictureFlat: true,
};
