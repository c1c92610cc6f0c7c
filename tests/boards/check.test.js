import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { check, solve } from "../../web/index.js";
import { attackingPairs } from "./support.js";

test("finds the same attacking pairs as comparing every two queens", async () => {
  const board = fc.integer({ min: 1, max: 12 }).chain((n) => {
    const squares = fc.uniqueArray(fc.nat(n * n - 1), { maxLength: 3 * n, size: "max" });
    return squares.map((numbers) => ({ n, queens: numbers.map((at) => [Math.floor(at / n), at % n]) }));
  });
  const agrees = async ({ n, queens }) => {
    const pairs = attackingPairs(queens.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]));
    assert.deepEqual(await check({ n, queens }), {
      n,
      solved: queens.length === n && pairs.length === 0,
      queenCount: queens.length,
      conflictCount: pairs.length,
      conflicts: pairs.slice(0, 100),
    });
  };
  await fc.assert(fc.asyncProperty(board, agrees), { seed: 1850, numRuns: 500 });
});

test("takes the result of solve as it is", async () => {
  assert.equal((await check(await solve({ n: 1000 }))).solved, true);
});

test("counts more pairs than fit in 32 bits, and lists the first", async () => {
  const n = 200_000;
  const { conflictCount, conflicts } = await check({ columns: new Int32Array(n) });
  assert.equal(conflictCount, (n * (n - 1)) / 2);
  assert.equal(conflicts.length, 100);
  assert.deepEqual(conflicts[0], [
    [0, 0],
    [1, 0],
  ]);
});

test("names the square that cannot hold a queen", async () => {
  await assert.rejects(check({ n: 4, queens: [[1, 4]] }), {
    name: "RangeError",
    message: /row 1, column 4 is off/,
  });
  await assert.rejects(
    check({
      n: 4,
      queens: [
        [1, 2],
        [0, 0],
        [1, 2],
      ],
    }),
    /row 1, column 2 is listed twice/,
  );
  await assert.rejects(check({ n: 4, queens: [[1, 2]], blocked: [[1, 2]] }), /row 1, column 2 is blocked/);
  await assert.rejects(check([1, 3, 0, 2]), { name: "TypeError", message: /must be \{ n, queens \}/ });
});

test("stops when its signal is aborted", async () => {
  const controller = new AbortController();
  const verdict = check({ columns: [1, 3, 0, 2], signal: controller.signal });
  controller.abort();
  await assert.rejects(verdict, { name: "AbortError" });
});
