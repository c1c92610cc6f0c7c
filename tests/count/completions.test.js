// Counting from a position.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { count, createSearch } from "../../web/index.js";
import { publishedCount } from "../../web/published.js";
import { madeBoard } from "../engine/made-boards.js";
import { smallProblem } from "../engine/partial-boards.js";
import { attacks, squaresOf } from "../engine/referee.js";
import { seeded } from "../engine/runs.js";
import { nqueens, printed } from "./support.js";

/** Shares nothing with the C. */
function countNaively({ n, queens = [], blocked = [] }, placed = []) {
  const isAmong = (squares, square) => squares.some((other) => String(other) === String(square));
  if (placed.length === n) return BigInt(queens.every((queen) => isAmong(placed, queen)));
  return Array.from({ length: n }, (_, column) => [placed.length, column])
    .filter((square) => !isAmong(blocked, square) && !placed.some((queen) => attacks(queen, square)))
    .reduce((sum, square) => sum + countNaively({ n, queens, blocked }, [...placed, square]), 0n);
}

test("a queen in the corner of the chessboard leaves four solutions, however it is given", async () => {
  for (const board of [{ n: 8, queens: [[0, 0]] }, { columns: [0, -1, -1, -1, -1, -1, -1, -1] }])
    assert.deepEqual(await count(board), { total: 4n, fundamental: null });
});

test("an empty position is the whole board", async () => {
  for (const board of [{ n: 6, queens: [], blocked: [] }, { columns: Array(6).fill(-1) }])
    assert.deepEqual(await count(board), publishedCount(6));
});

test("small positions agree with a naive count", () =>
  fc.assert(
    fc.asyncProperty(smallProblem, async (problem) =>
      assert.equal((await count(problem)).total, countNaively(problem)),
    ),
    seeded(150),
  ));

test("the counts for each square of a row add up to the published total", async () => {
  let sum = 0n;
  for (let column = 0; column < 12; column++) sum += (await count({ n: 12, queens: [[5, column]] })).total;
  assert.equal(sum, publishedCount(12).total);
});

test("a large board with no room has none", async () => {
  const blocked = squaresOf(64).filter(([row, column]) => Math.abs(row - column) >= 32);
  assert.deepEqual(await count({ n: 64, blocked }), { total: 0n, fundamental: null });
});

test("progress never falls, and ends at 1", async () => {
  const reports = [];
  await count({ n: 15, blocked: [[0, 0]], queens: [[7, 1]], onProgress: (report) => reports.push(report) });
  const fractions = reports.map(({ fraction }) => fraction);
  assert.deepEqual(
    fractions,
    fractions.toSorted((a, b) => a - b),
  );
  assert.deepEqual(reports.at(-1), { fraction: 1, secondsLeft: 0 });
});

test("a count that would never end shows progress, and can be stopped", async () => {
  const stop = new AbortController();
  const onProgress = ({ fraction }) => fraction > 0 && stop.abort(new Error("Enough."));
  await assert.rejects(count({ n: 40, queens: [[0, 0]], signal: stop.signal, onProgress }), /Enough/);
});

test("a bad position is refused, and never taken for an empty one", async () => {
  for (const [request, error] of [
    [{ n: 8, queens: [[8, 0]] }, /queens.*row 8, column 0/],
    [{ n: 8, queens: new Set([[0, 0]]) }, /queens must be a list/],
    [{ n: 8, blocked: 5 }, /blocked must be a list/],
    [{ n: 8, columns: [-1, -1] }, /one entry for each of the 8 rows/],
    [{ n: 65, queens: [[0, 0]] }, /n must be a whole number from 1 to 64/],
    [{ n: 8, queens: [[0, 0]], workers: 0 }, /workers must be/],
  ])
    await assert.rejects(count(request), error);
});

test("a recorded run refuses a position, which it could only ignore", () =>
  assert.rejects(createSearch({ trace: "{}", queens: [[0, 0]] }), /trace cannot be used with queens/));

test("the command counts from a file", () => {
  const run = (input, ...flags) => nqueens(["count", "--from", "-", ...flags], { input });
  const corner = "[0, -1, -1, -1, -1, -1, -1, -1]";
  assert.equal(run(corner).stdout, "total 4\n");
  assert.equal(run('{"n": 6, "queens": []}').stdout, printed(6));
  const { stdout, status } = run(JSON.stringify(madeBoard(936, 24, 30).problem), "--json");
  assert.deepEqual([JSON.parse(stdout), status], [{ total: "10", fundamental: null }, 0]);
  const refused = run(corner, "--shard", "1/2");
  assert.deepEqual([refused.status, refused.stdout], [2, ""]);
  assert.match(refused.stderr, /--shard can be used only with an empty board/);
});
