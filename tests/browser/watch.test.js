import assert from "node:assert/strict";
import { test } from "node:test";
import { algorithms } from "../../web/index.js";
import { useBrowser } from "../support/browser.js";
import { expectStep, frameOf } from "../support/element.js";
import {
  choose,
  control,
  downloaded,
  expectText,
  fill,
  find,
  hear,
  press,
  pressUnder,
  textOf,
  typeInto,
} from "../support/page.js";

const lab = useBrowser();
const expectAddress = (page, hash) =>
  page.waitForFunction((wanted) => location.hash === wanted, { polling: 20 }, hash);

test("a newcomer steps, goes back, solves and resets", async () => {
  const page = await lab.open("#n=8");
  await expectStep(page, 0);
  for (const name of ["Step", "Step", "Step", "Step", "Step back"]) await press(page, name);
  await hear(page, /^Row 1, column 1 is attacked along a diagonal by the queen at row 0, column 0\.$/);
  await press(page, "Solve");
  await hear(page, /^Solved in 876 tests/);
  assert.equal((await frameOf(page)).queens.map(([, column]) => column).join(""), "04752613");
  await press(page, "Reset");
  await expectStep(page, 0);
});

test("the timeline is dragged, and answers the keyboard", async () => {
  const page = await lab.open("#n=8");
  await expectStep(page, 0);
  const { x, y, width, height } = await (await control(page, "Timeline")).boundingBox();
  await page.mouse.move(x + 8, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width, y + height / 2, { steps: 12 });
  await page.mouse.up();
  await expectStep(page, 983);
  await page.keyboard.press("ArrowLeft");
  await hear(page, /^Solution 1/);
});

test("the address follows the settings and the step, so that reload and Back work", async () => {
  const page = await lab.open("#n=6&step=20");
  await expectStep(page, 20);
  await choose(page, "Algorithm", "permutations");
  await press(page, "Step");
  await expectAddress(page, "#n=6&algorithm=permutations&step=1");
  await page.reload();
  await expectStep(page, 1);
  await page.goBack();
  await expectStep(page, 20);
  assert.equal(await (await control(page, "Algorithm")).evaluate((select) => select.value), "enumerate-rows");
});

test("a new algorithm brings its panels after one was ticked, and drops an option's unentered text", async () => {
  const page = await lab.open();
  await pressUnder(page, "Panels", "Code");
  await choose(page, "Algorithm", "genetic");
  for (const part of ["code", "inside", "counters"]) await find(page, `[part=${part}]`);
  for (const leave of [
    () => choose(page, "Algorithm", "bitmask"),
    () => page.$eval("n-queens", (figure) => figure.setAttribute("algorithm", "bitmask")),
  ]) {
    await choose(page, "Algorithm", "hill-climbing");
    await typeInto(page, "Restarts", "7");
    await leave();
    await expectStep(page, 0);
    assert.equal(await page.$("pierce/[role=alert]"), null);
    assert.equal(await page.$eval("n-queens", (figure) => figure.getAttribute("options")), null);
  }
});

test("the menu groups every algorithm as a course would, and Predict offers only those that backtrack", async () => {
  const groupsAt = async (address) =>
    (await control(await lab.open(address), "Algorithm")).$$eval("optgroup", (groups) =>
      groups.map(({ label, children }) => [label, [...children].map(({ value }) => value)]),
    );
  const all = Object.fromEntries(await groupsAt("#n=4"));
  assert.equal(
    Object.keys(all).join(),
    "Brute force,Backtracking,Constraint propagation,Local search,Advanced",
  );
  assert.deepEqual(Object.values(all).flat().sort(), algorithms.map(({ id }) => id).sort());
  const predicted = (await groupsAt("#view=puzzle&mode=predict")).flatMap(([, ids]) => ids);
  const backtrackers = algorithms.filter(({ family }) => family === "backtracking");
  assert.deepEqual(predicted.sort(), backtrackers.map(({ id }) => id).sort());
});

test("small boards say what they have", async () => {
  const page = await lab.open("#n=8");
  for (const [n, sentence] of [
    ["1", /^Solved in 1 test:/],
    ["2", /no solution.* 6 tests/],
    ["3", /no solution.* 18 tests/],
  ]) {
    await fill(page, "N", n);
    await expectStep(page, 0);
    await press(page, "Solve");
    await hear(page, sentence);
  }
});

test("a bad field or address gets a message, and the page stays usable", async () => {
  const page = await lab.open("#algorithm=<b>magic</b>");
  await expectText(page, "[role=alert]", /got "<b>magic<\/b>"/);
  await choose(page, "Algorithm", "hill-climbing");
  await fill(page, "Restarts", "-1");
  await expectText(page, "[role=alert]", /restarts must be a whole number from 0 to 1,000,000/);
  await fill(page, "Restarts", "0");
  await fill(page, "N", "");
  await expectText(page, "[role=alert]", /from 1 to 64; got nothing/);
  await fill(page, "N", "3");
  await expectStep(page, 0);
  await press(page, "Solve");
  await hear(page, /^The search gave up/);

  await fill(page, "Seed", "-1");
  await choose(page, "Algorithm", "bitmask");
  await expectStep(page, 0);

  const stuck = await lab.open("#view=board&queens=1,1&blocked=1,1&step=abc");
  await press(stuck, "Use the defaults");
  await hear(stuck, /^Place 8 queens/);
  assert.equal(await stuck.$("pierce/[role=alert]"), null);

  await expectText(
    await lab.open("#view=nowhere"),
    "[role=alert]",
    /view must be one of watch, tutorial, compare/,
  );
  await expectText(await lab.open("#v=2&n=8"), "[role=alert]", /version "2"/);
  await expectStep(await lab.open("#v=1&step=5&onclick=fail()"), 5);
});

test("the board downloads as SVG and as PNG", async () => {
  const page = await lab.open("#step=22");
  await expectStep(page, 22);
  const svg = await downloaded(page, () => pressUnder(page, "Share", "Save SVG"));
  const png = await downloaded(page, () => pressUnder(page, "Share", "Save PNG"));
  assert.deepEqual([svg.name, png.name], ["queens-8-step-22.svg", "queens-8-step-22.png"]);
  assert.deepEqual([String(png.bytes.subarray(1, 4)), png.bytes.readUInt32BE(16)], ["PNG", 1440]);
  assert.doesNotMatch(String(svg.bytes), /var\(/);
  lab.site.pages["/board.svg"] = String(svg.bytes);
  assert.equal(await textOf(await lab.open("/board.svg"), "svg > title"), "5 of 8 queens, at step 22");
});
