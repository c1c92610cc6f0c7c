// What the puzzle keeps fixed, what the reader notes in it, and how its board moves.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { clickSquare, openHost, pointAt } from "../support/element.js";
import {
  downloaded,
  eventually,
  expectAccessible,
  expectAddress,
  expectNoSidewaysScroll,
  expectText,
  find,
  hear,
  press,
  pressUnder,
} from "../support/page.js";

const lab = useBrowser();
const puzzle = (attributes, options) =>
  openHost(lab, `<n-queens mode="puzzle" ${attributes}></n-queens>`, options);

/** Waits until just these squares, each written as two digits, are said to be so. */
const expectCells = (page, fact, wanted) =>
  eventually(async () => {
    const cells = await page.$$eval(`pierce/[role=gridcell][aria-label*="${fact}"]`, (all) =>
      all.map((cell) => cell.dataset.square.replace(",", "")),
    );
    assert.equal(cells.join(" "), wanted);
  });

async function drag(page, ...squares) {
  for (const [i, square] of squares.entries()) {
    await page.mouse.move(...(await pointAt(page, ...square)));
    if (i === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

describe("given queens", () => {
  test("are not lifted, blocked, cleared or reset", async () => {
    const page = await puzzle('queens="3,3 4,1 0,0" placed="0,0 7,7"');
    await expectCells(page, "given", "33 41");
    await clickSquare(page, 3, 3);
    await hear(page, /^The queen at row 3, column 3 is given/);
    await press(page, "Block");
    await clickSquare(page, 4, 1);
    await hear(page, /^The queen at row 4, column 1 is given/);
    assert.deepEqual(await page.evaluate(() => fired("change")), []);
    await press(page, "Clear");
    await hear(page, /^2 of 8 queens are given\. Place the other 6/);
    assert.deepEqual(await page.evaluate(() => [figure.queens, figure.placed]), ["3,3 4,1", ""]);
    await page.evaluate(() => figure.reset());
    await expectCells(page, "queen", "00 33 41");
    await expectCells(page, "given", "33 41");
  });

  test("and given blocks outlast Clear; clearing them keeps the reader's own, and can be undone", async () => {
    const page = await lab.open("#view=puzzle&n=6&queens=0,1&blocked=5,5");
    await clickSquare(page, 1, 3);
    await press(page, "Block");
    await clickSquare(page, 4, 4);
    await press(page, "Clear");
    await expectCells(page, "blocked", "55");
    await press(page, "Undo");
    await press(page, "Clear the given position");
    await expectCells(page, "queen", "13");
    await expectCells(page, "blocked", "44");
    await page.reload();
    await press(page, "Undo");
    await expectCells(page, "given", "01");
    await expectCells(page, "blocked", "44 55");

    await press(page, "Watch an algorithm continue from here");
    for (const name of ["Clear the given position", "Back to the puzzle", "Undo"]) await press(page, name);
    await expectCells(page, "queen", "01 13");
    await expectCells(page, "given", "01");
  });

  test("are free if they attack each other", async () => {
    const page = await puzzle('queens="0,0 1,1 4,2"');
    await expectCells(page, "given", "42");
    await clickSquare(page, 1, 1);
    await hear(page, /^2 of 8 queens placed, with no conflicts/);
    assert.equal(await page.evaluate(() => figure.placed), "0,0");
  });

  test("are never the ones to lift, and it is their position that has no solution", async () => {
    for (const [attributes, answer] of [
      ['n="4" queens="0,1 3,3" placed="3,3"', /if you remove the queen at row 3, column 3/],
      ['n="4" queens="0,1 0,0" placed="0,0"', /if you remove the queen at row 0, column 0/],
      ['n="4" queens="0,1 3,3" placed="0,1"', /^The given position has no solution/],
      ['n="4" queens="0,0"', /^The given position has no solution/],
      ['n="4" blocked="0,1 0,2"', /^The given position has no solution/],
      ['n="3"', /^This board has no solution/],
    ]) {
      const page = await puzzle(attributes);
      await press(page, "Hint");
      await hear(page, answer);
    }
  });

  test("a bad `placed` is an error, until it is put right", async () => {
    const page = await puzzle('queens="0,0" placed="a1" show="settings narration"');
    await expectText(page, "[role=alert]", /^placed .*a1/);
    assert.equal(await page.evaluate(() => fired("error").length), 1);
    await page.evaluate(() => Object.assign(figure, { placed: "0,0" }).ready);
    assert.equal(await page.$("pierce/[role=alert]"), null);
  });

  test("Nauck's are stated, and stay apart from the reader's over a reload and in a saved picture", async () => {
    const page = await lab.open("#view=puzzle");
    await press(page, "Nauck's puzzle of 1850");
    await clickSquare(page, 0, 4);
    await expectAddress(page, /placed=0,4/);
    await page.reload();
    await expectText(
      page,
      ".task",
      /Two queens are given \(on b4 and d5, in chess notation\)\. Place the other six/,
    );
    await expectCells(page, "given", "33 41");
    const { bytes } = await downloaded(page, () => pressUnder(page, "Share", "Save SVG"));
    assert.equal(String(bytes).match(/d="M4 4h92/g).length, 2);
    await press(page, "Undo");
    await expectCells(page, "queen", "33 41");
    await page.goBack();
    await expectText(page, ".task", /^$/);
  });
});

test("`ruled-out` shades what the queens attack, and follows the moves", async () => {
  const page = await puzzle('n="4" queens="0,0"');
  await expectCells(page, "ruled out", "");
  await page.evaluate(() => Object.assign(figure, { show: "ruled-out" }).ready);
  await expectCells(page, "ruled out", "01 02 03 10 11 20 22 30 33");
  await clickSquare(page, 1, 1);
  await expectCells(page, "ruled out", "01 02 03 10 12 13 20 21 22 30 31 33");
});

describe("marks", () => {
  test("change nothing of the problem, and a drag is one move", async () => {
    const page = await puzzle('n="4" queens="0,1"');
    await press(page, "Mark");
    await drag(page, [0, 0], [0, 3], [1, 3], [1, 6]);
    await expectCells(page, "marked", "00 02 03 13");
    await drag(page, [0, 2], [0, 0]);
    await expectCells(page, "marked", "03 13");
    await clickSquare(page, 3, 3);
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("m");
    await expectCells(page, "marked", "03 13 32 33");
    for (let i = 0; i < 3; i++) await press(page, "Undo");
    await expectCells(page, "marked", "00 02 03 13");
    const seen = await page.evaluate(() => [figure.getAttributeNames(), fired("change")]);
    assert.deepEqual(seen, [["mode", "n", "queens"], []]);
    await press(page, "Hint");
    await hear(page, /^Try row 1, column 3/);
  });

  test("are drawn by a finger, which otherwise scrolls the page, and outlive a reload", async () => {
    const page = await lab.open("#view=puzzle&queens=7,7", { width: 320, height: 640, touch: true });
    const touchAction = async () =>
      (await find(page, "[role=grid]")).evaluate((grid) => getComputedStyle(grid).touchAction);
    assert.equal(await touchAction(), "manipulation");
    await press(page, "Mark");
    await page.touchscreen.touchStart(...(await pointAt(page, 1, 2)));
    await page.touchscreen.touchMove(...(await pointAt(page, 4, 2)));
    await page.touchscreen.touchEnd();
    await page.touchscreen.tap(...(await pointAt(page, 0, 0)));
    await expectCells(page, "marked", "00 12 22 32 42");
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await page.reload();
    await expectCells(page, "marked", "00 12 22 32 42");
    await press(page, "Clear");
    await expectCells(page, "marked", "");
  });

  test("a game that was stored without them still opens, with its moves", async () => {
    const page = await lab.open("#view=puzzle&queens=0,0", {
      prepare: () => {
        const history = [[], [[0, 0]]].map((queens) => ({ queens, blocked: [] }));
        const figure = { games: [{ n: 8, history, at: 1 }] };
        sessionStorage.setItem("nqueens-tab/1", JSON.stringify({ memories: { board: { figure } } }));
      },
    });
    await hear(page, /^1 of 8 queens placed, with no conflicts/);
    await press(page, "Undo");
    await hear(page, /^Place 8 queens/);
  });
});

describe("motion", () => {
  async function motionsOf(options) {
    const page = await puzzle('n="4"', options);
    await page.evaluate(() => {
      window.motions = [];
      figure.shadowRoot.addEventListener("animationstart", ({ target }) => motions.push(target.classList[0]));
    });
    const settled = () => page.waitForFunction(() => figure.shadowRoot.getAnimations().length === 0);
    for (const act of [
      () => clickSquare(page, 0, 0),
      () => page.evaluate(() => figure.reset()),
      () => clickSquare(page, 1, 1),
    ]) {
      await act();
      await page.evaluate(() => pause(100));
      await settled();
    }
    return page.evaluate(() => motions);
  }

  test("a queen is set down and lifted", async () => {
    assert.deepEqual(await motionsOf(), ["lands", "lifts", "lands"]);
  });

  test("a queen glides along its row", async () => {
    const page = await puzzle('n="4" queens="0,0" placed="0,0"');
    for (const column of [0, 3]) await clickSquare(page, 0, column);
    await expectCells(page, "queen", "03");
    const slid = await page.evaluate(async () => {
      figure.reset();
      await new Promise((resolve) => figure.addEventListener("nqueens-frame", resolve));
      return getComputedStyle(figure.shadowRoot.querySelector(".glides")).transform;
    });
    assert.equal(slid, "matrix(1, 0, 0, 1, 300, 0)");
  });

  test("nothing moves for a reader who prefers that", async () => {
    assert.deepEqual(await motionsOf({ media: { "prefers-reduced-motion": "reduce" } }), []);
  });
});
