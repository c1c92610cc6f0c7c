import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { clickSquare, expectStep, frameOf, openHost, pointAt } from "../support/element.js";
import { expectText, fill, find, hear, press } from "../support/page.js";

const lab = useBrowser();
const puzzle = (attributes, options) =>
  openHost(lab, `<n-queens mode="puzzle" ${attributes}></n-queens>`, options);

describe("the puzzle", () => {
  test("queens are placed and lifted, conflicts are named, and moves are undone", async () => {
    const page = await puzzle('n="4"');
    await clickSquare(page, 0, 1);
    await clickSquare(page, 2, 3);
    await hear(page, /queens at row 2, column 3 and at row 0, column 1 share a diagonal/);
    await clickSquare(page, 2, 3);
    await hear(page, /1 of 4 queens placed, with no conflicts/);
    await press(page, "Undo");
    await hear(page, /share a diagonal/);
    await press(page, "Redo");
    for (const square of ["13", "20", "32"]) await clickSquare(page, ...[...square].map(Number));
    await hear(page, /^Solved/);
    const seen = await page.evaluate(() => [
      figure.queens,
      fired("change").at(-1).queens.length,
      fired("solution").length,
    ]);
    assert.deepEqual(seen, ["0,1 1,3 2,0 3,2", 4, 1]);
  });

  test("it is played by keyboard alone", async () => {
    const page = await puzzle("");
    for (const key of ["Tab", "x", "Enter"]) await page.keyboard.press(key);
    await hear(page, /Row 0, column 0 is blocked/);
    for (const key of ["ArrowDown", "End", "Space"]) await page.keyboard.press(key);
    assert.deepEqual(await page.evaluate(() => [figure.queens, figure.blocked]), ["1,7", "0,0"]);
    await page.keyboard.down("Control");
    await page.keyboard.press("z");
    assert.equal(await page.evaluate(() => figure.queens), "");
  });

  test("it is played by touch at 320 px, on a large board too", async () => {
    const page = await puzzle('n="20"', { width: 320, height: 640, touch: true });
    await page.touchscreen.tap(...(await pointAt(page, 17, 15)));
    await press(page, "Block");
    await page.touchscreen.tap(...(await pointAt(page, 2, 3)));
    await page.waitForFunction(() => figure.queens === "17,15" && figure.blocked === "2,3");
  });

  test("a mistyped size does not cost the position", async () => {
    const page = await puzzle('queens="3,3" show="settings narration"');
    await fill(page, "N", "8x");
    await fill(page, "N", "8");
    await hear(page, /1 of 8 queens/);
    await fill(page, "N", "3");
    await hear(page, /Place 3 queens/);
  });

  test("it says whether a position can be finished, hints, and finishes it", async () => {
    const page = await puzzle('n="4" queens="0,1"');
    await press(page, "Can it be solved?");
    await hear(page, /^Yes/);
    await press(page, "Hint");
    await hear(page, /^Try row 1, column 3/);
    await press(page, "Solve it");
    await hear(page, /^Solved/);
  });

  test("where it cannot be finished, it names a queen to lift, if one would help", async () => {
    for (const [attributes, answer] of [
      ['n="4" queens="3,3 0,1" placed="3,3 0,1"', /can be solved if you remove the queen at row 3, column 3/],
      ['n="4" queens="0,1 0,0"', /can be solved if you remove the queen at row 0, column 0/],
      ['n="4" queens="0,0 1,2" placed="0,0 1,2"', /removing one queen is not enough/],
      ['n="3" queens="0,0" placed="0,0"', /^This board has no solution/],
    ]) {
      const page = await puzzle(attributes);
      await press(page, "Hint");
      await hear(page, answer);
    }
  });

  test("an algorithm goes on from Nauck's position, which is in the address", async () => {
    const page = await lab.open("#view=board");
    await press(page, "Nauck's puzzle of 1850");
    await page.waitForFunction(() => location.hash.includes("queens=3,3+4,1"));
    await page.reload();
    await press(page, "Watch an algorithm continue from here");
    await page.$eval("n-queens", (element) => Object.assign(element, { find: "all" }).ready);
    await press(page, "Solve");
    await hear(page, /2 solutions/);
    await press(page, "Back to the puzzle");
    await hear(page, /2 of 8 queens/);
    assert.equal(await page.$eval("n-queens", (element) => element.shadowRoot.activeElement.role), "grid");
  });
});

describe("predicting", () => {
  test("each guess is judged, with what happened and why", async () => {
    const page = await openHost(lab, '<n-queens mode="predict" n="4"></n-queens>');
    await clickSquare(page, 0, 0);
    await hear(page, /^Correct\. Row 0, column 0 is safe/);
    await clickSquare(page, 1, 1);
    await hear(
      page,
      /^Incorrect\. Row 1, column 1 is attacked along a diagonal by the queen at row 0, column 0\. Row 1, column 2/,
    );
    await press(page, "Backtrack");
    await hear(page, /^Correct\. .* backtracks from the queen at row 1, column 2/);
    await clickSquare(page, 3, 1);
    await hear(page, /^Incorrect\. Row 3, column 1 is not attacked, but .* the search takes the leftmost/);
    await press(page, "Backtrack");
    await hear(page, /^Incorrect\. There is still a square to try/);
    await expectText(page, "[part=controls]", /2 of 5 correct/);
    await press(page, "Reset");
    await expectStep(page, 0);
  });

  test("the last queen ends the exercise, and a reload keeps the score", async () => {
    const page = await lab.open("#view=puzzle&mode=predict&n=4&step=27");
    await expectStep(page, 27);
    await clickSquare(page, 3, 2);
    await hear(page, /^Correct\. Solved in 26 tests/);
    assert.equal((await frameOf(page)).status, "solved");
    await page.reload();
    await hear(page, /^Solved/);
    await expectText(page, "[part=controls]", /1 of 1 correct/);
  });

  test("where given queens attack each other, only real attacks are named", async () => {
    const page = await openHost(lab, '<n-queens mode="predict" n="6" queens="2,2 3,3"></n-queens>');
    await clickSquare(page, 0, 1);
    await hear(page, /^Incorrect\. There is no solution: the given queens/);
    await press(page, "Reset");
    await expectStep(page, 0);
    await clickSquare(page, 0, 3);
    await hear(page, /^Incorrect\. Row 0, column 3 is attacked .*column by the queen at row 3, column 3/);
  });

  test("given queens are not asked about, and it never answers itself", async () => {
    const page = await openHost(lab, '<n-queens mode="predict" n="4" queens="0,1 3,2" autoplay></n-queens>');
    await clickSquare(page, 1, 3);
    await hear(page, /^Correct\. Row 1, column 3/);
    await clickSquare(page, 2, 0);
    await hear(page, /^Correct\. Solved/);
    await page.evaluate(() => figure.seek(2));
    await hear(page, /^The queen at row 0, column 1 is given/);
  });

  test("each answer is an event", async () => {
    const page = await openHost(lab, '<n-queens mode="predict" n="4"></n-queens>');
    await page.evaluate(() => {
      window.answers = [];
      addEventListener("nqueens-answer", ({ detail }) => answers.push(detail));
    });
    await clickSquare(page, 0, 0);
    await clickSquare(page, 1, 1);
    await hear(page, /^Incorrect/);
    assert.deepEqual(await page.evaluate(() => answers), [
      { right: true, score: 1, asked: 1 },
      { right: false, score: 1, asked: 2 },
    ]);
  });

  test("it opens where there is something to answer, and shows no finished board on the way", async () => {
    for (const [attributes, step] of [
      ['step="27"', 27],
      ['step="30"', 0],
      ['step="31"', 0],
      ['step="999"', 0],
      ['step="999" range="4-20"', 4],
      ['range="500-600"', 0],
      ['step="31" find="all"', 32],
    ]) {
      const page = await openHost(lab, `<n-queens mode="predict" n="4" ${attributes}></n-queens>`);
      const seen = await page.evaluate(() => [fired("frame").map((frame) => frame.step), fired("end")]);
      assert.deepEqual(seen, [[step], []], attributes);
      await expectText(page, ".prompt", /^On which square/);
    }
  });

  test("it says so when the given queens fill the board", async () => {
    const page = await openHost(lab, '<n-queens mode="predict" n="4" queens="0,1 1,3 2,0 3,2"></n-queens>');
    await hear(page, /nothing to predict/);
    await expectText(page, ".prompt", /^$/);
  });

  test("after a solved puzzle it starts from the given queens, and the solution is kept", async () => {
    const page = await lab.open("#view=puzzle&n=4&queens=0,1");
    await press(page, "Solve it");
    await hear(page, /^Solved/);
    await press(page, "Predict");
    await expectText(page, ".prompt", /^On which square/);
    await clickSquare(page, 1, 3);
    await hear(page, /^Correct/);
    await page.reload();
    await press(page, "Puzzle");
    await hear(page, /^Solved/);
    await press(page, "Undo");
    await hear(page, /^1 of 4 queens is given/);
    for (const name of ["Redo", "Predict"]) await press(page, name);
    await expectText(page, ".prompt", /^On which square/);
    await page.goBack();
    await hear(page, /^Solved/);
  });

  test("only a backtracker can be predicted", async () => {
    const page = await openHost(lab, '<n-queens mode="predict" algorithm="genetic"></n-queens>');
    assert.match(
      await (await find(page, "[role=alert]")).evaluate((e) => e.textContent),
      /must be one of enumerate-some/,
    );
  });
});
