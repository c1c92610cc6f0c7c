import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { Sample } from "../../web/engine/count/sample.js";
import { publishedCount } from "../../web/published.js";
import { CLI, coverage, nqueens, seededRandom, solutionsByJob } from "./support.js";

test("a sample draws every job once, each as early as any other", () => {
  const random = seededRandom(1);
  const timesThird = Array(5).fill(0);
  for (let round = 0; round < 5000; round++) {
    const sample = new Sample(5, random);
    const drawn = Array.from({ length: 6 }, () => sample.draw());
    assert.deepEqual(drawn.toSorted(), [0, 1, 2, 3, 4, undefined]);
    timesThird[drawn[2]]++;
  }
  for (const times of timesThird) assert.ok(Math.abs(times - 1000) < 100, String(timesThird));
});

test("the margin holds 95 times in 100, and is not much wider than that needs", async () => {
  for (const n of [15, 16]) {
    const solutions = await solutionsByJob(n);
    for (const size of [1, 100, 1000]) {
      const held = coverage(solutions, size, 1000);
      assert.ok(held >= 0.94 && held <= 0.99, `N=${n}, ${size} jobs: ${held}`);
    }
  }
});

test("a sample of every job is exact, even where there is no solution", () => {
  for (const n of [1, 3, 10]) {
    const { total, margin } = JSON.parse(nqueens(["count", n, "--estimate", 600, "--json"]).stdout);
    assert.deepEqual([BigInt(total), margin], [publishedCount(n).total, 0]);
  }
});

test("--json gives the total, its margin and the seconds, and calls them an estimate", () => {
  const { status, stdout, stderr } = nqueens(["count", 21, "--estimate", "1,5", "--workers", 2, "--json"]);
  const estimate = JSON.parse(stdout);
  assert.deepEqual([status, Object.keys(estimate)], [0, ["total", "margin", "seconds"]]);
  assert.match(estimate.total, /^\d+$/);
  assert.ok(estimate.margin > 0 && estimate.seconds > 0);
  // The sample is random, so the bound is far wider than the margin.
  const ratio = Number(publishedCount(21).total) / Number(estimate.total);
  assert.ok(Math.abs(Math.log(ratio)) < 4 * Math.log1p(estimate.margin), stdout);
  assert.match(stderr, /This estimate is based on a random sample of [\d,]+ of the count's 92,504 jobs/);
  assert.match(nqueens(["merge"], { input: stdout }).stderr, /is not a checkpoint or a shard's result/);
});

test("every line of the text says estimate, and too short a time is stretched with a word", () => {
  const { stdout, stderr } = nqueens(["count", 23, "--estimate", 0.1, "--workers", 1]);
  const [total, time, basis] = stdout.split("\n");
  assert.match(total, /^estimated total \d{1,4}0+ ± [\d.,]+%$/);
  assert.match(time, /^estimated CPU time \d/);
  assert.ok(Number(basis.match(/^This estimate is based on a random sample of (\d+) of/)[1]) >= 12);
  assert.match(
    stderr,
    /^The time is up, but the sample is still too small for an estimate\. Continuing\.\n$/,
  );
});

test("Ctrl-C ends an estimate in the middle of its jobs", async (t) => {
  const child = spawn(process.execPath, [CLI, "count", "26", "--estimate", "0.1", "--workers", "1"]);
  t.after(() => child.kill("SIGKILL"));
  await once(child.stderr, "data");
  child.kill("SIGINT");
  assert.deepEqual(await once(child, "close"), [130, null]);
});

test("refuses a time that is none, and flags that would save an estimate", () => {
  for (const [args, message] of [
    [["0"], /SECONDS in --estimate SECONDS must be a number from 0\.1 to 86,400; got 0/],
    [["5m"], /got "5m"/],
    [["5", "--shard", "1/2"], /cannot be used with --shard or --checkpoint/],
    [["5", "--checkpoint", "unwritten.json"], /cannot be used with --shard or --checkpoint/],
  ]) {
    const { status, stdout, stderr } = nqueens(["count", 20, "--estimate", ...args]);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, message);
  }
});
