import { describe, test } from "node:test";
import { expectStep } from "../support/element.js";
import { control, expectText, press } from "../support/page.js";
import { useWebKit } from "../support/webkit.js";
import { testHosting } from "./hosting.js";

describe("hosted in WebKit", () => testHosting(useWebKit()));

describe("in WebKit", () => {
  const lab = useWebKit();

  test("the charts are drawn", async () => {
    const page = await lab.open("#view=compare&algorithms=bitmask");
    await expectText(page, ".key", /Backtracking \(bit masks\)/);
  });

  test("solutions that take a while to write are copied", async () => {
    const page = await lab.open("#view=solutions&n=12");
    await press(page, "Copy");
    await expectText(page, "[role=status]", /^Copied/);
  });

  test("the address keeps up with more changes than WebKit allows writes", async () => {
    const page = await lab.open("#n=12");
    await expectStep(page, 0);
    await page.$eval("n-queens", async (figure) => {
      for (let step = 1; step <= 300; step++) await figure.seek(step);
    });
    await page.waitForFunction(() => location.hash === "#n=12&step=300");
    // It would have refused this one, had we used up its allowance.
    await page.evaluate(() => history.replaceState(history.state, ""));
  });

  test("a press counts after typing", async () => {
    const page = await lab.open("#step=983");
    await expectStep(page, 983);
    await (await control(page, "N")).evaluate((field) => field.select() ?? field.focus());
    await page.keyboard.type("6");
    await press(page, "Solve");
    await expectText(page, "[part=narration]", /^Solved in 171 tests/);
  });
});
