// A local search's first board.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import fc from "fast-check";
import { algorithms, createSearch, solve } from "../../web/index.js";
import { pathOf } from "../count/support.js";
import { attackingPairs, queensOf, solves } from "./referee.js";
import { framesOf, inDetail, seeded } from "./runs.js";

/** Figure 4.3 of Russell and Norvig, with rows for its columns. */
const TEXTBOOK = [4, 5, 6, 3, 4, 5, 6, 5];

const ordering = fc
  .integer({ min: 1, max: 12 })
  .chain((n) => fc.shuffledSubarray([...Array(n).keys()], { minLength: n }));

test("the textbook's board has 17 conflicts, and eight best moves that leave 12", () => {
  const [, first, second] = framesOf({ n: 8, algorithm: "hill-climbing", start: TEXTBOOK }, 2, inDetail);
  const costs = first.costs.filter((cost) => cost >= 0);
  assert.deepEqual([first.variables.conflicts, first.conflicts.length, Math.min(...costs)], [17, 17, 12]);
  assert.equal(costs.filter((cost) => cost === 12).length, 8);
  assert.equal(second.variables.conflicts, 12);
});

for (const { id: algorithm, family } of algorithms) {
  if (family !== "local") {
    test(`${algorithm} says that it cannot take a start`, () =>
      assert.rejects(solve({ n: 4, algorithm, start: [0, 1, 2, 3] }), {
        message: new RegExp(
          `^The algorithm ${algorithm} does not accept a start. Use one of hill-climbing, annealing, genetic, min-conflicts, swap-repair`,
        ),
      }));
    continue;
  }

  test(`${algorithm} begins on its start, with that board's conflicts`, () =>
    fc.assert(
      fc.property(ordering, (start) => {
        const [before, first] = framesOf({ n: start.length, algorithm, start }, 1, inDetail);
        assert.deepEqual([before.queens, first.queens], [queensOf(start), queensOf(start)]);
        assert.deepEqual(first.event, { type: "move", reason: "start" });
        assert.equal(first.history.now, attackingPairs(first.queens).length);
      }),
      seeded(30),
    ));

  test(`${algorithm} keeps a start that is a solution, and mends one that is not`, async () => {
    const start = [1, 3, 5, 0, 2, 4];
    assert.deepEqual([...(await solve({ n: 6, algorithm, start })).columns], start);
    const { columns } = await solve({ n: 8, algorithm, start: Int32Array.of(0, 1, 2, 3, 4, 5, 6, 7) });
    assert.ok(solves({ n: 8 }, columns));
  });
}

test("only the first start is the given one", () => {
  const frames = framesOf({ n: 8, algorithm: "hill-climbing", start: TEXTBOOK }, 12);
  const starts = frames.filter(({ event }) => ["start", "scatter"].includes(event.reason));
  assert.deepEqual(
    starts.slice(0, 2).map(({ event }) => event.reason),
    ["start", "scatter"],
  );
  assert.notDeepEqual(starts[1].queens, starts[0].queens);
});

test("a start alone chooses a search that can take it, on a board too large to watch too", async () => {
  const search = await createSearch({ n: 8, start: TEXTBOOK });
  assert.deepEqual(search.frame.queens, queensOf(TEXTBOOK));
  search.dispose();
  const start = Int32Array.from({ length: 5000 }, (_, row) => (row * 2003) % 5000);
  assert.ok(solves({ n: 5000 }, (await solve({ n: 5000, algorithm: "swap-repair", start })).columns));
});

for (const [start, message, algorithm = "annealing"] of [
  [[0, 1, 2], "start must have 4 columns, one for each row, from 0 to 3; got 3."],
  [[1, 2, 3, 4], "start must have whole numbers from 0 to 3; got 4 for row 3."],
  [[0, -1, 2, 3], "start must have whole numbers from 0 to 3; got -1 for row 1."],
  [[0, 1, "2", 3], 'start must have whole numbers from 0 to 3; got "2" for row 2.'],
  [Array(4), "start must have whole numbers from 0 to 3; got nothing for row 0."],
  ["0123", 'start must be a list of 4 columns, one for each row, from 0 to 3; got "0123".'],
  [[0, 1, 1, 3], "For swap-repair, start must have each column once; got 1 twice.", "swap-repair"],
]) {
  test(`a bad start is refused: ${message}`, () =>
    assert.rejects(solve({ n: 4, algorithm, start }), { message }));
}

test("the command takes a start as a book or a program prints it", () => {
  const run = (start) =>
    spawnSync(process.execPath, [pathOf("../../web/cli/main.js"), "solve", "4", "--start", start], {
      encoding: "utf8",
    });
  for (const start of ["2 0 3 1", "2,0,3,1", " [2, 0, 3, 1] ", "(2, 0, 3, 1)"])
    assert.equal(run(start).stdout, "[2, 0, 3, 1]\n");
  assert.match(run("2 0 x 1").stderr, /from 0 to 3; got "x" for row 2/);
  assert.equal(run("").status, 2);
});
