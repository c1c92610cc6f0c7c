// The samples in C, C++ and Java, and what each prints with the probe and without it.

import { spawnSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PROMPT } from "../../web/programs/trace.js";
import { sample, scratch } from "./support.js";

const javaMain = (statement) =>
  `import java.util.*; class Main { public static void main(String[] args) { ${statement} } }\n`;

/**
 * Each at N=6. A sample that has no `main` has what LeetCode would put `around` it, which prints what it returns.
 * `shown` has the lines of its first two steps, which place a queen and reject a square, and the second's calls and variables.
 */
export const SAMPLES = {
  "from-one.c": {
    style: "void main, scanf, and an array with room to spare that is counted from 1",
    board: "at",
    shown: {
      places: 15,
      rejects: 8,
      calls: /^main\(\)\nqueens\(row=1, n=6\)\nqueens\(row=2, n=6\)$/,
      variables: /^at=\[0, 1, 0,/m,
    },
  },
  "variable-length.c": { style: "a variable-length grid", board: "grid", first: true },
  "masks.c": { style: "bit masks, and macros for N and an expression", board: "cols" },
  "leetcode.c": {
    style: "LeetCode's function, on the heap",
    board: "queens",
    isSanitized: true,
    around: (
      source,
    ) => `#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n${source}
int main(void) {
  int count, *rows;
  char ***boards = solveNQueens(6, &count, &rows);
  for (int i = 0; i < 6 * count; i++) puts(boards[i / 6][i % 6]);
}`,
  },
  "pointers.cpp": {
    style: "cin and int**",
    board: "grid",
    fault: ["attacked", 9, /except those along (rising|falling) diagonals/],
  },
  "leetcode.cpp": {
    style: "LeetCode's class, with containers and a lambda",
    board: "rows",
    shown: {
      places: 14,
      rejects: 13,
      calls: /^solveNQueens\(n=6\)\nvisit\(y=0\)\nvisit\(y=1\)$/,
      variables: /^files=\{0\}$/m,
    },
    around: (source) => `#include <cstdio>\n#include <functional>\n#include <string>\n#include <unordered_set>
#include <vector>\nusing namespace std;\n${source}
int main() { for (auto &board : Solution().solveNQueens(6)) for (auto &row : board) puts(row.c_str()); }`,
  },
  "members.cpp": {
    style: "bits/stdc++.h, `#define int long long`, members, and a grid with room to spare",
    board: "this.board",
    isSanitized: true,
  },
  "Flags.java": {
    style: "a package, Scanner and static fields",
    board: "queens",
    solutions: 0,
    fault: ["not-undone", 21, /`rising\[\d+\]` is still true/],
  },
  "Solution.java": {
    style: "LeetCode's class",
    board: "grid",
    around: (source) =>
      javaMain("new Solution().solveNQueens(6).forEach(rows -> rows.forEach(System.out::println));") + source,
  },
  "Masks.java": {
    style: "LeetCode's count, with bit masks",
    board: "cols",
    around: (source) => javaMain("System.out.println(new Solution().totalNQueens(6));") + source,
  },
  "Lists.java": {
    style: "a constant N, members, lists and lambdas",
    board: "this.queens",
    shown: {
      places: 24,
      rejects: 13,
      calls: /^main\(.*\)\nsolve\(row=0\)\nsolve\(row=1\)$/,
      variables: /^this\.queens=\[0\]$/m,
    },
  },
};

/** What it prints with nothing of ours in it. */
export function printedAlone(name) {
  const source = (SAMPLES[name].around ?? String)(sample(name));
  const cwd = mkdtempSync(join(scratch, "alone-"));
  writeFileSync(join(cwd, name), source);
  // Only the output counts: a `void main` leaves any exit status, and a program may end before its input is written.
  const call = (command, ...args) => spawnSync(command, args, { cwd, input: "6\n", encoding: "utf8" }).stdout;
  if (name.endsWith(".java")) return call("java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", name);
  call(...(name.endsWith(".c") ? ["cc"] : ["c++", "-std=gnu++17"]), "-w", name, "-o", "alone");
  return call("./alone");
}

/** A recorded run shows the N that was typed, as a terminal does. */
export function printedWithProbe({ output, outputSites, returned }) {
  if (returned) return `${[JSON.parse(returned)].flat(2).join("\n")}\n`;
  const lines = output.split(/(?<=\n)/);
  return lines.map((line, i) => (outputSites[i] === PROMPT ? line.replace(/6\n$/, "") : line)).join("");
}
