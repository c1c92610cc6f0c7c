// The view "Your code".

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { GO, sample, scratch } from "../programs/support.js";
import { useBrowser } from "../support/browser.js";
import { nqueens } from "../support/command.js";
import { expectVerdict, pasteProgram, programIn } from "../support/editor.js";
import { expectStep, openHost } from "../support/element.js";
import {
  choose,
  clipboardOf,
  control,
  downloaded,
  eventually,
  expectAccessible,
  expectAddress,
  expectText,
  fill,
  find,
  hear,
  press,
  pressUnder,
  typeInto,
} from "../support/page.js";
import { dist, serve } from "../support/server.js";

const lab = useBrowser();
const VIEW = "#view=code";
const fetchesOfPython = (site) => site.requests.filter((path) => path.includes("/python/"));
const expectProgram = (page, text) => eventually(async () => assert.equal(await programIn(page), text));

async function openRun(page, text) {
  const file = join(scratch, "run.json");
  writeFileSync(file, text);
  await (await find(page, "[type=file]")).uploadFile(file);
}

test("the first example's fault is named, and its step shows its line, calls, variables and output", async () => {
  const page = await lab.open(VIEW, { height: 720 });
  await expectText(page, ".cm-content", /def fill/);
  await press(page, "Run");
  await expectText(
    page,
    ".headline",
    /finds 0 of the 4 solutions\. At step 48 it skips row 1, column 3, which is safe\. The reason is that rising still contains 4/,
  );
  await expectText(page, ".verdict", /The lab used your list queens as the board\. N was set to 6/);
  await expectStep(page, 48);
  await expectText(page, ".cm-line.faulty", /^rising\.add/);
  assert.equal(await page.$("pierce/[part=code]"), null);
  for (const part of ["lab-editor", ".headline", "[part=board]", "[part=controls]"]) {
    const { y, height } = await (await find(page, part)).boundingBox();
    assert.ok(y >= 0 && y + height <= 720 && (await page.evaluate(() => scrollY)) === 0, part);
  }
  assert.ok((await (await find(page, "[part=board]")).boundingBox()).width > 300);
  await press(page, "Reset");
  await press(page, "Step");
  await press(page, "Step");
  await hear(page, /^Row 1, column 0 is attacked along a column/);
  await expectText(page, ".cm-line[aria-current]", /^if column in columns/);
  await press(page, "Step");
  await press(page, "Step");
  await hear(page, /^A queen is placed at row 1, column 2/);
  await expectText(page, ".cm-line[aria-current]", /^queens.append\(column\)$/);
  await expectText(page, ".variables", /queens ?\[0, 2\].*fill\(row=0\) › fill\(row=1\)/);
  await expectText(page, "lab-notes .output", /^How many queens\? 6$/);

  await page.reload();
  await expectStep(page, 4);
  await press(page, "Go to step 48");
  await expectStep(page, 48);
  await press(page, "Show line 16");
  for (const key of ["ArrowRight", "ArrowDown", "ArrowDown", "End"]) await page.keyboard.press(key);
  await page.keyboard.type("\nrising.remove(row + column)");
  await expectText(page, ".verdict", /has changed since this run/);
  assert.equal(await page.$(".cm-line.current, .cm-line.faulty"), null);
  // The new N is typed but not entered.
  await typeInto(page, "N", "5");
  await press(page, "Run");
  await expectText(
    page,
    ".headline",
    /is correct: it finds all 10 solutions\. It places 53 queens\. For comparison, “Backtracking \(one queen per row\)” places 53/,
  );
});

test("each other example has the fault that it promises, and a listing of each kind is right", async () => {
  const page = await lab.open(VIEW);
  const faults = [
    /rising diagonal/,
    /stores or returns the board itself/,
    /never places a queen in column 5/,
  ];
  await find(page, ".cm-content");
  const names = await page.$$eval("lab-program optgroup option", (all) => all.map(({ text }) => text));
  // tests/programs/styles.test.js has every listing judged.
  for (const i of [
    1,
    2,
    3,
    ...["Brute force (permutations)", "Backtracking (bit masks)", "Min-conflicts"].map((name) =>
      names.indexOf(name),
    ),
  ]) {
    await choose(page, "Start from an example", String(i));
    await expectText(page, ".verdict", /^$/);
    await press(page, "Run");
    await expectText(page, ".headline", faults[i - 1] ?? /is correct: it finds a solution/);
  }
});

test("Edit this opens an article's listing at a size that can be run, and it is right", async () => {
  const article = await openHost(
    lab,
    `<n-queens algorithm="enumerate-all" find="all" show="code" lab="${lab.site.url}"></n-queens>`,
  );
  const link = await control(article, "Edit this (N = 4)");
  const page = await lab.open(
    await (await article.waitForFunction(({ href }) => href, {}, link)).jsonValue(),
  );
  await expectText(page, ".cm-content", /Brute force/);
  await press(page, "Run");
  await expectText(page, ".headline", /is correct: it finds all 2 solutions/);
});

test("a right program has its cost: a heat strip, a chart, and advice that leads to the lesson and back", async () => {
  const page = await lab.open(VIEW, { height: 720 });
  await expectVerdict(page, sample("flags-alone.py"), /is correct/);
  await find(page, '.heat [title="Line 12 ran 894 times"]');
  await press(page, "See its cost: 3,595 lines run");
  await expectText(page, ".advice", /three bit masks.* runs 1,825\. That is 2 times less work/);
  await expectText(page, ".key", /Your program.*Scanning the board.*Bit masks and symmetry/);
  await expectText(page, "figure .note:last-child", /our own programs in Python/);
  await expectAccessible(page);
  await press(page, "Read about this improvement in “Making it faster”");
  await expectAddress(page, "#view=tutorial&lesson=faster&section=masks");
  await page.goBack();
  await page.reload();
  await expectText(page, ".advice", /three bit masks/);

  // The counts belong to the lines as they were, while the advice is still of use.
  await (await find(page, ".cm-content")).type("#");
  await eventually(async () => assert.equal(await page.$(".heat"), null));
  await find(page, ".advice");
});

test("a program of the reader's own can be brought back after Edit this", async () => {
  const page = await lab.open(VIEW);
  await pasteProgram(page, GO);
  await press(page, "Learn");
  await press(page, "5. Making it faster");
  await (await find(page, "[part=code] a[href]")).click();
  await expectText(page, ".cm-content", /def diagonals_are_clear/);
  await page.reload();
  await press(page, "Restore my previous program");
  await expectProgram(page, GO);
});

test("the reader can correct the board, the call and the input", async () => {
  const page = await lab.open(VIEW);
  await pasteProgram(page, `${GO}size = int(input()) + int(input())`);
  await press(page, "Run options");
  await typeInto(page, "Variable that holds the board", "c");
  await typeInto(page, "Function call that starts the program", "go([], size)");
  await typeInto(page, "Standard input (instead of N)", "2\n3");
  await press(page, "Run");
  await expectText(page, ".verdict", /all 10 solutions.*value of c in each call as the board\. N is 5/);
});

test("a draft survives a reload and Back, and by link is shown but not run", async () => {
  const page = await lab.open(VIEW);
  const draft = `# ♛ <b>mine</b>\n${GO}`;
  await pasteProgram(page, draft);
  await page.reload();
  await expectProgram(page, draft);
  await expectAddress(page, /program=/);
  await choose(page, "Start from an example", "1");
  await expectText(page, ".cm-content", /is_safe/);
  await expectAddress(page, /^(?!.*all=)/);
  await eventually(async () => assert.ok((await page.evaluate(() => history.length)) > 2));
  await page.goBack();
  await expectProgram(page, draft);

  const expectCopied = await clipboardOf(page);
  await pressUnder(page, "Share", "Copy link");
  await expectCopied(page.url());
  const other = await lab.open(page.url());
  await expectProgram(other, draft);
  await expectText(other, "lab-program .note", /runs only when you press Run/);
  await control(other, "Run");
  await expectText(other, ".verdict", /^$/);
  await expectText(await lab.open(page.url().slice(0, -9)), "[role=alert]", /incomplete or damaged/);
});

test("the first example must find all solutions, and a damaged link's error goes with its address", async () => {
  const page = await lab.open(VIEW);
  await expectAddress(page, `${VIEW}&all=`);
  await page.goto(`${lab.site.url}${VIEW}&program=abc`);
  await find(page, "[role=alert]");
  await page.goBack();
  await expectText(page, ".cm-content", /def fill/);
  await eventually(async () => assert.equal(await page.$("[role=alert]"), null));
});

test("an example's wish for every solution outlasts a correction, and not another program", async () => {
  const page = await lab.open(VIEW);
  const isTicked = async () =>
    (await control(page, "Must find all solutions")).evaluate((box) => box.checked);
  await find(page, ".cm-content");
  await choose(page, "Start from an example", "2");
  await expectAddress(page, /all/);
  await (await find(page, ".cm-content")).type("# mine");
  assert.equal(await isTicked(), true);
  await pasteProgram(page, GO);
  assert.equal(await isTicked(), false);
  await press(page, "Must find all solutions");
  await pasteProgram(page, `${GO}go([], 4)`);
  assert.equal(await isTicked(), true);
});

test("Python is fetched when the view opens, and not before, and then it works offline", async (t) => {
  const site = await serve({ prefix: "/some/where/" });
  t.after(site.close);
  const page = await lab.open(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  assert.deepEqual(fetchesOfPython(site), []);
  await press(page, "Your code");
  await eventually(() => assert.notDeepEqual(fetchesOfPython(site), []));
  await press(page, "Run");
  await find(page, "progress");
  await expectStep(page, 48);
  await site.close();
  await page.reload();
  await expectVerdict(page, `${GO}go([], 4)`, /all 2 solutions/);
});

test("a host without Python says so", async (t) => {
  const pages = Object.fromEntries(
    ["index.html", "editor.js"].map((name) => [`/${name}`, readFileSync(join(dist, "site", name))]),
  );
  const site = await serve({ folder: scratch, pages });
  t.after(site.close);
  const page = await lab.open(site.url + VIEW);
  await expectText(page, ".cm-content", /def fill/);
  await press(page, "Run");
  await expectText(page, "[role=alert]", /Python could not be downloaded/);
});

test("bad programs get their message, and the next one still runs", async () => {
  const page = await lab.open(VIEW);
  for (const [program, verdict] of [
    ["def f(:", /^\? Line 1 is not valid Python/],
    ["import numpy", /Line 1 imports numpy/],
    ["def f(n):\n    f(n)\nf(1)", /Line 2 raises an exception: RecursionError/],
    [`${GO}go([], 4)\nwhile True: print("x" * 999)`, /limit of 1,000,000 printed characters/],
    [`${GO}go([], 4)\nkept = []\nwhile True: kept.append([0] * 10**7)`, /limit of 1,024 MB of memory/],
    [`${GO}go([], 4)\nraise ValueError("<img src=x>")`, /ValueError: <img src=x>/],
  ])
    await expectVerdict(page, program, verdict);
  await pasteProgram(page, "#".repeat(50_001));
  await expectText(page, "[role=alert]", /too long/);
});

test("Stop ends an endless program, even inside one operation, and keeps its steps", async () => {
  const page = await lab.open(VIEW);
  await pasteProgram(page, `${GO}go([], 14)`);
  await press(page, "Run");
  await expectText(page, "lab-program", /Running with N=6: 1 s/);
  await press(page, "Stop");
  await expectText(page, ".headline", /The program was stopped\./);
  await press(page, "Step");
  await hear(page, /^A queen is placed at row 0, column 0/);

  await pasteProgram(page, "import itertools\nsum(itertools.count())");
  await press(page, "Run");
  await expectText(page, "lab-program", /Running with N=6: 1 s/);
  await press(page, "Step");
  await expectStep(page, 2);
  await press(page, "Stop");
  await expectText(page, ".headline", /^\? The program was stopped\.$/);
  await expectVerdict(page, `${GO}go([], 4)`, /all 2 solutions/);
});

test("one Run does not affect the next, and other sizes are tried", async () => {
  const page = await lab.open(VIEW);
  const spoil =
    "import builtins, js, math\nmath.fabs = builtins.abs = None\njs.JSON.stringify = None\nopen('left', 'w')\n";
  await expectVerdict(page, `${GO}go([], 4)\n${spoil}`, /./);
  const right = `import math, os\nassert not os.path.exists("left")\n${GO.replace("abs(", "math.fabs(")}go([], int(input()))`;
  await expectVerdict(page, right, /^✓.*all 4 solutions/);
  await expectText(page, ".verdict", /It is correct for N=4, 5, 7, 8/);
});

test("a notebook opens as its code", async () => {
  const page = await lab.open(VIEW);
  await openRun(page, sample("../verdicts/stale-output.ipynb"));
  await expectText(page, ".cm-content", /^# Notebook cell 1/);
  await press(page, "Run");
  await expectText(page, ".headline", /^✗.*720 boards/);
});

test("a tab's run that an earlier release judged is judged again", async () => {
  const page = await lab.open(VIEW);
  await openRun(page, sample("sets-v1.json"));
  await expectText(page, ".headline", /rising still contains/);
  await page.evaluateOnNewDocument(() => {
    if (window !== top) return;
    for (const [key, text] of Object.entries(sessionStorage))
      sessionStorage.setItem(key, text.replaceAll('"outcome":"wrong"', '"standing":"wrong"'));
    globalThis.hasOldVerdict = Object.values(sessionStorage).some((text) => text.includes('"standing"'));
  });
  await page.reload();
  assert.equal(await page.evaluate(() => globalThis.hasOldVerdict), true);
  await expectText(page, ".headline", /^✗.*rising still contains/);
  await expectStep(page, 8);
});

test("a saved run opens in the command, and in the one-file lab, which has no Python and says so", async () => {
  const page = await lab.open(VIEW);
  await expectVerdict(page, `${GO}go([], 5)`, /all 10 solutions/);
  const { name, bytes } = await downloaded(page, () => press(page, "Save the run"));
  assert.equal(name, "queens-5.trace.json");
  assert.match(nqueens(["trace"], { input: bytes }).stdout, /all 10 solutions/);

  const alone = await lab.open(pathToFileURL(join(dist, "nqueens-lab.html")) + VIEW);
  await expectText(alone, "lab-program", /does not include Python/);
  await openRun(alone, sample("sets-v1.json"));
  await expectText(alone, ".headline", /rising still contains/);
  await expectStep(alone, 8);
  await openRun(alone, sample("sets-v1.json").replace('"n":4', '"n":5'));
  await expectText(alone, "[role=alert]", /altered/);
  await expectStep(alone, 8);
});

test("boards from another language play as a search", async () => {
  const page = await lab.open(`${VIEW}&tool=boards`);
  await expectText(page, "lab-boards", /System\.out\.println.*printf.*console\.log/);
  await typeInto(page, "Boards", "[]\n[0]\n[0, 2]\n[0, 3]\n[0, 3, 1]\nNo solution");
  await typeInto(page, "Size (optional)", "4");
  await press(page, "Play the boards");
  await expectText(page, ".headline", /finds 0 of the 2 solutions.*row 0, column 1/);
  await find(page, "[role=tree]");
});

describe("Check my output", () => {
  test("is here, and hands a board to the puzzle", async () => {
    const page = await lab.open();
    await press(page, "Your code");
    await press(page, "Check my output");
    await fill(page, "Boards", "[0, 1, 2, 3]");
    await press(page, "Open it in the puzzle");
    await hear(page, /6 pairs of queens are in conflict/);
    await page.goBack();
    await expectText(page, ".paste-headline", /✗/);
  });

  test("is not sure of a count without its size, and says what would settle it", async () => {
    const page = await lab.open(`${VIEW}&tool=check`);
    await fill(page, "Boards", "92");
    await expectText(page, ".paste-headline", /^\? Not sure\. 92 is the number of solutions for N=8/);
    await fill(page, "Size (optional)", "8");
    await expectText(page, ".paste-headline", /^✓ The count is correct/);
  });

  test("has left Your board, but is still at its old address", async () => {
    const page = await lab.open();
    await press(page, "Your board");
    await hear(page, /Place 8 queens/);
    assert.equal(await page.$("lab-paste"), null);
    await expectText(await lab.open("#view=board"), "lab-paste h2", /^Check my output$/);
  });
});
