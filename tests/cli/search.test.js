import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { CLI, nqueens as run } from "../support/command.js";

function nqueens(line) {
  const args = line.split(" ").filter(Boolean);
  const { status, stdout, stderr } = run(args);
  return { status, stdout, stderr };
}

test("solve prints a solution, and nothing else", () => {
  assert.deepEqual(nqueens("solve 8 --algorithm permutations"), {
    status: 0,
    stdout: "[0, 4, 7, 5, 2, 6, 1, 3]\n",
    stderr: "",
  });
  assert.equal(nqueens("solve 4 --format rows").stdout, "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n");
});

test("solve --json prints the library's result", () => {
  const { status, stdout } = nqueens(
    "solve 8 --algorithm hill-climbing --option restarts=0 --option sideways=0 --seed 7 --max-tests 3 --json",
  );
  assert.equal(status, 1);
  assert.deepEqual(JSON.parse(stdout), {
    n: 8,
    status: "gave-up",
    columns: null,
    tests: 3,
    algorithm: "hill-climbing",
    seed: 7,
  });
});

test("a clean no has status 1", () => {
  for (const line of ["solve 2", "solve 3", "list 3"]) {
    const { status, stdout, stderr } = nqueens(line);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, /no solution/);
  }
});

test("list prints each solution once, or one of each class", () => {
  const lines = nqueens("list 8").stdout.trimEnd().split("\n");
  assert.deepEqual([new Set(lines).size, lines.at(-1)], [92, "[7, 3, 0, 2, 5, 1, 6, 4]"]);
  assert.equal(JSON.parse(nqueens("list 8 --fundamental --json").stdout).solutions.length, 12);
  assert.equal(JSON.parse(nqueens("list 11 --json").stdout).solutions.length, 2680);
  assert.deepEqual(JSON.parse(nqueens("list 2 --json").stdout), { n: 2, solutions: [] });
  assert.equal(nqueens("list 6 --format grid").stdout.split("\n\n").length, 4);
});

test("list streams, and ends quietly when its pipe closes", async () => {
  const child = spawn(process.execPath, [CLI, "list", "20"]);
  let complaints = "";
  child.stderr.on("data", (text) => (complaints += text));
  const [first] = await once(child.stdout, "data");
  child.stdout.destroy();
  assert.match(String(first), /^\[0, 2, 4, 1, 3, 12, 14, 11, 17, 19, 16, 8, 15, 18, 7, 9, 6, 13, 5, 10\]/);
  assert.deepEqual([await once(child, "close"), complaints], [[0, null], ""]);
});

test("table has a line for each cell, with the published seconds beside ours", () => {
  const lines = nqueens("table --format csv --budget 0.01").stdout.trimEnd().split("\n");
  assert.equal(lines.length, 1 + 3 * 17);
  assert.match(lines.join("\n"), /^8,enumerate-all,solved,433354409,[\d.]+,2388\.63,/m);
  assert.match(lines.join("\n"), /^4,enumerate-rows,solved,26,\d[\d.e-]+,<0\.01,/m);
});

test("table --find all has the work to find every solution, and no published time", () => {
  const { stdout } = nqueens("table --find all --budget 0.01");
  assert.match(stdout, /^ 4 +1,820 +\S+ .s +2 .* 60 +\S+ .s +2$/m);
  assert.match(stdout, /^ 8 .* 15,720 +\S+ .s +92$/m);
  assert.doesNotMatch(stdout, /Python/);
});

test("bad usage has status 2 and names what is allowed", () => {
  for (const [line, message] of [
    ["", /Usage: nqueens COMMAND/],
    ["dance", /command must be one of solve, list, table/],
    ["solve", /n must be a whole number from 1 to 10,000,000; got nothing/],
    ["solve 0", /from 1 to .*; got 0/],
    ["solve -3", /from 1 to .*; got -3/],
    ["list 2.5", /from 1 to 64; got 2.5/],
    ["solve eight", /got "eight"/],
    ["solve 8 9", /Unexpected argument "9"/],
    ["solve 8 --seed -1", /seed must be a whole number from 0/],
    ["solve 8 --algorithm magic", /one of enumerate-all/],
    ["solve 8 --option restarts", /NAME=VALUE/],
    ["solve 8 --format pdf", /format must be one of list/],
    ["solve 8 --quickly", /Unknown option '--quickly'/],
    ["table --find some", /find must be one of first, all/],
    ["table --budget 0", /budget must be a number of seconds from/],
  ]) {
    const { status, stdout, stderr } = nqueens(line);
    assert.deepEqual([status, stdout], [2, ""], line);
    assert.match(stderr, message);
  }
});

test("every command in the overview has its own help", () => {
  const names = [...nqueens("--help").stdout.matchAll(/^ {2}([a-z]+) /gm)].map(([, name]) => name);
  assert.deepEqual(names.toSorted(), ["check", "count", "draw", "list", "merge", "solve", "table", "trace"]);
  for (const name of names)
    assert.match(nqueens(`${name} --help`).stdout, new RegExp(`^Usage: nqueens ${name} `));
});
