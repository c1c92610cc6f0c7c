import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { hashOf, modules, root } from "../../scripts/wasm/modules.js";
import { Engine } from "../../web/engine/engine.js";
import { taskOf } from "../../web/engine/task.js";
import { algorithms } from "../../web/index.js";
import { instantiate } from "../../web/workers/instantiate.js";
import { madeBoard } from "./made-boards.js";
import { inDetail, withRun } from "./runs.js";

const committed = (file) => readFileSync(new URL(`wasm/${file}`, root));

for (const [name, module] of Object.entries(modules)) {
  test(`wasm/${name}.wasm was compiled from the sources as they stand`, () => {
    assert.equal(String(committed(`${name}.sha256`)), hashOf(module), "The C has changed: run ./build.sh.");
  });
}

test("the search module exports the functions step and solve", () => {
  const exported = WebAssembly.Module.exports(new WebAssembly.Module(committed("search.wasm")));
  for (const name of ["step", "solve"])
    assert.equal(exported.find((entry) => entry.name === name)?.kind, "function");
});

test("the library's list of algorithms is the C's own", async () => {
  const engine = new Engine(await instantiate(committed("diagnosis.wasm")));
  assert.deepEqual(algorithms, engine.catalogue());
});

test("the article's module takes the same steps, and uses its memory again", async () => {
  const wasm = await instantiate(committed("article.wasm"));
  const walk = (run) => [1, 7, 300].map((steps) => [run.step(steps), inDetail(run)]);
  const problems = algorithms.flatMap(({ id: algorithm, completes }) =>
    [{ n: 6 }, { n: 64 }, ...(completes ? [madeBoard(43).problem] : [])].map((board) => ({
      ...board,
      algorithm,
    })),
  );
  const sizes = [1, 2].map(() => {
    // All at once, so that blocks which overlapped would show.
    const runs = problems.map((problem) => new Engine(wasm).start(taskOf(problem, { watched: true })));
    for (const [i, run] of runs.entries())
      assert.deepEqual(walk(run), withRun(problems[i], walk), problems[i].algorithm);
    for (const run of runs) run.release();
    return wasm.memory.buffer.byteLength;
  });
  assert.equal(sizes[1], sizes[0]);
  assert.equal(wasm.allocate(2 ** 31), 0);
});
