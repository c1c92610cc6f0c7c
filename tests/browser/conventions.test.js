// A figure agrees with its author's book: `base`, `orientation`, a still diagram, and paper.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { algorithms } from "../../web/index.js";
import { useBrowser } from "../support/browser.js";
import { clickSquare, frameOf, openArticle, pointAt } from "../support/element.js";
import { expectAccessible, expectText, find, hear, textOf } from "../support/page.js";

const lab = useBrowser();
const BOOK = 'base="1" orientation="columns"';

/** The squares on which a board's queens are seen, from the top left. */
const queensSeen = (page, board = "[part=board] > svg") =>
  page.$eval(`pierce/${board}`, (svg) => {
    const squares = svg.querySelector("g > rect");
    const { left, top, width } = squares.getBoundingClientRect();
    const side = (width * 100) / squares.getAttribute("width");
    const queens = [...svg.querySelectorAll("[fill-rule]:not(.lifts)")].map((queen) =>
      queen.getBoundingClientRect(),
    );
    return queens
      .map((box) =>
        [box.y + box.height / 2 - top, box.x + box.width / 2 - left]
          .map((at) => Math.floor(at / side))
          .join(),
      )
      .sort();
  });

test("base counts the labels and the words from 1, and leaves the frame alone", async () => {
  const page = await openArticle(
    lab,
    '<n-queens n="4" step="3" base="1" show="narration stack code"></n-queens>',
  );
  await hear(page, /^Row 2, column 2 is attacked along a diagonal by the queen at row 1, column 1\.$/);
  assert.match(await textOf(page, "[part=board] > svg"), /^1 1 ?2 2 ?3 3 ?4 4$/);
  await expectText(page, "[part=stack]", /Row 2 column 2 rejected to try: 3 4/);
  await expectText(page, "[part=code]", /The code counts from 0/);
  assert.deepEqual((await frameOf(page)).event.square, [1, 1]);
});

describe("with one queen a column", () => {
  test("the search is drawn and told turned, and its frames are the same", async () => {
    const page = await openArticle(
      lab,
      `<n-queens n="6" step="4" show="settings narration stack"></n-queens>`,
    );
    const [frame, upright] = [await frameOf(page), await queensSeen(page)];
    await page.evaluate(() => Object.assign(figure, { orientation: "columns" }).ready);
    assert.deepEqual(
      [upright, await queensSeen(page)],
      [
        ["0,0", "1,2"],
        ["0,0", "2,1"],
      ],
    );
    assert.deepEqual(await frameOf(page), frame);
    await hear(page, /^Row 2, column 1 is safe/);
    await expectText(page, "[part=stack]", /Column 1 queen in row 2/);
    await expectText(
      page,
      "[part=idea]",
      /never share a column, so place one queen in each column and choose only its row/,
    );
    await page.evaluate(() => figure.seek(2));
    await hear(page, /^Row 0, column 1 is attacked along a row by the queen at row 0, column 0/);
    await page.evaluate(() => Object.assign(figure, { show: "narration chess" }).ready);
    await hear(page, /^b6 is attacked along a row by the queen at a6/);
  });

  test("a click, the keys and a screen reader mean the square that is seen", async () => {
    const page = await openArticle(lab, `<n-queens mode="puzzle" n="5" ${BOOK}></n-queens>`);
    await clickSquare(page, 0, 3);
    for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
    await hear(
      page,
      /row 2, column 4 and at row 1, column 4 share a column|row 1, column 4 and at row 2, column 4 share a column/,
    );
    assert.deepEqual(await queensSeen(page), ["0,3", "1,3"]);
    assert.equal(await page.evaluate(() => figure.queens), "3,0 3,1");
    const spoken = await (await find(page, "[role=grid]")).evaluate(
      (grid) => grid.getRootNode().getElementById(grid.getAttribute("aria-activedescendant")).ariaLabel,
    );
    assert.match(spoken, /^Row 2, column 4: queen/);
  });

  test("pointing at the board lights the same square of a picture, which is turned too", async () => {
    const page = await openArticle(
      lab,
      `<n-queens algorithm="forward-checking" n="6" step="2" show="inside" ${BOOK}></n-queens>`,
    );
    await page.mouse.move(...(await pointAt(page, 2, 1)));
    const lit = await find(page, ".sheet .queen.lit");
    assert.deepEqual(
      await lit.evaluate((cell) => [
        cell.parentNode.querySelector(".label").textContent,
        cell.getAttribute("transform"),
      ]),
      ["row 3", "translate(100)"],
    );
  });

  test("no algorithm speaks of a row or a column 0, or leaves a value unfilled", async () => {
    const page = await openArticle(
      lab,
      `<n-queens n="6" show="settings narration tree stack space inside" ${BOOK}></n-queens>`,
    );
    for (const { id } of algorithms) {
      const found = await page.evaluate(async (algorithm) => {
        await Object.assign(figure, { algorithm }).ready;
        const texts = [];
        for (let step = 0; step < 12; step++) {
          await figure.seek(step);
          texts.push(figure.shadowRoot.innerHTML);
        }
        return texts.join().match(/(row|column) 0|\{\w+\}|undefined\b(?![^<]*>)|NaN/gi);
      }, id);
      assert.equal(found, null, id);
    }
  });

  test("the other tags agree", async () => {
    const page = await openArticle(
      lab,
      `<n-queens-gallery n="4" ${BOOK}></n-queens-gallery><n-queens-race algorithms="enumerate-rows bitmask" n="4" tests="99" ${BOOK}></n-queens-race>`,
    );
    await expectText(page, ".gallery .faint", /^2 4 1 3$/);
    await expectText(page, ".lanes li", /^Backtracking \(one queen per column\).*Squares tried: 26/);
    for (const board of [".gallery svg", ".lanes svg"])
      assert.deepEqual(await queensSeen(page, board), ["0,2", "1,0", "2,3", "3,1"]);
  });
});

describe("a diagram", () => {
  const attacked = (page) =>
    page.$$eval('pierce/[aria-label*="ruled out"]', (cells) =>
      cells.map((cell) => cell.dataset.square).join(" "),
    );

  test("shows what its queens attack, has no controls, and stays as it is", async () => {
    const page = await openArticle(
      lab,
      '<main><h1>Rules</h1><n-queens mode="diagram" n="3" queens="0,1"></n-queens></main>',
    );
    await hear(page, /^The hatched squares are attacked by the queen\.$/);
    await clickSquare(page, 2, 2);
    await page.evaluate(() => [figure.play(), figure.reset(), figure.seek(3)][2]);
    assert.equal(await attacked(page), "0,0 0,2 1,0 1,1 1,2 2,1");
    assert.deepEqual([(await frameOf(page)).queens, await page.$$("pierce/button")], [[[0, 1]], []]);
    await expectAccessible(page);
  });

  test("takes any queens, and says which attack each other", async () => {
    const page = await openArticle(lab, '<n-queens mode="diagram" n="2" queens="0,0 0,1 1,1"></n-queens>');
    await hear(page, /^3 pairs of queens are in conflict/);
    await page.evaluate(() => Object.assign(figure, { n: 4, queens: "0,1 1,3 2,0 3,2" }).ready);
    await hear(page, /^Solved: 4 queens/);
    assert.equal(await attacked(page), "");
    await page.evaluate(() => Object.assign(figure, { queens: "4,0" }).ready);
    await expectText(page, "[role=alert]", /off the board/);
  });
});

for (const width of [390, 1000]) {
  test(`printed from ${width} px, a figure has every pane and its whole listing, in dark ink, with no controls`, async () => {
    const page = await openArticle(
      lab,
      `<n-queens theme="dark" algorithm="dancing-links" step="9" show="settings controls narration code tree inside"></n-queens>
      <n-queens mode="puzzle"></n-queens><n-queens-race></n-queens-race><n-queens-gallery></n-queens-gallery>`,
      { width, height: 4000 },
    );
    await page.emulateMediaType("print");
    const shown = (selector) =>
      page.$$eval(`pierce/${selector}`, (all) => all.filter((one) => one.checkVisibility()).length);
    assert.deepEqual(
      [await shown(":is(button:not(li > *), input, select, summary)"), await shown(".pane")],
      [0, 3],
    );
    const listing = await page.$eval("pierce/pre", (pre) => [
      pre.scrollHeight - pre.clientHeight,
      getComputedStyle(pre).color,
    ]);
    assert.deepEqual(listing, [0, "rgb(0, 0, 0)"]);
  });
}
