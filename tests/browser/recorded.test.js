// <n-queens trace>.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GO, sample, traced } from "../programs/support.js";
import { useBrowser } from "../support/browser.js";
import { expectStep, frameOf, openHost } from "../support/element.js";
import { expectText, find, hear, press } from "../support/page.js";

const RUN = sample("sets-v1.json");
const lab = useBrowser("chromium", { pages: { "/run.json": RUN, "/cut.json": RUN.slice(0, 300) } });

test("it plays a run from an address with the author's listing, and fetches nothing else", async () => {
  lab.site.requests.length = 0;
  const page = await openHost(
    lab,
    '<link rel="icon" href="data:,"><n-queens trace="/run.json" step="3" show="settings controls narration code tree"></n-queens>',
  );
  assert.deepEqual((await frameOf(page)).event, { type: "backtrack", square: [1, 2] });
  await expectText(page, "code [aria-current]", /^queens.pop\(\)$/);
  await find(page, "[role=treeitem]");
  await press(page, "Solve");
  await hear(page, /The board never held a solution/);
  assert.deepEqual(lab.site.requests.slice(1), ["/n-queens.js", "/run.json"]);
});

test("it takes a run as a property, obeys orders given before that is read, and goes back to a search", async () => {
  const page = await openHost(lab, '<n-queens n="5"></n-queens>');
  const steps = await page.evaluate(async (run) => {
    figure.trace = JSON.parse(run);
    const { queens } = await figure.seek(2);
    document.body.prepend(figure);
    await figure.ready;
    const moved = figure.frame.step;
    figure.trace = null;
    await figure.ready;
    return [queens, moved, (await figure.seek(Infinity)).queens.length];
  }, RUN);
  assert.deepEqual(steps, [
    [
      [0, 0],
      [1, 2],
    ],
    2,
    5,
  ]);
});

test("an inlined run is what `ready` waits for, and its source and output are only text", async () => {
  const { trace } = await traced(`print("<img src=x onerror=alert(1)></script>")\n${GO}go([], 4)`);
  const page = await openHost(
    lab,
    `<n-queens step="1" show="code"><script type="application/json">${trace}</script></n-queens>`,
  );
  await expectText(page, "[part=output]", /^<img src=x onerror=alert\(1\)><\/script>$/);
  assert.deepEqual([await page.$("pierce/img"), await page.evaluate(() => fired("frame").length)], [null, 1]);
});

test("a local search has its conflicts against time", async () => {
  lab.site.pages["/local.json"] = (await traced(sample("shuffles.py"), ["--n", "5"])).trace;
  const page = await lab.open("embed.html#trace=/local.json&step=2&show=tree");
  await expectStep(page, 2);
  await expectText(page, "figcaption", /Conflicts over time/);
});

test("a run that cannot be had or read is refused by name, and spoils no other figure", async () => {
  const later = RUN.replace('"version":1', '"version":3');
  const page = await openHost(
    lab,
    `<n-queens trace="/none.json"></n-queens><n-queens trace="/cut.json"></n-queens>
    <n-queens><script type="application/json">${later}</script></n-queens><n-queens id="right" step="3"></n-queens>`,
  );
  const messages = await page.evaluate(() =>
    fired("error")
      .map(({ message }) => message)
      .sort(),
  );
  assert.match(
    messages.join("|"),
    /could not be loaded from \/none.json.*\|.*incomplete.*\|.*format version 3/,
  );
  assert.equal(await page.evaluate(() => right.frame.step), 3);
});
