import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { formatBoard, parseBoards } from "../../web/index.js";
import { allSolutions, attackingPairs, boardOf, boardsIn } from "./support.js";

const SETTINGS = { seed: 1850, numRuns: 1000 };
const TEXT_FORMATS = ["list", "grid", "rows", "squares", "fen", "json"];

const inOrder = (numbers, n) => numbers.toSorted((a, b) => a - b).map((at) => [Math.floor(at / n), at % n]);

/** Any squares at all, or at most one queen a row. */
const anyBoard = fc.integer({ min: 1, max: 28 }).chain((n) =>
  fc.oneof(
    fc
      .uniqueArray(fc.nat(n * n - 1), { maxLength: 2 * n })
      .map((squares) => ({ n, queens: inOrder(squares, n), blocked: [] })),
    fc.array(fc.integer({ min: -1, max: n - 1 }), { minLength: n, maxLength: n }).map(boardOf),
  ),
);

const holds = {
  list: ({ queens }) => new Set(queens.map(([row]) => row)).size === queens.length,
  squares: ({ n, queens }) => n <= 26 && queens.length > 0,
};

for (const format of TEXT_FORMATS) {
  test(`${format} reads back, or refuses a board that it cannot hold`, () => {
    const readsBack = (board) => {
      if (holds[format]?.(board) === false) assert.throws(() => formatBoard(board, format), /cannot store/);
      else assert.deepEqual(boardsIn(formatBoard(board, format)), [board]);
    };
    fc.assert(fc.property(anyBoard, readsBack), SETTINGS);
  });

  test(`many solutions as ${format} read back, however they are parted`, () => {
    const lists = [4, 5, 6, 8].map((n) => allSolutions(n).map(boardOf));
    const boards = fc
      .constantFrom(...lists)
      .chain((list) => fc.array(fc.constantFrom(...list), { minLength: 1, maxLength: 9 }));
    const parting = fc.constantFrom(
      "\n",
      "\n\n",
      "\r\n\r\n",
      "\n----------\n",
      "\nSolution 17:\n",
      "\n# next one\n",
    );
    const readBack = (boards, parting) =>
      assert.deepEqual(boardsIn(boards.map((board) => formatBoard(board, format)).join(parting)), boards);
    fc.assert(fc.property(boards, parting, readBack), { ...SETTINGS, numRuns: 300 });
  });
}

test("grids of any marks, rules and labels read back, finished or not", () => {
  const columns = fc.integer({ min: 4, max: 11 }).chain((n) => {
    const lists = fc.array(fc.integer({ min: -1, max: n - 1 }), { minLength: n, maxLength: n });
    return lists.filter((list) => list.some((column) => column >= 0));
  });
  const style = fc.record({
    marks: fc.constantFrom("Q.", "Q_", "Q-", "X.", "Q#", "10", "♛·"),
    between: fc.constantFrom("", " ", ",", "\t", " | ", ";"),
    parting: fc.constantFrom("\n\n", "\nNext:\n"),
    isLabelled: fc.boolean(),
  });
  const readBack = (lists, { marks, between, parting, isLabelled }) => {
    const label = (row) => (isLabelled && between ? `${row + 1}${between}` : "");
    const draw = (list) =>
      list
        .map((column, row) => label(row) + list.map((_, at) => marks[at === column ? 0 : 1]).join(between))
        .join("\n");
    const text = lists.map(draw).join(parting);
    assert.deepEqual(boardsIn(text), lists.map(boardOf), text);
  };
  fc.assert(fc.property(fc.array(columns, { minLength: 1, maxLength: 3 }), style, readBack), SETTINGS);
});

test("hundreds of grids without a break keep their order", () => {
  const boards = allSolutions(9).map(boardOf);
  for (const format of ["grid", "rows"]) {
    assert.deepEqual(boardsIn(boards.map((board) => formatBoard(board, format)).join("\n")), boards);
  }
});

test("only json and svg hold blocked squares", () => {
  const board = { n: 4, queens: [[0, 1]], blocked: [[2, 2]] };
  assert.deepEqual(boardsIn(formatBoard(board, "json")), [board]);
  const picture = formatBoard(board, "svg");
  assert.match(picture, /<use href="#nqueens-queen" x="100" y="0"\/>/);
  assert.match(picture, /<path d="M200 200m30 30l40 40m0-40l-40 40"/);
  for (const format of TEXT_FORMATS.filter((format) => format !== "json")) {
    assert.throws(() => formatBoard(board, format), /cannot store blocked squares, such as row 2, column 2/);
  }
});

test("a long list is written as a short one is", () => {
  const columns = Array.from({ length: 12_345 }, (_, row) => (row % 7 ? (row * 31) % 12_345 : -1));
  assert.equal(formatBoard({ columns }), `[${columns.join(", ")}]`);
  for (const format of ["list", "fen", "json"]) {
    assert.deepEqual(boardsIn(formatBoard({ columns }, format)), [boardOf(columns)]);
  }
});

/** The boards, or nothing if the text is refused. Any other failure is a crash. */
function boardsOrRefusal(text, hints) {
  try {
    return parseBoards(text, hints);
  } catch (error) {
    if (error instanceof RangeError && "line" in error) return undefined;
    throw error;
  }
}

const PIECES = [
  ...`[](){}|,;:=/-+#%*"'._ \t\r01234789QqXx♛·`,
  ...[
    "\n",
    "\n",
    "\n\n",
    " ",
    ", ",
    "-1",
    "10",
    "a8",
    "b2",
    "4x4",
    "n = 4",
    "...",
    "->",
    "row ",
    "col ",
    "None",
    "true",
  ],
  ...[
    '"queens":',
    '"blocked":',
    '"n":',
    "letting blocks = ",
    "[[0,1]]",
    ".Q..\n",
    "0 1 0 0\n",
    "1 2 3 4\n",
    "2413\n",
    " w - - 0 1",
  ],
];

test("any text gives valid boards or a refusal", () => {
  const text = fc.oneof(
    {
      weight: 8,
      arbitrary: fc
        .array(fc.constantFrom(...PIECES), { maxLength: 40, size: "max" })
        .map((pieces) => pieces.join("")),
    },
    fc.string({ unit: "binary" }),
    fc.uint8Array(),
  );
  const hints = fc.record(
    { n: fc.integer({ min: 1, max: 9 }), base: fc.nat(1), orientation: fc.constant("columns") },
    { requiredKeys: [] },
  );
  const isSafe = (text, hints) => {
    // Writing a board checks it: its size, and that its squares are on it and distinct.
    for (const board of boardsOrRefusal(text, hints)?.boards ?? []) {
      assert.deepEqual(JSON.parse(formatBoard(board, "json")), board);
    }
  };
  fc.assert(fc.property(text, hints, isSafe), { ...SETTINGS, numRuns: 20_000 });
});

test("no text makes the reader hang", { timeout: 120_000 }, () => {
  // At this length, work that grew with the square of the text would never end.
  const LENGTH = 100_000;
  const runs = [
    " ",
    "#",
    "1",
    "1 ",
    "Q",
    "-",
    "|",
    '"',
    "/",
    ":",
    "(a",
    "a1 ",
    "[0]",
    "1/",
    "row 1 ",
    "\n",
    "Q\n",
    "-\n\n",
    "{",
    "=",
    "0,",
  ];
  for (const run of runs) {
    for (const [before, after] of [
      ["", "?"],
      ['{"queens":[', "x]}"],
      ["[1] ", "\n"],
    ]) {
      const result = boardsOrRefusal(before + run.repeat(LENGTH / run.length) + after);
      assert.match(result?.reading ?? "refused", /board|refused/);
    }
  }
});

test("one wrong character never makes a board vanish, or a solution of another board", () => {
  const solutions = allSolutions(8).map(boardOf);
  const slip = fc.record({
    boards: fc.array(fc.constantFrom(...solutions), { minLength: 3, maxLength: 3 }),
    format: fc.constantFrom(...TEXT_FORMATS),
    at: fc.nat(999),
    removed: fc.nat(1),
    inserted: fc.constantFrom("", ..."0179Qxk.,; -/[]?"),
  });
  const isNoticed = ({ boards, format, at, removed, inserted }) => {
    const [first, middle, last] = boards.map((board) => formatBoard(board, format));
    const where = at % middle.length;
    const text = [first, middle.slice(0, where) + inserted + middle.slice(where + removed), last].join(
      "\n\n",
    );
    const result = boardsOrRefusal(text);
    const read = [...(result?.boards ?? [])];
    const passes =
      result && read.every(({ n, queens }) => queens.length === n && attackingPairs(queens).length === 0);
    if (passes) assert.deepEqual(read, boards, text);
  };
  fc.assert(fc.property(slip, isNoticed), { ...SETTINGS, numRuns: 10_000 });
});
