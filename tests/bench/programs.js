// A plain backtracker at N=8, from Run to a figure that plays.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { pasteProgram } from "../support/editor.js";
import { downloaded, expectText, fill, press } from "../support/page.js";
import { longestTaskDuring, withPage } from "./tracing.js";

const RUNS = 5;

/** Runs in the page, so that the driver's polling takes no core. */
function timeRun() {
  const start = performance.now();
  const run = [...document.querySelectorAll("button")].find((button) => button.textContent.trim() === "Run");
  const old = document.querySelector("n-queens");
  run.click();
  return new Promise((resolve) => {
    addEventListener(
      "nqueens-frame",
      ({ target }) => target !== old && resolve((performance.now() - start) / 1000),
    );
  });
}

async function timeSeeks(figure) {
  const { step: last } = await figure.seek(Infinity);
  const times = [];
  for (let i = 1; i <= 100; i++) {
    // The last seek's picture must be painted first, or its time would be this one's.
    await new Promise((resolve) => setTimeout(resolve, 50));
    const start = performance.now();
    await figure.seek((i * 2741) % last);
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b);
}

export default async function ({ report }) {
  for (const name of ["never-cleared", "sets"]) {
    await withPage("#view=code", async (page) => {
      await pasteProgram(
        page,
        readFileSync(new URL(`../programs/samples/${name}.py`, import.meta.url), "utf8"),
      );
      await fill(page, "N", "8");
      report(`${name}.py: the first Run, with Python's start`, await page.evaluate(timeRun), { unit: "s" });
      const times = [];
      for (let run = 0; run < RUNS; run++) {
        await page.$eval("n-queens", (figure) => figure.pause());
        times.push(await page.evaluate(timeRun));
      }
      await expectText(page, ".headline", /all 92 solutions/);
      report("A later Run, until it plays (median)", times.sort()[RUNS >> 1], { unit: "s", atMost: 2 });
      const seeks = await page.$eval("n-queens", timeSeeks);
      report("A seek, until the page is changed (median of 100)", seeks[50], { unit: "ms" });
      report("The slowest of them", seeks[99], { unit: "ms", atMost: 20 });
      const { bytes } = await downloaded(page, () => press(page, "Save the run"));
      report("The recorded run, gzipped", gzipSync(bytes).length / 1000, { unit: "KB", atMost: 100 });
      report(
        "Longest task of the page during a Run",
        await longestTaskDuring(page, () => page.evaluate(timeRun)),
        { unit: "ms" },
      );
    });
  }
}
