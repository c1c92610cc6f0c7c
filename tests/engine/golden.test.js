// Links and tutorials point at step numbers, so an algorithm's steps may never change. A faster
// method that would change them is a new algorithm or a new option.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { algorithms, solve } from "../../web/index.js";
import { madeBoard } from "./made-boards.js";
import { framesOf } from "./runs.js";

const STEPS = 2000;
const golden = JSON.parse(readFileSync(new URL("golden.json", import.meta.url), "utf8"));

const digest = (value) => createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);

function pinSteps(problem) {
  const frames = framesOf(problem, STEPS);
  const steps = frames.map(({ tests, queens, event }) => [
    tests,
    queens,
    event.type,
    event.square,
    event.other,
    event.reason,
  ]);
  return `${frames.at(-1).step} steps, ${frames.at(-1).tests} tests, ${digest(steps)}`;
}

async function pinAnswer(problem) {
  const { tests, columns } = await solve(problem);
  return `${tests} tests, ${digest([...columns])}`;
}

async function pinsOf({ id: algorithm, family, exhaustive, completes, maxN, maxWatchN, options }) {
  const pins = {
    "N=4": pinSteps({ algorithm, n: 4, find: exhaustive ? "all" : "first" }),
    "N=8": pinSteps({ algorithm, n: 8 }),
    "N=27, seed 7": pinSteps({ algorithm, n: 27, seed: 7 }),
  };
  if (exhaustive) pins["N=10, all"] = pinSteps({ algorithm, n: 10, find: "all" });
  if (completes)
    pins["N=12, givens"] = pinSteps({
      algorithm,
      n: 12,
      find: "all",
      queens: [[4, 1]],
      blocked: [
        [0, 0],
        [7, 7],
      ],
    });
  // Its weighing takes more rounds on a large board, and proves more on a tight one.
  if (algorithm === "weighed-lines")
    pins["N=43, gathered"] = pinSteps({ algorithm, ...madeBoard(43).problem });
  if (options.sideways) pins["N=27, sideways"] = pinSteps({ algorithm, n: 27, options: { sideways: 100 } });
  if (options.fewest) pins["N=27, from the top"] = pinSteps({ algorithm, n: 27, options: { fewest: 0 } });
  if (family === "local") pins["N=8, start"] = pinSteps({ algorithm, n: 8, start: [7, 6, 5, 4, 3, 2, 1, 0] });
  if (maxN > maxWatchN) pins["N=1000"] = await pinAnswer({ algorithm, n: 1000 });
  return pins;
}

for (const algorithm of algorithms) {
  test(`${algorithm.id} takes the steps that it has always taken`, async () => {
    const pins = await pinsOf(algorithm);
    const entry = `"${algorithm.id}": ${JSON.stringify(pins)}`;
    assert.ok(algorithm.id in golden, `A new algorithm needs its entry in golden.json: ${entry}`);
    assert.deepEqual(pins, golden[algorithm.id]);
  });
}
