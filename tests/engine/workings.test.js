// What the C tells the pictures, judged by the referee and by what the search then does.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { algorithms } from "../../web/index.js";
import { smallProblem } from "./partial-boards.js";
import { attackingPairs, attacks, queensOf } from "./referee.js";
import { framesOf, inDetail, seeded } from "./runs.js";

const upTo = (n) => [...Array(n).keys()];
const squaresOf = (masks) =>
  masks.flatMap((mask, row) =>
    upTo(mask.length)
      .filter((column) => mask[column] === "1")
      .map((column) => [row, column]),
  );
const boardOf = (n) => upTo(n * n).map((i) => [Math.floor(i / n), i % n]);
const has = (squares, square) => squares.some((other) => String(other) === String(square));
const stepsOf = (problem, steps = 300) =>
  framesOf(problem, steps, inDetail).filter(({ event }) => event.square);
const aboveIn = (frame) => frame.calls.slice(0, -1).map(({ square }) => square);

/** The squares that are open under some queens. */
const openUnder = ({ n, queens = [], blocked = [] }, placed) =>
  boardOf(n).filter(
    (square) =>
      !has(blocked, square) &&
      !placed.some((queen) => attacks(queen, square)) &&
      !queens.some((queen) => attacks(queen, square) && !has([queen], square)),
  );

/** Arc consistency by its definition: strike out until nothing changes. */
function consistent(n, squares) {
  const isSupported = (square) =>
    upTo(n).every(
      (row) => row === square[0] || squares.some((other) => other[0] === row && !attacks(square, other)),
    );
  const kept = squares.filter(isSupported);
  return kept.length === squares.length ? kept : consistent(n, kept);
}

const forSmallProblems = (algorithm, check) =>
  fc.assert(
    fc.property(smallProblem, (problem) => {
      for (const frame of stepsOf({ ...problem, algorithm, find: "all" }, 60)) check(frame, problem);
    }),
    seeded(60),
  );

for (const { id: algorithm, family } of algorithms) {
  if (family === "local") {
    test(`${algorithm} gives the conflicts that are on its board`, () => {
      for (const { queens, conflicts } of framesOf({ n: 9, algorithm }, 60, inDetail))
        assert.deepEqual(conflicts.map(String).sort(), attackingPairs(queens).map(String).sort());
    });
  }
  if (family !== "backtracking" || algorithm === "enumerate-some") continue;

  test(`the calls of ${algorithm} are its path, and each goes on to try just what it had still to try`, () => {
    const frames = stepsOf({ n: 6, algorithm, find: "all" }, 2000);
    for (const [i, { calls, event, tree }] of frames.entries()) {
      const { square, axis, untried } = calls.at(-1);
      const path = tree.filter(({ onPath }) => onPath).map((node) => node.square);
      assert.deepEqual(
        calls.map((call) => call.square),
        event.type === "place" ? path : [...path, event.square],
      );
      // It weighs again after each queen that fails, and may then turn to another row.
      if (algorithm === "weighed-lines") continue;
      const later = frames.slice(i + 1);
      const end = later.findIndex((frame) => frame.calls.length < calls.length);
      const tried = (end < 0 ? later : later.slice(0, end))
        .filter((frame) => frame.calls.length === calls.length && frame.event.type !== "backtrack")
        .map((frame) => frame.event.square);
      const promised = upTo(6)
        .filter((place) => untried[place] === "1")
        .map((place) => (axis ? [place, square[1]] : [square[0], place]));
      assert.deepEqual(tried.sort(), promised);
    }
  });
}

for (const algorithm of ["forward-checking", "tightest-line"]) {
  test(`${algorithm} shows the squares that remain before and after its queen`, () =>
    forSmallProblems(algorithm, (frame, problem) => {
      assert.deepEqual(squaresOf(frame.inside.before), openUnder(problem, aboveIn(frame)));
      assert.deepEqual(
        squaresOf(frame.inside.unattacked),
        openUnder(problem, [...aboveIn(frame), frame.event.square]),
      );
    }));
}

test("arc-consistency keeps just the consistent squares, and refuses a queen only when none is left", () =>
  forSmallProblems("arc-consistency", (frame, problem) => {
    const placed = [...aboveIn(frame), frame.event.square];
    const expected = consistent(problem.n, [...placed, ...openUnder(problem, placed)]).sort();
    assert.deepEqual(frame.event.type === "reject" ? [] : squaresOf(frame.inside.consistent), expected);
  }));

test("forward checking with fewest:0 fills the rows from the top, and finds what one queen a row finds", () => {
  const solutionsBy = (problem) =>
    framesOf({ n: 7, find: "all", ...problem }, 1e4).flatMap(({ event, queens }) =>
      event.type === "solution" ? [queens] : [],
    );
  const plain = { algorithm: "forward-checking", options: { fewest: 0 } };
  assert.deepEqual(solutionsBy(plain), solutionsBy({ algorithm: "enumerate-rows" }));
  for (const { calls } of stepsOf({ n: 8, ...plain }))
    assert.deepEqual(
      calls.map(({ square }) => square[0]),
      upTo(calls.length),
    );
});

test("dancing links shows the squares that a queen unlinks, and that come back with it", () =>
  forSmallProblems("dancing-links", (frame, problem) => {
    const { inside, event } = frame;
    const before = openUnder(problem, aboveIn(frame));
    const moved = before.filter((square) => attacks(square, event.square));
    assert.deepEqual(squaresOf(inside.moved), moved);
    assert.deepEqual(
      squaresOf(inside.linked),
      event.type === "place" ? before.filter((square) => !has(moved, square)) : before,
    );
    assert.equal(inside.covered.filter(Boolean).length, 4 * (frame.calls.length - (event.type !== "place")));
  }));

test("sets takes the steps of enumerate-rows, whatever is given or blocked", () =>
  fc.assert(
    fc.property(smallProblem, (problem) => {
      const framesBy = (algorithm) => framesOf({ ...problem, algorithm, find: "all" }, 200);
      assert.deepEqual(framesBy("sets"), framesBy("enumerate-rows"));
    }),
    seeded(60),
  ));

test("the three sets hold just the lines of the queens that are placed", () =>
  forSmallProblems("sets", (frame) => {
    const placed = [...aboveIn(frame), ...(frame.event.type === "place" ? [frame.event.square] : [])];
    const linesBy = (lineOf) => placed.map(lineOf).sort((a, b) => a - b);
    assert.deepEqual(frame.inside, {
      taken: linesBy(([, column]) => column),
      rising: linesBy(([row, column]) => row + column),
      falling: linesBy(([row, column]) => row - column),
    });
  }));

test("the three masks together are the attacked squares of the next row", () => {
  for (const { inside, queens, event } of stepsOf({ n: 8, algorithm: "bitmask" }).filter(
    (frame) => frame.inside.below,
  )) {
    const row = event.square[0] + 1;
    const attacked = upTo(8).map((column) => Number(queens.some((queen) => attacks(queen, [row, column]))));
    assert.equal(inside.below.attacked, attacked.join(""));
  }
});

for (const algorithm of ["enumerate-all", "permutations"]) {
  test(`the next board that ${algorithm} shows is the one that it takes`, () => {
    const frames = framesOf({ n: 4, algorithm, find: "all" }, 2000, inDetail).slice(1, -1);
    assert.deepEqual(
      frames.map(({ inside }) => inside.then),
      [...frames.slice(1).map(({ inside }) => inside.now), undefined],
    );
  });
}

test("annealing takes a harmful move just when its draw is within its chance", () => {
  const frames = stepsOf({ n: 8, algorithm: "annealing", options: { temperature: 2 } }).filter(
    ({ inside }) => inside.harm > 0,
  );
  assert.equal(new Set(frames.map(({ event }) => event.type)).size, 2);
  for (const { event, inside } of frames) {
    assert.ok(Math.abs(inside.chance - Math.exp(-inside.harm / inside.temperature)) < 0.002);
    assert.equal(event.type === "move", inside.draw < inside.chance);
  }
});

test("the child that the genetic algorithm shows is its parents' up to the cut and from it, but for the mutation", () => {
  for (const { inside } of framesOf({ n: 12, algorithm: "genetic" }, 60, inDetail).slice(2)) {
    const { mother, father, child, cut, mutated } = inside;
    const bred = [...mother.columns.slice(0, cut), ...father.columns.slice(cut)];
    assert.deepEqual(child.columns, mutated < 0 ? bred : bred.with(mutated, child.columns[mutated]));
    assert.equal(child.fitness, 66 - attackingPairs(queensOf(child.columns)).length);
  }
});
