// What tightest-line promises beyond the contract: hints on boards up to N=64 depend on it.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { solve } from "../../web/index.js";
import { partialBoard } from "./partial-boards.js";
import { attacks, queensOf, solves, squaresOf } from "./referee.js";
import { framesOf, seeded } from "./runs.js";

const algorithm = "tightest-line";

/** About `percent` in 100 of the squares. The generator is Park and Miller's. */
function someSquares(n, percent, seed) {
  let state = seed;
  return squaresOf(n).filter(() => {
    state = (state * 48_271) % 2_147_483_647;
    return state % 100 < percent;
  });
}

test("an empty board takes at most three tests a queen, at every N up to 64", async () => {
  for (let n = 4; n <= 64; n++)
    assert.ok(solves({ n }, (await solve({ n, algorithm, maxTests: 3 * n })).columns), `N=${n}`);
});

test("a board of scattered queens is settled within 5,000 tests", async () => {
  const property = fc.asyncProperty(partialBoard, async (problem) => {
    const { status, columns } = await solve({ ...problem, algorithm, maxTests: 5000 });
    return status === "unsolvable" || solves(problem, columns);
  });
  await fc.assert(property, seeded(1000));
});

test("a solution hidden among blocked squares is never missed", async () => {
  const cases = [fc.integer({ min: 20, max: 64 }), fc.integer({ min: 1, max: 1e9 })];
  const property = fc.asyncProperty(...cases, async (n, seed) => {
    const hidden = new Set(
      queensOf((await solve({ n, seed, algorithm: "swap-repair" })).columns).map(String),
    );
    const blocked = someSquares(n, 100 - 500 / n, seed).filter((square) => !hidden.has(String(square)));
    return solves({ n, blocked }, (await solve({ n, blocked, algorithm })).columns);
  });
  await fc.assert(property, seeded(40));
});

test("it agrees with dancing links on boards too large for brute force", async () => {
  const outcomes = new Set();
  for (let seed = 1; seed <= 60; seed++) {
    const problem = { n: 24, blocked: someSquares(24, 74, seed) };
    const { status } = await solve({ ...problem, algorithm });
    assert.equal(status, (await solve({ ...problem, algorithm: "dancing-links" })).status, `seed ${seed}`);
    outcomes.add(status);
  }
  assert.equal(outcomes.size, 2, "the cases hold boards that can be completed, and boards that cannot");
});

test("a refused queen would really leave the named row or column bare", () => {
  const refusals = framesOf({ n: 7, algorithm, find: "all" }, Infinity).filter(
    ({ event }) => event.type === "reject",
  );
  for (const { queens, event } of refusals) {
    const axis = ["bare-row", "bare-column"].indexOf(event.reason);
    const isOnLine = (square) => square[axis] === event.other[axis];
    const board = [...queens, event.square];
    assert.ok(!board.some(isOnLine));
    assert.ok(
      squaresOf(7)
        .filter(isOnLine)
        .every((square) => board.some((queen) => attacks(queen, square))),
    );
  }
  assert.deepEqual(new Set(refusals.map(({ event }) => event.reason)), new Set(["bare-row", "bare-column"]));
});
