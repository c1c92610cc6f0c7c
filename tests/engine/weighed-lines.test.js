// What weighed-lines promises beyond the contract: above all, that what its weights prove is true.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { solve } from "../../web/index.js";
import { dice, madeBoard, staircase } from "./made-boards.js";
import { attacks, lexicographically, solves, squaresOf } from "./referee.js";
import { framesOf, inDetail, withRun } from "./runs.js";
import { useSanitized } from "./sanitized.js";

const algorithm = "weighed-lines";
const ROOM = 4000;

/** Every solution, unless there are more than there is room for. */
const listingOf = (problem) =>
  withRun(
    { ...problem, find: "all" },
    (run) => {
      const batch = run.collect(2 ** 30, false, ROOM);
      const { n } = problem;
      const found = Array.from({ length: batch.length / n }, (_, i) => [
        ...batch.subarray(i * n, (i + 1) * n),
      ]);
      return run.counters().status === "running" ? undefined : found.sort(lexicographically);
    },
    false,
  );

function speckled(seed) {
  const roll = dice(seed);
  const n = roll(6, 16);
  return { n, blocked: squaresOf(n).filter(() => roll(1, 2 * n) > 9) };
}

/** Whether plain striking out would have refused the queen too. */
function leavesBareLine({ n, blocked = [] }, queens) {
  const open = squaresOf(n).filter(
    (square) =>
      !blocked.some((other) => String(other) === String(square)) &&
      !queens.some((queen) => attacks(queen, square)),
  );
  return [0, 1].some((axis) => new Set(open.map((square) => square[axis])).size < n - queens.length);
}

test("on 4,000 small boards it lists just the solutions that the plain search lists", () => {
  const seen = { solved: 0, unsolvable: 0, provedByWeight: 0 };
  for (let seed = 1; seed <= 4000; seed++) {
    const problem = seed > 3000 ? speckled(seed) : madeBoard(seed, 6, seed % 6 === 4 ? 10 : 15).problem;
    const expected = listingOf({ ...problem, algorithm: "bitmask" });
    if (!expected) continue;
    assert.deepEqual(listingOf({ ...problem, algorithm }), expected, `seed ${seed}`);
    seen[expected.length > 0 ? "solved" : "unsolvable"]++;
    const refusal = framesOf({ ...problem, algorithm, find: "all" }, 20).find(
      ({ event }) => event.type === "reject",
    );
    if (refusal && !leavesBareLine(problem, [...refusal.queens, refusal.event.square])) seen.provedByWeight++;
  }
  assert.ok(
    seen.solved + seen.unsolvable > 3900 && Object.values(seen).every((count) => count > 150),
    JSON.stringify(seen),
  );
});

test("where it finds too little room on a larger board, the long way finds no solution either", async () => {
  let shortCuts = 0;
  for (let seed = 1; seed <= 1500; seed++) {
    const { problem } = madeBoard(seed, 16, 26);
    const [weighed, plain] = [
      await solve({ ...problem, algorithm }),
      await solve({ ...problem, algorithm: "tightest-line", maxTests: 1e6 }),
    ];
    if (weighed.status === "solved") assert.ok(solves(problem, weighed.columns), `seed ${seed}`);
    if (plain.status !== "gave-up") assert.equal(weighed.status, plain.status, `seed ${seed}`);
    if (plain.status === "unsolvable" && plain.tests > 10 * weighed.tests) shortCuts++;
  }
  assert.ok(shortCuts > 30, `${shortCuts}`);
});

const [wildWeights] = useSanitized({ folders: ["c/rules"] }, ["tests/engine/wild-weights.c"], "-O1");

test("no weights, however wrong, strike out a square of a solution", () => {
  const { boards, struck } = JSON.parse(execFileSync(wildWeights, { encoding: "utf8" }));
  assert.ok(struck > boards / 10, `squares were struck out on ${struck} of ${boards} boards`);
});

test("every knight's staircase from the corner is settled within 20,000 tests", async () => {
  for (const n of [24, 41, 57, 60, 64]) {
    for (let length = 1; length <= n / 2; length++) {
      const { status } = await solve({ n, queens: staircase(0, length), algorithm, maxTests: 20_000 });
      assert.notEqual(status, "gave-up", `${length} queens at N=${n}`);
    }
  }
});

test("the shares that it shows add up to 1 in each open row, and the next queen has its row's greatest", () => {
  const problem = { n: 20, queens: staircase(0, 5), algorithm };
  const frames = framesOf(problem, 60, inDetail).filter(({ inside }) => inside?.next);
  assert.ok(frames.length > 15);
  for (const { inside, queens, step } of frames) {
    const { shares, next, isForced } = inside;
    const rowOf = (row) => shares.slice(20 * row, 20 * (row + 1)).filter((share) => share >= 0);
    for (const [row, column] of squaresOf(20)) {
      if (queens.some(([filled]) => filled === row)) continue;
      // A square that is struck out takes its share with it.
      const sum = rowOf(row).reduce((a, b) => a + b);
      assert.ok(sum > 0.8 && sum < 1.002, `${sum}`);
      if (queens.some((queen) => attacks(queen, [row, column]))) assert.equal(shares[20 * row + column], -1);
    }
    if (!isForced) assert.equal(shares[20 * next[0] + next[1]], Math.max(...rowOf(next[0])));
    const { event } = framesOf(problem, step + 1).at(-1);
    assert.deepEqual(event.square, next);
  }
});
