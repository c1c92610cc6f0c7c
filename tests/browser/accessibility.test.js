import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { expectOpening, expectStep } from "../support/element.js";
import {
  expectAccessible,
  expectNoSidewaysScroll,
  expectText,
  find,
  press,
  pressUnder,
} from "../support/page.js";

const lab = useBrowser();
const EVERYTHING = "show=settings+controls+narration+counters+code+tree+ruled-out";

async function figuresReady(page) {
  await find(page, "n-queens");
  await page.$$eval("n-queens", (figures) => Promise.all(figures.map(({ ready }) => ready)));
}

/** Each address, with what to do until the view has its content. */
const VIEWS = {
  [`#find=all&step=3000&${EVERYTHING}`]: (page) => expectStep(page, 3000).then(() => press(page, "Jump")),
  [`#algorithm=genetic&step=9&${EVERYTHING}`]: (page) => expectStep(page, 9),
  "#": expectOpening,
  "#n=0": (page) => find(page, "[role=alert]"),
  "#step=5": (page) => pressUnder(page, "Share", "Embed"),
  "#view=compare&algorithms=enumerate-rows+permutations&sizes=4-11+14&budget=0.01&tests=900": async (
    page,
  ) => {
    await press(page, "Choose the algorithms");
    await expectText(page, ".filled", /18 of 18/);
  },
  "#view=solutions&n=6": async (page) => {
    await (await find(page, ".gallery button")).click();
    await find(page, ".class");
  },
  "#view=board&queens=0,0+1,1&blocked=5,5": (page) => expectText(page, "[part=narration]", /diagonal/),
  "#view=board&mode=predict": (page) => expectStep(page, 0),
  "#view=code": async (page) => {
    await press(page, "Run");
    await press(page, "Go to step 48");
    await press(page, "Run options");
  },
  "#view=code&tool=boards": async (page) => {
    await press(page, "Try an example");
    await press(page, "Play the boards");
    await expectStep(page, 3);
  },
  "#view=scale": (page) => find(page, "h1"),
  "#view=tutorial": figuresReady,
  "tutorial.html": figuresReady,
  "embed.html#step=3": (page) => expectStep(page, 3),
};

describe("axe-core finds nothing in the light theme at 320 px, or in the dark one at 1280 px", () => {
  for (const [address, settle] of Object.entries(VIEWS)) {
    test(address, async () => {
      const page = await lab.open(address, { width: 320, height: 640, touch: true });
      await settle(page);
      for (const [scheme, width, height] of [
        ["light", 320, 640],
        ["dark", 1280, 900],
      ]) {
        await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: scheme }]);
        await page.setViewport({ ...page.viewport(), width, height });
        await expectAccessible(page);
        await expectNoSidewaysScroll(page);
      }
    });
  }
});

test("Tab reaches every control of the first screen, and Space plays from the board", async () => {
  const page = await lab.open("#n=8");
  await expectStep(page, 0);
  await (await find(page, "[role=grid]")).focus();
  await page.keyboard.press("Space");
  await expectStep(page, 2);
  await page.keyboard.press("Space");
  const names = [];
  for (let i = 0; i < 13; i++) {
    await page.keyboard.press("Tab");
    const focused = await page.evaluateHandle(() => document.activeElement.shadowRoot.activeElement);
    names.push((await page.accessibility.snapshot({ root: focused, interestingOnly: false })).name.trim());
  }
  assert.equal(
    names.join(),
    "Reset,Step back,Play,Step,Speed,Solve,Full screen,Timeline,Jump,N,Algorithm,Find,Panels",
  );
});
