// The puzzle's reason for why a position cannot be finished.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dice, madeBoard } from "./made-boards.js";
import { attacks, squaresOf } from "./referee.js";
import { withRun } from "./runs.js";

const LINES = [
  ([row]) => row,
  ([, column]) => column,
  ([row, column]) => row + column,
  ([row, column]) => row - column,
];

const shortageOf = (problem) => withRun(problem, (run) => run.detail().shortage);
const linesUnder = (squares, direction) => new Set(squares.map(LINES[direction])).size;

test("there is one just when some rows or columns have their open squares on fewer lines, and it names such", () => {
  const kinds = new Set();
  for (let seed = 1; seed <= 600; seed++) {
    const { n, queens = [] } = madeBoard(seed, 4, 8).problem;
    const roll = dice(seed);
    const free = squaresOf(n).filter((square) => !queens.some((queen) => attacks(queen, square)));
    const blocked = free.filter(() => roll(0, 3) === 0);
    const open = [...queens, ...free.filter((square) => !blocked.includes(square))].sort();
    const squaresOn = (axis, lines) => open.filter((square) => lines.includes(square[axis]));
    const sets = Array.from({ length: 2 ** n }, (_, set) =>
      [...Array(n).keys()].filter((i) => set & (1 << i)),
    );
    const isShort = [0, 1].some((axis) =>
      sets.some((lines) => LINES.some((_, way) => linesUnder(squaresOn(axis, lines), way) < lines.length)),
    );

    const shortage = shortageOf({ n, queens, blocked });
    assert.equal(Boolean(shortage), isShort, `seed ${seed}`);
    if (!shortage) continue;
    const { axis, lines, direction, squares } = shortage;
    assert.deepEqual(squares, squaresOn(axis, lines));
    assert.equal(linesUnder(squares, direction), lines.length - 1);
    if (lines.length > 1) kinds.add(`${axis} on ${direction}`);
  }
  assert.equal(kinds.size, 6, [...kinds].join());
});

test("a blocked rectangle that leaves 9 rows 8 columns is named by its rows", () => {
  const blocked = squaresOf(64).filter(([row, column]) => row < 9 && column < 56);
  const { axis, lines, direction } = shortageOf({ n: 64, blocked });
  assert.deepEqual({ axis, lines, direction }, { axis: 0, lines: [0, 1, 2, 3, 4, 5, 6, 7, 8], direction: 1 });
});
