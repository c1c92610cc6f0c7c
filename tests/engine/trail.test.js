// The search tree and the history of conflicts are kept in a fixed space. Each is compared here with
// one that forgets nothing, built from the frames.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { algorithms } from "../../web/index.js";
import { attackingPairs, attacks } from "./referee.js";
import { framesOf, inDetail, withRun } from "./runs.js";

const ofFamily = (family) => algorithms.filter((algorithm) => algorithm.family === family);

class FullTree {
  path = [{ size: 0, solutions: 0, children: [] }];
  nodeAtStep = new Map();

  grow({ step, event }) {
    const latest = this.path.at(-1);
    if (event.type === "solution") latest.solutions++;
    if (event.type === "place") {
      const node = { square: event.square, depth: this.path.length - 1, size: 1, solutions: 0 };
      Object.assign(node, { children: [], siblings: latest.children });
      latest.children.push(node);
      this.path.push(node);
      this.nodeAtStep.set(step, node);
    }
    if (event.type === "backtrack") {
      assert.deepEqual(event.square, this.path.pop().square, "a backtrack lifts the latest queen");
      this.path.at(-1).size += latest.size;
      this.path.at(-1).solutions += latest.solutions;
    }
  }

  /** What a shown node must say, given the step that it names and the neighbours that it stands for. */
  expected({ step, branches }) {
    const node = this.nodeAtStep.get(step);
    const { depth, square, siblings } = node;
    const joined = siblings.slice(siblings.indexOf(node)).slice(0, branches);
    const [size, solutions] = ["size", "solutions"].map((key) =>
      joined.reduce((sum, one) => sum + one[key], 0),
    );
    return {
      depth,
      square,
      step,
      size,
      solutions,
      branches: joined.length,
      onPath: this.path.includes(node),
    };
  }
}

/** Finished nodes with no finished parent, and the path: between them, every queen ever placed. */
function placementsIn(tree) {
  let placements = 0;
  let foldedBelow = Infinity;
  for (const { depth, size, onPath } of tree) {
    if (depth > foldedBelow) continue;
    foldedBelow = onPath ? Infinity : depth;
    placements += onPath ? 1 : size;
  }
  return placements;
}

for (const { id: algorithm } of ofFamily("backtracking")) {
  describe(algorithm, () => {
    for (const n of [4, 9, 64]) {
      test(`keeps a true tree of bounded size at N=${n}`, () => {
        const full = new FullTree();
        withRun({ n, algorithm, find: "all" }, (run) => {
          for (let i = 0; i < 3000 && run.counters().status === "running"; i++) {
            run.step(2 ** 30, undefined, ["place", "backtrack", "solution"]);
            full.grow(run.frame());
            if (i % 23 > 0) continue;
            const { tree } = run.detail();
            assert.deepEqual(
              tree,
              tree.map((node) => full.expected(node)),
            );
            assert.ok(tree.length <= 160 && tree.every((node, k) => k === 0 || node.step > tree[k - 1].step));
            assert.equal(tree.filter(({ onPath }) => onPath).length, full.path.length - 1);
            assert.equal(placementsIn(tree), full.nodeAtStep.size);
          }
        });
      });
    }

    test("shades the attacked squares, and knows its last solution and backtrack", () => {
      const previous = { solution: 0, backtrack: 0 };
      for (const frame of framesOf({ n: 5, algorithm, find: "all" }, 400, inDetail)) {
        const isAttacked = (square) => frame.queens.some((queen) => attacks(queen, square));
        const indices = [0, 1, 2, 3, 4];
        const shading = indices.map((row) => indices.map((column) => +isAttacked([row, column])).join(""));
        assert.deepEqual([frame.ruledOut, frame.previous], [shading, previous]);
        if (frame.event.type in previous) previous[frame.event.type] = frame.step;
      }
    });
  });
}

test("a tree too wide to fold any further joins neighbouring branches, and loses no count", () => {
  const blocked = Array.from({ length: 64 }, (_, column) => [3, column]);
  const joined = withRun({ n: 64, algorithm: "bitmask", blocked }, (run) => {
    while (run.step(5000) !== "end") assert.equal(placementsIn(run.detail().tree), run.counters().tests);
    return run.detail().tree.filter(({ depth }) => depth === 0);
  });
  assert.ok(joined.length < 64);
  assert.equal(
    joined.reduce((total, { branches }) => total + branches, 0),
    64,
  );
});

for (const { id: algorithm } of ofFamily("local")) {
  test(`${algorithm} keeps the least and the most conflicts of each span of steps`, () => {
    // With no solution to end it, the run at N=3 is long enough for the spans to widen.
    for (const n of [3, 12]) {
      const [, ...frames] = framesOf({ n, algorithm }, 700, inDetail);
      const conflicts = frames.map(({ queens }) => attackingPairs(queens).length);
      assert.deepEqual(
        frames.map(({ history }) => history.now),
        conflicts,
      );

      const { span, least, most } = frames.at(-1).history;
      const spans = Array.from({ length: Math.ceil(frames.length / span) }, (_, i) =>
        conflicts.slice(i * span, (i + 1) * span),
      );
      assert.deepEqual(
        [least, most],
        [Math.min, Math.max].map((extreme) => spans.map((values) => extreme(...values))),
      );
      assert.ok(spans.length <= 128 && (n > 3 || span > 1));
    }
  });
}

test("hill climbing shows the conflicts that each move would leave", () => {
  const n = 8;
  for (const { queens, costs } of framesOf({ n, algorithm: "hill-climbing" }, 4, inDetail).slice(1)) {
    const expected = queens.flatMap(([row, from]) =>
      queens.map((_, column) =>
        column === from ? -1 : attackingPairs(queens.with(row, [row, column])).length,
      ),
    );
    assert.deepEqual(costs, expected);
  }
});
