// Every line is accounted for, and `nqueens check` never says "right" of wrong work.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { formatBoard } from "../../web/index.js";
import { allSolutions, nqueens, summaryOf } from "./support.js";

const path = (name) => fileURLToPath(new URL(name, import.meta.url));
const linesOf = (solutions) => solutions.map((columns) => `[${columns.join(", ")}]\n`).join("");
const BOTH = linesOf(allSolutions(4));
const folder = mkdtempSync(join(tmpdir(), "nqueens-verdicts-"));
after(() => rmSync(folder, { recursive: true }));

function expectVerdict(command, input, status, pattern) {
  const result = nqueens(command.split(" "), input);
  const said = result.stdout + result.stderr;
  assert.equal(result.status, status, said);
  assert.match(said, pattern);
  return result.stdout;
}

describe("the faults", () => {
  const FAULTS = [
    ["short-line.txt", "check --all --n 4", 1, /on line 2: 2 queens instead of 4/],
    ["all-none.txt", "check --all --n 4", 1, /on line 2: 0 queens instead of 4/],
    ["timestamps.txt", "check --all --n 4", 1, /on line 2: 6 attacking pairs/],
    ["wrong-total.txt", "check --all --n 4", 1, /boards are correct.*Line 3 states a total of 7/s],
    ["count-wrong-passes.txt", "check --all --n 3", 1, /total of 5, but the 3×3 board has 0 solutions/],
    ["count-only.txt", "check --count --n 6", 0, /The count is correct: 4/],
    ["count-only.txt", "check --all --n 6", 1, /count of 4 is correct, but no board is shown/],
    [
      "one-off-the-board.txt",
      "check --n 4",
      1,
      /2 of the 4 boards.*on line 2: not a valid board.*on line 3: 6 attacking/s,
    ],
    ["one-queen-short.txt", "check --n 8", 1, /7 queens instead of 8/],
    ["prompt-then-empty-grid.txt", "check --all --n 4", 1, /1 of the 3 boards.*on line 1: 0 queens/s],
    ["depth-trace-as-board.txt", "check --n 4", 2, /Read 1 board.*Not sure\. The number 3 on line 6/s],
    ["debug-numbers-as-pairs.txt", "check --n 4", 2, /Read 1 board.*not checked: lines 1, 2\./s],
    ["dashed-heading.txt", "check --all --n 4 --strict", 0, /These are all 2 solutions/],
    ["data-frame.txt", "check --all --n 4 --strict", 0, /These are all 2 solutions/],
    ["trailing-separator.csv", "check", 0, /8×8.*is a solution/s],
    ["another-letter.txt", "check", 0, /is a solution/],
    ["indented-marks.txt", "check --n 4", 2, /lines 1 to 5/],
    ["progress.txt", "check --last --n 4", 0, /The last of the 3 boards is a solution/],
    ["progress.txt", "check --n 4", 1, /2 of the 3 boards are incorrect/],
    ["completion-init.param", "solve --from -", 0, /\[\d, \d, \d, 3, 1, \d, \d, \d\]/],
  ];
  for (const [name, command, status, pattern] of FAULTS) {
    test(`${name}: ${command}`, () => {
      expectVerdict(command, readFileSync(path(`faults/${name}`)), status, pattern);
    });
  }
});

describe("a broken board in another shape than the others", () => {
  const GRIDS = [".Q..\n...Q\nQ...\n..Q.\n", "..Q.\nQ...\n...Q\n.Q..\n"];
  const TEXTS = {
    "is called a solution": [`${BOTH}Solution 2: 1 3`, 3],
    "is called one in other words": [`${BOTH}Third solution: [1, 3, 0]`, 3],
    "follows a prompt": [`Enter N: [1, 3, 0]\n${BOTH}`, 1],
    "is two digits between others": ["2413\n24\n3142", 2],
    "is an empty list among grids": [
      '[[".Q..","...Q","Q...","..Q."],\n[],\n["..Q.","Q...","...Q",".Q.."]]',
      2,
    ],
    "is one entry among dictionaries": ["{0: 1}\n{0: 1, 1: 3, 2: 0, 3: 2}\n{0: 2, 1: 0, 2: 3, 3: 1}", 1],
    "is a heading with no grid": [`Solution 1:\n${GRIDS[0]}Solution 2:\nSolution 3:\n${GRIDS[1]}`, 6],
    "is cut short": [`Solution 1: [1, 3, 0, 2]\nSolution 2: [2, 0, 3, 1]\nSolution 3: [1, 3, 0,`, 3],
  };
  for (const [name, [text, line]] of Object.entries(TEXTS)) {
    test(`is judged where it ${name}`, () => {
      expectVerdict(
        "check --all --n 4",
        text,
        1,
        new RegExp(`1 of the 3 boards is incorrect.*on line ${line}:`, "s"),
      );
    });
  }
});

describe("a stated total", () => {
  const SPELLINGS = [
    "There are # solutions found.",
    "Total: #",
    "total solutions = #",
    "Total solution: #",
    "Found # solution(s) in 0.25 s",
    "# solutions (12 ms)",
    "# solutions 0.01 seconds",
    "Found # solutions. Press Enter to exit",
    "# ways",
    "count = #",
    "num_solutions=#",
    "Number of solutions for N = 4 is #",
    "Number of solutions on a 4x4 board: #",
    "Solutions (N=4): #",
    "Total solutions with 4 queens: #",
    "Number of solutions:\n#",
    "Found # valid arrangements",
    "Total arrangements: #",
    "Answer: #",
    "nQueens(4) = #",
    "Solutions: # Time: 3 ms",
    "n=4 solutions=# nodes=2057",
    "=== # SOLUTIONS ===",
    "Total solutions: #.0",
    "% solutions: #",
    '{"n":4,"count":#,"ms":3}',
    "Anzahl der Lösungen: #",
    "共有#种解法",
  ];
  for (const spelling of SPELLINGS) {
    test(`is checked as "${spelling}"`, async () => {
      for (const total of [2, 4, 7]) {
        const stated = spelling.replace("#", total);
        for (const text of [BOTH + stated, `${stated}\n${BOTH}`]) {
          const { ok, totals } = await summaryOf(text, { n: 4, all: true, strict: true });
          assert.deepEqual([ok, totals.map(({ value }) => value)], [total === 2, [total]], text);
        }
        assert.equal((await summaryOf(stated, { n: 4, count: true })).ok, total === 2, stated);
      }
    });
  }

  test("may be the first few, the true count, a running count or the count of classes", async () => {
    const three = linesOf(allSolutions(8).slice(0, 3));
    const running = allSolutions(6).map((columns, i) => `${columns.join(" ")}\nSolutions so far: ${i + 1}\n`);
    const sizes = [4, 5, 6].map(
      (n) => `N = ${n}\n${linesOf(allSolutions(n).slice(0, 1))}${allSolutions(n).length} solutions\n`,
    );
    for (const text of [
      `${three}The first 3 solutions`,
      `${linesOf(allSolutions(8).slice(0, 1))}Found 1 solution`,
      `${three}92 solutions, 12 unique solutions`,
      running.join(""),
      sizes.join(""),
    ])
      assert.equal((await summaryOf(text, { strict: true })).ok, true, text);
    for (const text of [`${three}12 solutions`, `${three}92 solutions, 13 unique solutions`])
      assert.equal((await summaryOf(text)).ok, false, text);
  });

  test("is not read into other numbers", async () => {
    const words = [
      "Homework 3 solution",
      "Solving 4 queens",
      "Total time: 17 ms",
      "Tried 60 placements",
      "Backtracks: 4",
      "Duplicate solutions: 0",
      "Solutions per second: 1500",
      "Found 2 solutions out of 256 possible solutions\n",
    ].join("\n");
    const { ok, passedOver } = await summaryOf(words + BOTH, { n: 4, all: true });
    assert.deepEqual([ok, passedOver.lines], [true, []]);
  });

  test("leaves a doubt where it may be something else, or is too large to check", async () => {
    const three = linesOf(allSolutions(8).slice(0, 3));
    const forty = Array.from({ length: 40 }, (_, row) => (row < 20 ? 2 * row + 1 : 2 * row - 40));
    for (const [text, doubts] of [
      [`4\n${BOTH}2`, []],
      [`${BOTH}Liczba rozwiazan: 2`, []],
      ["Rozwiazanie 1:\n[1, 3, 0, 2]\nRozwiazanie 2:\n[2, 0, 3, 1]", []],
      [`${BOTH}17`, [["number", 3]]],
      [`${BOTH}Liczba rozwiazan: 17`, [["number", 3]]],
      [`${BOTH}Solutions found by backtracking: 3`, [["number", 3]]],
      [`${BOTH}Non-attacking placements: 30`, [["number", 3]]],
      [`${BOTH}Solutions printed: 3`, [["number", 3]]],
      [`${BOTH}Total solutions: 2.5`, [["unread", 3]]],
      [`3 ${JSON.stringify(allSolutions(4))}`, [["number", 1]]],
      [`${BOTH}... and 89 more solutions\nProcess finished with exit code 0`, []],
      [`${BOTH}-2`, [["unread", 3]]],
      [`${BOTH}Error: list index out of range`, [["unread", 3]]],
      [`QUEENS v2.0\nSolución 1: [1, 3, 0, 2]\nSolución 2: [2, 0, 3, 1]`, []],
      [`${BOTH}Count: 894`, [["number", 3]]],
      [`${three}Found 3 solutions`, [["partial", 4]]],
      [`${linesOf([forty])}5 solutions`, [["uncounted", 2]]],
    ]) {
      const summary = await summaryOf(text);
      assert.deepEqual(
        summary.doubts.map(({ id, line }) => [id, line]),
        doubts,
        text,
      );
      assert.equal(summary.outcome, doubts.length > 0 ? "unsure" : "right", text);
    }
  });
});

describe("a text without boards", () => {
  for (const [text, flags, status, words] of [
    ["92", "--n 8", 0, /The count is correct: 92/],
    ["93", "--n 8", 1, /total of 93/],
    ["92", "", 2, /92 is the number of solutions for N=8.*Set the size/],
    ["10", "", 2, /for N=5/],
    ["93", "", 2, /Set the size/],
    ["No solution exists for N = 3", "", 0, /the 3×3 board has no solution/],
    ["No solution exists for N = 6", "", 1, /6×6 board has one/],
    ["No solution", "", 2, /Set the size/],
    ["2 solutions\nSolution 1:\nSolution 2:", "--n 4", 2, /lines 2, 3/],
    ["[]", "--n 2", 0, /no solution/],
    ["[[], [], [], []]", "", 1, /lists are empty/],
    ["4 solutions\n[[], [], [], []]", "--n 6", 1, /lists are empty/],
    [
      "2 solutions\n<><><>{}\n{}<><><>\n<><>{}<>\n<>{}<><>".replaceAll("{}", "&&"),
      "--n 4",
      2,
      /lines 2 to 5/,
    ],
  ])
    test(`${JSON.stringify(text)} ${flags}`, () =>
      void expectVerdict(`check ${flags}`.trim(), text, status, words));
});

describe("boards that are not offered as solutions", () => {
  const SOLVED = "Solution: [1, 3, 0, 2]";
  const GROWING = ["0, -1", "0, 2", "0, -1", "1, -1", "1, 3"].map((start) => `[${start}, -1, -1]\n`).join("");
  for (const [what, text, status] of [
    ["a start", `Initial board: [0, 0, 0, 0]\n${SOLVED}`, 0],
    ["steps under headings", `Step 1:\n[0, 1, 2, 3]\nStep 2:\n[1, 1, 0, 2]\n${SOLVED}`, 0],
    ["a board with its score", `[0, 1, 2, 3]\nConflicts: 6\n${SOLVED}`, 0],
    ["boards that grow", `${GROWING}[1, 3, 0, -1]\n[1, 3, 0, 2]`, 0],
    [
      "results under a heading for steps",
      "Test 1: [1, 3, 0, 2]\nTest 2: [0, 1, 2, 3]\nTest 3: [2, 0, 3, 1]",
      2,
    ],
    ["a right count beside steps alone", "Placing 1: [0, 1, 2, 3]\n2 solutions", 2],
    ["a search that is stuck", "Stuck in a local minimum: [0, 3, 1, 1]", 2],
    ["a last board with conflicts", "[0, 3, 1, 1]\nh = 2", 2],
    ["a wrong solution after a start", "Initial board: [0, 0, 0, 0]\nSolution: [0, 1, 2, 3]", 1],
    ["a wrong board after words about the whole search", `Starting the search...\n[0, 1, 2, 3]\n${BOTH}`, 1],
    ["many wrong solutions and a right one", `${"Solution: [0, 1, 2, 3]\n".repeat(5)}${SOLVED}`, 1],
  ])
    test(`${what}: ${status}`, () => {
      expectVerdict("check --n 4", text, status, /./);
      assert.equal(
        nqueens(["check", "--n", "4", "--strict"], text).status === 0,
        false,
        "--strict judges every board",
      );
    });
});

test("a size that the text states is checked, and each part may have its own", () => {
  expectVerdict("check", `N = 5\n${BOTH}`, 1, /4×4 instead of 5×5/);
  expectVerdict("check", `8 Queens\n${BOTH}`, 2, /says that the size is 8/);
  expectVerdict(
    "check --n 4 --all",
    `N = 4\n${BOTH}N = 5\n${linesOf(allSolutions(5))}`,
    0,
    /all 2 solutions/,
  );
  expectVerdict("check --n 4", `${BOTH}${linesOf(allSolutions(5))}`, 1, /5×5 instead of 4×4/);
  expectVerdict("check", JSON.stringify([...allSolutions(4), ...allSolutions(5)]), 2, /different sizes/);
});

test("solutions may be listed again in another style, and not in the same one", () => {
  expectVerdict("check --all", `${BOTH}${JSON.stringify(allSolutions(4))}`, 0, /all 2 solutions/);
  expectVerdict("check --all", BOTH + BOTH, 1, /Every solution appears 2 times/);
});

test("an unused slot 0 needs the size to be told from a queen", () => {
  expectVerdict("check --n 8", "[0, 1, 5, 8, 6, 3, 7, 2, 4]", 0, /first entry of each list as unused/);
  expectVerdict("check", "[0, 1, 5, 8, 6, 3, 7, 2, 4]", 2, /solution for N=8 if its first entry is unused/);
});

test("the pieces of a drawing or of a log are not held against it", () => {
  const drawn = (empty, queen) =>
    [1, 3, 0, 2]
      .map((column) => [0, 1, 2, 3].map((at) => (at === column ? queen : empty)).join(""))
      .join("\n");
  expectVerdict("check", drawn("[  ]", "[👑]"), 0, /is a solution/);
  expectVerdict("check", drawn("☆ ", "★ "), 0, /is a solution/);
  expectVerdict("check", "_ _ 3 _\n1 _ _ _\n_ _ _ 4\n_ 2 _ _", 0, /is a solution/);
  expectVerdict("check", drawn("[]", "[Q]"), 2, /read as a very small board/);
  expectVerdict(
    "check --n 4",
    "() 0\n(0,) 2\n(0,) 3\n(0, 3) 1\n() 1\n(1, 3) 0\n[(1, 3, 0, 2)]",
    2,
    /Not sure/,
  );
});

test("every format that we write is called right", () => {
  for (const format of ["list", "grid", "rows", "squares", "fen", "json"])
    expectVerdict("check", formatBoard({ columns: allSolutions(8)[0] }, format), 0, /is a solution/);
});

describe("--count", () => {
  test("takes a bare number, or one after any label", () => {
    for (const text of [
      "724",
      "10\n724\n",
      "Antal: 724",
      "Enter N: 724",
      "N=9: 352 solutions\nN=10: 724 solutions",
    ])
      expectVerdict("check --count --n 10", text, 0, /The count is correct: 724/);
    expectVerdict("check --count --n 3", "No solutions", 0, /The count is correct: 0/);
    expectVerdict("check --count --n 16", "14,772,512", 0, /correct: 14,772,512/);
    expectVerdict("check --count", "8 queens: 92 solutions", 0, /correct: 92/);
  });

  test("fails a wrong count, the count of another size, the number of boards shown, and no count", () => {
    expectVerdict("check --count --n 8", "96", 1, /total of 96, but the 8×8 board has 92 solutions/);
    expectVerdict("check --count --n 6", "N=8: 92 solutions", 1, /No count was found for the 6×6 board/);
    expectVerdict(
      "check --count --n 8",
      `${linesOf(allSolutions(8).slice(0, 2))}2 solutions`,
      1,
      /total of 2/,
    );
    expectVerdict("check --count --n 8", "Count: -92", 1, /total of -92/);
    expectVerdict("check --count --n 3", "", 1, /No count/);
  });

  test("refuses what it cannot judge", () => {
    expectVerdict("check --count", "92", 2, /set the size/);
    expectVerdict("check --count --n 8", "92\n15\n876", 2, /The number 15 on line 2/);
    expectVerdict("check --count --n 99", "", 2, /from 1 to \d+/);
    expectVerdict("check --count --last", "", 2, /cannot check only the last board and also/);
  });
});

test("a right total does not stand in for boards that could not be read", () => {
  const text = `${readFileSync(path("faults/indented-marks.txt"))}Total: 2`;
  expectVerdict("check --all --n 4", text, 2, /No board was found \(ignoring lines 1 to 5\)/);
});

test("--last judges the last board, however it is broken and whatever the others count from", () => {
  expectVerdict("check --last", "[0, 0, 0, 0]\n[2, 4, 0, 0]\n[2, 4, 1, 3]", 0, /counted from 1/);
  expectVerdict(
    "check --last --n 4",
    "[1]\n[1, 3]\n[1, 3, 0]\n[1, 3, 0, 2]",
    0,
    /last of the 4 boards is a solution/,
  );
  for (const last of ["[1, 3]", "[1, 3, 0, 9]", "[0, 1, 2, 3]"])
    expectVerdict(
      "check --last --n 4",
      BOTH + last,
      1,
      /last of the 3 boards is incorrect.*Board 3, on line 3/s,
    );
});

describe("--from", () => {
  const all = allSolutions(8);
  const completions = all.filter((columns) => columns[0] === 3 && columns[1] !== 6);
  function from(board) {
    const file = join(folder, "givens.json");
    writeFileSync(file, JSON.stringify(board));
    return `check --from ${file}`;
  }
  const GIVENS = { n: 8, queens: [[0, 3]], blocked: [[1, 6]] };

  test("fails a solution that lacks a given queen, or uses a blocked square", () => {
    expectVerdict(from(GIVENS), linesOf(completions.slice(0, 1)), 0, /is a solution/);
    expectVerdict(from(GIVENS), linesOf(all.slice(0, 1)), 1, /no queen on the given square \(0, 3\)/);
    const trespasser = all.find((columns) => columns[0] === 3 && columns[1] === 6);
    expectVerdict(from(GIVENS), linesOf([trespasser]), 1, /a queen on the blocked square \(1, 6\)/);
    expectVerdict(from(GIVENS), BOTH, 1, /4×4 instead of 8×8/);
  });

  test("makes all the solutions, and their count, those that complete the position", () => {
    const count = completions.length;
    expectVerdict(`${from(GIVENS)} --all`, linesOf(completions), 0, new RegExp(`all ${count} solutions`));
    expectVerdict(`${from(GIVENS)} --count`, `${count}`, 0, /count is correct/);
    expectVerdict(
      `${from(GIVENS)} --count`,
      "92",
      1,
      new RegExp(`the given position has ${count} solutions`),
    );
    const byColumn = completions.map((columns) => columns.map((_, column) => columns.indexOf(column)));
    expectVerdict(`${from(GIVENS)} --all --orientation columns`, linesOf(byColumn), 0, /with no duplicates/);
  });

  test("takes no board as right exactly where the position cannot be completed", () => {
    expectVerdict(from({ n: 4, queens: [[0, 0]] }), "No solution", 0, /no solution from the given position/);
    expectVerdict(from({ n: 4, queens: [[0, 1]] }), "No solution", 1, /can be completed/);
    const knights = Array.from({ length: 23 }, (_, row) => [row, 2 * row]);
    expectVerdict(from({ n: 60, queens: knights }), "No solution", 1, /can be completed/);
  });

  test("refuses another size, and one input for both", () => {
    expectVerdict(`${from(GIVENS)} --n 6`, "", 2, /N is 6, but --from contains/);
    expectVerdict("check --from -", "", 2, /cannot both come from standard input/);
  });
});

test("missing solutions are written as the text writes its own, and --missing lists them all", () => {
  const written = allSolutions(8).map((rows) => rows.map((row) => row + 1));
  const command = "check --all --orientation columns";
  const listed = (output) => output.match(/^ {2}\[.*\]$/gm).map((line) => JSON.parse(line));
  const some = expectVerdict(
    command,
    linesOf(written.slice(12)),
    1,
    /the row for each column, counted from 1.*and 7 more/s,
  );
  assert.deepEqual(listed(some), written.slice(0, 5));
  const whole = expectVerdict(
    `${command} --missing`,
    linesOf(written.slice(12)),
    1,
    /leftmost queen is in rows 1, 2/,
  );
  assert.deepEqual(listed(whole), written.slice(0, 12));
  const { missingExamples } = JSON.parse(
    expectVerdict(`${command} --missing --json`, linesOf(written.slice(12)), 1, /./),
  );
  assert.deepEqual(
    missingExamples.map((columns) => columns.map((_, column) => columns.indexOf(column) + 1)),
    written.slice(0, 12),
  );
});

describe("a likely cause, without --all", () => {
  /** What a search prints that tests only some kinds of line. */
  function* foundTesting(steps, columns = []) {
    if (columns.length === 5) return yield columns;
    for (let column = 0; column < 5; column++) {
      const isSafe = columns.every((other, row) =>
        steps.every((step) => other + step * (columns.length - row) !== column),
      );
      if (isSafe) yield* foundTesting(steps, [...columns, column]);
    }
  }
  const UNTESTED = {
    "a column": [1, -1],
    "a diagonal that falls": [0, -1],
    "a diagonal that rises": [0, 1],
    "a diagonal.": [0],
  };
  for (const [line, steps] of Object.entries(UNTESTED)) {
    test(`every clash lies along ${line}`, () => {
      expectVerdict(
        "check",
        linesOf([...foundTesting(steps)]),
        1,
        new RegExp(`Every conflict is along ${line.replace(".", "\\.")}`),
      );
    });
  }

  test("none where the clashes are of several kinds", async () => {
    assert.equal((await summaryOf(linesOf([...foundTesting([])]))).cause, null);
  });

  test("the pattern of what is missing, which does not fail the boards", () => {
    expectVerdict(
      "check",
      linesOf(allSolutions(8).slice(0, 46)),
      0,
      /If you meant to list all 92.*mirror image/,
    );
    expectVerdict("check", "[0, 0, 0, 0]\n".repeat(2), 1, /the same board every time/);
  });
});

describe("source code", () => {
  const listings = ["algorithms", "plain"].flatMap((folder) =>
    readdirSync(path(`../../web/listings/${folder}`))
      .filter((name) => !name.startsWith("."))
      .map((name) => `../../web/listings/${folder}/${name}`),
  );
  const SOURCES = [
    ...[...listings, "../bench/classic.c", "support.js"].map((name) => readFileSync(path(name), "utf8")),
    "print([1, 3, 0, 2])",
    "public class Queens {\n  static int[] board = {1, 3, 0, 2};\n}",
  ];

  test("is never taken for its output", async () => {
    for (const source of SOURCES)
      await assert.rejects(summaryOf(source, { n: 3 }), { code: "error.check.source" }, source);
    expectVerdict("check --n 4", SOURCES.at(-1), 2, /This is .*source code/);
  });

  test("is not seen in a grid of plus signs, and nor is Markdown in one of stars", async () => {
    for (const blank of "+*") {
      const grids = allSolutions(6).map((columns) => formatBoard({ columns }, "grid").replaceAll(" ", ""));
      const { ok, boardCount } = await summaryOf(grids.join("\n\n").replaceAll(".", blank), {
        n: 6,
        all: true,
      });
      assert.deepEqual([ok, boardCount], [true, 4], blank);
    }
  });

  test("is not seen in a traceback, which leaves a doubt", async () => {
    const frames = '  File "q.py", line 9, in solve\n    return solve(row + 1)\n'.repeat(3);
    const { outcome, passedOver } = await summaryOf(
      `${BOTH}Traceback (most recent call last):\n${frames}IndexError`,
    );
    assert.deepEqual([outcome, passedOver.lines], ["unsure", [3]]);
  });
});

test("--json names a broken board's cause, the totals and what was passed over", () => {
  const text = `777 1 1\n[1, 3, 0, 9]\n${BOTH}Total: 3`;
  const { boards, totals, passedOver } = JSON.parse(expectVerdict("check --json --n 4", text, 1, /./));
  assert.deepEqual(
    boards.map(({ ok, solved, line }) => [ok, solved, line]),
    [
      [false, false, 2],
      [true, true, 3],
      [true, true, 4],
    ],
  );
  assert.match(boards[0].error, /column 9 is off the 4×4 board/);
  assert.deepEqual([totals, passedOver], [[{ line: 5, value: 3, ok: false }], [1]]);
});

test("--json gives the outcome, also of a text that cannot be read", () => {
  for (const [text, outcome, status] of [
    [BOTH, "right", 0],
    ["[0, 1, 2, 3]", "wrong", 1],
    [`${BOTH}17`, "unsure", 2],
    ["Hello", "unsure", 2],
  ])
    assert.equal(JSON.parse(expectVerdict("check --json", text, status, /./)).outcome, outcome);
});
