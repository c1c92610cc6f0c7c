import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createCounter } from "../../web/engine/count/counter.js";
import { publishedCount } from "../../web/published.js";

export const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
export const CLI = pathOf("../../web/cli/main.js");
export const sample = (name) => readFileSync(pathOf(`samples/${name}`), "utf8");

export const nqueens = (args, options) =>
  spawnSync(process.execPath, [CLI, ...args.map(String)], { encoding: "utf8", ...options });

/** What the command line prints for a whole count. */
export function printed(n) {
  const { total, fundamental } = publishedCount(n);
  return `total ${total}\nfundamental ${fundamental}\n`;
}

export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "nqueens-count-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** One of the two builds that ship, on this thread. */
export async function openBuild(name, n) {
  const counter = createCounter(Infinity);
  await counter.load(readFileSync(pathOf(`../../wasm/${name}.wasm`)));
  function sums(first, end) {
    const { solutions, symmetries } = counter.run(n, first, end);
    return { solutions, symmetries };
  }
  return { jobs: counter.jobs(n), sums };
}
