// What a newcomer meets at an empty address, and what fits on one screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { algorithms } from "../../web/index.js";
import { useBrowser } from "../support/browser.js";
import { clickSquare, expectStep, frameOf, openHost } from "../support/element.js";
import {
  choose,
  clipboardOf,
  control,
  eventually,
  expectAddress,
  expectNoSidewaysScroll,
  expectText,
  find,
  hear,
  press,
  pressUnder,
} from "../support/page.js";

const lab = useBrowser();
const STILL = { media: { "prefers-reduced-motion": "reduce" } };
const PHONE = { width: 390, height: 720, touch: true };
const EVERY_PANE = "show=settings+controls+narration+counters+code+tree+inside+stack+space";

const boxOf = async (page, selector) => (await find(page, selector)).boundingBox();

const expectInSight = (page, selectors) =>
  eventually(async () => {
    for (const selector of selectors) {
      const { x, y, width, height } = await boxOf(page, selector);
      const window = page.viewport();
      assert.ok(
        height > 15 && y >= 0 && y + height <= window.height + 1 && x + width <= window.width,
        `${selector} is at ${y}, ${height} high`,
      );
    }
  });

test("an empty address opens on a search under way beside its tree, and stays empty until the reader acts", async () => {
  const page = await lab.open();
  await eventually(async () => assert.ok((await frameOf(page))?.step > 106));
  assert.ok((await page.$$("pierce/[role=treeitem] .mini")).length > 10);
  await expectAddress(page, "");
  await press(page, "Pause");
  await expectAddress(page, /step=\d{3}/);
  await press(page, "Start the first lesson");
  await expectText(page, "article h1", /brute force to backtracking/);
});

test("under reduced motion it stands at a telling step, to which a copied link leads", async () => {
  const page = await lab.open("", STILL);
  await expectStep(page, 101);
  assert.deepEqual(await page.$eval("n-queens", ({ paused, frame }) => [paused, frame.queens.length]), [
    true,
    7,
  ]);
  const expectCopied = await clipboardOf(page);
  await pressUnder(page, "Share", "Copy link");
  await expectCopied(/#.*step=101/);
});

test("a search that is put back to its start is not mistaken for the opening after a reload", async () => {
  const page = await lab.open("#step=5");
  await expectStep(page, 5);
  await press(page, "Reset");
  await expectAddress(page, "#n=8");
  await page.reload();
  await hear(page, /board is empty/);
});

test("a touch puts a queen there and the search goes on from it; an attacker replaces it, and Back undoes it", async () => {
  const page = await lab.open();
  await page.$eval("n-queens", (figure) => figure.ready);
  await clickSquare(page, 3, 3);
  await expectAddress(page, /queens=3,3(&|$)/);
  await eventually(async () => assert.ok((await frameOf(page))?.step > 1));
  await clickSquare(page, 0, 1);
  await clickSquare(page, 5, 5);
  await expectAddress(page, /queens=0,1\+5,5(&|$)/);
  await clickSquare(page, 0, 1);
  await expectAddress(page, /queens=5,5(&|$)/);
  await page.goBack();
  await expectAddress(page, /queens=0,1\+5,5(&|$)/);
});

test("a queen from a touch does not keep the reader from an algorithm that cannot be given one", async () => {
  const page = await lab.open("", STILL);
  await expectStep(page, 101);
  await clickSquare(page, 3, 3);
  await expectAddress(page, /queens=3,3/);
  await choose(page, "Algorithm", "annealing");
  await expectAddress(page, "#algorithm=annealing");
});

test("choosing another algorithm shows its picture", async () => {
  const page = await lab.open("", STILL);
  await choose(page, "Algorithm", "bitmask");
  await press(page, "Step");
  await expectText(page, "[part=inside] .caption", /The queen's bit is added to each mask/);
});

test("a search that is playing goes on playing when the reader changes the problem", async () => {
  const page = await lab.open();
  await control(page, "Pause");
  await choose(page, "Algorithm", "dancing-links");
  await expectText(page, "[part=inside] .caption", /unlinks/);
});

test("at 1280 by 720 the board, the sentence, the controls, the code and the tree are all in sight", async () => {
  const page = await lab.open("#step=40&show=settings+controls+narration+counters+code+tree", {
    height: 720,
  });
  await expectStep(page, 40);
  await expectInSight(
    page,
    ["board", "narration", "controls", "code", "tree"].map((part) => `[part=${part}]`),
  );
});

test("on a phone the navigation is one line, and the board, the controls and each tab's pane are in sight", async () => {
  const page = await lab.open(`#step=40&${EVERY_PANE}`, PHONE);
  await expectStep(page, 40);
  const tops = await page.$$eval("header nav a", (links) =>
    links.map((link) => link.getBoundingClientRect().top),
  );
  assert.equal(new Set(tops).size, 1);
  for (const [tab, part] of Object.entries({
    Code: "code",
    "Call stack": "stack",
    "How it works": "inside",
    "Search space": "space",
    "Search tree": "tree",
  })) {
    await press(page, tab);
    await expectInSight(page, ["[part=board]", "[part=controls]", `[part=${part}] .room`]);
    if (part === "inside") await expectInSight(page, [".room > .sheet"]);
    const panes = await page.$$("pierce/.pane");
    assert.equal((await Promise.all(panes.map((pane) => pane.isVisible()))).filter(Boolean).length, 1);
    await expectNoSidewaysScroll(page);
  }
});

test("no line of a listing is clipped in an article of 720 px", async () => {
  for (const show of ["code", "code tree"]) {
    const page = await openHost(
      lab,
      `<div style="width: 720px"><n-queens algorithm="swap-repair" listing="c" show="${show}"></n-queens></div>`,
    );
    assert.equal(await (await find(page, "pre")).evaluate((pre) => pre.scrollWidth - pre.clientWidth), 0);
  }
});

test("an article's figure has one row of controls, its code beside the board, and fits a full screen", async () => {
  const page = await openHost(
    lab,
    '<div style="width: 690px"><n-queens show="controls narration counters code tree inside stack"></n-queens></div>',
    { width: 1280, height: 720 },
  );
  const [board, code, play, full] = await Promise.all(
    ["[part=board]", "[part=code]", "button.primary", "[title='Full screen']"].map((part) =>
      boxOf(page, part),
    ),
  );
  assert.deepEqual([code.y, full.y], [board.y, play.y]);
  assert.ok(full.x + full.width <= board.x + board.width + 1);
  await press(page, "Full screen");
  await control(page, "Leave full screen");
  await press(page, "Jump");
  await eventually(async () =>
    assert.equal(await page.evaluate(() => figure.scrollHeight - figure.clientHeight), 0),
  );
});

test("on the full screen everything is larger, and a clicker steps at once, wherever the focus is", async () => {
  const page = await openHost(lab, '<n-queens step="3" show="controls narration tree"></n-queens>', {
    width: 1920,
    height: 1080,
  });
  const sizes = async () => [
    (await boxOf(page, "[part=board]")).width,
    (await boxOf(page, "button.primary")).width,
  ];
  const before = await sizes();
  await press(page, "Full screen");
  await control(page, "Leave full screen");
  await eventually(async () => assert.ok((await sizes()).every((size, i) => size > 1.2 * before[i])));
  await expectInSight(page, ["[part=board]", "[part=controls]", "[part=tree]"]);
  await page.keyboard.press("PageDown");
  await expectStep(page, 4);
  await clickSquare(page, 7, 7);
  for (const key of ["PageUp", "ArrowLeft"]) await page.keyboard.press(key);
  await expectStep(page, 2);
  await page.keyboard.press("Space");
  await control(page, "Pause");
});

test("in a slide, a clicker steps through the figure's range, and only then reaches the deck", async () => {
  const slide = (kind) => `<section class="${kind}"><n-queens n="4" range="0-2"></n-queens></section>`;
  const page = await openHost(
    lab,
    `<div class="reveal"><div class="slides">${slide("present")}${slide("future")}</div></div>
    <script>window.heard = []; document.addEventListener("keydown", (e) => heard.push(e.keyCode))</script>`,
  );
  await page.waitForFunction(() => figure.isVisible);
  for (const key of ["PageUp", "PageDown"]) await page.keyboard.press(key);
  await expectStep(page, 1);
  await clickSquare(page, 3, 3);
  for (const key of ["PageDown", "PageDown"]) await page.keyboard.press(key);
  await expectStep(page, 2);
  assert.deepEqual(await page.evaluate(() => [heard, tags[1].frame.step]), [[33, 34], 0]);
});

test("embed.html fills a wide frame and a narrow one, with nothing to scroll", async () => {
  for (const [address, width, height, least] of [
    ["#show=controls+narration+tree", 1100, 700, 420],
    ["#", 800, 800, 560],
    ["#", 440, 420, 200],
    ["#mode=puzzle", 600, 600, 330],
  ]) {
    const page = await lab.open(`embed.html${address}`, { width, height });
    await expectInSight(page, ["[part=board]", "[part=controls]"]);
    assert.ok((await boxOf(page, "[part=board]")).width > least);
    assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), height);
  }
});

test("Your board has its tools beside the board, and all in sight on a small laptop", async () => {
  const page = await lab.open("#view=puzzle", { width: 1366, height: 650 });
  for (const exercise of ["Puzzle", "Predict"]) {
    await press(page, exercise);
    await find(page, `.is-${exercise.toLowerCase()}`);
    await expectInSight(page, ["[part=board]", "[part=narration]", "[part=controls]"]);
    const [board, tools] = [await boxOf(page, "[part=board]"), await boxOf(page, "[part=controls]")];
    assert.ok(board.width > 400 && tools.x > board.x + board.width, exercise);
  }
});

test("Predict fits a small laptop with a panel open, and each exercise has its full-screen button in a row", async () => {
  const page = await lab.open("#view=puzzle", { width: 1366, height: 650 });
  for (const mode of ["puzzle", "predict"]) {
    await page.goto(`${lab.site.url}#view=puzzle&mode=${mode}&show=settings+controls+narration+tree`);
    await find(page, `.is-${mode}`);
    const tops = await page.$$eval("pierce/[part=controls] > :last-child > button", (buttons) =>
      buttons.map((button) => [button.matches(".icon"), button.getBoundingClientRect().top]),
    );
    assert.deepEqual(tops.at(-1), [true, tops.at(-2)[1]], mode);
  }
  await expectInSight(page, ["[part=board]", "[part=narration]", "[part=controls]", "[part=tree]"]);
});

test("before the first step the panels have their shape, and that step moves none of them", async () => {
  const page = await lab.open(`#algorithm=sets&${EVERY_PANE}`);
  await find(page, ".waiting .sheet rect");
  const count = async (selector) => (await page.$$(`pierce/${selector}`)).length;
  assert.deepEqual(
    [await count(".levels text"), await count(".to-come"), await count(".variables dt")],
    [8, 8, 6],
  );
  const boxes = () =>
    Promise.all([".variables", "[role=tree]", ".room > .sheet"].map((part) => boxOf(page, part)));
  const before = await boxes();
  await page.$eval("n-queens", (figure) => figure.seek(1));
  assert.deepEqual(
    [await count(".levels text"), await count(".to-come"), await count(".waiting")],
    [7, 7, 0],
  );
  assert.deepEqual(await boxes(), before);
});

test("on a full screen of 1280 by 720, every algorithm's pictures fit beside its code, with no label under 12 px", async () => {
  const page = await lab.open("#show=settings+controls+narration+counters+code+tree+inside", { height: 720 });
  await (await find(page, ".transport > .icon:last-child")).click();
  await find(page, "n-queens:fullscreen");
  await (await find(page, "summary")).click();
  for (const { id } of algorithms) {
    const { least, overflow } = await page.$eval(
      "n-queens",
      async (figure, algorithm) => {
        await Object.assign(figure, { algorithm, step: 8 }).ready;
        const all = (selector) => [...figure.shadowRoot.querySelectorAll(selector)];
        const sizeOf = (text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
        const beyond = (box) =>
          Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth);
        return {
          least: Math.min(
            ...all("text")
              .filter((text) => text.textContent)
              .map(sizeOf),
          ),
          overflow: [figure, ...all(".pictures, .inside .room")].map(beyond),
        };
      },
      id,
    );
    assert.ok(least >= 12, `${id} has a label of ${least} px`);
    assert.deepEqual(overflow, [0, 0, 0], id);
  }
});
