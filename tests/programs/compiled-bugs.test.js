// The bugs and crashes that are typical of C, C++ and Java, and what the command says when it cannot run a program.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { describe, test } from "node:test";
import { createSearch } from "../../web/index.js";
import { nqueens } from "../support/command.js";
import { sample, scratch, traced } from "./support.js";

/** A sample with `wrong` in place of `right`. It must find all solutions, unless it looks only for the `first`. */
function run({ name, edit: [right, wrong] = ["", ""], n = 6, first, env }) {
  assert.ok(sample(name).includes(right));
  const flags = ["--n", String(n), ...(first ? [] : ["--all"])];
  return traced(sample(name).replace(right, wrong), flags, { ending: extname(name).slice(1), env });
}

async function expectToPlay({ trace, steps }) {
  const search = await createSearch({ trace });
  const [start, end] = [await search.seek(1), await search.seek(Infinity)];
  search.dispose();
  assert.deepEqual([start.queens, end.step], [[[0, 0]], steps]);
}

describe("a bug is found with its kind and its line, and the steps before it play", () => {
  for (const [what, program, id, line, words] of [
    [
      "a list stored without a copy",
      { name: "Lists.java", edit: ["new ArrayList<>(queens)", "queens"] },
      "same-list",
      19,
      /Use a full copy/,
    ],
    [
      "a board passed by value",
      { name: "by-value.cpp", first: true },
      "wrong-result",
      12,
      /takes `queens` by value/,
    ],
    [
      "a board passed by reference",
      { name: "by-reference.cpp" },
      "not-undone",
      14,
      /takes `queens` by reference/,
    ],
    [
      "a loop that is one short, where the unused entry 0 would complete a solution",
      { name: "from-one.c", edit: ["column <= n", "column < n"], n: 8 },
      "refused",
      13,
      /never places a queen in column 7/,
    ],
    [
      "a base case that comes a row early, where a zero would complete a solution",
      { name: "from-one.c", edit: ["row < n", "row < n - 1"], n: 8 },
      "refused",
      16,
      /never places a queen in row 7/,
    ],
    [
      "an index out of bounds in Java",
      { name: "FromOne.java", edit: ["new int[50]", "new int[6]"] },
      "exception",
      15,
      /ArrayIndexOutOfBoundsException/,
    ],
    [
      "a segmentation fault",
      { name: "from-one.c", edit: ["++found", "++*(int *)0"] },
      "exception",
      20,
      /segmentation fault/,
    ],
    [
      "a stack overflow in C",
      {
        name: "from-one.c",
        edit: [
          "void queens(int row, int n) {",
          "void queens(int row, int n) { if (row == 4) queens(row, n);",
        ],
      },
      "exception",
      12,
      /causes a stack overflow/,
    ],
    [
      "a stack overflow in Java",
      { name: "Masks.java", edit: ["return 1;", "return count(all, cols, left, right);"] },
      "exception",
      7,
      /StackOverflowError/,
    ],
    [
      "an uncaught exception in C++",
      { name: "by-value.cpp", edit: ["return true;\n    for", "return queens.at(n);\n    for"], first: true },
      "exception",
      13,
      /Line 13 aborts: vector/,
    ],
  ])
    test(what, async () => {
      const result = await run(program);
      assert.deepEqual([result.status, result.fault?.id, result.fault?.line], [1, id, line], result.verdict);
      assert.match(result.verdict, words);
      await expectToPlay(result);
    });
});

describe("undefined behaviour is named at its line, whatever comes of it on this machine", () => {
  for (const [what, program, words] of [
    [
      "an uninitialised array",
      { name: "variable-length.c", edit: ["memset(grid, 0, sizeof grid);", ""], first: true },
      /Line 6 reads an uninitialised element of `grid.*`.*on line 28/,
    ],
    [
      "an index out of bounds",
      { name: "from-one.c", edit: ["at[20]", "at[6]"] },
      /Line 15 uses index 6 of `at`.*are 0 to 5/,
    ],
    [
      "a block that is too small, whose overflow ruins the heap",
      { name: "leetcode.c", edit: ["malloc(n * sizeof(int))", "malloc(n)"], n: 8 },
      /Line 18 uses index 2 of `queens`/,
    ],
  ])
    test(what, async () => {
      const result = await run(program);
      assert.notEqual(result.status, 0, result.verdict);
      assert.match(result.verdict, words);
      await expectToPlay(result);
    });
});

describe("a compile error is the compiler's own, on the learner's line", () => {
  for (const [name, edit, words] of [
    ["leetcode.c", ["queens[row] = col", "queens[row] = column"], /Line 18 does not compile: .*'column'/],
    [
      "by-value.cpp",
      ["queens[row] = -1", "queens.pop()"],
      /Line 18 does not compile: .*no member named 'pop'/,
    ],
    ["Flags.java", ["queens[row] = c;", "queens[row] = c"], /Line 18 does not compile: ';' expected/],
  ])
    test(name, async () => {
      const { status, verdict, stderr } = await run({ name, edit });
      assert.equal(status, 2);
      assert.match(verdict ?? stderr, words);
    });
});

describe("a program is stopped at the limit, and is not called wrong", () => {
  const SOLVED = 'printf("%ld solutions\\n", total);';
  for (const [what, name, edit, words] of [
    [
      "output",
      "masks.c",
      [SOLVED, `for (;;) puts("${"Still thinking. ".repeat(20)}");`],
      /limit of 1,000,000 printed characters/,
    ],
    [
      "memory in C",
      "masks.c",
      [SOLVED, "for (;;) *(char *)__builtin_malloc(1 << 26) = 1;"],
      /limit of 1,024 MB of memory/,
    ],
    [
      "memory in Java",
      "Masks.java",
      ["return 1;", "return new long[1 << 28].length;"],
      /limit of 1,024 MB of memory/,
    ],
  ])
    test(what, async () => {
      const result = await run({ name, edit });
      assert.deepEqual([result.status, result.ended, result.fault], [2, "limit", null], result.verdict);
      assert.match(result.verdict, words);
      await expectToPlay(result);
    });
});

describe("a program that the probe cannot enter is judged by its output, and is not blamed for that", () => {
  const THREAD = `#include <pthread.h>
static void *work(void *unused) { search(0, 0, 0); return unused; }
int main() {
    pthread_t worker;
    pthread_create(&worker, NULL, work, NULL);
    pthread_join(worker, NULL);`;
  const MAIN = "int main() {\n    search(0, 0, 0);";
  for (const [what, edit, status, words] of [
    ["it searches in a thread", [MAIN, THREAD], 0, /is correct/],
    [
      "it searches in a thread, and counts wrongly",
      [MAIN, `${THREAD} total++;`],
      1,
      /counts 5 solutions, but there are 4/,
    ],
    [
      "it does not compile with the probe in it",
      ["unsigned open", "int nq_own = 0; unsigned open"],
      0,
      /is correct/,
    ],
  ])
    test(what, async () => {
      const file = join(scratch, "untraced.c");
      writeFileSync(file, sample("masks.c").replace(...edit));
      const result = nqueens(["trace", file, "--n", "6", "--all"]);
      assert.equal(result.status, status, result.stdout + result.stderr);
      assert.match(result.stdout, words);
      assert.match(result.stdout, /could not record this program.*does not mean that it has a bug/);
    });
});

describe("without its compiler, the command says what to install", () => {
  for (const [name, setting, wanted] of [
    ["masks.c", "NQUEENS_CC", "a C compiler (gcc or Clang)"],
    ["by-value.cpp", "NQUEENS_CXX", "a C++ compiler (g++ or Clang)"],
    ["Masks.java", "NQUEENS_JAVA", "a JDK, version 11 or later"],
  ])
    for (const [what, env, words] of [
      [
        "there is none on the PATH",
        { PATH: scratch, [setting]: "" },
        `Install ${wanted}, or set ${setting} to its path.`,
      ],
      [`${setting} names no file`, { [setting]: join(scratch, "nothing") }, "which cannot be started"],
      [
        `${setting} names another program`,
        { [setting]: "false" },
        `${setting} is "false", which is not ${wanted}.`,
      ],
    ])
      test(`${name}: ${what}`, async () => {
        const { status, stderr } = await run({ name, env });
        assert.deepEqual([status, stderr.includes(words)], [2, true], stderr);
      });
});

describe("--language", () => {
  test("runs a file whose name does not show its language", async () => {
    const { status, language } = await traced(sample("masks.c"), ["--language", "c"], { ending: "txt" });
    assert.deepEqual([status, language], [0, "c"]);
  });

  test("overrules the file's name", async () => {
    const { status, language } = await traced(sample("masks.c"), ["--language", "cpp"], { ending: "c" });
    assert.deepEqual([status, language], [0, "cpp"]);
  });

  test("names the languages that there are", async () => {
    const { status, stderr } = await traced(sample("masks.c"), ["--language", "rust"], { ending: "c" });
    assert.equal(status, 2);
    assert.match(stderr, /python.*c.*cpp.*java/);
  });
});
