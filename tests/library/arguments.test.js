import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { algorithms, createSearch, solutions, solve } from "../../web/index.js";

const CALLS = { solve, createSearch, solutions: (problem) => solutions(problem).next() };

for (const [name, call] of Object.entries(CALLS)) {
  describe(`${name} names what is allowed`, () => {
    const refuses = (problem, kind, message) => assert.rejects(call(problem), { name: kind.name, message });

    test("for n", async () => {
      const message = /^n must be a whole number from 1 to [\d,]+/;
      for (const n of [0, -1, 2.5, Number.NaN, Infinity, 10_000_001])
        await refuses({ n }, RangeError, message);
      for (const n of [undefined, null, "", "8", 8n, [8]]) await refuses({ n }, TypeError, message);
      await refuses({ n: 65, algorithm: "permutations" }, RangeError, /from 1 to 64/);
    });

    test("for the problem itself", async () => {
      for (const problem of [undefined, null, 8])
        await refuses(problem, TypeError, /an object such as \{ n: 8 \}/);
    });

    test("for the algorithm, its options and the seed", async () => {
      await refuses(
        { n: 8, algorithm: "magic" },
        RangeError,
        /one of enumerate-all, .*tightest-line, arc-consistency, weighed-lines.*; got "magic"/,
      );
      await refuses({ n: 8, algorithm: "bitmask", options: { toString: 1 } }, RangeError, /has no options/);
      await refuses({ n: 8, options: "restarts:0" }, TypeError, /options must be an object/);
      for (const seed of [-1, 0.5, 2 ** 32])
        await refuses({ n: 8, seed }, RangeError, /seed .* 0 to 4,294,967,295/);
    });

    test("for given queens and blocked squares", async () => {
      const at = (...squares) => squares.map((square) => [...square].map(Number));
      await refuses({ n: 8, queens: at("80") }, RangeError, /row 8, column 0 is off the board/);
      await refuses({ n: 8, queens: at("12", "12") }, RangeError, /row 1, column 2 is listed twice/);
      await refuses({ n: 8, queens: at("12"), blocked: at("12") }, RangeError, /row 1, column 2 is blocked/);
      await refuses({ n: 8, queens: "1,2" }, TypeError, /queens must be a list/);
      await refuses(
        { n: 8, queens: at("12"), algorithm: "permutations" },
        RangeError,
        /does not support given queens/,
      );
      await refuses({ n: 65, queens: at("12") }, RangeError, /from 1 to 64/);
    });

    test("for signal and onProgress", async () => {
      await refuses({ n: 8, signal: {} }, TypeError, /signal must be an AbortSignal/);
      await refuses({ n: 8, onProgress: 1 }, TypeError, /onProgress must be a function/);
    });
  });
}

test("every option is refused just outside its range", async () => {
  for (const { id, options } of algorithms) {
    for (const [name, { min, max }] of Object.entries(options)) {
      for (const value of [min - 1, max + 1, Number.NaN]) {
        const problem = { n: 8, algorithm: id, options: { [name]: value } };
        await assert.rejects(solve(problem), {
          name: "RangeError",
          message: new RegExp(`${name} must be .* from ${min} to`),
        });
      }
    }
  }
});

test("only an exhaustive algorithm is asked for all solutions", async () => {
  const message = /annealing cannot find all solutions. Use one of enumerate-all/;
  await assert.rejects(solutions({ n: 8, algorithm: "annealing" }).next(), message);
  await assert.rejects(createSearch({ n: 8, algorithm: "annealing", find: "all" }), message);
});

test("a bad step leaves the search usable", async () => {
  const search = await createSearch({ n: 8 });
  for (const step of [-1, 1.5, "3"])
    await assert.rejects(search.seek(step), /step must be a whole number from 0/);
  await assert.rejects(search.step(0.5), /k must be a whole number/);
  assert.equal((await search.step()).step, 1);
  search.dispose();
  await assert.rejects(search.step(), /disposed/);
});

test("the list of algorithms cannot be changed", () => {
  assert.throws(() => Object.assign(algorithms[0], { maxN: 1000 }), TypeError);
});
