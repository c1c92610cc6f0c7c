import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { formatSubtotal, parseSubtotals } from "../../web/engine/count/saved.js";
import { CLI, nqueens, pathOf, printed, sample, scratchFolder } from "./support.js";

const NAMES = [1, 2, 3].map((shard) => `shard-${shard}-v1.json`);
const [ONE, TWO, THREE] = NAMES.map(sample);

const changed = (text, changes) => formatSubtotal({ ...parseSubtotals(text, "sample")[0], ...changes });

/** Merges the texts, as the files a.json, b.json and so on. */
function merge(t, texts) {
  const cwd = scratchFolder(t);
  const files = texts.map((_, i) => `${"abcd"[i]}.json`);
  for (const [i, file] of files.entries()) writeFileSync(join(cwd, file), texts[i]);
  return nqueens(["merge", ...files], { cwd });
}

function assertRefused({ status, stdout, stderr }, message) {
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, message);
}

test("count prints both totals, and none is an answer too", () => {
  const { status, stdout, stderr } = nqueens(["count", 3]);
  assert.deepEqual([status, stdout, stderr], [0, printed(3), ""]);
  assert.equal(nqueens(["count", 8, "--json"]).stdout, '{"total":"92","fundamental":"12"}\n');
});

test("count refuses bad usage, naming the limit", () => {
  assertRefused(nqueens(["count", 28]), /n must be a whole number from 1 to 27/);
  assertRefused(nqueens(["count", 8, "--workers", 1000]), /workers must be a whole number from 1 to 256/);
  assertRefused(nqueens(["count", 8, "--shard", "0/4"]), /I in --shard I\/K must be .* from 1 to 4; got 0/);
  assertRefused(nqueens(["count", 8, "--shard", "1/10001"]), /K in --shard I\/K must be .* from 1 to 10,000/);
  assertRefused(nqueens(["count", 8, "--shard", "1-4"]), /--shard must be I\/K, such as 3\/8.*got "1-4"/);
  assertRefused(nqueens(["count", 8, "--checkpoint", ""]), /--checkpoint must be the name of a file/);
});

test("GNU parallel runs the shards, and merge adds them up", (t) => {
  const nqueens = `"${process.execPath}" "${CLI}"`;
  const pipeline = `parallel -q ${nqueens} count 14 --workers 1 --shard {}/4 ::: 1 2 3 4 | ${nqueens} merge`;
  const env = { ...process.env, PARALLEL_HOME: scratchFolder(t) };
  assert.equal(execFileSync("sh", ["-c", pipeline], { encoding: "utf8", env }), printed(14));
});

test("shards of version 1 are merged in any order, and with a shard counted today", () => {
  const [one, two, three] = NAMES.map((name) => pathOf(`samples/${name}`));
  assert.equal(
    nqueens(["merge", three, one, two, "--json"]).stdout,
    '{"total":"14200","fundamental":"1787"}\n',
  );
  const input = nqueens(["count", 12, "--shard", "2/3"]).stdout;
  assert.equal(nqueens(["merge", one, "-", three], { input }).stdout, printed(12));
});

test("shards are merged as PowerShell writes them, and from a release that divides the work otherwise", (t) => {
  const texts = [ONE, TWO, THREE].map((text) => `\ufeff${changed(text, { division: "other" })}\r\n`);
  const files = texts.map((text) => Buffer.from(text, "utf16le"));
  assert.equal(merge(t, files).stdout, printed(12));
});

test("merge names what is wrong, and gives no total", (t) => {
  const refusals = [
    [[ONE, THREE], /Shard 2\/3 is missing/],
    [[changed(ONE, { shards: 100 })], /Shards 2\/100, 3\/100, .* 21\/100 and 79 more are missing/],
    [[ONE, TWO, THREE, TWO], /Shard 2\/3 appears twice: in b\.json and in d\.json/],
    [[ONE, changed(TWO, { n: 13 }), THREE], /b\.json contains shard 2\/3 of N=13, but a\.json .* N=12/],
    [[ONE, changed(TWO, { shards: 4 }), THREE], /b\.json contains shard 2\/4 of N=12, but a\.json/],
    [[ONE, TWO, changed(THREE, { division: "other" })], /c\.json divides the work by the method "other"/],
    [[ONE, TWO, changed(THREE, { done: 83 })], /c\.json contains shard 3\/3 of N=12, which is unfinished/],
    [[ONE, TWO.replace('"solutions":"', '"solutions":"1'), THREE], /b\.json has been altered/],
    [[ONE, TWO, THREE.slice(0, -20)], /c\.json is incomplete/],
    [[ONE, "", THREE], /b\.json is empty/],
    [['{"total":"92","fundamental":"12"}'], /a\.json is not a checkpoint or a shard's result/],
  ];
  for (const [texts, message] of refusals) assertRefused(merge(t, texts), message);
  assertRefused(nqueens(["merge", "absent.json"]), /Cannot read absent\.json/);
});
