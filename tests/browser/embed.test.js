// What the Embed buttons write, pasted into another site.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { expectStep } from "../support/element.js";
import {
  choose,
  clipboardOf,
  control,
  eventually,
  expectText,
  fill,
  find,
  press,
  pressUnder,
  textOf,
} from "../support/page.js";

const lab = useBrowser();
let pages = 0;

/** Waits until the dialog has a snippet that matches. */
const snippetOf = (page, pattern) =>
  eventually(async () => {
    const text = await page.$eval("dialog textarea", (area) => area.value);
    assert.match(text, pattern);
    return text;
  });

function paste(snippet, options) {
  const path = `/pasted-${++pages}.html`;
  lab.site.pages[path] = `<!doctype html><meta charset="utf-8">${snippet}`;
  return lab.open(lab.site.origin.replace("127.0.0.1", "localhost") + path, options);
}

async function pasteIframe(page, width) {
  const host = await paste(await snippetOf(page, /^<iframe/), { width, height: 1600 });
  return (await host.$("iframe")).contentFrame();
}

async function expectFit(frame, what) {
  const [content, room] = await frame.evaluate(() => [document.documentElement.scrollHeight, innerHeight]);
  assert.equal(content, room, what);
}

test("a tag shows the present step, and holds its picture for readers without JavaScript", async () => {
  const page = await lab.open("#n=6&algorithm=bitmask&step=3");
  await expectStep(page, 3);
  await pressUnder(page, "Share", "Embed");
  await press(page, "Code");
  const snippet = await snippetOf(page, /code.*\n.*<svg.*\n<\/n-queens>$/);
  const host = await paste(snippet);
  await expectStep(host, 3);
  await find(host, "[part=code]");
  assert.equal(await host.$eval("n-queens > svg", (picture) => picture.checkVisibility()), false);

  await host.setJavaScriptEnabled(false);
  await host.reload();
  assert.equal(await textOf(host, "n-queens > svg > title"), "3 of 6 queens, at step 3");
  assert.ok((await (await host.$("n-queens > svg")).boundingBox()).height > 200);
});

test("a language and a book's conventions go into the snippet, with the script that has them", async () => {
  const page = await lab.open("#view=puzzle&queens=0,1");
  const expectCopied = await clipboardOf(page);
  await pressUnder(page, "Share", "Embed");
  for (const choice of ["Static diagram", "Count from 1", "One queen per column"]) await press(page, choice);
  await choose(page, "Language", "es");
  await press(page, "Copy");
  await expectCopied(/n-queens-figures\.js.*\n.*mode="diagram".*\n.*<svg/);
  const host = await paste(await snippetOf(page, /lang="es"/));
  await find(host, '[aria-label^="Fila 2, columna 1: "][data-square="0,1"]');
});

for (const address of [
  "#n=6&step=9&show=controls+narration",
  "#algorithm=bitmask&show=controls+narration+counters+code+tree+inside+stack+space",
  "#n=20&algorithm=arc-consistency&show=controls+narration+inside&lang=es",
  "#algorithm=genetic&show=controls+narration+tree",
]) {
  test(`the iframe for ${address} fits its figure at every step and tab, on a phone too`, async () => {
    const page = await lab.open(address);
    await pressUnder(page, "Share", "Embed");
    await press(page, "Iframe");
    for (const width of [1000, 340]) {
      const frame = await pasteIframe(page, width);
      await (await find(frame, "summary")).click();
      for (const step of [5, 17, 23, 60, 333, 2000]) {
        await frame.$eval("n-queens", (figure, to) => figure.seek(to), step);
        for (const tab of [undefined, ...(await frame.$$("pierce/[role=tab]"))]) {
          await tab?.evaluate((button) => button.click());
          await expectFit(frame, `step ${step} at ${width} px`);
        }
      }
    }
  });
}

for (const [tag, address, use] of [
  [
    "table",
    "#view=compare&algorithms=enumerate-rows+annealing",
    (frame) => expectText(frame, "tbody", /876.*gave up/),
  ],
  [
    "chart",
    "#view=compare&algorithms=bitmask",
    (frame) => expectText(frame, ".key", /Backtracking \(bit masks\)/),
  ],
  [
    "race",
    "#view=compare&algorithms=&n=6&rate=1000",
    (frame) => press(frame, "Start the race").then(() => expectText(frame, ".order", /4th/)),
  ],
  [
    "gallery",
    "#view=solutions&n=7",
    (frame) => find(frame, ".gallery button").then((card) => card.click().then(() => find(frame, ".class"))),
  ],
]) {
  test(`the ${tag} has an Embed button, whose tag works and whose iframe fits`, async () => {
    const page = await lab.open(address);
    const widget = await find(page, `n-queens-${tag}`);
    await widget.evaluate((one) =>
      [...one.shadowRoot.querySelectorAll("button")]
        .find(({ textContent }) => textContent === "Embed")
        .click(),
    );
    if (tag === "table") await fill(page, "Sizes", "6-8");
    await use(await paste(await snippetOf(page, new RegExp(`^<script.*\n<n-queens-${tag} `))));
    await press(page, "Iframe");
    // A finger is slower than the measuring.
    await (await control(page, "One queen per column")).click({ delay: 100 });
    for (const width of [1000, 340]) {
      const frame = await pasteIframe(page, width);
      await use(frame);
      await expectFit(frame, `at ${width} px`);
    }
  });
}

test("a puzzle's iframe fits the search that it can be handed to", async () => {
  const page = await lab.open("#mode=puzzle");
  await pressUnder(page, "Share", "Embed");
  await press(page, "Iframe");
  const frame = await pasteIframe(page, 1000);
  await press(frame, "Watch an algorithm continue from here");
  await press(frame, "Jump");
  await expectFit(frame);
});

test("an iframe's address that names no figure of ours says so", async () => {
  await expectText(
    await lab.open("embed.html#figure=script"),
    "main",
    /figure must be one of board, table, chart/,
  );
});
