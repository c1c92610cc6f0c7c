// The address says what the reader asked for.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { expectStep, frameOf } from "../support/element.js";
import {
  choose,
  clipboardOf,
  control,
  expectAddress,
  expectText,
  fill,
  find,
  press,
  pressUnder,
  textOf,
  typeInto,
} from "../support/page.js";

const lab = useBrowser();
const entries = (page) => page.evaluate(() => history.length);
const beyond = (page, step) =>
  page.waitForFunction(
    (least) => document.querySelector("n-queens")?.frame?.step > least,
    { polling: 20 },
    step,
  );

test("a far step stays in the address on the way there, over a reload, until the reader stops", async () => {
  const far = "#n=30&algorithm=enumerate-all&step=900000000000000";
  const page = await lab.open(far);
  await beyond(page, 1e8);
  assert.equal(new URL(page.url()).hash, far);
  await page.reload();
  await beyond(page, 0);
  assert.equal(new URL(page.url()).hash, far);
  await press(page, "Stop");
  await expectAddress(page, `#n=30&algorithm=enumerate-all&step=${(await frameOf(page)).step}`);
});

for (const moving of ["Solve", "Play"]) {
  test(`Back during ${moving} goes back, and leaves both entries as they were`, async () => {
    const page = await lab.open("#n=20&step=5&speed=max");
    await expectStep(page, 5);
    await choose(page, "Algorithm", "enumerate-all");
    for (let i = 1; i <= 5; i++) {
      await press(page, moving);
      await beyond(page, i * 1e7);
      await page.evaluate(() => history.back());
      await expectStep(page, 5);
      await expectAddress(page, "#n=20&step=5&speed=max");
      await page.evaluate(() => history.forward());
      await beyond(page, 1e6);
      assert.match(page.url(), /algorithm=enumerate-all&step=\d+$/);
      await page.$eval("n-queens", (figure) => figure.pause());
    }
  });
}

test("a reload during play comes back to the step that had been reached", async () => {
  const page = await lab.open("#n=20&speed=30");
  await press(page, "Play");
  await beyond(page, 12);
  const { step } = await frameOf(page);
  await page.reload();
  await beyond(page, step - 1);
});

test("running through a menu or a number with the keys makes one entry, and each choice by pointer its own", async () => {
  const page = await lab.open("#n=6");
  const before = await entries(page);
  await (await control(page, "Algorithm")).focus();
  for (let i = 0; i < 3; i++) await page.keyboard.press("ArrowDown");
  await expectAddress(page, "#n=6&algorithm=forward-checking");
  await (await control(page, "N")).click();
  for (let i = 0; i < 3; i++) await page.keyboard.press("ArrowUp");
  await expectAddress(page, "#n=9&algorithm=forward-checking");
  assert.equal(await entries(page), before + 2);
  await (await find(page, "h1")).click();
  for (const id of ["bitmask", "genetic"]) await choose(page, "Algorithm", id);
  await expectAddress(page, "#n=9&algorithm=genetic");
  assert.equal(await entries(page), before + 4);
});

test("the choice of language is in the address, and in the embedded figure", async () => {
  const page = await lab.open("#show=code");
  await press(page, "C");
  await expectAddress(page, "#show=code&listing=c");
  await page.reload();
  assert.match(await textOf(page, "code"), /int main\(void\)/);
  await pressUnder(page, "Share", "Embed");
  assert.match(
    await (await control(page, "HTML code")).evaluate((area) => area.value),
    /listing="c" lab="http[^"]*\/"/,
  );
});

test("hundreds of changes make few writes, and the last is not lost to a reload or a refusal", async () => {
  const page = await lab.open("#n=12", {
    prepare: () => {
      const replace = history.replaceState.bind(history);
      window.writes = 0;
      history.replaceState = (...args) => {
        if (window.isRefusing) throw new DOMException("Too many", "SecurityError");
        window.writes++;
        replace(...args);
      };
    },
  });
  await expectStep(page, 0);
  const [writes, seconds] = await page.$eval("n-queens", async (figure) => {
    for (let step = 1; step <= 300; step++) await figure.seek(step);
    window.isRefusing = true;
    await figure.seek(301);
    return [window.writes, performance.now() / 1000];
  });
  assert.ok(writes <= 32 + 2 * seconds, `${writes} writes in ${seconds} s`);
  await page.reload();
  await expectStep(page, 301);

  await page.$eval("n-queens", (figure) => Object.assign(window, { isRefusing: true }) && figure.seek(7));
  await page.evaluate(() => Object.assign(window, { isRefusing: false }) && undefined);
  await expectAddress(page, "#n=12&step=7");
});

test("Copy link copies the view as it stands", async () => {
  const page = await lab.open("#n=6");
  const clipboard = await clipboardOf(page);
  await page.$eval("n-queens", (figure) => figure.seek(20));
  await pressUnder(page, "Share", "Copy link");
  await clipboard(`${lab.site.url}#n=6&step=20`);
  await press(page, "Solutions");
  await expectText(page, "h1", /92 solutions/);
  await (await find(page, "header button")).click();
  await clipboard(`${lab.site.url}#view=solutions`);
});

test("Back drops what was typed but not entered, and Forward still works", async () => {
  for (const [address, menu, choice, field] of [
    ["#n=5", "Algorithm", "bitmask", "N"],
    ["#view=solutions", "Show", "fundamental", "N"],
    ["#view=scale&size=50", "Algorithm", "construction", "Queens"],
  ]) {
    const page = await lab.open(address);
    await choose(page, menu, choice);
    await typeInto(page, field, "6");
    await page.goBack();
    await page.waitForFunction(() => document.activeElement.matches("main"));
    await expectAddress(page, address);
    await page.goForward();
    await expectAddress(page, new RegExp(choice));
  }
});

test("Back undoes a change of the count's N", async () => {
  const page = await lab.open("#view=scale&size=50");
  await fill(page, "N (up to 23)", "22");
  await press(page, "Count");
  await expectText(page, ".count-status", /^Counting N=22/);
  await page.goBack();
  await expectText(page, ".count-status", /^$/);
  assert.equal(await (await control(page, "N (up to 23)")).evaluate((field) => field.value), "17");
});

test("Embed and the view's own link leave a long seek, and the history, alone", async () => {
  const address = "#n=40&algorithm=bitmask&step=9000000000000";
  const page = await lab.open(address);
  await find(page, "progress");
  const entries = await page.evaluate(() => history.length);
  await press(page, "Watch");
  await pressUnder(page, "Share", "Embed");
  assert.match(
    await (await control(page, "HTML code")).evaluate((area) => area.value),
    /step="9000000000000"/,
  );
  assert.deepEqual(await page.evaluate(() => [location.hash, history.length]), [address, entries]);
});
