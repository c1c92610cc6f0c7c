// The cost of a right program, and the next improvement to it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { workOfListing } from "../../web/programs/cost/yardstick.js";
import { listingOf } from "../listings/support.js";
import { nqueens } from "../support/command.js";
import { sample, scratch, traced } from "./support.js";

const ENDINGS = { python: "py", c: "c", cpp: "cpp", java: "java" };

/** A program at each stage, its size, what it tries, and the advice for it. */
const STAGES = [
  ["permutations", 6, { count: 720, of: "boards" }, "prune"],
  ["enumerate-some", 4, { count: 296, of: "queens" }, "rows"],
  ["scan", 6, { count: 894, of: "squares" }, "earlier"],
  ["enumerate-rows", 6, { count: 894, of: "squares" }, "sets"],
  ["sets", 6, { count: 894, of: "squares" }, "masks"],
  ["bitmask", 6, { count: 152, of: "queens" }, "mirror"],
  ["mirror", 6, { count: 76, of: "queens" }, undefined],
];

/** It still searches to the end, but shows only its first solution. */
function wasteful(language) {
  const { text, lineOf } = listingOf("sets", language, { n: 6, find: "all" });
  const lines = text.split("\n");
  const at = lineOf({ type: "solution" }) - 1;
  const test = { python: "if columns[0] == 1:", java: "if (columns.get(0) == 1)" }[language];
  lines[at] = lines[at].replace(/\S/, (first) => `${test ?? "if (columns[0] == 1)"} ${first}`);
  return lines.toSpliced(lineOf({ type: "end" }) - 1, 1).join("\n");
}

for (const [language, ending] of Object.entries(ENDINGS)) {
  for (const [name, n, tries, advice] of STAGES) {
    test(`${name} in ${language} does the work that was measured, and is advised ${advice ?? "nothing"}`, async () => {
      const { outcome, cost } = await traced(listingOf(name, language, { n, find: "all" }).text, [], {
        ending,
      });
      assert.equal(outcome, "right");
      assert.equal(
        cost.work,
        workOfListing(language, name.replace("-", "_"), "all", n),
        "Run scripts/measure-listings.js",
      );
      assert.equal(
        cost.lines.reduce((sum, { count }) => sum + count, 0),
        cost.work,
      );
      assert.deepEqual(cost.tries, { ...tries, work: cost.tries.work });
      assert.equal(cost.advice?.id, advice);
    });
  }

  test(`a search in ${language} that shows only one of its solutions is advised to stop`, async () => {
    const { cost } = await traced(wasteful(language), [], { ending });
    const [before, after] = ["all", "first"].map((find) => workOfListing(language, "sets", find, 6));
    assert.deepEqual(cost.advice, { ...cost.advice, id: "first", before, after });
  });
}

test("Python's own tracer counts the same lines", async () => {
  const { text } = listingOf("enumerate-rows", "python", { n: 5, find: "all" });
  // To that tracer, each line of a long statement is an event.
  const source = text.replace(/ or\n +/, " or ");
  const tracer = `import collections, json, sys
counts = collections.Counter()
def note(frame, event, _):
    counts[frame.f_lineno] += event == "line"
    return note
code = compile(sys.stdin.read(), "program", "exec")
sys.settrace(note)
exec(code, {})
sys.settrace(None)
print(json.dumps(counts))`;
  const printed = execFileSync(process.env.NQUEENS_PYTHON ?? "python3", ["-c", tracer], { input: source });
  const wanted = Object.entries(JSON.parse(String(printed).trimEnd().split("\n").at(-1)))
    .map(([line, count]) => ({ line: Number(line), count }))
    .filter(({ line, count }) => count > 0 && !source.split("\n")[line - 1].startsWith("def "));
  assert.deepEqual((await traced(source)).cost.lines, wanted);
});

test("each size that was tried has its queens and its work", async () => {
  const { sizes, cost } = await traced(sample("flags-alone.py"), ["--n", "6"]);
  assert.deepEqual(
    sizes.map(({ n, placed }) => [n, placed]),
    [
      [4, 16],
      [5, 53],
      [6, 152],
      [7, 551],
      [8, 2056],
    ],
  );
  assert.equal(sizes[2].work, cost.work);
  assert.ok(sizes.every(({ work }, i) => work > (sizes[i - 1]?.work ?? 0)));
});

test("a wrong program has no cost, and a local search gets no advice", async () => {
  const wrong = await traced(sample("by-value.cpp"), [], { ending: "cpp" });
  assert.deepEqual([wrong.outcome, wrong.cost, wrong.sizes[0].work], ["wrong", null, null]);
  for (const name of ["min-conflicts.py", "shuffles.py", "first-three.py"])
    assert.equal((await traced(sample(name))).cost.advice, null, name);
});

test("masks that are tested one column at a time are advised to give all the safe squares at once", async () => {
  const source = `def count(row, down, left, right):
    if row == 6:
        return 1
    total = 0
    for column in range(6):
        queen = 1 << column
        if not queen & (down | left | right):
            total += count(row + 1, down | queen, (left | queen) << 1, (right | queen) >> 1)
    return total
print(count(0, 0, 0, 0))`;
  assert.equal((await traced(source)).cost.advice.id, "masks");
});

test("a search of half the board is not compared with ours of the whole", async () => {
  const { advice } = (await traced(sample("half-and-mirror.py"))).cost;
  assert.deepEqual([advice.id, advice.of], ["sets", "listing"]);
});

test("next_permutation is brute force, and not a local search", async () => {
  const source = `#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <vector>
int main() {
  std::vector<int> p(6);
  std::iota(p.begin(), p.end(), 0);
  bool ok;
  do {
    ok = true;
    for (int i = 0; i < 6; i++)
      for (int j = 0; j < i; j++) ok = ok && abs(p[i] - p[j]) != i - j;
  } while (!ok && std::next_permutation(p.begin(), p.end()));
  for (int column : p) printf("%d ", column);
}`;
  const { verdict, cost } = await traced(source, [], { ending: "cpp" });
  assert.match(verdict, /“Brute force \(permutations\)”/);
  assert.equal(cost.advice.id, "prune");
  const filled = source.replace(/std::iota.*/, "for (int i = 0; i < 6; i++) p[i] = i;");
  assert.equal((await traced(filled, [], { ending: "cpp" })).cost.advice.id, "prune");
});

test("a program that solves several sizes has a lower bound for the one that is played", async () => {
  const { text } = listingOf("enumerate-rows", "python", { find: "all" });
  const loop = "for N in range(4, 8):\n    print(N, 'queens:', solve([], 0), 'solutions')\n";
  const { n, cost } = await traced(
    text.replace(/^count = solve.*/ms, loop).replace("print(columns)", "pass"),
  );
  assert.deepEqual([cost.isPartial, cost.tries, cost.advice.id], [true, null, "sets"]);
  const whole = workOfListing("python", "enumerate_rows", "all", n);
  assert.ok(whole / 2 < cost.work && cost.work <= whole);
});

test("the command prints the cost, the advice and what is not counted", () => {
  const file = join(scratch, "scan.py");
  writeFileSync(file, listingOf("scan", "python", { n: 6, find: "all" }).text);
  const { stdout } = nqueens(["trace", file]);
  assert.match(
    stdout,
    /runs 39,103 lines of code in total\. Its search tries 894 squares, and runs about 44 lines for each/,
  );
  assert.match(stdout, /Next improvement: .*earlier queens.* runs 8,675\. That is 4\.5 times less work/);
  assert.match(stdout, /faster\.html#earlier/);
  assert.match(stdout, /built-in functions.* is not counted/);
});
