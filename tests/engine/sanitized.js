import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { root, sourcesOf } from "../../scripts/wasm/modules.js";

const FLAGS = ["-std=c11", "-O1", "-g", "-Ic", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

/** Gives a test file the path of a module's C, compiled natively under the sanitizers with a driver. */
export function useSanitized(module, driver) {
  const folder = mkdtempSync(join(tmpdir(), "nqueens-sanitized-"));
  const program = join(folder, "sanitized");
  before(() => {
    const sources = sourcesOf(module).filter((path) => path.endsWith(".c"));
    // A fused multiply and add would round otherwise than WebAssembly does.
    execFileSync("cc", [...FLAGS, "-ffp-contract=off", driver, ...sources, "-o", program], { cwd: root });
  });
  after(() => rmSync(folder, { recursive: true }));
  return program;
}
