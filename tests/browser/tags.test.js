// What holds for every tag, in whatever page it stands.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { expectOpening, openHost } from "../support/element.js";
import { clipboardOf, expectText, press } from "../support/page.js";

const lab = useBrowser();
const VIEWS = ["watch", "compare&algorithms=bitmask", "solutions", "scale&size=8", "board", "tutorial"];

test("one that is moved to another document and back has its styles in both", async () => {
  const page = await openHost(lab, '<n-queens step="5"></n-queens><iframe></iframe>');
  const positions = await page.evaluate(async () => {
    const seen = [];
    for (const { body } of [document.querySelector("iframe").contentDocument, document]) {
      body.append(figure);
      await figure.ready;
      seen.push(getComputedStyle(figure.shadowRoot.querySelector("[role=grid]")).position, figure.frame.step);
    }
    return seen;
  });
  assert.deepEqual(positions, ["absolute", 5, "absolute", 5]);
});

test('a switch that says "false", as React 18 writes it, is off', async () => {
  const page = await openHost(lab, '<n-queens autoplay="false" loop="false"></n-queens>');
  const state = () => page.evaluate(() => [figure.paused, figure.autoplay, figure.loop]);
  assert.deepEqual(await state(), [true, false, false]);
  await page.evaluate(() => figure.setAttribute("autoplay", "true"));
  assert.deepEqual(await state(), [false, true, false]);
});

test("plurals follow the language, and an error's words can be replaced", async () => {
  const page = await openHost(lab, '<n-queens n="4" step="99"></n-queens>');
  await page.evaluate(() => {
    figure.words = {
      locale: "ru",
      "end.solved": "{tests} {tests|попытка|попытки|попыток}",
      "error.whole": "{name}?",
    };
  });
  for (const [n, sentence] of [
    [4, /^26 попыток$/],
    [7, /^42 попытки$/],
    [1, /^1 попытка$/],
  ]) {
    await page.evaluate((size) => figure.setAttribute("n", size), n);
    await expectText(page, "[part=narration]", sentence);
  }
  await page.evaluate(() => figure.setAttribute("n", 0));
  await expectText(page, "[role=alert]", /^n\?$/);
});

for (const language of ["C", "en-US@posix"]) {
  test(`every view opens where the browser's language is ${language}`, async () => {
    const page = await lab.open("", {
      prepare: `Object.defineProperty(navigator, "language", { value: "${language}" })`,
    });
    for (const view of VIEWS) {
      await page.goto(`${lab.site.url}#view=${view}`);
      await page.waitForSelector(`main > .${view.split("&")[0]} h1`);
      assert.equal(await page.$("pierce/[role=alert]"), null, view);
    }
  });
}

test("a view that cannot start says so, and the others work", async () => {
  const page = await lab.open("#view=compare", {
    prepare: () => {
      const define = customElements.define.bind(customElements);
      customElements.define = (name, kind) =>
        name === "n-queens-chart" ? window.missing() : define(name, kind);
    },
  });
  await expectText(page, "[role=alert]", /missing/);
  await press(page, "Solutions");
  await expectText(page, "h1", /92 solutions/);
  await press(page, "Watch");
  await expectOpening(page);
});

test("no text takes its colour from a mix with currentColor, which crashes Safari 16.4", async () => {
  const page = await lab.open();
  for (const view of VIEWS) {
    await page.goto(`${lab.site.url}#view=${view}`);
    await page.waitForSelector(`main > .${view.split("&")[0]} h1`);
    const css = await page.evaluate(() => {
      const shadows = [...document.querySelectorAll("*")].flatMap(
        (e) => e.shadowRoot?.adoptedStyleSheets ?? [],
      );
      return [...document.styleSheets, ...shadows]
        .flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText))
        .join();
    });
    const mixes = [...css.matchAll(/(--[\w-]+):[^;]*color-mix[^;]*currentcolor/gi)].map(([, name]) => name);
    assert.ok(mixes.includes("--muted"));
    assert.doesNotMatch(css, new RegExp(`[\\s{;]color:[^;]*(color-mix|(${mixes.join("|")})\\b)`));
  }
});

test("a copy that takes long is handed to the clipboard inside the click", async () => {
  const page = await lab.open("#view=solutions&n=12", {
    prepare: () => {
      let isInClick = false;
      const note = (event) => {
        isInClick = event.eventPhase === Event.CAPTURING_PHASE;
      };
      for (const capture of [true, false]) addEventListener("click", note, { capture });
      for (const method of ["write", "writeText"]) {
        const write = Clipboard.prototype[method];
        Clipboard.prototype[method] = function (data) {
          return isInClick ? write.call(this, data) : Promise.reject(new Error("Too late"));
        };
      }
    },
  });
  const clipboard = await clipboardOf(page);
  await press(page, "Copy");
  await expectText(page, "[role=status]", /^Copied/);
  await clipboard(/^(\[[\d, ]+\]\n){14200}$/);
});
