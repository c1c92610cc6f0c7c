// The boards that a program in another language prints at each call.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { PRINT_LINES } from "../../web/site/code/print-lines.js";
import { attacks } from "../engine/referee.js";
import { nqueens } from "../support/command.js";
import { scratch, traced } from "./support.js";

const N = 6;
const cells = (queens, row, queen, blank) =>
  Array.from({ length: N }, (_, column) =>
    queens.some((one) => `${one}` === `${row},${column}`) ? queen : blank,
  );
const grid = (queens, ...marks) => Array.from({ length: N }, (_, row) => cells(queens, row, ...marks));
const columns = (queens) => queens.map(([, column]) => column);

const WAYS = {
  "Java's list": (queens) => `[${columns(queens).join(", ")}]`,
  "Java's grid": (queens) =>
    `[${grid(queens, "Q", ".")
      .map((row) => `[${row.join(", ")}]`)
      .join(", ")}]`,
  "C++'s list": (queens) =>
    `[${columns(queens)
      .map((column) => `${column} `)
      .join("")}]`,
  "C++'s grid": (queens) =>
    `${grid(queens, 1, 0)
      .map((row) => `${row.join(" ")} \n`)
      .join("")}`,
  "JavaScript's grid": (queens) => JSON.stringify(grid(queens, true, false)),
  "a list with -1": (queens) => [...columns(queens), ...Array(N - queens.length).fill(-1)].join(" "),
  "a list from 1, with 0": (queens) =>
    `[${[...columns(queens).map((c) => c + 1), ...Array(N - queens.length).fill(0)]}]`,
};

function printed(
  write,
  { isAttack = attacks, width = N, first = false, testsAfter = false, lifts = true } = {},
) {
  const [lines, queens] = [[], []];
  function call(row) {
    lines.push(write(queens));
    if (testsAfter && queens.slice(0, -1).some((queen) => isAttack(queen, queens.at(-1)))) return false;
    if (row === N) return first;
    for (let column = 0; column < width; column++) {
      if (!testsAfter && queens.some((queen) => queen[0] < row && isAttack(queen, [row, column]))) continue;
      queens.push([row, column]);
      if (call(row + 1)) return true;
      if (lifts) queens.pop();
    }
    return false;
  }
  call(0);
  return `${lines.join("\n")}\n`;
}

const judged = (text, ...flags) => traced(text, flags, { ending: "txt" });
const oneDiagonal = ([r1, c1], [r2, c2]) => c1 === c2 || r1 - c1 === r2 - c2;

for (const [name, write] of Object.entries(WAYS)) {
  describe(name, { concurrency: 2 }, () => {
    test("a right search plays, and is not accused", async () => {
      const { status, n, steps, solutions } = await judged(printed(write), "--all");
      assert.deepEqual([status, n, steps > 300, solutions], [0, N, true, 4]);
      assert.equal((await judged(printed(write, { testsAfter: true }), "--all")).status, 0);
    });

    test("a missed diagonal, a short loop and an early stop are found", async () => {
      assert.match(
        (await judged(printed(write, { isAttack: oneDiagonal }))).fault.text,
        /except those along rising diagonals/,
      );
      assert.match(
        (await judged(printed(write, { width: N - 1 }), "--n", "6")).fault.text,
        /skips row 2, column 5/,
      );
      assert.equal((await judged(printed(write, { first: true }), "--all")).fault.id, "stopped-early");
    });
  });
}

test("a queen who is never taken off is named", async () => {
  const { fault } = await judged(printed(WAYS["C++'s grid"], { lifts: false }));
  assert.deepEqual([fault.id, fault.step], ["not-undone", 6]);
});

test("a count after the boards is judged, and they may be piped", async () => {
  for (const [count, status] of [
    ["Total: 4", 0],
    ["4", 0],
    ["Found 5 solutions", 1],
  ]) {
    const input = `${printed(WAYS["C++'s grid"])}${count}\n`;
    assert.equal(nqueens(["trace"], { input }).status, status, count);
  }
});

test("text with no board, boards of another size and Python's flags are refused", async () => {
  for (const [input, flags, words] of [
    ["Exception in thread main", [], /No board was found/],
    [printed(WAYS["Java's grid"]), ["--n", "8"], /6 rows, but you set N to 8/],
    [`[${"1".repeat(60)}x`, [], /bracket|No board/],
    ["[0]", ["--call", "f()"], /--call can be used only with a program\. Give a FILE/],
  ]) {
    const { status, stderr } = nqueens(["trace", ...flags], { input });
    assert.equal(status, 2);
    assert.match(stderr, words);
  }
});

describe("the lines that the page offers compile as the body of an `if`, and print a search that plays", () => {
  /** `board` is a list of columns or a grid, and `queens` is the program's own record. */
  const search = (line, put, lift, abs) => `
    if (n > 0) ${line}
    for (int c = 0; c < n && row < n; c++) {
      int clashes = 0;
      for (int r = 0; r < row; r++) if (queens[r] == c || ${abs}(queens[r] - c) == row - r) clashes++;
      if (clashes > 0) continue;
      queens[row] = c; ${put}; solve(row + 1); ${lift};
    }`;
  const BOARDS = [
    { depth: 1, put: "board[row] = c", lift: "board[row] = 0" },
    { depth: 2, put: "board[row][c] = 1", lift: "board[row][c] = 0" },
  ];
  const inC = (line, { depth, put, lift }) => `#include <stdio.h>\n#include <stdlib.h>
    int n = 5, queens[5], board${"[5]".repeat(depth)};
    void solve(int row) { ${search(line, put, lift, "abs")} }
    int main(void) { solve(0); }`;
  const inJava = (line, { depth, put, lift }) => `class Main {
    static int n = 5; static int[] queens = new int[5]; static int${"[]".repeat(depth)} board = new int${"[5]".repeat(depth)};
    static void solve(int row) { ${search(line, put, lift, "Math.abs")} }
    public static void main(String[] args) { solve(0); } }`;

  for (const [language, file, write, command] of [
    ["C, C++", "main.c", inC, "cc main.c && ./a.out"],
    ["C, C++", "main.cpp", inC, "c++ main.cpp && ./a.out"],
    ["Java", "Main.java", inJava, "java -XX:TieredStopAtLevel=1 Main.java"],
  ])
    test(file, () => {
      for (const [i, board] of BOARDS.entries()) {
        const cwd = mkdtempSync(join(scratch, "line-"));
        writeFileSync(join(cwd, file), write(PRINT_LINES[language][i], board));
        const input = execSync(command, { cwd });
        assert.match(nqueens(["trace", "--all"], { input }).stdout, /is correct: it finds all 10 solutions/);
      }
    });
});
