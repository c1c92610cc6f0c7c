// Boards of the kinds that people make, each from a seed. Many are tight as a whole, though no line is short.

import { attacks, squaresOf } from "./referee.js";

/** Whole numbers from `least` to `most`, by Park and Miller's generator. */
export function dice(seed) {
  let state = seed;
  const roll = (least, most) => {
    state = (state * 48_271) % 2_147_483_647;
    return Math.ceil(least) + (state % (Math.floor(most) - Math.ceil(least) + 1));
  };
  // The first rolls of neighbouring seeds are alike.
  for (let i = 0; i < 3; i++) roll(0, 0);
  return roll;
}

const rectangle = (top, left, height, width) =>
  Array.from({ length: height * width }, (_, i) => [top + Math.floor(i / width), left + (i % width)]);

/** Up to `count` queens at peace, each on the square that `choose` takes from those still free. */
function gather(squares, count, choose) {
  const queens = [];
  for (let free = squares; free.length > 0 && queens.length < count; ) {
    const queen = choose(free);
    queens.push(queen);
    free = free.filter((square) => !attacks(queen, square));
  }
  return { queens };
}

const anyOf = (roll) => (free) => free[roll(0, free.length - 1)];

function inHalfSquare(n, roll, from) {
  const side = Math.floor(n / 2);
  return gather(rectangle(from, from, side, side), roll(n / 5, n / 2), anyOf(roll));
}

/** Knight's moves down from a column of the top row. */
export const staircase = (first, length) => Array.from({ length }, (_, row) => [row, first + 2 * row]);

export const KINDS = {
  centre: (n, roll) => inHalfSquare(n, roll, Math.floor(n / 4)),
  corner: (n, roll) => inHalfSquare(n, roll, 0),
  // Row by row from the top, each queen on one of the first few free squares.
  edge(n, roll) {
    const few = roll(1, 4);
    return gather(squaresOf(n), roll(n / 5, n / 2), (free) => anyOf(roll)(free.slice(0, few)));
  },
  scattered: (n, roll) => gather(squaresOf(n), roll(n / 4, n), anyOf(roll)),
  // In a corner half of the time, and otherwise anywhere.
  rectangle(n, roll) {
    const [height, width] = [roll(n / 5, 0.55 * n), roll(n / 5, 0.55 * n)];
    const [top, left] = roll(0, 1) ? [0, 0] : [roll(0, n - height), roll(0, n - width)];
    return { blocked: rectangle(top, left, height, width) };
  },
  staircase(n, roll) {
    const first = roll(0, 3);
    return { queens: staircase(first, roll(n / 5, (n - first) / 2)) };
  },
};

/** The kinds come by turns, so any six seeds in a row give one of each. Seeds count from 1. */
export function madeBoard(seed, least = 24, most = 64) {
  const kinds = Object.keys(KINDS);
  const kind = kinds[seed % kinds.length];
  const roll = dice(seed);
  const n = roll(least, most);
  return { kind, problem: { n, ...KINDS[kind](n, roll) } };
}
