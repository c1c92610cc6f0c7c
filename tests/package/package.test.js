import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { publint } from "publint";
import { build } from "vite";
import { useBrowser } from "../support/browser.js";
import { expectText } from "../support/page.js";

const root = fileURLToPath(new URL("../../", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "nqueens-package-"));
const source = join(scratch, "source");
after(() => rmSync(scratch, { recursive: true, force: true }));

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

function install(name, from) {
  const consumer = join(scratch, name);
  mkdirSync(consumer);
  writeFileSync(join(consumer, "package.json"), '{ "type": "module" }');
  run(consumer, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", from);
  return consumer;
}

function expectWorkingInNode(consumer) {
  const program = `import { check, count, solve } from "nqueens-lab";
    import "nqueens-lab/element";
    console.log((await check(await solve({ n: 30 }))).solved, String((await count({ n: 10 })).total));`;
  assert.match(run(consumer, process.execPath, "--input-type=module", "-e", program), /true.* 724\n$/);
  assert.equal(run(consumer, "npx", "--no", "nqueens", "solve", "4"), "[1, 3, 0, 2]\n");
  assert.match(run(consumer, "npx", "--no", "nqueens", "draw", "4", "--range", "0-1"), /^GIF89a/);
  const solver = join(root, "tests/programs/samples/sets.py");
  assert.match(run(consumer, "npx", "--no", "nqueens", "trace", solver, "--n", "5"), /all 10 solutions/);
  assert.match(
    readFileSync(join(consumer, "node_modules/nqueens-lab/dist/n-queens.js"), "utf8"),
    /customElements/,
  );
}

// Packing builds dist/ afresh, so it happens in a copy: other tests are reading the checkout's.
before(() => {
  const kept = [
    "package.json",
    "package-lock.json",
    "tsconfig.json",
    "LICENSE",
    "README.md",
    ".gitignore",
    "c",
    "scripts",
    "wasm",
    "web",
  ];
  for (const path of kept) cpSync(join(root, path), join(source, path), { recursive: true });
  run(source, "git", "init", "--quiet");
  run(source, "git", "add", ".");
  run(
    source,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.org",
    "commit",
    "--quiet",
    "-m",
    "Copy",
  );
  symlinkSync(join(root, "node_modules"), join(source, "node_modules"));
});

describe("installed from npm pack", () => {
  const lab = useBrowser();
  let consumer;
  let tarball;
  before(() => {
    tarball = join(
      scratch,
      run(source, "npm", "pack", "--pack-destination", scratch).trim().split("\n").at(-1),
    );
    consumer = install("packed", tarball);
  });

  test("the library, the element's import and the command work in Node", () => expectWorkingInNode(consumer));

  test("publint has nothing to say", async () => {
    const { messages } = await publint({ pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer } });
    assert.deepEqual(messages, []);
  });

  test("the type declarations accept right use and refuse wrong use", () => {
    const program = `import { count, createSearch, solve, type Frame } from "nqueens-lab";
      import type { NQueens } from "nqueens-lab/element";
      export const total: bigint = (await count({ n: 8 })).total;
      export const frame: Frame = await (await createSearch({ n: 8, find: "all" })).seek(3);
      export const size = (element: NQueens): number => element.n;
      // @ts-expect-error
      await solve({ n: "8" });`;
    writeFileSync(join(consumer, "use.ts"), program);
    const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "use.ts"];
    assert.equal(
      run(consumer, process.execPath, join(root, "node_modules/typescript/bin/tsc"), ...flags),
      "",
    );
  });

  test("a Vite build needs no configuration", async () => {
    const page = `<n-queens n="6" step="999"></n-queens><output></output><script type="module">
      import { check, count, solve } from "nqueens-lab";
      import "nqueens-lab/element";
      Promise.all([solve({ n: 8 }).then(check), count({ n: 9 })]).then(([{ solved }, { total }]) => {
        document.querySelector("output").textContent = solved + " " + total;
      });</script>`;
    writeFileSync(join(consumer, "index.html"), page);
    await build({ root: consumer, configFile: false, logLevel: "silent" });
    lab.site.folder = join(consumer, "dist");
    const opened = await lab.open();
    await expectText(opened, "output", /^true 352$/);
    await expectText(opened, "[part=narration]", /Solved in 171 tests/);
  });
});

test("installed from a git URL, it works in Node", () =>
  expectWorkingInNode(install("cloned", `git+file://${source}`)));

test("the classic script is under 90 KB gzipped", () => {
  const { length } = gzipSync(readFileSync(join(root, "dist/n-queens.js")));
  assert.ok(length < 90_000, `it is ${length} bytes`);
});
