import assert from "node:assert/strict";
import { test } from "node:test";
import { algorithms } from "../../web/engine/algorithms.js";
import { useBrowser } from "../support/browser.js";
import { trackCalls } from "../support/element.js";
import {
  choose,
  control,
  downloaded,
  eventually,
  expectAccessible,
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
  assert.match(await textOf(page, row(20)), /more than [\d,]+ >.*3,992,510/);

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

test("the time limit is checked, and neither Stop nor leaving the view loses a cell's work", async () => {
  const page = await lab.open("#view=compare&algorithms=permutations&sizes=8+20&budget=0", {
    prepare: trackCalls,
  });
  await expectText(page, "[role=alert]", /budget must be a number of seconds from 0.01/);
  await fill(page, "Time limit per cell (seconds)", "3000");
  await expectText(page, "tbody", /2,843.*more than [\d,]+… > [\d.]+ s/);
  await press(page, "Stop");
  const testsIn = (text) => Number(text.match(/more than ([\d,]+)/)[1].replaceAll(",", ""));
  const stopped = testsIn(await expectText(page, "tbody", /more than [\d,]+ >/));
  const { bytes } = await downloaded(page, () => press(page, "Download CSV"));
  assert.ok(String(bytes).match(/^20,permutations,unfinished,(\d+)/m)[1] >= stopped);

  await press(page, "Learn");
  await expectText(page, "h1", /brute force to backtracking/);
  await press(page, "Compare");
  await fill(page, "Time limit per cell (seconds)", "3600");
  assert.ok(testsIn(await expectText(page, "tbody", /\d…/)) >= stopped);
  const started = await page.evaluate(() =>
    calls.filter(({ name, args }) => name === "open" && args[1].n === 20 && args[1].index === 3),
  );
  assert.equal(started.length, 1);

  await press(page, "Stop");
  await page.reload();
  assert.ok(testsIn(await expectText(page, "tbody", /more than/)) >= stopped);
});

test("a random algorithm's cell says so when some of its runs are still to come", async () => {
  const page = await lab.open("#view=compare&algorithms=genetic&sizes=45-64&budget=3600&race=");
  await expectText(page, "tbody", /so far: \d+ of 15 runs/);
});

test("a quick cell does not wait behind hopeless ones, and an algorithm is warmed up before it is timed", async () => {
  const page = await lab.open(
    "#view=compare&algorithms=enumerate-all+bitmask&sizes=12-14&budget=3600&race=",
    { prepare: trackCalls },
  );
  await expectText(page, ".filled", /^3 of 6/);
  const names = await page.evaluate(() => calls.map(({ name }) => name).join(" "));
  assert.match(names, /^load open (warmUp ){2,}solve/);
});

test("the work to find all solutions is kept apart from what a tab stored for the first", async () => {
  const result = { status: "solved", tests: 876, seconds: 0.123 };
  const cells = {
    "enumerate-rows": [{ algorithm: "enumerate-rows", n: 8, published: 0.01, result, budgetSeconds: 0.25 }],
  };
  const stored = JSON.stringify({ memories: { compare: { results: { cells } } } });
  const page = await lab.open("#view=compare&algorithms=enumerate-rows+annealing&sizes=8", {
    prepare: `sessionStorage["nqueens-tab/1"] ??= ${JSON.stringify(stored)}`,
  });
  await expectText(page, "tbody", /^8 ?876 123 ms 0\.01 s/);
  await choose(page, "Find", "all");
  await expectText(page, ".filled", /^1 of 1/);
  const all = await expectText(
    page,
    "tbody",
    /^8 ?15,720 [\d.]+ .s This algorithm cannot find all solutions\.$/,
  );
  await expectText(
    await find(page, "n-queens-chart[plot=time]"),
    "figure",
    /^Seconds to find all solutions(?!.*Python).*: cannot find all solutions$/,
  );
  const { bytes } = await downloaded(page, () => press(page, "Download CSV"));
  assert.match(
    String(bytes),
    /^8,enumerate-rows,solved,15720,[\d.]+,,,,,,all,92\n8,annealing,cannot-find-all,/m,
  );

  await page.reload();
  assert.equal(await textOf(page, "tbody"), all);
  assert.match(await (await find(page, "td a")).evaluate(({ hash }) => hash), /find=all/);
  await page.goBack();
  await expectText(page, "tbody", /^8 ?876 123 ms 0\.01 s/);
});

test("a random algorithm is added with its spread", async () => {
  const page = await lab.open("#view=compare&algorithms=bitmask");
  await press(page, "Choose the algorithms");
  await press(page, "Swap and repair");
  await expectText(page, row(4), /\d+–\d+; 0 of 15 gave up/);
  await expectText(page, ".key", /Swap and repair: median and range/);
});

test("a race keeps one clock, names each unit, and gives the finishing order", async () => {
  const page = await lab.open("#view=compare&algorithms=&race=permutations+enumerate-rows&tests=500");
  await expectText(page, ".lanes", /Permutations: 500 Time at full speed: [\d.]+ .s.*Squares tried: 500/);
  await choose(page, "Lane 3", "bitmask");
  await choose(page, "Tests per second", "10000");
  await press(page, "Start the race");
  await expectText(
    page,
    ".order",
    /^Backtracking \(bit masks\): 1st\. Backtracking \(one queen per row\): 2nd\. Brute force \(permutations\): 3rd\.$/,
  );
  await expectText(page, ".lanes", /Permutations: 2,843.*Squares tried: 876.*Queens placed: 113/);
  await (await control(page, "Race timeline")).press("Home");
  await expectText(page, ".order", /^$/);
  await fill(page, "N", "99");
  await expectText(page, "[role=alert]", /from 1 to 64/);
});

test("algorithms that are added get a table below, on a phone too, and the charts come first", async () => {
  const ids = "enumerate-all+enumerate-some+enumerate-rows+bitmask+annealing";
  const page = await lab.open(`#view=compare&budget=0.01&sizes=4+20&algorithms=${ids}`, { height: 720 });
  await expectText(page, ".filled", /10 of 10/);
  const { y, height } = await (await find(page, ".plot")).boundingBox();
  assert.ok(y + height <= 720);
  for (const [width, tables] of [
    [1280, 2],
    [390, 5],
  ]) {
    await page.setViewport({ width, height: 720 });
    await eventually(async () => {
      const hidden = await page.$$eval("pierce/[role=region]:has(.tests)", (all) =>
        all.map((one) => one.scrollWidth - one.clientWidth),
      );
      assert.deepEqual(hidden, Array(tables).fill(0));
    });
    await expectNoSidewaysScroll(page);
  }
});

for (const [width, scheme] of [
  [390, "light"],
  [320, "dark"],
]) {
  test(`the column of N stays in sight and covers what scrolls under it, at ${width} px`, async () => {
    const media = { "prefers-color-scheme": scheme };
    const page = await lab.open("#view=compare&algorithms=", { width, height: 720, touch: true, media });
    await press(page, "Show the exact numbers");
    const region = await find(page, "details [role=region]");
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

/** A chart of the view, on the screen, once its figures are all in. */
async function openChart(plot, ids, device, [first, last] = [4, 20]) {
  const page = await lab.open(
    `#view=compare&budget=0.01&sizes=${first}-${last}&algorithms=${ids.join("+")}`,
    device,
  );
  await expectText(page, ".filled", new RegExp(`^${(last - first + 1) * ids.length} of`));
  const chart = await find(page, `n-queens-chart[plot=${plot}]`);
  await chart.scrollIntoView();
  const centreOf = async (selector) => {
    const { x, y, width, height } = await (await find(chart, selector)).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  /** Where one of a line's markers is on the screen. */
  const markerAt = (line, index) =>
    chart.evaluate(
      ({ shadowRoot }, ...[which, i]) => {
        const markers = shadowRoot.querySelectorAll(".lines .markers")[which];
        const [, ...place] = [...markers.getAttribute("d").matchAll(/M([\d.]+) ([\d.]+)/g)][i];
        const { x, y } = new DOMPoint(...place).matrixTransform(markers.getScreenCTM());
        return [x, y];
      },
      line,
      index,
    );
  const reads = (pattern) => expectText(chart, ".reading", pattern);
  return { page, chart, centreOf, markerAt, reads };
}

const TWO = ["enumerate-rows", "bitmask"];

for (const [hand, device] of [
  ["a mouse", {}],
  ["a finger", { width: 320, height: 720, touch: true }],
]) {
  test(`a chart reads out the point nearest ${hand}, its key lights a line, and nothing moves`, async () => {
    const { page, chart, centreOf, markerAt, reads } = await openChart("tests", TWO, device, [4, 12]);
    const pointAt = (x, y) => (device.touch ? page.touchscreen.tap(x, y) : page.mouse.move(x, y));
    const key = await centreOf(".key");
    const [x, y] = await markerAt(0, 4);
    await pointAt(x + 3, y - 4);
    await reads(/\(one queen per row\) N = 8: 876 tests$/);
    assert.equal(await textOf(chart, "g.lit"), await textOf(chart, ".key li:first-child text"));
    assert.ok(await chart.$eval("pierce/.lines", (lines) => getComputedStyle(lines).opacity < 0.5));
    assert.deepEqual(await centreOf(".key"), key);
    await expectAccessible(page);

    const entry = await centreOf(".key li:last-child");
    await pointAt(...entry);
    await reads(/Backtracking \(bit masks\)$/);
    assert.equal(await textOf(chart, "g.lit"), await textOf(chart, ".key li:last-child text"));
    await (device.touch ? pointAt(...entry) : pointAt(0, 0));
    await reads(/^Point at/);
    assert.equal(await textOf(chart, "g.lit"), "");
  });
}

test("a steep line answers between its markers, though another line's marker is nearer", async () => {
  const { page, markerAt, reads } = await openChart("tests", ["enumerate-some", "enumerate-rows"]);
  const [from, to, other] = [await markerAt(0, 3), await markerAt(0, 4), await markerAt(1, 4)];
  const [x, y] = from.map((start, axis) => start + 0.3 * (to[axis] - start));
  assert.ok(Math.hypot(x - other[0], y - other[1]) < Math.hypot(x - from[0], y - from[1]));
  await page.mouse.move(x, y);
  await reads(/Backtracking \(any square\) N = 7: /);
});

test("a finger slides along a line", async () => {
  const { page, markerAt, reads } = await openChart("space", ["bitmask"], { width: 390, touch: true });
  await page.touchscreen.touchStart(...(await markerAt(2, 0)));
  await reads(/N = 4: 24 boards$/);
  for (const i of [4, 8, 16]) await page.touchscreen.touchMove(...(await markerAt(2, i)));
  await page.touchscreen.touchEnd();
  await reads(/N = 20: about 2\.43 × 10¹⁸ boards$/);
});

test("the arrow keys go along a chart's lines and between them", async () => {
  const { page, chart, reads } = await openChart("time", TWO);
  await (await find(chart, "button:last-of-type")).focus();
  for (const key of ["Tab", "ArrowRight", ...Array(15).fill("ArrowRight")]) await page.keyboard.press(key);
  await reads(/\(one queen per row\) N = 19: [\d.]+ .?s$/);
  await page.keyboard.press("ArrowDown");
  await reads(/Python, published N = 19: 1\.04 s$/);
  await page.keyboard.press("Escape");
  await reads(/^Point at/);
  await (await find(chart, ".key li:last-child")).hover();
  await page.keyboard.press("ArrowRight");
  await reads(/\(bit masks\) N = 4: /);
});

test("every algorithm has a marker and a letter of its own", async () => {
  const ids = algorithms.map(({ id }) => id);
  const page = await lab.open(`#view=compare&algorithms=${ids.join("+")}`);
  const chart = await find(page, "n-queens-chart[plot=time]");
  await expectText(chart, ".key", /published/);
  const looks = await chart.$$eval("pierce/.key g", (samples) =>
    samples.map(({ children: [line, marker] }) =>
      [line.getAttribute("stroke-dasharray"), marker.getAttribute("d"), marker.classList].join(),
    ),
  );
  assert.ok(looks.length > ids.length);
  assert.equal(new Set(looks).size, looks.length);
  const letters = await chart.$$eval("pierce/.key text", (texts) => texts.map((text) => text.textContent));
  assert.equal(new Set(letters).size, looks.length);
});

test("the letters of lines that end together stand apart", async () => {
  const ids = ["forward-checking", "dancing-links", "swap-repair", "construction", "tightest-line"];
  const { chart } = await openChart("tests", ids, {}, [17, 20]);
  await eventually(async () => assert.equal((await chart.$$("pierce/.lines .letter")).length, ids.length));
  const letters = await chart.$$eval("pierce/.lines .letter", (texts) =>
    texts.map((text) => [text.textContent, text.getAttribute("x"), text.getAttribute("y")]),
  );
  for (const [i, [letter, x, y]] of letters.entries())
    for (const [other, otherX, otherY] of letters.slice(i + 1))
      assert.ok(Math.hypot(x - otherX, y - otherY) > 11, `${letter} and ${other}`);
});
