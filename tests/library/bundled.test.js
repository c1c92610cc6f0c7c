// What a program in Node is told when the library's WebAssembly is not to be had.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { pathOf, scratchFolder } from "../count/support.js";

const LIBRARY = pathOf("../../web/index.js");

/** The message with which each call fails. */
function failuresOf(library, before = "") {
  const program = `const lab = await import("${pathToFileURL(library)}"); ${before}
    for (const name of ["solve", "createSearch", "check", "count"])
      await lab[name]({ n: 4 }).catch((error) => console.log(error.message));`;
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", program], { encoding: "utf8" });
  const failures = output.trimEnd().split("\n");
  assert.equal(failures.length, 4, output);
  return failures;
}

test("bundled for Node, a missing module is named, with the remedy", async (t) => {
  const outDir = join(scratchFolder(t), "a/b/c/d/bundle");
  await build({
    configFile: false,
    logLevel: "silent",
    ssr: { noExternal: true },
    build: { ssr: LIBRARY, outDir, rolldownOptions: { output: { entryFileNames: "lab.mjs" } } },
  });
  for (const failure of failuresOf(join(outDir, "lab.mjs")))
    assert.match(
      failure,
      /^The file .*(search|count)\.wasm does not exist\. .* mark nqueens-lab as external/,
    );
});

test("a module that Node cannot start is not blamed on a browser", () => {
  const damage = `const fs = (await import("node:fs/promises")).default;
    fs.readFile = async () => Buffer.from("damaged");
    (await import("node:module")).syncBuiltinESMExports();`;
  for (const failure of failuresOf(LIBRARY, damage)) assert.match(failure, /could not start.*magic word/);
});
