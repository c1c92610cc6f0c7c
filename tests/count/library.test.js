import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { count } from "../../web/index.js";
import { publishedCount } from "../../web/published.js";
import { imagesOf, lexicographically, solutionsOf } from "../engine/referee.js";

/** Runs a program that has imported `count`. It must end by itself. */
function runProgram(flags, body) {
  const program = `import { count } from "${new URL("../../web/index.js", import.meta.url)}"; ${body}`;
  const args = [...flags, "--no-warnings", "--input-type=module", "-e", program];
  return execFileSync(process.execPath, args, { encoding: "utf8", stdio: "pipe", timeout: 60_000 }).trim();
}

const living = new Set();
let started = 0;
process.on("worker", (worker) => {
  started++;
  living.add(worker.once("exit", () => living.delete(worker)));
});

function killWorkers() {
  for (const worker of living) worker.terminate();
}

/** For tests that start a count of an hour, which must not outlive a failure. */
const BOUNDED = { timeout: 60_000 };

test("agrees with a plain search, and with its classes", async () => {
  for (let n = 1; n <= 9; n++) {
    const all = solutionsOf({ n });
    const classes = new Set(all.map((columns) => String(imagesOf(columns).sort(lexicographically)[0])));
    assert.deepEqual(await count({ n }), { total: BigInt(all.length), fundamental: BigInt(classes.size) });
  }
});

test("gives the published counts, with any number of workers", async () => {
  for (let n = 17; n >= 1; n--) {
    assert.deepEqual(await count({ n, workers: 1 + (n % 3) }), publishedCount(n), `N=${n}`);
  }
});

test("counts that run at once keep apart", async () => {
  const sizes = [15, 8, 13];
  assert.deepEqual(await Promise.all(sizes.map((n) => count({ n, workers: 2 }))), sizes.map(publishedCount));
});

test("refuses bad arguments, naming the limit", async () => {
  const refusals = [
    [{ n: 28 }, RangeError, /^n must be a whole number from 1 to 27 for a count; got 28/],
    [{ n: 0 }, RangeError, /from 1 to 27/],
    [{ n: 8.5 }, RangeError, /whole number/],
    [{ n: "8" }, TypeError, /^n must/],
    [undefined, TypeError, /^n must .* got nothing/],
    [{ n: 8, workers: 0 }, RangeError, /^workers must be a whole number from 1 to 256/],
    [{ n: 8, workers: 257 }, RangeError, /from 1 to 256/],
    [{ n: 8, signal: {} }, TypeError, /^signal must/],
    [{ n: 8, onProgress: 1 }, TypeError, /^onProgress must/],
  ];
  for (const [request, { name }, message] of refusals)
    await assert.rejects(count(request), { name, message });
});

test("progress only rises, from nothing to all", async () => {
  const reports = [];
  await count({ n: 16, workers: 2, onProgress: (progress) => reports.push(progress) });
  const fractions = reports.map(({ fraction }) => fraction);
  const sorted = fractions.toSorted((a, b) => a - b);
  assert.deepEqual(fractions, sorted);
  assert.ok(new Set(fractions).size > 3);
  assert.deepEqual(reports[0], { fraction: 0, secondsLeft: null });
  assert.deepEqual(reports.at(-1), { fraction: 1, secondsLeft: 0 });
});

test("a signal stops the count and its workers, and the next count is right", BOUNDED, async (t) => {
  await assert.rejects(count({ n: 8, signal: AbortSignal.abort() }), { name: "AbortError" });
  const controller = new AbortController();
  const reason = new Error("enough");
  let lateReports = 0;
  function onProgress({ fraction }) {
    if (controller.signal.aborted) lateReports++;
    if (fraction > 0) controller.abort(reason);
  }
  await assert.rejects(count({ n: 22, workers: 2, signal: controller.signal, onProgress }), reason);
  while (living.size > 0) await sleep(10, null, { signal: t.signal });
  assert.equal(lateReports, 0);
  assert.deepEqual(await count({ n: 12 }), publishedCount(12));
});

test("an error in onProgress ends the count", BOUNDED, async ({ signal }) => {
  const error = new Error("mine");
  function onProgress({ fraction }) {
    if (fraction > 0) throw error;
  }
  await assert.rejects(count({ n: 22, workers: 1, signal, onProgress }), error);
});

test("a worker that dies has its jobs done again", async () => {
  const killAt = [0.001, 0.3];
  const before = started;
  function onProgress({ fraction }) {
    if (killAt.length === 0 || fraction < killAt[0]) return;
    killAt.shift();
    killWorkers();
  }
  assert.deepEqual(await count({ n: 17, workers: 2, onProgress }), publishedCount(17));
  assert.ok(started - before > 2, "a worker was replaced");
});

test("a worker that dies as it starts leaves its share to the others, not to the calling thread", async (t) => {
  while (living.size > 0) await sleep(10);
  const { mock } = t.mock.method(WebAssembly, "instantiate");
  process.once("worker", (worker) => worker.terminate());
  assert.deepEqual(await count({ n: 16, workers: 2 }), publishedCount(16));
  assert.equal(mock.callCount(), 0);
});

test("workers that keep dying give an error, not a hang", BOUNDED, async (t) => {
  t.after(() => process.off("worker", killWorkers));
  function onProgress({ fraction }) {
    if (fraction === 0) process.on("worker", killWorkers);
    killWorkers();
  }
  await assert.rejects(count({ n: 22, workers: 1, signal: t.signal, onProgress }), { name: "WorkerError" });
});

test("counts in slices on the calling thread where workers are forbidden", () => {
  const permission = process.allowedNodeEnvironmentFlags.has("--permission") ? "" : "experimental-";
  const output = runProgram(
    [`--${permission}permission`, "--allow-fs-read=*"],
    `let ticks = 0;
     const timer = setInterval(() => ticks++);
     const { total } = await count({ n: 16 });
     clearInterval(timer);
     console.log(process.permission.has("worker"), total, ticks > 2);`,
  );
  assert.equal(output, "false 14772512n true");
});

test("says so on an engine without SIMD", () => {
  // On x86, V8 has SIMD only with SSE 4.1. Elsewhere it cannot be turned off, so all of WebAssembly is.
  const output = runProgram(
    [process.arch === "x64" ? "--no-enable-sse4-1" : "--jitless"],
    "await count({ n: 14 }).catch((e) => console.log(e.message));",
  );
  assert.match(output, /^Counting needs WebAssembly with SIMD/);
});

test("says so when memory runs out", () => {
  const program = "await count({ n: 22, workers: 1 }).catch((e) => console.log(e.message));";
  assert.match(runProgram(["--wasm-max-mem-pages=1100"], program), /^The counter ran out of memory/);
});

test("refuses at once what the machine has no memory for, and by default takes the workers that fit", () => {
  const within = (megabytes, request) =>
    runProgram(
      [],
      `process.constrainedMemory = () => ${megabytes}e6;
       let started = 0;
       process.on("worker", () => started++);
       const onProgress = () => { throw new Error(\`Started \${started}.\`); };
       await count({ ...${JSON.stringify(request)}, onProgress }).catch((e) => console.log(e.message));`,
    );
  assert.equal(within(512, { n: 27 }), "N=27 needs 1,000 MB of memory, but this computer has only 512 MB.");
  assert.match(
    within(2500, { n: 27, workers: 3 }),
    /3,000 MB for 3\. This computer has 2,500 MB, which is enough for 2\.$/,
  );
  assert.equal(within(300, { n: 23 }), "Started 1.");
  assert.equal(within(256, { n: 22, workers: 2 }), "Started 2.");
});

test("says so where there is no WebAssembly", () => {
  const output = runProgram(["--jitless"], "await count({ n: 8 }).catch((e) => console.log(e.message));");
  assert.match(output, /^Counting needs WebAssembly/);
});
