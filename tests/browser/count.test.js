import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { DIVISION } from "../../web/engine/count/division.js";
import { openCounter, sample } from "../count/support.js";
import { useBrowser } from "../support/browser.js";
import {
  choose,
  control,
  expectAccessible,
  expectNoSidewaysScroll,
  expectText,
  fill,
  press,
  textOf,
} from "../support/page.js";
import { dist } from "../support/server.js";

const SIZE = "N (up to 23)";
/** The other panel is given next to nothing to do. */
const scale = (settings = "") => `#view=scale&size=8&${settings}`;
const keyOf = (n) => `nqueens-count/${DIVISION}/${n}`;

const storedText = (page, n) => page.evaluate((key) => localStorage.getItem(key), keyOf(n));
const storedJobs = async (page, n) => JSON.parse(await storedText(page, n)).done;

const progressBeyond = (page, n, done) =>
  page.waitForFunction(
    (key, done) => JSON.parse(localStorage.getItem(key))?.done > done,
    { polling: 25 },
    keyOf(n),
    done,
  );

async function reloadWith(page, n, text) {
  await page.evaluate((key, text) => localStorage.setItem(key, text), keyOf(n), text);
  await page.reload();
}

const expectTotals = (page, total, fundamental) =>
  expectText(page, ".count-result", new RegExp(`^Solutions ${total} ✓ agrees .* ${fundamental} ✓ agrees`));

function fourCores() {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 });
}

describe("the counter in Chromium", () => {
  const lab = useBrowser();

  test("counts by keyboard alone, and shows the published count only afterwards", async () => {
    const page = await lab.open(scale(), { prepare: fourCores });
    await fill(page, SIZE, "15");
    assert.doesNotMatch(await textOf(page, ".count"), /published|2,279,184/);
    for (const key of ["Tab", "ArrowUp", "Tab", "Enter"]) await page.keyboard.press(key);
    await expectTotals(page, "2,279,184", "285,053");
    assert.match(page.url(), /&n=15&workers=3$/);
    await page.reload();
    await expectText(page, ".count-status", /^N=15 was counted earlier/);
    await press(page, "Count again");
    await expectText(page, ".count-status", /^The count for N=15 finished in /);
  });

  test("a long count is warned of, and loses nothing to new cores, a reload, a closed tab or a stop", async () => {
    let page = await lab.open(scale("n=22&workers=2"), { prepare: fourCores });
    await expectText(page, ".count-warning", /^This count will take about .* on 2 cores .* a slow one/);
    await press(page, "Count");
    await progressBeyond(page, 22, 0);
    await choose(page, "CPU cores", "1");
    await expectText(page, ".count-status", /^Counting N=22 on 1 core/);

    await page.reload();
    await progressBeyond(page, 22, await storedJobs(page, 22));

    const context = page.browserContext();
    await page.close();
    page = await context.newPage();
    await page.goto(lab.site.url + scale());
    await expectText(page, ".count-status", /^Counting N=22 on 1 core/);
    await progressBeyond(page, 22, await storedJobs(page, 22));

    await press(page, "Stop counting");
    await page.reload();
    await expectText(page, ".count-status", /^The count for N=22 is stopped/);
    const { done, solutions } = JSON.parse(await storedText(page, 22));
    assert.equal(BigInt(solutions), (await openCounter(22)).sums(0, done).solutions);
  });

  test("shows progress, with the time left", async () => {
    const page = await lab.open(scale("n=20&workers=1"));
    await press(page, "Count");
    await expectText(page, ".count-progress", /^\d+\.\d%, about [\d.]+ (s|min) left$/);
  });

  test("resumes a saved count of version 1 to the exact total", async () => {
    const page = await lab.open(scale("n=15"));
    await reloadWith(page, 15, sample("checkpoint-v1.json"));
    await expectText(page, ".count-progress", /^40\.7%$/);
    await press(page, "Resume");
    await expectTotals(page, "2,279,184", "285,053");
    await expectText(page, ".count-status", /since it was last resumed/);
  });

  test("a damaged saved count is named, and kept until the visitor discards it", async () => {
    const page = await lab.open(scale("n=15"));
    const altered = sample("checkpoint-v1.json").replace('"done":700', '"done":900');
    await reloadWith(page, 15, altered);
    await expectText(page, ".count .error", /^The saved count for N=15 has been altered/);
    assert.equal(await storedText(page, 15), altered);
    await press(page, "Discard it and count again");
    await expectTotals(page, "2,279,184", "285,053");
  });

  test("without storage it counts, and says that it cannot be resumed", async () => {
    const page = await lab.open(scale("n=13"), {
      prepare: () =>
        Object.defineProperty(window, "localStorage", {
          get() {
            throw new DOMException("Denied", "SecurityError");
          },
        }),
    });
    await expectText(page, ".count-storage", /cannot be resumed/);
    await press(page, "Count");
    await expectTotals(page, "73,712", "9,233");
  });

  test("counts where a Content-Security-Policy forbids workers", async () => {
    const body = await (await fetch(lab.site.url)).text();
    lab.site.pages["/strict.html"] = { body, headers: { "content-security-policy": "worker-src 'none'" } };
    const page = await lab.open(`strict.html${scale("n=15")}`);
    await press(page, "Count");
    await expectTotals(page, "2,279,184", "285,053");
    assert.deepEqual(page.workers(), []);
  });

  test("counts in the one-file lab, opened from the disk", async () => {
    const page = await lab.open(pathToFileURL(join(dist, "nqueens-lab.html")) + scale("n=15"));
    await press(page, "Count");
    await expectTotals(page, "2,279,184", "285,053");
  });

  test("refuses settings past their limits, naming them", async () => {
    const page = await lab.open(scale("workers=999"));
    await expectText(page, ".count .error", /workers must be a whole number from 1 to 256; got 999/);
    await choose(page, "CPU cores", "1");
    await fill(page, SIZE, "28");
    await expectText(page, ".count .error", /n must be a whole number from 1 to 23 for a count; got 28/);
    await fill(page, SIZE, "25");
    await expectText(page, ".count .error", /In a browser, the limit is N=23.* "nqueens count 25"/);
    assert.equal(await (await control(page, "Count")).evaluate((button) => button.ariaDisabled), "true");
  });

  for (const theme of ["light", "dark"]) {
    test(`is accessible at 320 px, in the ${theme} theme`, async () => {
      const media = { "prefers-color-scheme": theme };
      const page = await lab.open(scale("n=22&workers=1"), { width: 320, height: 640, media });
      await expectText(page, ".count-warning", /This count will take/);
      await expectAccessible(page);
      await fill(page, SIZE, "12");
      await press(page, "Count");
      await expectTotals(page, "14,200", "1,787");
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
    });
  }
});
