// What `npm start` and its kin do first, in a small checkout whose npm only says that it was called.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { subset } from "semver";
import { pathOf, scratchFolder } from "../count/support.js";

const read = (path) => readFileSync(pathOf(`../../${path}`), "utf8");
const RANGE = JSON.parse(read("package.json")).engines.node;

const native = (os) => ({ version: "1.0.0", optional: true, os: [os], cpu: [process.arch] });
const LOCKED = {
  "node_modules/bundler": { version: "1.0.0", optionalDependencies: { gnu: "", musl: "", mac: "" } },
  "node_modules/gnu": native("linux"),
  "node_modules/musl": native("linux"),
  "node_modules/mac": native("darwin"),
};

function checkout(t) {
  const root = scratchFolder(t);
  function write(path, text) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { mode: 0o755 });
  }
  for (const path of ["package.json", "scripts"])
    cpSync(pathOf(`../../${path}`), join(root, path), { recursive: true });
  write("package-lock.json", JSON.stringify({ packages: { "": {}, ...LOCKED } }));
  write("node_modules/.package-lock.json", "{}");
  write("bin/npm", '#!/bin/sh\necho "called npm $1"');
  const install = (name, version = "1.0.0") =>
    write(`node_modules/${name}/package.json`, JSON.stringify({ version }));
  for (const name of ["bundler", "gnu"]) install(name);

  function setUp({ node = process.versions.node, platform = "linux", tools = [] } = {}) {
    const disguise = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "${node}" });
      Object.defineProperty(process, "platform", { value: "${platform}" });`;
    const options = { cwd: root, encoding: "utf8", env: { PATH: join(root, "bin") } };
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      ["--import", disguise, "scripts/setup.js", ...tools],
      options,
    );
    return { status, stderr, installs: stdout.includes("called npm ci") };
  }
  return { setUp, install, remove: (path) => rmSync(join(root, "node_modules", path), { recursive: true }) };
}

test("the range of Node is one that every package allows, and the README states it", () => {
  const narrower = Object.entries(JSON.parse(read("package-lock.json")).packages)
    .filter(([, { optional, engines }]) => !optional && !subset(RANGE, engines?.node ?? "*"))
    .map(([path]) => path);
  // Only knip uses it, and runs on Node 20 all the same.
  assert.deepEqual(
    narrower.filter((path) => path !== "node_modules/strip-json-comments"),
    [],
  );
  const [statement] = read("README.md").match(/needs only Node.*/);
  for (const first of RANGE.match(/[\d.]+/g))
    assert.ok(statement.includes(` ${first.replace(/(\.0)+$/, "")}`), first);
});

test("a Node outside the range is refused before anything is installed", (t) => {
  const { setUp, remove } = checkout(t);
  remove("bundler");
  for (const node of ["18.20.5", "20.9.0", "20.18.3", "21.7.3", "22.0.0", "22.11.0", "23.11.1"]) {
    const { status, stderr, installs } = setUp({ node });
    assert.deepEqual([status, installs], [1, false], node);
    assert.ok(stderr.startsWith(`N-Queens Lab needs Node ${RANGE}, and this is ${node}.`), stderr);
  }
  for (const node of ["20.19.0", "22.12.0", "22.100.0", "24.0.0", "27.1.0"])
    assert.deepEqual(setUp({ node }), { status: 0, stderr: "", installs: true }, node);
});

test("packages are installed again when, and only when, something is lacking", (t) => {
  assert.equal(checkout(t).setUp().installs, false);
  assert.equal(checkout(t).setUp({ platform: "darwin" }).installs, true, "on another system");
  for (const [what, harm] of Object.entries({
    "a native part that an old Node left out": ({ remove }) => remove("gnu"),
    "a package of another version": ({ install }) => install("bundler", "0.9.0"),
    "an install that was interrupted": ({ remove }) => remove(".package-lock.json"),
    "no packages at all": ({ remove }) => remove(""),
  })) {
    const copy = checkout(t);
    harm(copy);
    assert.equal(copy.setUp().installs, true, what);
  }
});

test("the advice on a missing program fits the system", (t) => {
  const { setUp } = checkout(t);
  for (const [platform, tools, advice, unfit] of [
    ["darwin", ["emcc", "cc"], /brew install emscripten\n {2}xcode-select --install/, /apt|Linux/],
    ["darwin", ["xvfb"], /For xvfb, this command needs Linux/, /apt|brew|WSL/],
    ["win32", ["emcc", "mypy"], /pip install mypy\nFor emcc, .* WSL/, /apt|brew/],
    ["linux", ["emcc"], /equivalents of Debian's emscripten/, /apt-get|brew|WSL/],
  ]) {
    const { status, stderr } = setUp({ platform, tools });
    assert.equal(status, 1);
    assert.match(stderr, advice);
    assert.doesNotMatch(stderr, unfit);
  }
});
