// The table, the chart, the race and the gallery, in an author's page.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { solve } from "../../web/index.js";
import { useBrowser } from "../support/browser.js";
import { openArticle, trackCalls, trackWorkers } from "../support/element.js";
import {
  control,
  eventually,
  expectAccessible,
  expectNoSidewaysScroll,
  expectText,
  find,
  press,
  textOf,
} from "../support/page.js";

const lab = useBrowser();
const ALL = `<n-queens-table algorithms="enumerate-rows min-conflicts" sizes="4-6"></n-queens-table>
  <n-queens-chart algorithms="enumerate-rows bitmask" sizes="4-8" plot="time"></n-queens-chart>
  <n-queens-race algorithms="permutations bitmask" n="6"></n-queens-race><n-queens-gallery n="6"></n-queens-gallery>`;
const FAR_BELOW = '<div style="height: 5000px"></div>';

const cellsOf = (page, selector) =>
  page.$$eval(`pierce/${selector}`, (cells) => cells.map((cell) => cell.textContent.trim()));

/** Waits until a while passes with no call to a worker. */
const expectRest = (page) =>
  eventually(async () => {
    const made = await page.evaluate(async () => {
      const before = calls.length;
      await pause(400);
      return calls.length - before;
    });
    assert.equal(made, 0);
  });

test("a table has the algorithms in their order, the sizes and the columns that it is asked for", async () => {
  const page = await openArticle(
    lab,
    '<n-queens-table algorithms="enumerate-rows enumerate-some" sizes="8, 3–4" show="tests published"></n-queens-table>',
  );
  assert.deepEqual(await cellsOf(page, "tbody :is(th, td)"), [
    ...[
      "3",
      "no solution, after 18",
      "",
      `no solution, after ${(await solve({ n: 3, algorithm: "enumerate-some" })).tests}`,
      "",
    ],
    ...["4", "26", "< 0.01 s", "231", "< 0.01 s"],
    ...["8", "876", "0.01 s", "1,502,345", "9.3 s"],
  ]);
  await expectText(page, ".credit", /Rod Stephens/);
  assert.deepEqual(await cellsOf(page, ":is(button, input)"), []);

  await page.evaluate(() => Object.assign(figure, { sizes: [5], show: "time" }).ready);
  assert.match((await cellsOf(page, "tbody :is(th, td)")).join(), /^5,[\d.]+ .s,[\d.]+ .s$/);
});

test("a table and a chart measure each cell once between them", async () => {
  const settings = 'algorithms="enumerate-rows bitmask" sizes="4-9"';
  const body = `<n-queens-table ${settings}></n-queens-table><n-queens-chart ${settings}></n-queens-chart>`;
  const page = await openArticle(lab, body, { prepare: trackCalls });
  assert.equal(await page.evaluate(() => calls.filter(({ name }) => name === "open").length), 12);
  const markers = await page.$$eval("pierce/.lines .markers", (lines) =>
    lines.map((line) => line.getAttribute("d").match(/M/g).length),
  );
  assert.deepEqual(markers, [6, 6]);
});

for (const tag of ["table", "chart"]) {
  test(`a ${tag}'s slow cell waits to be asked, goes on where it was, and stops`, async () => {
    const body = `<n-queens-${tag} algorithms="enumerate-all" sizes="5 12"></n-queens-${tag}>${FAR_BELOW}`;
    const page = await openArticle(lab, body, { prepare: trackCalls });
    const tests = async () => {
      const text = await textOf(page, tag === "table" ? "td.running a" : ".slow .note");
      return Number(text.match(/[\d,]{5,}/)[0].replaceAll(",", ""));
    };
    await expectRest(page);
    const unasked = await tests();
    await press(page, "Continue");
    await eventually(async () => assert.ok((await tests()) > unasked));

    await page.evaluate(() => scrollTo(0, 4000));
    await expectRest(page);
    const unseen = await tests();
    await page.evaluate(() => scrollTo(0, 0));
    await eventually(async () => assert.ok((await tests()) > unseen));

    await press(page, "Stop");
    await control(page, "Continue");
    await expectRest(page);
    assert.equal(await page.evaluate(() => calls.filter(({ name }) => name === "open").length), 2);
  });
}

test("out of sight they fill in, ready to be printed, and they do not move the article", async () => {
  const page = await openArticle(lab, FAR_BELOW + ALL, { width: 390, height: 3000 });
  const heights = () => page.evaluate(() => tags.map((tag) => tag.offsetHeight));
  const before = await heights();
  await expectText(page, "tbody tr:last-child", /171.*0 of 15 gave up/);
  await expectText(page, ".summary", /^4 solutions/);

  await press(page, "Start the race");
  await expectText(page, ".order", /^Backtracking \(bit masks\): 1st\. Brute force \(permutations\): 2nd\.$/);
  await page.evaluate(() => Promise.all(tags.map(({ ready }) => ready)));
  assert.deepEqual(await heights(), before);
});

test("a wide table is printed in parts that fit the paper, and an unfinished cell says so", async () => {
  const ids = "enumerate-all enumerate-some enumerate-rows bitmask min-conflicts";
  const page = await openArticle(lab, `<n-queens-table algorithms="${ids}" sizes="4 8"></n-queens-table>`, {
    width: 680,
  });
  await page.emulateMediaType("print");
  const printed = await page.evaluate(() => {
    dispatchEvent(new Event("beforeprint"));
    const tables = [...figure.shadowRoot.querySelectorAll("table")];
    const seen = tables.map((table) => [table.offsetWidth <= figure.offsetWidth, table.textContent]);
    dispatchEvent(new Event("afterprint"));
    return seen;
  });
  assert.deepEqual(
    printed.map(([fits]) => fits),
    [true, true],
  );
  assert.match(printed[0][1], /more than [\d,]+|433,354,409/);
  assert.match(printed[1][1], /bit masks.*Min-conflicts/s);
  assert.equal((await page.$$("pierce/table")).length, 1);
});

describe("a race", () => {
  const RACE = '<n-queens-race algorithms="enumerate-some enumerate-rows" n="6" rate="10"></n-queens-race>';

  test("times each lane several times, by turns", async () => {
    const page = await openArticle(lab, RACE, { prepare: trackCalls });
    const timed = await page.evaluate(() =>
      calls.filter(({ name, args }) => name === "open" && !args[1].watched).map(({ args }) => args[1].index),
    );
    assert.deepEqual(timed.slice(0, 6), [1, 2, 1, 2, 1, 2]);
    assert.match((await cellsOf(page, ".lanes .note")).join(), /^(Time at full speed: [\d.]+ .s,?){2}$/);
  });

  test("can be moved to the finish of a lane that is too slow to time", async () => {
    const page = await openArticle(lab, '<n-queens-race algorithms="bitmask bitmask" n="4"></n-queens-race>');
    // With no time allowed, the timing stops after one slice.
    await page.evaluate(
      () =>
        Object.assign(figure, { timingBudgetSeconds: 0, algorithms: "enumerate-all bitmask", n: 7 }).ready,
    );
    await (await control(page, "Race timeline")).press("End");
    await expectText(
      page,
      ".order",
      /^Backtracking \(bit masks\): 1st\. Brute force \(every board\): 2nd\.$/,
    );
    await expectText(page, ".clock", /^Tests: 8,859,383$/);
  });

  test("stands still out of sight, and then goes on", async () => {
    const page = await openArticle(lab, RACE + FAR_BELOW, { prepare: trackCalls });
    await press(page, "Start the race");
    await page.waitForFunction(() => figure.tests > 1);
    await page.evaluate(() => scrollTo(0, 4000));
    await expectRest(page);
    const tests = await page.evaluate(() => figure.tests);
    await page.evaluate(() => scrollTo(0, 0));
    await page.waitForFunction((before) => figure.tests > before, {}, tests);
  });
});

test("a gallery has the solutions that keep its given queens and avoid its blocked squares", async () => {
  const page = await openArticle(lab, '<n-queens-gallery n="8" queens="3,3 4,1"></n-queens-gallery>');
  const solutions = () => cellsOf(page, ".gallery .faint");
  assert.deepEqual((await solutions()).sort(), ["4 0 7 3 1 6 2 5", "4 6 0 3 1 7 5 2"]);
  await page.evaluate(() => Object.assign(figure, { blocked: "1,0", base: 1 }).ready);
  assert.deepEqual(await solutions(), ["5 7 1 4 2 8 6 3"]);
  await page.evaluate(() => Object.assign(figure, { queens: "0,0 1,1" }).ready);
  await expectText(page, ".summary", /^There is no solution\.$/);
});

test("a bad attribute shows in its tag, fires nqueens-error, and can be put right", async () => {
  const faults = [
    ["table", "sizes", "8-4", /sizes must be sizes such as "4-8"/],
    ["table", "sizes", "4-999999999", /sizes must be a whole number from 1 to 64/],
    ["table", "algorithms", "<b>quick</b>", /algorithm must be one of .*got "<b>quick<\/b>"/],
    ["chart", "algorithms", "", /algorithm must be one of .*got nothing/],
    ["gallery", "page", "2", /^page must be a whole number from 1 to 1/],
    ["table", "show", "tests speed", /must be one of tests, time, published/],
    ["table", "find", "some", /find must be one of first, all/],
    ["chart", "plot", "pie", /plot must be one of tests, time, space/],
    ["chart", "theme", "blue", /theme must be one of light, dark/],
    ["race", "algorithms", "bitmask", /from 2 to 4/],
    ["race", "rate", "fast", /rate must be a whole number/],
    ["race", "orientation", "sideways", /orientation must be one of rows, columns/],
    ["gallery", "n", "15", /from 1 to 14/],
    ["gallery", "queens", "9,9", /off the board/],
    ["gallery", "base", "2", /base must be one of 0, 1/],
  ];
  const page = await openArticle(lab, ALL, { height: 2000 });
  for (const [name, attribute, value, pattern] of faults) {
    const [shown, told, after] = await page.$eval(
      `n-queens-${name}`,
      async (tag, key, text) => {
        const alerts = () =>
          [...tag.shadowRoot.querySelectorAll("[role=alert]")].map((one) => one.textContent);
        const before = tag[key];
        events.length = 0;
        await Object.assign(tag, { [key]: text }).ready;
        const seen = [alerts(), fired("error").map(({ message }) => message)];
        await Object.assign(tag, { [key]: before }).ready;
        return [...seen, alerts()];
      },
      attribute,
      value,
    );
    assert.match(shown.join(), pattern);
    assert.deepEqual([told, after], [shown, []]);
  }
});

test("they end the worker when they are removed in mid-work, and come back", async () => {
  const body = `<main><n-queens-table algorithms="enumerate-all" sizes="12"></n-queens-table>${ALL}</main>${FAR_BELOW}
    <n-queens-race></n-queens-race><n-queens-gallery></n-queens-gallery>`;
  const page = await openArticle(lab, body, { prepare: trackWorkers, height: 2000 });
  await press(page, "Continue");
  await press(page, "Start the race");
  assert.equal(await page.evaluate(() => workers.size), 1);
  await page.evaluate(() => document.body.replaceChildren());
  await page.waitForFunction(() => workers.size === 0);
  await page.evaluate(() => document.body.append(...tags.slice(-2)));
  await expectText(page, ".summary", /^92 solutions/);
  await expectText(page, ".lanes .note", /full speed: [\d.]+/);
});

test("one that is moved goes on where it was", async () => {
  const body = `<n-queens-table algorithms="enumerate-all" sizes="12"></n-queens-table>
    <n-queens-race algorithms="enumerate-all, bitmask" rate="10"></n-queens-race><main></main>`;
  const page = await openArticle(lab, body, { prepare: trackCalls });
  await press(page, "Continue");
  await press(page, "Start the race");
  const before = await page.evaluate(async () => {
    document.querySelector("main").append(...tags);
    await pause(100);
    return tags[1].tests;
  });
  await page.waitForFunction((tests) => tags[1].tests > tests, {}, before);
  await control(page, "Stop");
  assert.equal(await page.evaluate(() => calls.filter(({ args }) => args[1]?.n === 12).length), 1);
});

test("`ready` waits for one that has just been scrolled to, and not for one that has been removed", async () => {
  const page = await openArticle(lab, `${FAR_BELOW}<n-queens-gallery></n-queens-gallery>`);
  const summary = await page.evaluate(async () => {
    figure.scrollIntoView();
    await figure.ready;
    figure.remove();
    await figure.ready;
    return figure.shadowRoot.querySelector(".summary").textContent;
  });
  assert.match(summary, /^92 solutions\.\s+This is page 1 of 4\./);
});

test("the keys that they use do not reach the host, and others do", async () => {
  const page = await openArticle(lab, ALL, { height: 2000 });
  await page.evaluate(() =>
    addEventListener("keydown", ({ key }) => events.push({ type: "key", detail: key })),
  );
  for (const selector of [".scrolling", ".plot", "[type=range]", ".gallery button"]) {
    await (await find(page, selector)).evaluate((one) => one.focus());
    for (const key of ["ArrowRight", "Space", "s"]) await page.keyboard.press(key);
  }
  assert.deepEqual(await page.evaluate(() => fired("key")), ["s", "s", "s", "s"]);
});

for (const [theme, width] of [
  ["light", 320],
  ["dark", 800],
]) {
  test(`they are accessible, and fit ${width} px in the ${theme} theme`, async () => {
    const themed = ALL.replace(/<n-queens-\w+/g, `$& theme="${theme}"`);
    const page = await openArticle(lab, `<main><h1>Queens</h1>${themed}</main>`, { width, height: 2400 });
    await (await find(page, ".gallery button")).click();
    await find(page, ".class");
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
}
