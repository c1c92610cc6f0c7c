// Every call reads what it is given once, when it is made, wherever the fields come from.

import assert from "node:assert/strict";
import { test } from "node:test";
import { check, count, createSearch, formatBoard, solutions, solve } from "../../web/index.js";

async function listed(problem) {
  const stream = solutions(problem);
  await null;
  const all = [];
  for await (const columns of stream) all.push(columns);
  return all;
}

async function walked(problem) {
  const search = await createSearch(problem);
  const frames = [await search.step(3), await search.seek(200)];
  search.dispose();
  return frames;
}

const control = () => ({ signal: new AbortController().signal, onProgress() {} });
const position = () => ({
  n: 8,
  queens: [[2, 4]],
  blocked: [
    [0, 0],
    [0, 2],
  ],
});
const inColumns = () => ({ columns: [-1, 4, -1, -1, -1, -1], blocked: [[0, 0]] });
const local = () => ({
  n: 6,
  algorithm: "hill-climbing",
  options: { sideways: 0, restarts: 2 },
  seed: 5,
  start: [0, 0, 1, 1, 2, 2],
});

const CASES = {
  "solve from a position": [solve, position],
  "solve from columns": [solve, inColumns],
  "solve by local search": [solve, () => ({ ...local(), maxTests: 40 })],
  solutions: [listed, () => ({ ...position(), fundamental: true })],
  "createSearch from a position": [walked, () => ({ ...position(), find: "all" })],
  "createSearch by local search": [walked, local],
  count: [count, () => ({ n: 7, workers: 1 })],
  check: [
    check,
    () => ({
      n: 4,
      queens: [
        [0, 0],
        [1, 1],
      ],
      blocked: [[3, 3]],
    }),
  ],
  formatBoard: [(board) => formatBoard(board, "json"), position],
};

/** The same fields, as getters of a prototype, which note each read. */
function behindGetters(fields, reads) {
  const prototype = {};
  for (const [name, value] of Object.entries(fields)) {
    const given = name === "options" ? behindGetters(value, reads) : value;
    Object.defineProperty(prototype, name, { get: () => reads.push(name) && given });
  }
  return Object.create(prototype);
}

/** Overwrites all that can be reached from it. */
function spoil(value) {
  for (const [key, inner] of Object.entries(value)) {
    if (Array.isArray(inner) || key === "options") spoil(inner);
    else value[key] = key === "signal" ? AbortSignal.abort() : key === "onProgress" ? assert.fail : 3;
  }
}

for (const [name, [call, fields]] of Object.entries(CASES)) {
  const given = () => (name === "formatBoard" ? fields() : { ...fields(), ...control() });

  test(`${name} reads each inherited getter once, at the call`, async () => {
    const reads = [];
    const result = call(behindGetters(given(), reads));
    const atTheCall = [...reads];
    assert.deepEqual(await result, await call(given()));
    assert.deepEqual(reads, atTheCall);
    assert.deepEqual(reads.sort(), Object.keys({ ...given(), ...given().options }).sort());
  });

  test(`${name} is not touched by what changes after the call`, async () => {
    const argument = given();
    const result = call(argument);
    spoil(argument);
    assert.deepEqual(await result, await call(given()));
  });
}

test("a blocked square from a class's getter gets no queen", async () => {
  class Puzzle {
    n = 1;
    get blocked() {
      return [[0, 0]];
    }
  }
  assert.equal((await solve(new Puzzle())).status, "unsolvable");
});
