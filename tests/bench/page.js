// How the page behaves while the engine works flat out.

import { algorithms } from "../../web/index.js";
import { control, expectText, fill, press } from "../support/page.js";
import { longestTaskDuring, withPage } from "./tracing.js";

const EVERYTHING = "settings+controls+narration+counters+code+tree+inside+stack+space+ruled-out";
const MS = { unit: "ms", atMost: 50 };
const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Plays each algorithm on the largest board, and gives the slowest answer to a pause. */
async function playEach(page) {
  let slowest = 0;
  for (const { id, exhaustive } of algorithms) {
    const problem = { algorithm: id, find: exhaustive ? "all" : "first" };
    const ms = await page.$eval(
      "n-queens",
      async (element, attributes) => {
        await Object.assign(element, attributes).ready;
        element.play();
        await new Promise((resolve) => setTimeout(resolve, 800));
        const start = performance.now();
        element.pause();
        // Until the worker has answered again, so that its last slice is counted too.
        await element.stepBy(0);
        return performance.now() - start;
      },
      problem,
    );
    slowest = Math.max(slowest, ms);
  }
  return slowest;
}

/** The heaps of the page and its worker with their buffers, after a garbage collection. */
async function heldBytes(page) {
  let bytes = 0;
  for (const client of [await page.createCDPSession(), ...page.workers().map((worker) => worker.client)]) {
    await client.send("HeapProfiler.collectGarbage");
    const { usedSize, embedderHeapUsedSize, backingStorageSize } = await client.send("Runtime.getHeapUsage");
    bytes += usedSize + embedderHeapUsedSize + backingStorageSize;
  }
  return bytes;
}

async function turnPages(page) {
  await fill(page, "N", "14");
  await expectText(page, "h1", /365,596/);
  await expectText(page, ".stack", /^(?!.*found so far)/);
  const slider = await control(page, "Page");
  for (let i = 0; i < 10; i++) await slider.press("PageUp");
  await press(page, "Download");
  await control(page, "Stop exporting");
  await expectText(page, ".stack", /^(?!.*Stop exporting)/);
}

function playTwenty(page) {
  return page.evaluate(async () => {
    const tag =
      '<n-queens n="12" find="all" speed="max" show="" autoplay style="float: left; width: 200px"></n-queens>';
    document.body.innerHTML = tag.repeat(20);
    await Promise.all([...document.querySelectorAll("n-queens")].map((element) => element.ready));
  });
}

export default async function ({ report }) {
  await withPage(`#n=64&speed=max&show=${EVERYTHING}`, async (page) => {
    let pause;
    const longest = await longestTaskDuring(page, async () => {
      pause = await playEach(page);
    });
    report("Longest task, each algorithm flat out at N=64, all panels", longest, MS);
    report("Slowest answer to a pause", pause, { unit: "ms", atMost: 100 });
  });

  await withPage(`#n=30&find=all&speed=max&autoplay&show=${EVERYTHING}`, async (page) => {
    await wait(5000);
    const before = await heldBytes(page);
    await wait(20_000);
    // The snapshots swing between half full and full.
    report("Growth of memory over 20 s flat out", ((await heldBytes(page)) - before) / 1e6, {
      unit: "MB",
      atMost: 8,
    });
  });

  await withPage("#view=solutions", async (page) => {
    report(
      "Longest task, listing, paging and saving N=14",
      await longestTaskDuring(page, () => turnPages(page)),
      MS,
    );
  });

  await withPage("#view=compare", async (page) => {
    const filled = () => expectText(page, ".filled", /51 of 51/);
    report("Longest task while the comparison fills in", await longestTaskDuring(page, filled), MS);
  });

  await withPage("embed.html", async (page) => {
    await playTwenty(page);
    report(
      "Longest task with twenty elements flat out, all in sight",
      await longestTaskDuring(page, () => wait(4000)),
      MS,
    );
  });
}
