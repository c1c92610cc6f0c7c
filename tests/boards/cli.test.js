// `nqueens check` and `nqueens solve --from`, as a teacher's script would run them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { formatBoard } from "../../web/index.js";
import { allSolutions, attackingPairs, boardOf, nqueens } from "./support.js";

const sample = (name) => fileURLToPath(new URL(`samples/${name}`, import.meta.url));
const linesOf = (solutions) => solutions.map((columns) => `[${columns.join(", ")}]`).join("\n");

function checked(input, ...args) {
  const { status, stdout } = nqueens(["check", "--json", ...args], input);
  return { status, ...JSON.parse(stdout) };
}

describe("the samples", () => {
  const MESSAGES = {
    "ragged.txt": /line 3: this row has 3 squares, but the others have 4/,
    "off-the-board.txt": /0 and 8 cannot both be columns of an 8 by 8 board/,
    "empty.txt": /No board was found.*\[1, 3, 0, 2\]/,
  };
  const expected = JSON.parse(readFileSync(sample("expected.json"), "utf8"));
  for (const [name, { args = [], exit, boards, message, ...numbers }] of Object.entries(expected)) {
    test(name, () => {
      const { status, stdout, stderr } = nqueens(["check", sample(name), "--json", ...args]);
      assert.equal(status, exit);
      if (message) return assert.match(stderr, MESSAGES[name]);
      const result = JSON.parse(stdout);
      assert.deepEqual(result, { ...result, ...numbers, ok: exit === 0 });
      if (boards)
        assert.deepEqual(
          result.boards,
          boards.map((board, i) => ({ ...result.boards[i], ...board })),
        );
    });
  }
});

describe("check --all", () => {
  const all = allSolutions(8);
  const mirrored = (columns) => columns.map((column) => 7 - column);
  const rotated = (columns) => columns.map((_, row) => 7 - columns.indexOf(row));
  const imagesOf = (columns) =>
    [columns, mirrored(columns)].flatMap((a) => [
      a,
      rotated(a),
      rotated(rotated(a)),
      rotated(rotated(rotated(a))),
    ]);
  const fundamental = all.filter((columns) =>
    imagesOf(columns).every((image) => image.join("") <= columns.join("")),
  );

  test("passes all 92 in any order, and says which size it took", () => {
    const { status, total, duplicates, missing, reading } = checked(linesOf(all.toReversed()), "--all");
    assert.deepEqual([status, total, duplicates, missing], [0, 92, 0, 0]);
    assert.match(reading, /assuming that N is 8/);
  });

  test("names what is repeated and what is missing", () => {
    const result = checked(linesOf(all.with(40, all[2])), "--all", "--n", "8");
    assert.deepEqual([result.status, result.duplicates, result.missing, result.cause], [1, 1, 1, null]);
    assert.deepEqual(result.duplicateExamples, [{ columns: all[2], times: 2, lines: [3, 41] }]);
    assert.deepEqual(result.missingExamples, [all[40]]);
  });

  const SLIPS = [
    ["same-board", all.map(() => all[91]), 91, 91],
    ["same-board", all.map(() => new Array(8).fill(-1)), 0, 92],
    ["each-repeated", [...all, ...all], 92, 0],
    ["only-one", [all[0]], 0, 91],
    ["one-per-class", fundamental, 0, 80],
    ["no-mirror-images", all.filter(([first]) => first < 4), 0, 46],
    ["first-row", all.filter(([first]) => first > 0), 0, 4],
    ["stopped-early", all.slice(0, 10), 0, 82],
  ];
  for (const [id, solutions, duplicates, missing] of SLIPS) {
    test(`knows the pattern ${id}`, () => {
      const result = checked(linesOf(solutions), "--all");
      assert.deepEqual(
        [result.status, result.cause?.id, result.duplicates, result.missing],
        [1, id, duplicates, missing],
      );
    });
  }

  test("fails all the solutions if one more board is wrong, or of another size", () => {
    assert.equal(checked(linesOf([...all, [0, 1, 2, 3, 4, 5, 6, 7]]), "--all").status, 1);
    assert.equal(checked(linesOf([[1, 3, 0, 2], ...all]), "--all").status, 1);
  });

  test("counts a solution once that is listed and then drawn", () => {
    const both = all.map((columns) => `${formatBoard({ columns })}\n${formatBoard({ columns }, "grid")}`);
    const { status, restated } = checked(both.join("\n\n"), "--all");
    assert.deepEqual([status, restated], [0, 92]);
  });

  test("states its limit", () => {
    const { status, stderr } = nqueens(["check", "--all", "--n", "16"]);
    assert.equal(status, 2);
    assert.match(stderr, /up to N=15/);
  });
});

describe("check --n", () => {
  test("fails a solution of another size, in any form", () => {
    for (const text of ["[1, 3, 0, 2]", "(0,1) (1,3) (2,0) (3,2)"]) {
      assert.deepEqual(
        ["3", "4", "8"].map((n) => nqueens(["check", "--n", n], text).status),
        [1, 0, 1],
      );
    }
  });

  test("takes no board as right exactly where there is no solution", () => {
    for (const n of [1, 2, 3, 4]) {
      const status = allSolutions(n).length === 0 ? 0 : 1;
      assert.equal(nqueens(["check", "--n", `${n}`], "").status, status, `N=${n}`);
      assert.equal(
        nqueens(["check", "--all", "--n", `${n}`], "[]\nFound 0 solutions").status,
        status,
        `N=${n}`,
      );
    }
    assert.equal(nqueens(["check", "--all", "--n", "3"], "3\n0\n").status, 0);
    assert.equal(nqueens(["check", "--n", "1000"], "No solution").status, 1);
  });
});

test("check says in words what is wrong, and draws it", () => {
  const { status, stdout } = nqueens(["check", "-"], "2413\n\n2443\n");
  assert.equal(status, 1);
  assert.match(stdout, /1 of the 2 boards is incorrect/);
  assert.match(stdout, /Board 2, on line 3: 3 attacking pairs/);
  assert.match(stdout, /\(1, 3\) and \(2, 3\) share a column/);
  assert.match(stdout, /\. {2}\. {2}Q\* \./);
});

test("check takes corrections to the base and the orientation", () => {
  const { boards } = checked("1 1 2", "--base", "1", "--orientation", "columns");
  assert.deepEqual(boards[0].queens, [
    [0, 0],
    [0, 1],
    [1, 2],
  ]);
});

test("check exits with 2 on a file that cannot be read", () => {
  const { status, stderr } = nqueens(["check", sample("absent.txt")]);
  assert.equal(status, 2);
  assert.match(stderr, /absent.txt: there is no such file/);
});

describe("solve --from", () => {
  test("keeps the given queens", () => {
    const { status, stdout } = nqueens(["solve", "--from", sample("unfinished.txt")]);
    const columns = JSON.parse(stdout);
    assert.deepEqual([status, columns.length, columns[3], columns[4]], [0, 8, 3, 1]);
    assert.deepEqual(attackingPairs(boardOf(columns).queens), []);
  });

  test("avoids the blocked squares of a letting file", () => {
    const solveWith = (blocks) =>
      nqueens(["solve", "--from", "-"], `letting n = 4\nletting blocks = ${blocks}`);
    assert.equal(solveWith("[[1,2]]").stdout, "[2, 0, 3, 1]\n");
    assert.equal(solveWith("[[1,2],[1,3]]").status, 1);
  });

  test("names given queens that attack each other", () => {
    const { status, stderr } = nqueens(["solve", "--from", sample("same-diagonal.txt")]);
    assert.equal(status, 1);
    assert.match(stderr, /row 0, column 4.*row 2, column 2/);
  });

  test("takes N for a board that does not show its size", () => {
    assert.equal(nqueens(["solve", "4", "--from", "-"], "b4").stdout, "[1, 3, 0, 2]\n");
  });

  test("refuses several boards, or one of another size", () => {
    assert.match(
      nqueens(["solve", "--from", sample("minizinc.txt")]).stderr,
      /must contain exactly one board; found 2 boards/,
    );
    assert.equal(nqueens(["solve", "5", "--from", sample("unfinished.txt")]).status, 2);
  });
});
