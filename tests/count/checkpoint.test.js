import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { formatSubtotal, parseSubtotals } from "../../web/engine/count/saved.js";
import { CLI, nqueens, openCounter, printed, sample, scratchFolder } from "./support.js";

const SAMPLE = sample("checkpoint-v1.json");

const read = (file) => parseSubtotals(readFileSync(file, "utf8"), file)[0];

function startCount(t, args) {
  const child = spawn(process.execPath, [CLI, "count", ...args.map(String)]);
  t.after(() => child.kill("SIGKILL"));
  const run = { child, closed: once(child, "close"), errors: "" };
  child.stderr.on("data", (text) => {
    run.errors += text;
  });
  return run;
}

async function until({ child }, condition) {
  while (!condition()) {
    assert.equal(child.exitCode, null, "the count ended too soon");
    await sleep(5);
  }
}

test("resumes from a checkpoint of version 1, with any number of workers", (t) => {
  const folder = scratchFolder(t);
  const file = join(folder, "count.json");
  for (const workers of [1, 3]) {
    writeFileSync(file, SAMPLE);
    assert.equal(nqueens(["count", 15, "--checkpoint", file, "--workers", workers]).stdout, printed(15));
    assert.equal(read(file).done, read(file).jobs);
  }
  assert.equal(nqueens(["count", 15, "--checkpoint", file]).stdout, printed(15), "once it is finished");
  assert.deepEqual(readdirSync(folder), ["count.json"]);
});

test("goes on from the saved sums, and does not start again", (t) => {
  const file = join(scratchFolder(t), "count.json");
  const [subtotal] = parseSubtotals(SAMPLE, "sample");
  writeFileSync(file, formatSubtotal({ ...subtotal, solutions: subtotal.solutions + 8n }));
  assert.match(nqueens(["count", 15, "--checkpoint", file]).stdout, /^total 2279192\n/);
});

test("after kill -9 and after Ctrl-C the file holds exactly the work that it claims", async (t) => {
  const file = join(scratchFolder(t), "count.json");
  const { sums } = await openCounter(22);
  let before = { done: 0, solutions: 0n, symmetries: 0n };
  for (const [signal, workers] of [
    ["SIGKILL", 2],
    ["SIGINT", 1],
  ]) {
    const run = startCount(t, [22, "--checkpoint", file, "--workers", workers]);
    await until(run, () => existsSync(file) && read(file).done > before.done);
    run.child.kill(signal);
    const [status] = await run.closed;
    const after = read(file);
    const added = sums(before.done, after.done);
    assert.equal(after.solutions, before.solutions + added.solutions);
    assert.equal(after.symmetries, before.symmetries + added.symmetries);
    assert.match(run.errors, /^This count will take about \d.* on a slow one/);
    if (signal === "SIGINT") {
      assert.equal(status, 130);
      assert.match(run.errors, /Stopped\. Run the same command again to resume from .*count\.json/);
    }
    before = after;
  }
});

test("a file that cannot be used is named, and never overwritten", (t) => {
  const file = join(scratchFolder(t), "precious.json");
  const [subtotal] = parseSubtotals(SAMPLE, "sample");
  const refusals = [
    [SAMPLE.slice(0, 90), [15], "is incomplete or damaged"],
    ["", [15], "is empty"],
    ["Dear diary", [15], "is not a checkpoint"],
    ["x".repeat(20_000), [15], "is not a checkpoint"],
    [SAMPLE.replace('"done":700', '"done":701'), [15], "has been altered"],
    [SAMPLE.replace('"version":1', '"version":2'), [15], "uses format version 2"],
    [SAMPLE + SAMPLE, [15], "contains several results"],
    [formatSubtotal({ ...subtotal, division: "other" }), [15], 'divides the work by the method "other"'],
    [SAMPLE, [14], "belongs to N=15, not to N=14"],
    [SAMPLE, [15, "--shard", "1/2"], "belongs to N=15, not to shard 1/2 of N=15"],
  ];
  for (const [text, args, message] of refusals) {
    writeFileSync(file, text);
    const { status, stdout, stderr } = nqueens(["count", ...args, "--checkpoint", file]);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.ok(stderr.includes(`${file} ${message}`), stderr);
    assert.equal(readFileSync(file, "utf8"), text);
  }
});

test("a place that cannot be written is refused before the work", (t) => {
  const file = join(scratchFolder(t), "no-such-folder", "count.json");
  const { status, stderr } = nqueens(["count", 22, "--checkpoint", file]);
  assert.equal(status, 2);
  assert.ok(stderr.includes(`Cannot write ${file}`), stderr);
});

test("a disk that fails later gets a warning, and saving goes on when it is back", async (t) => {
  const folder = join(scratchFolder(t), "disk");
  mkdirSync(folder);
  const file = join(folder, "count.json");
  const run = startCount(t, [22, "--checkpoint", file, "--workers", 1]);
  await until(run, () => existsSync(file));
  renameSync(folder, `${folder}-away`);
  await until(run, () => run.errors.includes(`Cannot write ${file}`));
  renameSync(`${folder}-away`, folder);
  const { done } = read(file);
  await until(run, () => read(file).done > done);
});

test("a process that is behind leaves a finished count as it is, and says so", async (t) => {
  const file = join(scratchFolder(t), "count.json");
  const run = startCount(t, [18, "--checkpoint", file, "--workers", 1]);
  // Held before it has finished, as by Ctrl-Z.
  await until(run, () => existsSync(file));
  run.child.kill("SIGSTOP");
  assert.equal(nqueens(["count", 18, "--checkpoint", file]).stdout, printed(18));
  const finished = readFileSync(file, "utf8");
  run.child.kill("SIGINT");
  run.child.kill("SIGCONT");
  assert.deepEqual(await run.closed, [130, null]);
  assert.equal(readFileSync(file, "utf8"), finished);
  assert.match(run.errors, /Another process has saved more progress in .*count\.json/);
});

/** Arguments for Node that run `action` once, between a count's first look at its file and the replacement. */
const justBeforeSaving = (action) => [
  "--import",
  `data:text/javascript,${encodeURIComponent(`import fs from "node:fs";
    import { execFileSync } from "node:child_process";
    import { syncBuiltinESMExports } from "node:module";
    const { renameSync } = fs;
    let calls = 0;
    fs.renameSync = (...paths) => {
      if (calls++ === 0) { ${action} }
      renameSync(...paths);
    };
    syncBuiltinESMExports();`)}`,
];

const countInterrupted = (file, action) =>
  spawnSync(process.execPath, [...justBeforeSaving(action), CLI, "count", "15", "--checkpoint", file], {
    encoding: "utf8",
  });

test("nor does one that is overtaken in the middle of saving", (t) => {
  const file = join(scratchFolder(t), "count.json");
  const other = JSON.stringify([CLI, "count", "15", "--checkpoint", file]);
  // It dies as soon as it has had its chance to do harm.
  const { signal } = countInterrupted(
    file,
    `execFileSync(process.execPath, ${other}); setImmediate(() => process.kill(process.pid, "SIGKILL"));`,
  );
  assert.equal(signal, "SIGKILL");
  assert.equal(read(file).done, read(file).jobs);
});

test("what a process leaves when it is killed in the middle of saving is cleared by the next", (t) => {
  const folder = scratchFolder(t);
  const file = join(folder, "count.json");
  const others = ["count.json.1.tmp", "other.json.0123456789ab.tmp"];
  for (const name of others) writeFileSync(join(folder, name), "");
  countInterrupted(file, 'process.kill(process.pid, "SIGKILL");');
  assert.equal(readdirSync(folder).length, 3);
  assert.equal(nqueens(["count", 15, "--checkpoint", file]).stdout, printed(15));
  assert.deepEqual(readdirSync(folder).sort(), ["count.json", ...others]);
});

test("a file that another count takes meanwhile is left to it", (t) => {
  const file = join(scratchFolder(t), "count.json");
  const other = JSON.stringify([CLI, "count", "9", "--checkpoint", file]);
  const { status, stderr } = countInterrupted(file, `execFileSync(process.execPath, ${other});`);
  assert.deepEqual([status, read(file).n], [2, 9]);
  assert.match(stderr, /belongs to N=9, not to N=15/);
});

test("a checkpoint behind a symbolic link stays behind it", (t) => {
  const folder = scratchFolder(t);
  const [file, link] = [join(folder, "count.json"), join(folder, "link.json")];
  writeFileSync(file, SAMPLE);
  symlinkSync(file, link);
  nqueens(["count", 15, "--checkpoint", link]);
  assert.ok(lstatSync(link).isSymbolicLink());
  assert.equal(read(file).done, read(file).jobs);
});

test("a shard of N=27 warns of its days, saves its jobs, and goes on from them", async (t) => {
  const file = join(scratchFolder(t), "count.json");
  const args = [27, "--shard", "1/2", "--checkpoint", file, "--workers", 1];
  const jobs = (await openCounter(27)).jobs / 2;
  const part = { division: "half-boards-1", n: 27, shard: 1, shards: 2, jobs };
  // Beyond what a double holds exactly. The next job is among those that are pinned.
  const before = { ...part, done: 20_888_835, solutions: 67_000_000_000_000_001n, symmetries: 3n };
  writeFileSync(file, formatSubtotal(before));
  const run = startCount(t, args);
  await until(run, () => read(file).done > before.done);
  run.child.kill("SIGINT");
  assert.deepEqual(await run.closed, [130, null]);
  assert.match(run.errors, /^This count will take about [\d,]+ days on 1 core .*\n.*--estimate 60/);
  const after = read(file);
  const added = (await openCounter(27)).sums(before.done, after.done);
  assert.ok(added.solutions > 0n);
  assert.equal(after.solutions, before.solutions + added.solutions);
});
