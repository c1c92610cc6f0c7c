// A GIF of 100 steps, by the command and in the page; and how soon what is too large is refused.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expectText, fill, press, pressUnder } from "../support/page.js";
import { longestTaskDuring, withPage } from "./tracing.js";

const MAIN = fileURLToPath(new URL("../../web/cli/main.js", import.meta.url));
const RUNS = 3;

/** The median run, from the start of the process to its end. */
function timed(line, status = 0) {
  const runs = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    const run = spawnSync(process.execPath, [MAIN, "draw", ...line.split(" ")], { maxBuffer: 1 << 26 });
    if (run.status !== status) throw new Error(`draw ${line} exited with ${run.status}: ${run.stderr}`);
    return { seconds: (performance.now() - start) / 1000, megabytes: run.stdout.length / 1e6 };
  });
  return runs.sort((a, b) => a.seconds - b.seconds)[RUNS >> 1];
}

/** From typing the range until the file is there. */
async function animate(page, range) {
  const start = performance.now();
  await fill(page, "Steps", range);
  const status = await expectText(page, "dialog [role=status]", new RegExp(`steps-${range}.gif`));
  const kilobytes = Number(status.match(/([\d,]+) KB/)[1].replace(",", ""));
  return { seconds: (performance.now() - start) / 1000, megabytes: kilobytes / 1000 };
}

const inDialog = (address, use) =>
  withPage(`${address}&range=0-0`, async (page) => {
    await pressUnder(page, "Share", "Save as…");
    await press(page, "Animation");
    await expectText(page, "dialog [role=status]", /\.gif/);
    return use(page);
  });

export default async function ({ report }) {
  const reportGif = (what, { seconds, megabytes }) => {
    report(what, seconds, { unit: "s", atMost: 5 });
    report("  its size", megabytes, { unit: "MB", atMost: 1 });
  };
  reportGif("A GIF of 100 steps at N=8, by the command", timed("8 --range 0-100"));
  reportGif("The same in the page", await inDialog("#n=8", (page) => animate(page, "0-100")));

  for (const [what, address, range] of [
    ["that", "#n=8", "0-100"],
    ["N=12 with a number on every square", "#n=12&algorithm=hill-climbing", "0-10"],
    ["N=64", "#n=64&algorithm=min-conflicts", "0-10"],
  ]) {
    const longest = await inDialog(address, (page) => longestTaskDuring(page, () => animate(page, range)));
    report(`Longest task on the page, for ${what}`, longest, { unit: "ms", atMost: 50 });
  }

  const tree = timed("8 --view tree --find all");
  report("The tree of all 92 solutions at N=8, as SVG", tree.seconds, { unit: "s" });
  report("Refusing the tree of N=30", timed("30 --view tree", 2).seconds, { unit: "s", atMost: 1 });
}
