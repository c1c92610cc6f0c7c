// Runs the script in docs/marking.md, with a stand-in for Docker that runs the same command without a container.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { CLI } from "../support/command.js";
import { GO, sample, scratch } from "./support.js";

const page = readFileSync(new URL("../../docs/marking.md", import.meta.url), "utf8");
const [, SCRIPT] = page.match(/^```python\n(.*?)^```/ms);
const [, IMAGE] = page.match(/docker build --tag (\S+)/);
const SOLVER = `${GO}go([], int(input()))`;

/** It records its options, and puts the mounted file's real path in place of the path in the container. */
const DOCKER = `#!/usr/bin/env node
const args = process.argv.slice(2);
const command = args.splice(args.indexOf("${IMAGE}")).slice(1);
const [real, inside] = args.find((arg) => arg.startsWith("--volume=")).slice(9).split(":");
const { appendFileSync, copyFileSync } = require("node:fs");
appendFileSync("runs", args.join(" ") + "\\n");
copyFileSync(real, "." + inside);
const [name, ...rest] = command.map((arg) => (arg === inside ? "." + arg : arg));
process.exitCode = require("node:child_process").spawnSync(name, rest, { stdio: "inherit" }).status;`;

/** A folder with the script, the stand-ins and the submissions. */
function classWith(name, files, docker = DOCKER) {
  const folder = join(scratch, name);
  mkdirSync(join(folder, "submissions"), { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, "submissions", file), text);
  writeFileSync(join(folder, "mark.py"), SCRIPT);
  writeFileSync(join(folder, "docker"), docker, { mode: 0o755 });
  symlinkSync(CLI, join(folder, "nqueens"));
  return folder;
}

/** The rows of the CSV, after its heading. */
function marked(cwd) {
  const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH };
  const options = { cwd, env, encoding: "utf8", stdio: "pipe" };
  const csv = execFileSync(env.NQUEENS_PYTHON ?? "python3", ["mark.py", "submissions"], options);
  assert.ok(csv.startsWith('\ufeff"file","outcome","verdict"\r\n'));
  const lines = csv.split("\r\n").slice(1, -1);
  return lines.map((line) => {
    const [, ...cells] = line.match(/^"((?:[^"]|"")+)","([^"]+)","((?:[^"]|"")+)"$/);
    return cells.map((cell) => cell.replaceAll('""', '"'));
  });
}

test("each submission gets its own container and row, and typed-in answers are not called right", () => {
  const folder = classWith("mixed", {
    '-Zoë "Z", a:b.c': sample("from-one.c"),
    "=1+1.py": 'raise ValueError("a\\0;=1+1")',
    "broken.ipynb": "{",
    "counts.py": "print({4: 2, 5: 10, 6: 4, 7: 40, 8: 92}[int(input())])",
    "eight.py": `${GO}go([], 8)`,
    "empty.java": "",
    "flood.py": 'while True: print("Trying again " * 99)',
    "syntax.py": "def go(:",
    "total.txt": "92",
  });
  symlinkSync("eight.py", join(folder, "submissions", "link.py"));
  const rows = marked(folder);
  assert.deepEqual(Object.fromEntries(rows), {
    '\'-Zoë "Z", a:b.c': "right",
    "'=1+1.py": "wrong",
    "broken.ipynb": "error",
    "counts.py": "unsure",
    "eight.py": "unsure",
    "empty.java": "error",
    "flood.py": "unsure",
    "link.py": "error",
    "syntax.py": "unsure",
    "total.txt": "error",
  });
  assert.match(rows[1][2], /ValueError: a ;'=1\+1/);
  const runs = readFileSync(join(folder, "runs"), "utf8").trim().split("\n");
  assert.equal(runs.length, 7);
  for (const run of runs)
    for (const limit of [/--network=none/, /--read-only/, /--memory=/, /--pids-limit=/, /--volume=\S+:ro\b/])
      assert.match(run, limit);
});

test("a failure of the container engine is never a verdict, and does not stop the marking", () => {
  const failures = ["exit 1", "exit 125", "echo text", `echo '{"outcome":"wrong","verdict":"x"}'; exit 137`];
  for (const [i, failure] of failures.entries()) {
    const folder = classWith(`failure-${i}`, { "a.py": SOLVER, "b.py": SOLVER }, `#!/bin/sh\n${failure}`);
    assert.deepEqual(Object.fromEntries(marked(folder)), { "a.py": "error", "b.py": "error" }, failure);
  }
});
