// No press is lost or counted twice, and fields take what people type.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { clickSquare, expectStep, openHost, pointAt } from "../support/element.js";
import {
  clipboardOf,
  control,
  downloaded,
  expectAddress,
  expectText,
  fill,
  find,
  hear,
  press,
  textOf,
  typeInto,
} from "../support/page.js";

const lab = useBrowser();

for (const [hand, device] of [
  ["a mouse", {}],
  ["a finger", { width: 390, height: 720, touch: true }],
]) {
  describe(`typing, and at once pressing with ${hand}`, () => {
    async function typeAndPress(page, field, text, name) {
      const button = await control(page, name);
      await typeInto(page, field, text);
      await (device.touch ? button.tap() : button.click({ delay: 120 }));
    }

    test("Solve, Step and Play work on the new board", async () => {
      const page = await lab.open("#step=983", device);
      await expectStep(page, 983);
      await typeAndPress(page, "N", "6", "Solve");
      await hear(page, /^Solved in 171 tests/);
      await typeAndPress(page, "N", "30", "Step");
      await expectAddress(page, "#n=30&step=1");
      await typeAndPress(page, "N", "9", "Play");
      await expectStep(page, 2);
      await typeAndPress(page, "N", "10", "Pause");
      await expectAddress(page, "#n=10");
      assert.equal(await page.$eval("n-queens", (figure) => figure.paused), true);
    });

    test("the timeline is never left on the old board", async () => {
      const page = await lab.open("#n=8", device);
      await expectStep(page, 0);
      const timeline = await find(page, "[type=range]");
      await typeInto(page, "N", "6");
      await (device.touch ? timeline.tap() : timeline.click());
      await expectAddress(page, /^#n=6/);
    });

    test("Save SVG and Hint do", async () => {
      const page = await lab.open("#view=board", device);
      await typeAndPress(page, "N", "4", "Hint");
      await hear(page, /^Try row 0, column [12]/);
      const { name } = await downloaded(page, async () => {
        await typeAndPress(page, "N", "5", "Share");
        await press(page, "Save SVG");
      });
      assert.equal(name, "queens-5.svg");
    });

    test("Download, Copy and Next take the new solutions", async () => {
      const page = await lab.open("#view=solutions&n=3", device);
      const clipboard = await clipboardOf(page);
      await expectText(page, "h1", /no solution/);
      await typeAndPress(page, "N", "4", "Copy");
      await clipboard("[1, 3, 0, 2]\n[2, 0, 3, 1]\n");
      const { name, bytes } = await downloaded(page, () => typeAndPress(page, "N", "11", "Download"));
      assert.deepEqual([name, String(bytes).trimEnd().split("\n").length], ["queens-11.txt", 2680]);
      await typeAndPress(page, "Page of 112", "50", "Next");
      await expectAddress(page, "#view=solutions&n=11&page=51");
    });

    test("Count counts the new size, and the list is of the new board", async () => {
      const page = await lab.open("#view=scale&n=99&size=8", device);
      await typeAndPress(page, "N (up to 23)", "22", "Count");
      await expectText(page, ".count-status", /^Counting N=22/);
      await typeAndPress(page, "N (up to 23)", "10", "Count");
      await expectText(page, ".count-result", /^Solutions 724 /);
      const { name } = await downloaded(page, () =>
        typeAndPress(page, "Queens", "200,000", "Download as a list"),
      );
      assert.equal(name, "queens-200000.txt");
    });

    test("Continue does not turn into Stop, and the race starts", async () => {
      const page = await lab.open("#view=compare&algorithms=permutations&budget=3000", device);
      await press(page, "Stop");
      await typeAndPress(page, "Time limit per cell (seconds)", "0,02", "Continue");
      await expectText(page, ".filled", /17 of 17/);
      await typeAndPress(page, "N", "4", "Start the race");
      await expectText(page, ".order", /4th/);
    });

    test("the checker's Download has the board as just corrected", async () => {
      const page = await lab.open("#view=board", device);
      await typeInto(page, "Boards", "(0, 1) (1, 3)");
      await expectText(page, ".paste-summary", /4×4/);
      const { bytes } = await downloaded(page, () => typeAndPress(page, "Size (optional)", "5", "Download"));
      assert.equal(String(bytes), "[1, 3, -1, -1, -1]\n");
    });
  });
}

test("a press that leaves the focus in the field, as on an iPhone, still takes what was typed", async () => {
  const page = await lab.open("#n=8");
  await typeInto(page, "N", "6");
  await (await control(page, "Solve")).evaluate((button) => button.click());
  await hear(page, /^Solved in 171 tests/);
});

test("the queens of a larger board leave nothing over the controls of the next", async () => {
  const page = await lab.open("#step=101");
  await expectStep(page, 101);
  await fill(page, "N", "6");
  await expectStep(page, 0);
  const covered = await (await find(page, "[part=controls]")).evaluate((controls) => {
    const { left, right, top, bottom } = controls.getBoundingClientRect();
    const root = controls.getRootNode();
    let count = 0;
    for (let x = left + 2; x < right; x += 8)
      for (let y = top + 2; y < bottom; y += 8) if (root.elementFromPoint(x, y)?.closest(".board")) count++;
    return count;
  });
  assert.equal(covered, 0);
});

describe("a double click", () => {
  test("on a square is one answer in Predict, and quick answers all count", async () => {
    const page = await openHost(lab, '<n-queens mode="predict" n="4"></n-queens>');
    await page.mouse.click(...(await pointAt(page, 0, 0)), { count: 2, delay: 60 });
    await hear(page, /^Correct/);
    await clickSquare(page, 1, 2);
    await press(page, "Backtrack");
    // Two taps that the browser does not call a double click.
    await (await find(page, "#square-1-3")).evaluate((cell) => [cell.click(), cell.click()]);
    await clickSquare(page, 2, 1);
    // The search goes back three times in a row.
    await (await control(page, "Backtrack")).click({ count: 3, delay: 20 });
    await expectStep(page, 21);
    await expectText(page, "[part=controls]", /8 of 8 correct/);
  });

  test("does not go on to whatever takes its button's place", async () => {
    const page = await lab.open("#queens=0,0&algorithm=bitmask");
    await (await control(page, "Clear the given position")).click({ count: 2, delay: 100 });
    await press(page, "Step");
    await expectAddress(page, "#algorithm=bitmask&step=1");
  });

  test("places one queen, saves one file, and takes two steps", async () => {
    const page = await lab.open("#view=board");
    await page.mouse.click(...(await pointAt(page, 2, 2)), { count: 2 });
    assert.equal(await page.$eval("n-queens", (figure) => figure.queens), "2,2");
    await page.evaluate(() => {
      window.saves = 0;
      HTMLAnchorElement.prototype.click = () => window.saves++;
    });
    await press(page, "Share");
    await (await control(page, "Save SVG")).click({ count: 2, delay: 60 });
    await press(page, "Watch an algorithm continue from here");
    await (await control(page, "Step")).click({ count: 2 });
    await expectStep(page, 2);
    assert.equal(await page.evaluate(() => saves), 1);
  });
});

describe("a field", () => {
  test("takes thousands, a decimal comma and an exponent", async () => {
    const page = await lab.open("#algorithm=annealing");
    await fill(page, "Move limit", "300,000");
    await fill(page, "Temperature", "0,7");
    await fill(page, "Cooling factor", "9e-1");
    await fill(page, "Seed", "1 234");
    await expectAddress(
      page,
      "#algorithm=annealing&options=moves:300000+temperature:0.7+cooling:0.9&seed=1234",
    );
  });

  test("says why a number is ambiguous, and changes nothing", async () => {
    const page = await lab.open("#algorithm=annealing");
    await fill(page, "Temperature", "1,500");
    assert.equal(
      await textOf(page, "[role=alert]"),
      "Check “Temperature”: 1,500 is ambiguous: it could mean 1.5 or 1500. Type one of those.",
    );
    await fill(page, "Move limit", "200.000");
    await expectText(page, "[role=alert]", /^Check “Move limit”: 200\.000 is ambiguous/);
    assert.equal(new URL(page.url()).hash, "#algorithm=annealing");
    await fill(page, "Seed", "2");
    await expectAddress(page, "#algorithm=annealing&seed=2");
    for (const label of ["Temperature", "Move limit"])
      assert.doesNotMatch(
        await (await control(page, label)).evaluate((field) => field.value),
        /^(1,5|200\.)/,
      );
  });

  test("has its error taken away by the next press", async () => {
    const page = await lab.open("#n=8");
    await fill(page, "N", "1.500");
    await expectText(page, "[role=alert]", /ambiguous/);
    for (const step of [1, 2]) await press(page, "Step").then(() => expectStep(page, step));
    assert.equal(await page.$("pierce/[role=alert]"), null);
    assert.equal(await (await control(page, "N")).evaluate((field) => field.value), "8");
  });

  for (const [address, labels] of [
    ["#algorithm=genetic", ["N", "Seed", "Mutation rate"]],
    ["#view=compare&algorithms=", ["Time limit per cell (seconds)", "N", "Seed"]],
    ["#view=solutions", ["Page of 4", "N"]],
    ["#view=scale&size=50", ["N (up to 23)", "Row", "Queens", "Seed"]],
  ]) {
    test(`that is wrong is marked, and named by its label, in ${address}`, async () => {
      const page = await lab.open(address);
      for (const label of labels) {
        const before = await (await control(page, label)).evaluate((field) => field.value);
        await fill(page, label, "-5");
        await expectText(
          page,
          "[role=alert]",
          new RegExp(`^Check “${label.replace(/[()]/g, "\\$&")}”: .*got -5\\.$`),
        );
        assert.equal(await (await control(page, label)).evaluate((field) => field.ariaInvalid), "true");
        await fill(page, label, before);
      }
    });
  }
});
