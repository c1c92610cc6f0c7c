// Leaving and coming back loses nothing.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { useBrowser } from "../support/browser.js";
import { clickSquare, expectStep } from "../support/element.js";
import {
  choose,
  control,
  eventually,
  expectAddress,
  expectText,
  fill,
  find,
  hear,
  press,
  textOf,
} from "../support/page.js";

const lab = useBrowser();
const typedIn = async (page, name) => (await control(page, name)).evaluate((field) => field.value);
const row = (n) => `tbody tr:nth-child(${n - 3})`;

async function visit(page, view) {
  await press(page, view);
  await page.waitForFunction((title) => document.title.startsWith(title), {}, view);
}

/** Checks that something holds after each way of going away and coming back. */
async function afterEachReturn(page, view, check) {
  const other = view === "Watch" ? "Learn" : "Watch";
  for (const leaveAndReturn of [
    () => visit(page, other).then(() => visit(page, view)),
    () => visit(page, other).then(() => page.goBack()),
    () => page.reload(),
  ]) {
    await leaveAndReturn();
    await page.waitForFunction((title) => document.title.startsWith(title), {}, view);
    await check();
  }
}

test("Watch keeps its search and its step", async () => {
  const page = await lab.open("#n=6&algorithm=bitmask&step=9");
  await afterEachReturn(page, "Watch", () => expectStep(page, 9));
});

describe("Compare", () => {
  test("keeps its choices and its measured cells, and does not call an unfinished run finished", async () => {
    const page = await lab.open("#view=compare&algorithms=bitmask");
    await press(page, "Choose the algorithms");
    await press(page, "Brute force (permutations)");
    await fill(page, "Time limit per cell (seconds)", "3000");
    const measured = await expectText(page, row(8), /^8 ?2,843 ?[\d.]+ .s ?113 ?[\d.]+ .s$/);
    await afterEachReturn(page, "Compare", async () => {
      assert.equal(await textOf(page, row(8)), measured);
      assert.equal(await typedIn(page, "Time limit per cell (seconds)"), "3000");
      assert.match(await textOf(page, ".filled"), /^[12]\d of 34/);
    });
  });

  test("stays stopped, shows a resumed cell's progress, and measures again", async () => {
    const page = await lab.open("#view=compare&algorithms=permutations&budget=0.01");
    await expectText(page, ".filled", /17 of 17/);
    await press(page, "Measure again");
    await expectText(page, row(20), /waiting/);
    await expectText(page, ".filled", /17 of 17/);
    await fill(page, "Time limit per cell (seconds)", "3000");
    await expectText(page, "tbody", /\d…/);
    await press(page, "Stop");
    await afterEachReturn(page, "Compare", () => control(page, "Continue"));
    await press(page, "Continue");
    await expectText(page, "tbody", /\d…/);
  });

  test("keeps the race's position, in mid-play too", async () => {
    const page = await lab.open("#view=compare&algorithms=&race=permutations+enumerate-all&tests=500");
    await press(page, "Start the race");
    await expectText(page, ".clock", /Tests: 5[3-9]\d|[6-9]\d\d/);
    await page.reload();
    const clock = await expectText(page, ".clock", /Tests: (5[3-9]\d|[6-9]\d\d|\d,\d+)/);
    await afterEachReturn(page, "Compare", () =>
      expectText(page, ".lanes", new RegExp(`Permutations: ${clock.slice(7)} `)),
    );
  });

  test("a long scrub shows the lanes on their way, and Stop ends neither them nor the timing for good", async () => {
    const page = await lab.open(
      "#view=compare&algorithms=&n=20&race=enumerate-all+bitmask&tests=900000000000000",
    );
    await expectText(page, ".lanes li", /: [1-9][\d,]{6,} Time at/);
    await find(page, '.lanes li path[fill="var(--queen)"]');
    await press(page, "Stop");
    await page.waitForFunction(() => /tests=\d{1,13}$/.test(location.hash));
    assert.match(await textOf(page, ".lanes li:last-child"), /not yet timed/);
    await press(page, "Continue timing");
    await expectText(page, ".lanes li:last-child", /full speed: [\d.]+ .s$/);
  });
});

test("Solutions keeps its page, its opened class and its format", async () => {
  const page = await lab.open("#view=solutions&page=2");
  await choose(page, "Format", "rows");
  await (await find(page, ".gallery button")).click();
  await find(page, ".class");
  await afterEachReturn(page, "Solutions", async () => {
    await expectText(page, ".class p", /solution 25 /);
    assert.equal(await typedIn(page, "Format"), "rows");
  });
});

test("Scale keeps its close-up", async () => {
  const page = await lab.open("#view=scale&size=5000");
  await fill(page, "Row", "4,321");
  await press(page, "Close-up");
  await afterEachReturn(page, "Scale", () => expectText(page, "#huge-sight", /^Rows 4,315 to 4,326/));
});

describe("Your board", () => {
  test("keeps the paste, its corrections and the board chosen", async () => {
    const page = await lab.open("#view=board&queens=0,0");
    await press(page, "Try an example");
    await choose(page, "A list gives", "columns");
    await expectText(page, ".paste-summary", /the row for each column/);
    await (await find(page, ".paste-list li:nth-child(2) button")).click();
    const expectPaste = async () => {
      await expectText(page, ".paste-board h3", /^Board 2/);
      assert.match(await textOf(page, ".paste-summary"), /the row for each column/);
    };
    await expectPaste();
    await press(page, "Open it in the puzzle");
    await hear(page, /^Solved: 6 queens/);
    await page.goBack();
    await hear(page, /^1 of 8 queens/);
    await expectPaste();
    await afterEachReturn(page, "Your board", expectPaste);
  });

  test("keeps a long paste over a reload, and says so of one that is too long to keep", async () => {
    const page = await lab.open("#view=board");
    for (const [lines, selector, text] of [
      [20_000, ".paste-summary", /All 20,000 boards/],
      [200_000, ".paste-held", /2,600,000 characters\) was too large to keep/],
    ]) {
      await (await control(page, "Boards")).evaluate((field, length) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", "[1, 3, 0, 2]\n".repeat(length));
        field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
      }, lines);
      await page.reload();
      await expectText(page, selector, text);
    }
  });

  test("keeps the puzzle's moves through Predict, a search and another puzzle", async () => {
    const page = await lab.open("#view=board");
    await clickSquare(page, 0, 0);
    await clickSquare(page, 1, 2);
    const undoAndRedo = async () => {
      await press(page, "Undo");
      await hear(page, /^1 of 8/);
      await press(page, "Redo");
      await hear(page, /^2 of 8/);
    };
    for (const name of ["Predict", "Puzzle", "Watch an algorithm continue from here", "Back to the puzzle"])
      await press(page, name);
    await undoAndRedo();
    await press(page, "Nauck's puzzle of 1850");
    await expectAddress(page, /queens=3,3/);
    await page.goBack();
    await expectAddress(page, /queens=0,0/);
    await undoAndRedo();
    await afterEachReturn(page, "Your board", undoAndRedo);
  });

  test("keeps the puzzle's tool", async () => {
    const page = await lab.open("#view=board");
    await press(page, "Block");
    await afterEachReturn(page, "Your board", () => expectText(page, ".root [aria-pressed=true]", /^Block$/));
  });

  test("keeps Predict's score and place, until Reset", async () => {
    const page = await lab.open("#view=board&mode=predict&algorithm=bitmask");
    await clickSquare(page, 0, 0);
    await hear(page, /^Correct/);
    await clickSquare(page, 1, 1);
    await hear(page, /^Incorrect/);
    const expectScore = () =>
      expectStep(page, 2).then(() => expectText(page, "[part=controls]", /1 of 2 correct/));
    await afterEachReturn(page, "Your board", expectScore);
    for (const name of ["Puzzle", "Predict"]) await press(page, name);
    await expectScore();
    for (const n of ["88", "8"]) await fill(page, "N", n);
    await expectStep(page, 0);
    await page.evaluate(() => history.go(-2));
    await expectScore();
    await press(page, "Reset");
    await expectStep(page, 0);
    assert.doesNotMatch(await textOf(page, "[part=controls]"), /correct/);
  });
});

test("Back returns to the place on the page, though its results come late", async () => {
  const page = await lab.open("#view=board");
  await press(page, "Try an example");
  await find(page, ".paste-board");
  const bottom = await page.evaluate(() => {
    scrollTo(0, document.documentElement.scrollHeight);
    return scrollY;
  });
  assert.ok(bottom > 500);
  await page.evaluate(() => location.assign("#view=tutorial"));
  await find(page, ".tutorial h1");
  await page.goBack();
  await find(page, ".paste-board");
  await page.waitForFunction((y) => scrollY === y, {}, bottom);
});

test("the tutorial keeps its figures", async () => {
  const page = await lab.open("#view=tutorial");
  await (await (await find(page, "n-queens[mode=puzzle]")).$('pierce/[data-square="0,1"]')).click();
  await press(page, "the 91st");
  const expectFigures = async () => {
    await expectText(page, ".is-puzzle [part=narration]", /^1 of 4 queens/);
    await page.waitForFunction(() => document.getElementById("everything").frame?.step === 91);
  };
  await expectFigures();
  await afterEachReturn(page, "Learn", expectFigures);
});

test("Use the defaults takes away what is wrong, and nothing else", async () => {
  const page = await lab.open("#n=12&algorithm=hill-climbing&seed=4&options=sideways:9+restarts:-1");
  await press(page, "Use the defaults");
  await expectAddress(page, "#n=12&algorithm=hill-climbing&seed=4&options=sideways:9");
  await fill(page, "Seed", "many");
  await press(page, "Use the defaults");
  await expectAddress(page, "#n=12&algorithm=hill-climbing&options=sideways:9");
});

test("every view has a way out of a bad setting, which keeps the good ones", async () => {
  const page = await lab.open("#n=4");
  for (const [good, bad] of [
    ["#n=5", "show=everything"],
    ["#n=5", "trace=missing.json"],
    ["#view=puzzle&n=5", "mode=chess"],
    ["#view=compare&algorithms=bitmask", "sizes=4-100"],
    ["#view=compare&sizes=4", "algorithms=magic"],
    ["#view=compare&sizes=4", "race=bitmask"],
    ["#view=solutions&n=5", "queens=6,6"],
    ["#view=scale&size=8", "workers=0"],
    ["#view=scale&size=8", "algorithm=magic"],
    ["#view=compare&sizes=4", "theme=pink"],
    ["#view=compare&sizes=4", "base=2"],
    ["#view=tutorial", "lesson=magic"],
    ["#view=code&all=", "language=cobol"],
    ["#view=code&all=", "program=abc"],
  ]) {
    await page.goto(`${lab.site.url}${good}&${bad}`);
    await press(page, "Use the defaults");
    await expectAddress(page, good);
    await eventually(async () => assert.equal(await page.$("pierce/[role=alert]"), null, bad));
  }
});

test("Solutions drops the given queens that a smaller board has no room for, and can clear the rest", async () => {
  const page = await lab.open("#view=solutions&queens=6,6+0,0");
  await fill(page, "N", "5");
  await expectText(page, ".summary", /^2 solutions/);
  await press(page, "Clear the given position");
  await expectText(page, "h1", /10 solutions/);
});

test("what a tab has stored in version 1 is read, and what is damaged is passed over", async () => {
  const history = [[], [[0, 1]]].map((queens) => ({ queens, blocked: [] }));
  const stored = {
    addresses: { board: "#view=board&n=4&queens=0,1" },
    memories: { board: { figure: { games: [{ n: 4, history, at: 1 }] }, paste: { text: "2 4 1 3" } } },
    unwritten: {},
  };
  const openWith = (text) =>
    lab.open("#n=8", { prepare: `sessionStorage.setItem("nqueens-tab/1", ${JSON.stringify(text)})` });
  const page = await openWith(JSON.stringify(stored));
  await visit(page, "Your board");
  await expectText(page, ".paste-summary", /The board is a solution/);
  await press(page, "Undo");
  await hear(page, /^Place 4 queens/);
  await expectStep(await openWith('{"addresses":'), 0);
});
