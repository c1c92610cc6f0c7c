// Share, and then Save as.

import assert from "node:assert/strict";
import { test } from "node:test";
import { nqueens } from "../boards/support.js";
import { sample } from "../programs/support.js";
import { useBrowser } from "../support/browser.js";
import { all, framesOf, parsedSvg, queensIn, textbookSearch } from "../support/drawings.js";
import { frameOf } from "../support/element.js";
import {
  clipboardOf,
  downloaded,
  eventually,
  expectAccessible,
  expectNoSidewaysScroll,
  expectText,
  fill,
  find,
  press,
  pressUnder,
  typeInto,
} from "../support/page.js";

const lab = useBrowser("chromium", { pages: { "/run.json": sample("sets-v1.json") } });

async function openDialog(address, options) {
  const page = await lab.open(address, options);
  await eventually(async () => assert.ok(await frameOf(page)));
  await pressUnder(page, "Share", "Save as…");
  return page;
}

const saved = (page, format) => downloaded(page, () => press(page, `Save ${format}`));
const expectStatus = (page, pattern) => expectText(page, "dialog [role=status]", pattern);

test("a range that has just been typed saves as a GIF of those steps", async () => {
  const page = await openDialog("#n=6&step=3");
  await press(page, "Animation");
  await fill(page, "Steps per second", "5");
  await typeInto(page, "Steps", "10-24");
  const { name, bytes } = await saved(page, "GIF");
  assert.equal(name, "queens-6-steps-10-24.gif");
  const frames = framesOf(bytes, 6);
  assert.deepEqual(
    frames.map(({ queens }) => queens),
    textbookSearch(6).boards.slice(10, 25),
  );
  assert.equal(frames[0].delay, 20);
  assert.ok(!frames[0].caption.equals(frames[1].caption));
  assert.equal((await frameOf(page)).step, 3);
});

test("the page saves what the command writes, in the figure's conventions", async () => {
  const page = await openDialog("#n=5&find=all&step=60&base=1&orientation=columns&show=controls+ruled-out");
  const flags = "draw 5 --find all --base 1 --orientation columns --show ruled-out";
  const written = (more) => nqueens(`${flags} ${more}`.split(" ")).stdout;
  for (const [buttons, format, name, more] of [
    [[], "SVG", "step-60.svg", "--step 60"],
    [["Tree"], "SVG", "tree-step-60.svg", "--step 60 --view tree"],
    [["TikZ"], "TikZ", "tree-step-60.tex", "--step 60 --view tree --format tikz"],
    [["Table"], "Markdown", "steps-20-60.md", "--range 20-60 --view table"],
  ]) {
    for (const button of buttons) await press(page, button);
    const file = await saved(page, format);
    assert.deepEqual([file.name, String(file.bytes)], [`queens-5-${name}`, written(more)]);
  }
  const clipboard = await clipboardOf(page);
  await press(page, "Copy");
  await clipboard(written("--range 20-60 --view table"));
});

test("a figure's own words are only ever text, in every format", async () => {
  const page = await lab.open("#n=4&step=1");
  const words = "<b>|*&\n\\end $1";
  await page.$eval(
    "n-queens",
    (figure, text) => Object.assign(figure, { words: { place: text, "drawing.step": text } }).ready,
    words,
  );
  await pressUnder(page, "Share", "Save as…");
  const [title] = all(parsedSvg((await saved(page, "SVG")).bytes), "title");
  assert.equal(title.textContent, "<b>|*& \\end $1");
  await press(page, "TikZ");
  assert.match(String((await saved(page, "TikZ")).bytes), /^% <b>\|\*& \\end \$1\n%/);
  await press(page, "Table");
  assert.ok(String((await saved(page, "Markdown")).bytes).includes(String.raw`| \<b\>\|\*\& \\end \$1 `));
  await press(page, "Animation");
  assert.equal(framesOf((await saved(page, "GIF")).bytes, 4).length, 2);
});

test("a recorded run has its steps and its tree", async () => {
  const page = await openDialog("#trace=run.json&step=3");
  await press(page, "Table");
  assert.match(String((await saved(page, "Markdown")).bytes), /3 \|.*row 1, column 2 is removed/);
  await press(page, "Tree");
  const nodes = all(parsedSvg((await saved(page, "SVG")).bytes), "g").filter((g) =>
    g.hasAttribute("data-step"),
  );
  assert.deepEqual(nodes.map(queensIn).map(String), ["", "0,0", "0,0,1,2"]);
});

for (const address of ["#view=board&n=5&queens=0,0+2,2", "#mode=diagram&n=5&queens=0,0+2,2"]) {
  test(`${address} has only its board`, async () => {
    const page = await openDialog(address);
    assert.equal(String(queensIn(parsedSvg((await saved(page, "SVG")).bytes))), "0,0,2,2");
    await press(page, "TikZ");
    assert.match(String((await saved(page, "TikZ")).bytes), /\\draw\[conflict\] \(2,2\) -- \(0,0\)/);
    assert.doesNotMatch(await expectText(page, "dialog", /TikZ/), /Animation|Table/);
  });
}

test("Stop ends a long GIF and the way to a far step, and so does Back", async () => {
  const page = await lab.open("#n=8");
  await fill(page, "N", "40");
  await pressUnder(page, "Share", "Save as…");
  await press(page, "Animation");
  for (const [range, progress] of [
    ["0-1000", /^Drawing frame \d+ of 1,001/],
    ["9e14-9e14", /step [\d,]+/],
  ]) {
    await fill(page, "Steps", range);
    await expectText(page, ".preview", progress);
    await press(page, "Stop");
    await expectStatus(page, /^Stopped/);
    assert.equal(await page.evaluate(() => document.activeElement.textContent), "Save GIF");
  }
  await press(page, "Save GIF");
  await find(page, "dialog progress");
  await page.goBack();
  await eventually(async () => assert.equal(await page.$("dialog"), null));
});

test("what cannot be drawn is refused with its cause, and the dialog goes on", async () => {
  const page = await openDialog("#n=30");
  await press(page, "Tree");
  await expectText(page, "dialog .error", /at most 2,500 nodes/);
  await press(page, "Table");
  await fill(page, "Steps", "ten");
  await expectText(page, "dialog .error", /^Check “Steps”.*such as "10-40"; got "ten"/);
  await fill(page, "Steps", "0-5,000");
  await expectText(page, "dialog .error", /at most 1,000 steps/);
  await fill(page, "Steps", "0-5");
  await expectStatus(page, /^queens-30-steps-0-5.md/);
  assert.equal(await page.$("dialog .error"), null);
});

test("the dialog fits a phone, and axe-core finds nothing, light or dark", async () => {
  for (const scheme of ["light", "dark"]) {
    const media = { "prefers-color-scheme": scheme };
    const page = await openDialog("#n=4&step=5", { width: 320, height: 720, media });
    for (const [kind, name] of Object.entries({ Animation: /gif/, Table: /md/ })) {
      await press(page, kind);
      await expectStatus(page, name);
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
      assert.ok(await page.$eval("dialog", (dialog) => dialog.scrollWidth <= dialog.clientWidth));
    }
  }
});
