// In every form, a broken board that is put among right ones never passes, and the others are still judged.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { allSolutions, summaryOf } from "./support.js";

const SETTINGS = { seed: 1850, numRuns: 250 };
const SOLUTIONS = [4, 5, 6, 8].map((n) => allSolutions(n));

/** What goes wrong with the columns of a board, whatever it is written in. */
const SLIPS = {
  clash: (columns, at) => columns.with(at, columns.at(at - 1)),
  "off the board": (columns, at) => columns.with(at, columns.length + 1),
  short: (columns, at) => columns.slice(0, Math.max(3, at)),
  "two entries": (columns) => columns.slice(0, 2),
  "an entry lost": (columns, at) => columns.toSpliced(at, 1),
  long: (columns, at) => [...columns, at],
  zeros: (columns) => columns.map(() => 0),
  "a letter": (columns, at) => columns.with(at, "z"),
};

/** The same for the rows of a drawing, each a list of marks. */
const SMUDGES = {
  "a row short": (rows, at) => rows.with(at, rows[at].slice(1)),
  "a row long": (rows, at, [, empty]) => rows.with(at, [...rows[at], empty]),
  "a row lost": (rows, at) => rows.toSpliced(at, 1),
  "a row twice": (rows, at) => rows.toSpliced(at, 0, rows[at]),
  "half of it": (rows) => rows.slice(0, 2),
  "a queen lost": (rows, at, [, empty]) => rows.with(at, Array(rows.length).fill(empty)),
  "no queen": (rows, _, [, empty]) => rows.map((row) => row.map(() => empty)),
  "a queen more": (rows, at, [queen, empty]) => rows.with(at, rows[at].with(rows[at].indexOf(empty), queen)),
  "a strange mark": (rows, at, [, empty]) => rows.with(at, rows[at].with(rows[at].indexOf(empty), "?")),
};

const fromOne = (columns) => columns.map((column) => (column === "z" ? column : column + 1));
const each = (write, between) => (columns) => columns.map(write).join(between);
const LINES = ["\n", "\n\n", "\nNext one:\n", "\n----------------------\n"];
const BLOCKS = LINES.slice(1);

/** name: [how one board is written, what may stand between two, what stands around them all] */
const WRITERS = {
  lists: [(columns) => `[${columns.join(", ")}]`, [...LINES, " "]],
  "a list of lists": [
    (columns) => `[${columns.join(", ")}]`,
    [", ", ",\n "],
    (all) => `solutions = [${all}]`,
  ],
  tuples: [(columns) => `(${columns.join(", ")})`, LINES],
  "JSON, one number a line": [(columns) => `[\n${columns.join(",\n")}\n]`, [",\n"], (all) => `[\n${all}\n]`],
  "bare lists": [(columns) => fromOne(columns).join(" "), LINES],
  CSV: [(columns) => columns.join(","), LINES],
  chains: [(columns) => fromOne(columns).join("-"), LINES],
  "headed lists": [(columns, i) => `Solution ${i + 1}: ${fromOne(columns).join(" ")}`, LINES],
  "numbered lists": [(columns, i) => `${i + 1}. ${columns.join(", ")}`, LINES],
  "lists with a remark": [(columns, i) => `${columns.join(" ")} found after ${i + 17} steps`, LINES],
  "a log": [(columns, i) => `[12:00:0${i}] ${columns.join(" ")}`, LINES],
  "a log of lists": [(columns, i) => `2026-01-05 12:00:0${i} INFO found [${columns.join(", ")}]`, LINES],
  "a data frame": [(columns, i) => `${i}  ${columns.join("  ")}`, ["\n"]],
  digits: [(columns) => fromOne(columns).join(""), LINES],
  "headed digits": [(columns, i) => `Solution ${i + 1}: ${fromOne(columns).join("")}`, LINES],
  "one number a line": [(columns) => columns.join("\n"), BLOCKS],
  pairs: [each((column, row) => `(${row}, ${column})`, " "), LINES],
  "lists of pairs": [(columns) => `[${each((column, row) => `(${row}, ${column})`, ", ")(columns)}]`, LINES],
  "bare pairs": [each((column, row) => `${row},${column}`, " "), LINES],
  "a pair a line": [each((column, row) => `${row} ${column}`, "\n"), LINES],
  "named pairs": [each((column, row) => `Queen at row ${row}, column ${column}`, "\n"), LINES],
  objects: [(columns) => JSON.stringify(columns.map((col, row) => ({ row, col }))), LINES],
  dictionaries: [(columns) => `{${each((column, row) => `${row}: ${column}`, ", ")(columns)}}`, LINES],
  variables: [each((column, row) => `x${row}=${column}`, " "), LINES],
  "chess squares": [
    (columns) =>
      each((column, row) => `${"abcdefghij"[column] ?? "?"}${Math.abs(columns.length - row)}`, " ")(columns),
    LINES,
  ],
  records: [(columns) => JSON.stringify({ columns }), LINES],
  "records of pairs": [
    (columns) => JSON.stringify({ queens: columns.map((column, row) => [row, column]) }),
    LINES,
  ],
};

const drawn =
  (write, between = "\n") =>
  (rows) =>
    rows.map(write).join(between);

/** name: [its marks, how the rows of one board are written, what may stand between two] */
const DRAWERS = {
  "spaced grids": ["Q.", drawn((row) => row.join(" ")), LINES],
  "bare grids": ["Q.", drawn((row) => row.join("")), LINES],
  "grids of dashes": ["Q-", drawn((row) => row.join(" ")), LINES],
  "grids of X and O": ["XO", drawn((row) => row.join(" ")), LINES],
  "grids of another letter": ["D.", drawn((row) => row.join(" ")), LINES],
  "zeros and ones": ["10", drawn((row) => row.join(" ")), LINES],
  "strings of zeros and ones": ["10", drawn((row) => row.join("")), LINES],
  "rows in brackets": ["10", drawn((row) => `[${row.join(", ")}]`), LINES],
  "nested rows": ["10", (rows) => `[${drawn((row) => `[${row.join(", ")}]`, ", ")(rows)}]`, LINES],
  "row strings": ["Q.", (rows) => JSON.stringify(rows.map((row) => row.join(""))), [...LINES, ", "]],
  "rows between slashes": ["Q.", drawn((row) => row.join(""), "/"), LINES],
  "double spacing": ["Q_", drawn((row) => row.join("\t"), "\n\n"), ["\n\n\n", "\nNext one:\n"]],
  "labelled rows": ["Q.", drawn((row, i) => `${i + 1} ${row.join(" ")}`), LINES],
  "ruled grids": ["Q ", drawn((row) => `+---+---+\n| ${row.join(" | ")} |`), BLOCKS],
  sheets: [["Q", ""], drawn((row) => row.join(",")), ["\n\n", "\nNext one:\n"]],
  FEN: [
    "Q1",
    (rows) => drawn((row) => row.join("").replace(/1+/g, ({ length }) => length), "/")(rows),
    LINES,
  ],
};

/** Right boards, one of which is to be broken, at its row `at`. */
const cases = (slips, partings) =>
  fc.constantFrom(...SOLUTIONS).chain((all) =>
    fc.record({
      boards: fc.array(fc.constantFrom(...all), { minLength: 3, maxLength: 5 }),
      which: fc.nat(2),
      at: fc.nat(all[0].length - 1),
      slip: fc.constantFrom(...Object.keys(slips)),
      parting: fc.constantFrom(...partings),
    }),
  );

async function expectNoticed(right, broken, { boards, parting }) {
  const n = boards[0].length;
  const before = await summaryOf(right, { n, strict: true });
  assert.deepEqual([before.ok, before.boardCount], [true, boards.length], right);
  // Where nothing parts boards of several lines, a lost line shifts those after it, and may leave none whole.
  const mayShift = parting === "\n" && right.split("\n").length > boards.length;
  const refused = (error) =>
    mayShift && error.code === "error.read.line" ? { ok: false } : assert.fail(broken);
  const { ok, boardCount, wrongCount } = await summaryOf(broken, { n }).catch(refused);
  assert.equal(ok, false, broken);
  if (!mayShift) assert.ok(boardCount - wrongCount >= boards.length - 1, broken);
}

for (const [name, [write, partings, wrap = (all) => all]] of Object.entries(WRITERS)) {
  test(name, () => {
    const isNoticed = (one) => {
      const { boards, which, at, slip, parting } = one;
      // Two digits by themselves cannot be told from a total, so they are passed over.
      fc.pre(name !== "digits" || slip !== "two entries");
      const textOf = (all) => wrap(all.map(write).join(parting));
      return expectNoticed(textOf(boards), textOf(boards.with(which, SLIPS[slip](boards[which], at))), one);
    };
    return fc.assert(fc.asyncProperty(cases(SLIPS, partings), isNoticed), SETTINGS);
  });
}

for (const [name, [marks, write, partings]] of Object.entries(DRAWERS)) {
  test(name, () => {
    const isNoticed = (one) => {
      const { which, at, slip, parting } = one;
      const boards = one.boards.map((columns) =>
        columns.map((column) => columns.map((_, i) => marks[Number(i !== column)])),
      );
      const textOf = (all) => all.map((rows) => write(rows)).join(parting);
      return expectNoticed(
        textOf(boards),
        textOf(boards.with(which, SMUDGES[slip](boards[which], at, marks))),
        one,
      );
    };
    return fc.assert(fc.asyncProperty(cases(SMUDGES, partings), isNoticed), SETTINGS);
  });
}
