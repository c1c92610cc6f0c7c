import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { createSearch, solutions, solve } from "../../web/index.js";

const HOPELESS = { n: 32, algorithm: "enumerate-all" };

/** Aborts at the second report of progress. */
function abortedUnderWay() {
  const controller = new AbortController();
  const reports = [];
  const onProgress = ({ tests }) => reports.push(tests) === 2 && controller.abort();
  return { reports, control: { signal: controller.signal, onProgress } };
}

test("solve gives the documented result", async () => {
  assert.deepEqual(await solve({ n: 8, algorithm: "enumerate-rows" }), {
    n: 8,
    status: "solved",
    columns: Int32Array.of(0, 4, 7, 5, 2, 6, 1, 3),
    tests: 876,
    algorithm: "enumerate-rows",
    seed: 1,
  });
});

test("without an algorithm, solve is right about every small board", async () => {
  for (let n = 1; n <= 40; n++) {
    assert.equal((await solve({ n })).status, n === 2 || n === 3 ? "unsolvable" : "solved", `N=${n}`);
  }
});

test("maxTests allows exactly so many tests", async () => {
  const outcome = async (problem) => {
    const { status, tests, columns } = await solve({ algorithm: "enumerate-rows", ...problem });
    return [status, tests, columns !== null];
  };
  assert.deepEqual(await outcome({ n: 8, maxTests: 876 }), ["solved", 876, true]);
  assert.deepEqual(await outcome({ n: 8, maxTests: 875 }), ["gave-up", 875, false]);
  assert.deepEqual(await outcome({ n: 8, maxTests: 0 }), ["gave-up", 0, false]);
  assert.deepEqual(await outcome({ n: 2, maxTests: 6 }), ["unsolvable", 6, false]);
  await assert.rejects(solve({ n: 8, maxTests: -1 }), /maxTests must be a whole number from 0/);
});

test("given queens that attack each other are unsolvable, with the pair named", async () => {
  const { status, conflict } = await solve({ n: 8, columns: [0, -1, 2, -1, -1, -1, -1, -1] });
  assert.equal(status, "unsolvable");
  assert.equal(conflict.join(" "), "0,0 2,2");
});

test("solutions come in lexicographic order, each in an array of its own", async () => {
  const all = [];
  for await (const columns of solutions({ n: 11 })) all.push(columns);
  const keys = all.map((columns) => String.fromCharCode(...columns));
  assert.deepEqual(keys, [...new Set(keys)].sort());
  assert.equal(new Set(all.map(({ buffer }) => buffer)).size, 2680);
});

test("a long call reports growing progress, and stops at its signal", async () => {
  const search = await createSearch(HOPELESS);
  await search.seek(5);
  for (const call of [
    (control) => solve({ ...HOPELESS, ...control }),
    (control) => solutions({ ...HOPELESS, ...control }).next(),
    (control) => search.seek(1e15, control),
  ]) {
    const { reports, control } = abortedUnderWay();
    await assert.rejects(call(control), { name: "AbortError" });
    assert.ok(reports.length === 2 && reports[1] > reports[0]);
    await assert.rejects(call(control), { name: "AbortError" });
  }
  assert.equal((await search.step()).step, 6);
  search.dispose();
});

test("a hopeless search does not hold up another", async () => {
  const controller = new AbortController();
  const hopeless = solve({ ...HOPELESS, signal: controller.signal });
  assert.equal((await solve({ n: 8 })).status, "solved");
  controller.abort();
  await assert.rejects(hopeless, { name: "AbortError" });
});

test("steps take effect in the order they were asked for, and stop at either end", async () => {
  const search = await createSearch({ n: 4 });
  const frames = await Promise.all([
    search.step(),
    search.step(3),
    search.step(-9),
    search.seek(1e9),
    search.step(-1),
  ]);
  assert.deepEqual(
    frames.map(({ step, event }) => `${step} ${event.type}`),
    ["1 place", "4 place", "0 start", "32 end", "31 solution"],
  );
  search.dispose();
});

test("an aborted step does not wait behind a long seek, nor let another overtake it", async (t) => {
  const warned = t.mock.method(process, "emitWarning");
  const search = await createSearch(HOPELESS);
  const [long, short] = [new AbortController(), new AbortController()];
  let onProgress;
  const nextReport = () => new Promise((resolve) => (onProgress = resolve));
  const seek = search.seek(1e15, { signal: long.signal, onProgress: () => onProgress?.() });
  const steps = Array.from({ length: 20 }, () => search.step(1, { signal: short.signal }));
  const last = search.step(2);
  await assert.rejects(search.step(1, { signal: AbortSignal.abort() }), { name: "AbortError" });
  short.abort("enough");
  for (const { reason } of await Promise.allSettled(steps)) assert.equal(reason, "enough");
  for (let slices = 0; slices < 5; slices++) await nextReport();
  assert.equal(search.frame.step, 0);
  long.abort();
  await assert.rejects(seek, { name: "AbortError" });
  assert.deepEqual([(await last).step, warned.mock.callCount()], [2, 0]);
  search.dispose();
});

test("a seek gives the same frame after the snapshots have been thinned", async () => {
  const problem = { n: 12, algorithm: "enumerate-rows", find: "all" };
  const [far, fresh] = await Promise.all([createSearch(problem), createSearch(problem)]);
  await far.seek(3e6);
  for (const step of [1, 255, 256, 257, 262_144, 1_234_567])
    assert.deepEqual(await far.seek(step), await fresh.seek(step));
  far.dispose();
  fresh.dispose();
});

test("a worker that dies gives an error, and the next call a fresh worker", async () => {
  // With nothing to do the worker ends, so that the next one is seen to start.
  await new Promise((resolve) => setTimeout(resolve, 500));
  const started = new Promise((resolve) => process.once("worker", resolve));
  const search = await createSearch({ n: 8 });
  const before = await search.seek(100);
  const worker = await started;
  await assert.rejects(solve({ ...HOPELESS, onProgress: () => worker.terminate() }), /The worker stopped/);
  assert.equal((await solve({ n: 8 })).status, "solved");
  assert.deepEqual(await search.step(0), before);
  search.dispose();
});

test("an idle library does not keep Node alive", () => {
  const library = new URL("../../web/index.js", import.meta.url);
  const program = `import { createSearch, solutions } from "${library}";
    await solutions({ n: 20 }).next();
    console.log((await (await createSearch({ n: 8 })).step()).step);`;
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", program], { timeout: 60_000 });
  assert.equal(String(output).trim(), "1");
});
