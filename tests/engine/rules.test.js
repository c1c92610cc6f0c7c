import assert from "node:assert/strict";
import { describe, test } from "node:test";
import fc from "fast-check";
import { solutions } from "../../web/index.js";
import { smallProblem } from "./partial-boards.js";
import { attackingPairs, imagesOf, lexicographically, solutionsOf, solves } from "./referee.js";
import { engine, seeded } from "./runs.js";

const isSolution = (columns) => engine.judge(columns.length, [...columns.entries()].flat(), 0).solved;

describe("verifying an answer", () => {
  test("accepts every solution, and nothing that differs from one in a single queen", () => {
    for (const columns of solutionsOf({ n: 7 }))
      for (let row = 0; row < 7; row++)
        for (let column = 0; column < 7; column++)
          assert.equal(isSolution(columns.with(row, column)), column === columns[row]);
  });

  test("takes the queens in any order, and refuses too few, too many, or two in a row", () => {
    const judged = (...squares) => engine.judge(4, [...squares.join("")].map(Number), 0).solved;
    assert.equal(judged("32", "01", "20", "13"), true);
    assert.equal(judged("01", "13", "20"), false);
    assert.equal(judged("01", "13", "20", "32", "33"), false);
    assert.equal(judged("01", "13", "20", "22"), false);
  });

  test("agrees with an independent checker on permutations, where only diagonals can clash", () => {
    const permutation = fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 });
    fc.assert(
      fc.property(permutation, (columns) => isSolution(columns) === solves({ n: 5 }, columns)),
      seeded(500),
    );
  });
});

test("conflicts are counted in full, and listed in order up to the limit", () => {
  const property = fc.property(smallProblem, fc.nat(12), ({ n, queens, blocked }, limit) => {
    const squares = [...queens, ...blocked];
    const pairs = attackingPairs(squares);
    assert.deepEqual(engine.judge(n, squares.flat(), limit), {
      solved: squares.length === n && pairs.length === 0,
      conflictCount: pairs.length,
      conflicts: pairs.slice(0, limit),
    });
  });
  fc.assert(property, seeded(300));
});

describe("symmetries", () => {
  const everySolution = [1, 4, 5, 6, 7, 8].flatMap((n) => solutionsOf({ n }));

  test("a quarter turn is clockwise", () => {
    assert.deepEqual([...engine.images([0, 2, 4, 1, 3])[1]], [4, 1, 3, 0, 2]);
  });

  test("the eight images are the turns and the mirrored turns", () => {
    for (const columns of everySolution)
      assert.deepEqual(
        engine.images(columns).map((image) => [...image]),
        imagesOf(columns),
      );
  });

  test("a class is known by its first member and its size", () => {
    for (const columns of everySolution) {
      const images = imagesOf(columns).sort(lexicographically);
      const { first, size } = engine.classOf(columns);
      assert.deepEqual([[...first], size], [images[0], new Set(images.map(String)).size]);
    }
  });

  test("N=8 has eleven classes of eight solutions and one of four", async () => {
    const sizes = [];
    for await (const columns of solutions({ n: 8, fundamental: true }))
      sizes.push(engine.classOf(columns).size);
    assert.deepEqual(sizes.sort(), [4, ...Array(11).fill(8)]);
  });

  test("with givens, one completion stands for each class that has any", async () => {
    const classOf = (columns) => String(imagesOf([...columns]).sort(lexicographically)[0]);
    const property = fc.asyncProperty(smallProblem, async (problem) => {
      const classes = [];
      for await (const columns of solutions({ ...problem, fundamental: true })) {
        assert.ok(solves(problem, columns));
        classes.push(classOf(columns));
      }
      assert.deepEqual(classes.sort(), [...new Set(solutionsOf(problem).map(classOf))].sort());
    });
    await fc.assert(property, seeded(150));
  });
});
