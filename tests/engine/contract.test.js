// What every algorithm promises. A new one is covered as soon as it is in the table.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import fc from "fast-check";
import { algorithms, createSearch, solutions, solve } from "../../web/index.js";
import { publishedCount } from "../../web/published.js";
import { smallProblem } from "./partial-boards.js";
import { attackingPairs, attacks, lexicographically, solutionsOf, solves } from "./referee.js";
import { framesOf, inDetail, seeded, withRun } from "./runs.js";

/** An algorithm is tried at every N up to the first that costs it more than this. */
const AFFORDABLE_TESTS = 100_000;
const STEPS = 700;

/** Searches of a few steps and of very many, with and without solutions. */
const problemsFor = ({ id, exhaustive, maxWatchN }) =>
  fc.record({
    algorithm: fc.constant(id),
    n: fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: maxWatchN })),
    seed: fc.nat(),
    find: exhaustive ? fc.constantFrom("first", "all") : fc.constant("first"),
  });

async function listAll(problem) {
  const found = [];
  let tests = 0;
  const onProgress = (counters) => {
    tests = counters.tests;
  };
  for await (const columns of solutions({ ...problem, onProgress })) found.push([...columns]);
  return { found: found.sort(lexicographically), tests };
}

function anyAlgorithm(algorithm) {
  test("reaches the same state however its budget is sliced", () => {
    const slices = fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 2 });
    const property = fc.property(problemsFor(algorithm), slices, (problem, slices) => {
      const stateAfter = (budgets) =>
        withRun(problem, (run) => {
          for (const steps of budgets) run.step(steps);
          return run.snapshot();
        });
      assert.ok(Buffer.from(stateAfter(slices)).equals(stateAfter([slices.reduce((a, b) => a + b)])));
    });
    fc.assert(property, seeded(30));
  });

  test("takes the same steps at full speed as when watched", () => {
    const property = fc.property(problemsFor(algorithm), (problem) => {
      const solving = (run) => [run.solve(STEPS), run.frame()];
      const watching = (run) => [run.step(STEPS, undefined, ["solution"]), run.frame()];
      assert.deepEqual(withRun(problem, solving, false), withRun(problem, watching));
    });
    fc.assert(property, seeded(20));
  });

  test("shows after a seek, forwards or backwards, what a fresh run shows", async () => {
    const targets = fc.array(fc.nat(STEPS), { minLength: 4 });
    const property = fc.asyncProperty(problemsFor(algorithm), targets, async (problem, targets) => {
      const frames = framesOf(problem, STEPS);
      const search = await createSearch(problem);
      for (const step of [...targets, STEPS, 1, 0])
        assert.deepEqual(await search.seek(step), frames[step] ?? frames.at(-1));
      search.dispose();
    });
    await fc.assert(property, seeded(6));
  });

  test("tells the truth in every frame", () => {
    const property = fc.property(problemsFor(algorithm), (problem) => {
      const frames = framesOf(problem, 120, inDetail);
      assert.deepEqual([frames[0].event, frames[0].queens, frames[0].tests], [{ type: "start" }, [], 0]);
      for (let step = 1; step < frames.length; step++) checkFrame(problem, frames[step], frames[step - 1]);
    });
    fc.assert(property, seeded(12));
  });

  test("points at the line of its C file that took the step", () => {
    const file = new URL(`../../c/algorithms/${algorithm.id.replaceAll("-", "_")}.c`, import.meta.url);
    const lines = readFileSync(file, "utf8").split("\n");
    for (const { line, event } of framesOf({ n: 6, algorithm: algorithm.id }, STEPS, inDetail).slice(1, -1))
      assert.ok(lines[line - 1].includes(`STEP(${event.type.toUpperCase()}`), `line ${line}`);
  });

  test("gives solutions that an independent checker accepts", async () => {
    for (let n = 4, tests = 0; n <= 24 && tests < AFFORDABLE_TESTS; n++) {
      const result = await solve({ n, algorithm: algorithm.id });
      if (result.status === "gave-up" && n > 8) break;
      assert.ok(solves({ n }, result.columns), `N=${n}`);
      tests = result.tests;
    }
  });

  test("solves N=1, and ends without a solution at N=2 and 3", async () => {
    const outcomeAt = async (n) => {
      const { status, columns } = await solve({ n, algorithm: algorithm.id });
      return [status, columns && [...columns]];
    };
    const none = [algorithm.exhaustive ? "unsolvable" : "gave-up", null];
    assert.deepEqual(await Promise.all([1, 2, 3].map(outcomeAt)), [["solved", [0]], none, none]);
  });
}

function checkFrame({ n }, { step, tests, solutions, status, queens, event }, before) {
  const stands = (square) => queens.some((queen) => String(queen) === String(square));
  assert.equal(step, before.step + 1);
  assert.ok(tests >= before.tests);
  assert.equal(solutions, before.solutions + (event.type === "solution"));
  assert.equal(status === "running", event.type !== "end");
  assert.equal(status === "solved", event.type === "end" && solutions > 0);
  assert.ok(
    [queens, event.square ?? [], event.other ?? []].flat(2).every((index) => index >= 0 && index < n),
  );
  if (event.type === "solution") assert.deepEqual([queens.length, attackingPairs(queens)], [n, []]);
  if (event.type === "place") assert.ok(stands(event.square));
  if (event.type === "backtrack") assert.ok(!stands(event.square));
  if (event.type === "reject") assert.ok(event.reason ?? event.conflict);
  if (event.conflict) assert.ok(stands(event.conflict[0]) && attacks(...event.conflict));
}

function exhaustiveAlgorithm({ id }) {
  test("finds every solution once, as many as are published", async () => {
    for (let n = 1, tests = 0; n <= 10 && tests < AFFORDABLE_TESTS; n++) {
      const listing = await listAll({ n, algorithm: id });
      assert.equal(BigInt(listing.found.length), publishedCount(n).total, `N=${n}`);
      assert.deepEqual(listing.found, solutionsOf({ n }));
      tests = listing.tests;
    }
  });
}

function localSearch({ id }) {
  test("solves N=8 for at least 9 seeds in 10", async () => {
    let solved = 0;
    for (let seed = 1; seed <= 200; seed++)
      solved += solves({ n: 8 }, (await solve({ n: 8, algorithm: id, seed })).columns);
    assert.ok(solved >= 180, `${solved} of 200`);
  });

  test("goes another way with another seed", () => {
    assert.notDeepEqual(...[1, 2].map((seed) => framesOf({ n: 12, algorithm: id, seed }, 20)));
  });
}

function completingAlgorithm({ id }) {
  test("finds just the completions that brute force finds", async () => {
    const outcomes = new Set();
    const property = fc.asyncProperty(smallProblem, async (problem) => {
      const expected = solutionsOf(problem);
      assert.deepEqual((await listAll({ ...problem, algorithm: id })).found, expected);
      const { status, columns } = await solve({ ...problem, algorithm: id });
      assert.equal(status, expected.length > 0 ? "solved" : "unsolvable");
      assert.equal(solves(problem, columns), status === "solved");
      outcomes.add(status);
    });
    await fc.assert(property, seeded(200));
    assert.equal(outcomes.size, 2, "the cases hold boards that can be completed, and boards that cannot");
  });

  test("names given queens that attack each other", async () => {
    const queens = [
      [1, 2],
      [4, 5],
    ];
    const { status, conflict } = await solve({ n: 8, algorithm: id, queens });
    assert.deepEqual({ status, conflict }, { status: "unsolvable", conflict: queens });
  });
}

function refusingAlgorithm({ id }) {
  test("refuses given queens and blocked squares", async () => {
    for (const givens of ["queens", "blocked"])
      await assert.rejects(solve({ n: 8, algorithm: id, [givens]: [[0, 0]] }), /does not support/);
  });
}

for (const algorithm of algorithms) {
  describe(algorithm.id, () => {
    anyAlgorithm(algorithm);
    if (algorithm.exhaustive) exhaustiveAlgorithm(algorithm);
    if (algorithm.family === "local") localSearch(algorithm);
    if (algorithm.completes) completingAlgorithm(algorithm);
    else refusingAlgorithm(algorithm);
  });
}
