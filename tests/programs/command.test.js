// `nqueens trace`: its flags, its bad input and its limits.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createReadStream, lstatSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { createSearch } from "../../web/index.js";
import { CLI, nqueens } from "../support/command.js";
import { GO, sample, scratch, traced } from "./support.js";

test("the verdict comes first, then the line, and then how the program was read", async () => {
  const file = join(scratch, "queens.py");
  writeFileSync(file, sample("sets.py").replace("                rising.remove(r + c)\n", ""));
  const { status, stderr, stdout } = nqueens(["trace", file, "--n", "6"]);
  assert.deepEqual(
    { status, stderr, stdout },
    {
      status: 1,
      stderr: "",
      stdout: `Your program finds 0 of the 4 solutions. At step 48 it skips row 1, column 3, which is safe. The reason is that \
\`rising\` still contains 4, left over from the queen that was removed at step 25. The change on line 15 is never undone.
Line 15: rising.add(r + c)
The lab used your grid \`grid\` as the board. N was set to 6. The program was started with \`Solution().solveNQueens(6)\`.\n`,
    },
  );
});

describe("--out", () => {
  const [program, notes, run, link] = ["kept.py", "notes.txt", "run.json", "link.json"].map((name) =>
    join(scratch, name),
  );
  const saveAs = (out, n = 4) => nqueens(["trace", program, "--n", n, "--out", out]);
  const SOURCE = `${GO}go([], int(input()))`;
  writeFileSync(program, SOURCE);

  test("replaces nothing but a recorded run, through a link too", () => {
    writeFileSync(notes, "My notes");
    const links = [program, notes, join(scratch, "nowhere")].map((target, i) => {
      symlinkSync(target, `${link}${i}`);
      return `${link}${i}`;
    });
    for (const out of [program, notes, scratch, ...links]) {
      const { status, stdout, stderr } = saveAs(out);
      assert.deepEqual([status, stdout], [2, ""], out);
      assert.match(stderr, /--out can overwrite only a recorded run/);
    }
    assert.deepEqual([readFileSync(program, "utf8"), readFileSync(notes, "utf8")], [SOURCE, "My notes"]);
  });

  test("replaces an earlier run, and leaves a link to it a link", () => {
    saveAs(run);
    symlinkSync(run, link);
    assert.equal(saveAs(link, 5).status, 0);
    assert.deepEqual([JSON.parse(readFileSync(run)).n, lstatSync(link).isSymbolicLink()], [5, true]);
  });
});

describe("nothing that the program started is left running", () => {
  for (const [signal, rest] of [
    [null, `${GO}go([], 4)`],
    ["SIGINT", "os.wait()"],
    ["SIGTERM", "os.wait()"],
  ])
    test(`after ${signal ?? "its own end"}`, { timeout: 60_000 }, async () => {
      const [file, pipe] = ["py", "pipe"].map((ending) => join(scratch, `${signal}.${ending}`));
      execFileSync("mkfifo", [pipe]);
      const start = `subprocess.Popen(["sh", "-c", "echo started; exec sleep 600"], stdout=open(${JSON.stringify(pipe)}, "w"))`;
      writeFileSync(file, `import os, subprocess\n${start}\n${rest}`);
      const child = spawn(process.execPath, [CLI, "trace", file], { stdio: "ignore" });
      // The pipe ends only when every process that holds it has.
      const held = createReadStream(pipe).on("data", () => signal && child.kill(signal));
      const [ending] = await Promise.all([once(child, "close"), once(held, "end")]);
      assert.deepEqual(ending, [signal ? null : 0, signal]);
    });
});

test("a comprehension outside any function keeps its variables", async () => {
  const { status, verdict } = await traced(
    `n = 4\ntable = [[r * c for c in range(n)] for r in range(n)]\n${GO}go([], n)`,
  );
  assert.equal(status, 0, verdict);
});

test("source code that is not run is refused by name, though it holds a solution", async () => {
  const licence = "/*\n".concat(" * Permission is granted to everyone.\n".repeat(40), " */\n");
  for (const [language, text] of Object.entries({
    C: `${licence}#include <stdio.h>\nint board[] = {1, 3, 0, 2};`,
    "C++": "#include <vector>\nstd::vector<int> board = {1, 3, 0, 2};",
    Java: "class Queens {\n  int[] board = {1, 3, 0, 2};\n  public static void main(String[] args) {}\n}",
    JavaScript: "console.log([1, 3, 0, 2]);",
    Python: "def solve():\n    return [1, 3, 0, 2]",
  })) {
    const { status, stderr } = await traced(text, [], { ending: "txt" });
    assert.deepEqual([status, stderr.match(/(\S+) source code/)?.[1]], [2, language]);
  }
});

describe("it is run as its author would run it", () => {
  for (const [what, source, flags, n] of [
    ["N is 8 unless given", `${GO}go([], int(input()))`, [], 8],
    ["it keeps its own N", `${GO}go([], 5)`, [], 5],
    [
      "--input",
      `for _ in range(int(input())):\n    size = int(input())\n${GO}go([], size)`,
      ["--input", "1\\n5"],
      5,
    ],
    ["--call", GO, ["--call", "go([], 4)"], 4],
    ["a function whose arguments must be guessed", GO, ["--n", "5"], 5],
    [
      "a generator that yields its working board",
      sample("cleared-list.py").replace("list(board)", "board").split("\nfor each")[0],
      ["--n", "5", "--all"],
      5,
    ],
    ["sys.stdin", `import sys\n${GO}go([], int(sys.stdin.readline()))`, ["--n", "5"], 5],
    ["open(0)", `${GO}go([], int(open(0).read()))`, ["--n", "5"], 5],
    [
      "argparse",
      `import argparse\np = argparse.ArgumentParser()\np.add_argument("-n", default=5)\n${GO}go([], p.parse_args().n)`,
      [],
      5,
    ],
    ["a byte-order mark and CRLF", `\ufeff${GO}go([], 4)`.replaceAll("\n", "\r\n"), [], 4],
    ["UTF-16", Buffer.from(`\ufeff${GO}go([], 4)`, "utf16le"), [], 4],
    ["no-break spaces", `${GO}go([], 4)`.replaceAll("    ", "\u00a0".repeat(4)), [], 4],
    ["a declared encoding", Buffer.from(`# coding: latin-1\n${GO}größe = 4\ngo([], größe)`, "latin1"), [], 4],
    ["a closed output", `import sys\n${GO}go([], 4)\nsys.stdout.close()`, [], 4],
    [
      "bytes and descriptors",
      `import os, sys\nsys.stdout.buffer.write(b"[1, 3, 0, 2]\\n")\nos.write(sys.stdout.fileno(), b"[2, 0, 3, 1]")`,
      ["--all"],
      4,
    ],
    ["an exit handler", `import atexit\n${GO}atexit.register(go, [], 4)`, ["--all"], 4],
    [
      "a thread that outlives the main one",
      `import threading\n${GO}threading.Timer(0.05, go, ([], 4)).start()`,
      ["--all"],
      4,
    ],
    [
      "threads side by side",
      `from concurrent.futures import ThreadPoolExecutor\n${GO.replace("print(board)", 'print(f"{board}\\n", end="")')}list(ThreadPoolExecutor(5).map(lambda c: go([c], 5), range(5)))`,
      ["--all"],
      5,
    ],
    [
      "fork",
      `import os\n${GO}go([1], 4) if os.fork() else go([2], 4) or os._exit(0)\nos.wait()`,
      ["--all"],
      4,
    ],
    [
      "processes that are spawned",
      `import multiprocessing as m\n${GO}if __name__ == "__main__":\n    m.get_context("spawn").Pool(1).apply(go, ([], 4))`,
      ["--all"],
      4,
    ],
    [
      "a program that the probe would break",
      `${GO}assert len(go.__code__.co_varnames) < 4\ngo([], 4)`,
      ["--all"],
      4,
    ],
    ["a child process that prints", `import os\nos.system("echo Hello")\n${GO}go([], 4)`, [], 4],
    [
      "a prompt after each solution",
      `${GO.replace("return", 'input("More?")\n        return')}go([], int(input()))`,
      ["--n", "5", "--all"],
      5,
    ],
  ]) {
    test(what, async () => {
      const result = await traced(source, flags);
      assert.deepEqual([result.status, result.n], [0, n], result.verdict ?? result.stderr);
    });
  }

  test("a file that it leaves open is written, by the run at the size that was asked for", async () => {
    const file = join(scratch, "left-open.py");
    writeFileSync(file, `${GO}n = int(input())\nout = open("size.txt", "w")\nout.write(str(n))\ngo([], n)`);
    execFileSync(process.execPath, [CLI, "trace", file, "--n", "5"], { cwd: scratch });
    assert.equal(readFileSync(join(scratch, "size.txt"), "utf8"), "5");
  });

  test("LeetCode's names are supplied only to a class Solution", async () => {
    const { status, fault } = await traced(`${GO}size: List = 4\ngo([], size)`);
    assert.deepEqual([status, fault.id, fault.line], [1, "exception", 8]);
  });

  test("a notebook shows the value of a cell's last expression, and its own commands are left out", async () => {
    const notebook = (language, ...cells) =>
      JSON.stringify({
        cells: cells.map((source) => ({ cell_type: "code", source })),
        metadata: { kernelspec: { language } },
      });
    const run = (text) => traced(text, ["--all"], { ending: "ipynb" });
    const cells = [
      "%matplotlib inline\n!pip install x",
      "%%time\nfound = []",
      GO.replace("print(", "found.append("),
      "%time go([], 4)\nfound",
    ];
    assert.equal((await run(notebook("python", ...cells))).status, 0);
    assert.match((await run(notebook("julia", "1"))).stderr, /This notebook is in julia/);
    assert.match((await run(notebook("python", "1").slice(0, -3))).stderr, /incomplete/);
  });

  test("--board chooses another reading, and names those that there are", async () => {
    assert.deepEqual((await traced(`${GO}go([], 6)`, ["--board", "c"])).board, { name: "c", form: "stack" });
    const { status, stderr } = await traced(`${GO}go([], 6)`, ["--board", "table"]);
    assert.deepEqual(
      [status, stderr],
      [2, "`table` never held a board during the run. Try one of these variables: board, c.\n"],
    );
  });

  test("to stop at the first solution is a fault only with --all", async () => {
    const source = sample("by-column.py");
    assert.equal((await traced(source, ["--n", "6"])).status, 0);
    assert.equal((await traced(source, ["--n", "6", "--all"])).fault.id, "stopped-early");
  });
});

describe("what a right program prints besides is not held against it", () => {
  const SILENT = GO.replace("print(board)", "found.append(board)");
  for (const [what, ending, start = ""] of [
    ["the steps that it took", 'print(found)\nprint("Nodes:", 894)\nprint("Total calls: 153")'],
    ["one solution, and a count in another language", 'print("Số lời giải:", len(found))\nprint(found[0])'],
    [
      "a drawing in two shades",
      'for b in found:\n    print(*[" ".join("■" if c == q else "□" for c in range(6)) for q in b], "", sep="\\n")',
    ],
    ["the board that it began with", "print(found)", "print([0] * 6)\n"],
    ["a heading with N in it", 'print("Solutions for 6:")\nprint(found)'],
  ]) {
    test(what, async () => {
      const result = await traced(`found = []\n${start}${SILENT}go([], 6)\n${ending}`, ["--all"]);
      assert.equal(result.status, 0, result.verdict);
    });
  }

  test("a local search is wrong only if it calls its wrong board a solution", async () => {
    const source = sample("min-conflicts.py").replace("abs(c - col) == abs(r - row)", "c - col == r - row");
    assert.equal((await traced(source, ["--n", "6"])).status, 2);
    const { fault } = await traced(
      `print("Solution found after 9 steps:")\n${source}`.replace(/input\([^)]*\)/, "6"),
    );
    assert.equal(fault.id, "attacked");
  });

  test("a local search that gives up, in any language, is not accused and does not pass", async () => {
    for (const words of ["Stuck at", "Melhor tabuleiro:"]) {
      const source = sample("shuffles.py")
        .replace("while any", "while tries < 3 and any")
        .replace("    print(board)\n", "");
      const { status, fault } = await traced(`${source}print("${words}", board)`, ["--n", "8"]);
      assert.deepEqual([status, fault], [2, null]);
    }
  });
});

describe("a right search with a wrong report does not pass", () => {
  for (const [wrong, status, words] of [
    ["print(board[:-1])", 1, /boards with 5 queens/],
    ["print([1, 3, 5, 0, 2, 4])", 2, /gives 1 of the 4 solutions/],
    ['print(board, end=" "); input("9 solutions. More?")', 1, /counts 9 solutions/],
    ["pass", 2, /gives no result/],
    ["print(board); exit(3)", 2, /exit status 3/],
    ['print(*["<>" * c + "&&" for c in board], sep="\\n")', 2, /lines 1 to 24/],
  ]) {
    test(wrong, async () => {
      const result = await traced(`${GO.replace("print(board)", wrong)}go([], 6)`);
      assert.equal(result.status, status, result.verdict);
      assert.match(result.verdict, words);
    });
  }
});

describe("other sizes", () => {
  const outcomes = ({ sizes }) => sizes.map(({ n, outcome }) => `${n} ${outcome}`).join(", ");

  test("are tried where N comes from outside, and only there", async () => {
    assert.equal(
      outcomes(await traced(`${GO}go([], int(input()))`, ["--n", "6"])),
      "4 right, 5 right, 6 right, 7 right, 8 right",
    );
    assert.equal(outcomes(await traced(`${GO}go([], 6)`)), "6 right");
    assert.equal(
      outcomes(await traced(`input("Press Enter")\n${GO}go([], 6)`, ["--n", "6"])).match(/wrong/),
      null,
    );
  });

  test("show a mirror that counts the middle column twice, and that run is the one played", async () => {
    const source = `found = []\n${GO.replace("print(", "found.append(")}n = int(input())
for c in range((n + 1) // 2):\n    go([c], n)\nprint(2 * len(found))`;
    const result = await traced(source, ["--n", "6"]);
    assert.deepEqual(
      [result.status, result.n, outcomes(result)],
      [1, 5, "4 right, 5 wrong, 6 right, 7 wrong, 8 right"],
    );
  });

  test("must not be dropped after the search, or ignored", async () => {
    for (const source of [
      `n = int(input())\n${GO.replace("print(board)", "n % 2 or print(board)")}go([], n)`,
      `n = int(input())\n${GO}n = 8\ngo([], n)`,
    ])
      assert.equal((await traced(source)).status, 2);
  });

  test("are tried on LeetCode's method though the file calls it itself", async () => {
    const source = `${sample("sets.py")}\nprint(Solution().solveNQueens(4))`;
    assert.equal((await traced(source, ["--n", "6"])).status, 0);
    assert.equal((await traced(source.replace("return found", "return found[:1]"))).status, 1);
  });

  test("may be declined", async () => {
    const source = `${GO}n = int(input())\nif n < 6:\n    raise ValueError("N must be at least 6")\ngo([], n)`;
    assert.equal((await traced(source, ["--n", "6"])).status, 0);
  });

  test("hold LeetCode's methods to their contract, with a new object for each call", async () => {
    const source = sample("sets.py");
    const [right, small, shared] = await Promise.all(
      [
        source,
        source.replace("        return found", "        return found or [[]]"),
        source.replace(
          "        return found",
          "        self.all += found\n        return self.all\n\n    all = []",
        ),
      ].map((text) => traced(text, ["--n", "6"])),
    );
    assert.deepEqual([right.status, right.sizes.map(({ n }) => n)], [0, [1, 2, 3, 4, 5, 6, 7, 8, 9]]);
    assert.deepEqual([small.status, small.n, shared.status], [1, 2, 1]);
  });
});

describe("where there is nothing to judge, the message names the line or the cause", () => {
  for (const [source, words, flags = []] of [
    ["n = 8\ndef f(:\n", /^Line 2 is not valid Python/],
    ['n = 8\nprint "hello"', /^Line 2 looks like Python 2/],
    ["for i in xrange(3): pass", /^Line 1 looks like Python 2.*xrange/],
    ["\nimport no_such_module", /^Line 2 imports `no_such_module`/],
    ["", /^No board and no result were found/],
    [`${GO}go([], 5)`, /you asked for N=7, but your program solves N=5/, ["--n", "7"]],
    ["def f(n):\n    return n if n < 2 else f(n - 1) + f(n - 2)\nprint(f(10))", /^Not sure.*`55`/],
    ['open("no such file")', /^Line 1 needs a file/],
    ['a, b = int(input()), int(input("Row, column? ").split(",")[1])', /^Line 1 could not use the input/],
    [GO, /^The function call that starts the program failed: NameError/, ["--call", "solve(4)"]],
    ["import os\nos.abort()", /^Something outside the program ended it/],
    ["#".repeat(50_001), /too long: the limit is 50,000 characters/],
    [GO, /n must be a whole number from 1 to 64; got 65/, ["--n", "65"]],
    [GO, /max-steps must be a whole number from 1 to 200,000/, ["--max-steps", "0"]],
  ]) {
    test(String(words), async () => {
      const { status, stderr, fault = null } = await traced(source, flags);
      assert.deepEqual([status, fault], [2, null]);
      assert.match(stderr, words);
    });
  }

  test("a missing Python", async () => {
    const { status, stderr } = await traced(GO, [], { env: { NQUEENS_PYTHON: join(scratch, "python") } });
    assert.equal(status, 2);
    assert.match(stderr, /NQUEENS_PYTHON is ".*python", which cannot be started: there is no such file/);
    assert.match(
      (await traced(GO, [], { env: { NQUEENS_PYTHON: "true" } })).stderr,
      /NQUEENS_PYTHON is "true", which is not Python/,
    );
    assert.match(
      (await traced(GO, [], { env: { NQUEENS_PYTHON: "", PATH: scratch } })).stderr,
      /not find python3 on the PATH/,
    );
  });
});

test("an exception names its line, and the steps before it play", async () => {
  const { status, fault, ended, trace } = await traced(`${GO.replace("print(board)", "board[n]")}go([], 4)`);
  assert.deepEqual([status, fault.id, fault.line, ended], [1, "exception", 3, "error"]);
  const search = await createSearch({ trace });
  assert.equal((await search.seek(fault.step)).queens.length, 4);
  search.dispose();
});

describe("a run ends at a stated limit, with what was recorded, and neither passes nor is accused", () => {
  for (const [ending, words, flags = []] of [
    [
      "import select\nwhile True:\n    try:\n        select.select([], [], [], 0.0003)\n    except:\n        pass",
      /limit of 20 seconds\. It was at line \d+/,
    ],
    ['while True: print("x" * 999)', /limit of 1,000,000 printed characters/],
    ["kept = []\nwhile True: kept.append([0] * 10**7)", /limit of 1,024 MB of memory/],
    ["", /limit of 20 steps/, ["--max-steps", "20"]],
  ]) {
    test(String(words), async () => {
      const { status, fault, ended, verdict, steps, solutions } = await traced(
        `${GO}go([], 4)\n${ending}`,
        flags,
      );
      assert.deepEqual(
        [status, fault, ended, steps, solutions],
        [2, null, "limit", ...(ending ? [79, 2] : [20, 0])],
      );
      assert.match(verdict, words);
    });
  }

  test("an endless loop with no board", async () => {
    const { status, ended, verdict } = await traced('while True: print("x" * 999)');
    assert.deepEqual([status, ended], [2, "limit"]);
    assert.match(verdict, /line 1/);
  });
});

test("a search that is too long to record whole still gets its verdict", async () => {
  const { status, ended, verdict } = await traced(`${GO}go([], 4)\nfor i in range(4 * 10**6):\n    pass`, [
    "--all",
  ]);
  assert.deepEqual([status, ended], [0, "finished"], verdict);
});

test("a rejected square shows its attacker, and the line of its test", async () => {
  const { trace } = await traced(sample("by-column.py"), ["--n", "4"]);
  const { lines, source } = JSON.parse(trace);
  const search = await createSearch({ trace });
  const rejections = [];
  for (const step of [2, 3]) {
    const { event } = await search.seek(step);
    rejections.push([event.type, event.along, source.split("\n")[lines[step - 1] - 1].trim().slice(0, 2)]);
  }
  search.dispose();
  assert.deepEqual(rejections, [
    ["reject", "row", "if"],
    ["reject", "diagonal", "if"],
  ]);
  assert.notEqual(lines[1], lines[2]);
});
