import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import {
  choose,
  control,
  downloaded,
  expectNoSidewaysScroll,
  expectText,
  fill,
  find,
  press,
  textOf,
} from "../support/page.js";

const lab = useBrowser();
const row = (n) => `tbody tr:nth-child(${n - 3})`;

test("the table fills in, downloads, and opens a cell's search", async () => {
  const page = await lab.open("#view=compare&budget=0.01");
  await expectText(page, ".filled", /51 of 51/);
  assert.match(await textOf(page, row(8)), /^8 ?433,354,409 ?[\d.]+ m?s 2,388\.63 s ?1,502,345/);
  assert.match(await textOf(page, row(20)), /more than [\d,]+ tests.*3,992,510/);

  const { bytes } = await downloaded(page, () => press(page, "Download CSV"));
  assert.match(String(bytes), /^19,enumerate-rows,solved,48184,[\d.]+,1\.04,/m);
  const chart = await downloaded(page, () => press(page, "Save PNG"));
  assert.deepEqual([chart.name, String(chart.bytes.subarray(1, 4))], ["queens-tests.png", "PNG"]);

  await press(page, "48,184");
  await press(page, "Solve");
  await expectText(page, "[part=narration]", /Solved in 48,184 tests/);
  await page.goBack();
  assert.match(await textOf(page, ".filled"), /51 of 51/);
});

test("the budget is checked, and long work can be stopped", async () => {
  const page = await lab.open("#view=compare&algorithms=permutations&budget=0");
  await expectText(page, "[role=alert]", /budget must be a number of seconds from 0.01/);
  await fill(page, "Seconds for each unpublished cell", "3000");
  await expectText(page, row(8), /2,843/);
  await press(page, "Stop");
  await control(page, "Go on");
  assert.match(await textOf(page, row(20)), /waiting/);
});

test("a random algorithm is added with its spread", async () => {
  const page = await lab.open("#view=compare&algorithms=bitmask");
  await press(page, "Choose the algorithms");
  await press(page, "Swap and repair");
  await expectText(page, row(4), /\d+–\d+; gave up 0 of 15/);
  await expectText(page, ".key", /Swap and repair: median and range/);
});

test("a race keeps one clock, names each unit, and gives the finishing order", async () => {
  const page = await lab.open("#view=compare&algorithms=&race=permutations+enumerate-rows&tests=500");
  await expectText(page, ".lanes", /Orderings: 500 Real time, flat out: [\d.]+ .s.*Columns tried: 500/);
  await choose(page, "Lane 3", "bitmask");
  await choose(page, "Tests a second", "10000");
  await press(page, "Start the race");
  await expectText(page, ".order", /^Bit masks: 1st\. One queen a row: 2nd\. Permutations: 3rd\.$/);
  await expectText(page, ".lanes", /Orderings: 2,843.*Columns tried: 876.*Queens placed: 113/);
  await (await control(page, "Race timeline")).press("Home");
  await expectText(page, ".order", /^$/);
  await fill(page, "N", "99");
  await expectText(page, "[role=alert]", /from 1 to 64/);
});

for (const [width, scheme] of [
  [390, "light"],
  [320, "dark"],
]) {
  test(`the column of N stays in sight and covers what scrolls under it, at ${width} px`, async () => {
    const media = { "prefers-color-scheme": scheme };
    const page = await lab.open("#view=compare&budget=0.01", { width, height: 720, touch: true, media });
    await expectText(page, ".filled", /51 of 51/);
    const region = await find(page, "[role=region]:has(.tests)");
    const heading = await region.$(`${row(5)} th`);
    await heading.scrollIntoView();
    // Short of its edges, which may share a pixel with a neighbour.
    const { x, y, width: across, height } = await heading.boundingBox();
    const clip = {
      x,
      y: y + 1 + (await page.evaluate(() => scrollY)),
      width: across - 2,
      height: height - 2,
    };
    const picture = () => page.screenshot({ clip, encoding: "base64", captureBeyondViewport: false });
    const atRest = await picture();
    for (const left of [100, 250, 9999]) {
      await region.evaluate((one, to) => one.scrollTo(to, 0), left);
      assert.ok((await picture()) === atRest, `scrolled by ${left}`);
    }
    assert.ok(await region.evaluate((one) => one.scrollLeft > 250));
    await expectNoSidewaysScroll(page);
  });
}
