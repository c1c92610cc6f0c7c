import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { allSolutions } from "../boards/support.js";
import { useBrowser } from "../support/browser.js";
import {
  choose,
  control,
  downloaded,
  expectAccessible,
  expectNoSidewaysScroll,
  expectText,
  fill,
  find,
  press,
  textOf,
} from "../support/page.js";
import { dist } from "../support/server.js";

const lab = useBrowser();
const folder = mkdtempSync(join(tmpdir(), "nqueens-paste-"));
after(() => rmSync(folder, { recursive: true }));

const VIEW = "#view=board";
const GIVENS = "Given queens and blocked squares (optional)";
const linesOf = (solutions) => solutions.map((columns) => `[${columns.join(", ")}]\n`).join("");
const summary = (page, pattern) => expectText(page, ".paste-summary", pattern);
const fieldValue = async (page, name) => (await control(page, name)).evaluate((field) => field.value);

const showMore = async (page) => (await find(page, ".paste-more summary")).press("Enter");

async function type(page, text, name = "Boards") {
  await (await control(page, name)).evaluate((field) => field.select());
  await page.keyboard.sendCharacter(text);
}

async function chooseFile(page, bytes) {
  const path = join(folder, "boards.txt");
  writeFileSync(path, bytes);
  await (await control(page, "Choose a file")).uploadFile(path);
}

test("says which boards are right, and draws and names the conflicts of the first that is not", async () => {
  const page = await lab.open(VIEW);
  await type(page, "Solution 1: 2 4 1 3\nSolution 2: 3 1 2 4");
  await summary(page, /1 of the 2 boards is incorrect.*2 boards of size 4×4; columns counted from 1/);
  assert.match(
    await textOf(page, ".paste-list"),
    /Board 1, line 1: a solution.*Board 2, line 2: 1 attacking pair/,
  );
  assert.equal(await textOf(page, ".paste-conflicts"), "(1, 0) and (2, 1) share a diagonal");
  await find(page, '.paste-board path[d="M50 150L150 250"]');

  await (await find(page, ".paste-list button")).press("Enter");
  await expectText(page, ".paste-board h3", /Board 1: a solution/);
});

test("takes corrections to the size, the base and the orientation", async () => {
  const page = await lab.open(VIEW);
  await type(page, "(1, 2) (2, 3)");
  await fill(page, "Size (optional)", "6");
  await summary(page, /1 board of size 6×6; \(row, column\) pairs counted from 0/);
  await choose(page, "Count from", "1");
  await choose(page, "A list gives", "columns");
  await summary(page, /\(column, row\) pairs counted from 1/);
  assert.equal(await fieldValue(page, "The board as text"), "[-1, 0, 1, -1, -1, -1]");
  await fill(page, "Size (optional)", "six");
  await expectText(page, ".paste .error", /n must be a whole number.*"six"/);
});

test("names the line that is broken, shows markup only as text, and drops the old verdict", async () => {
  const page = await lab.open(VIEW);
  await type(page, "2413");
  await summary(page, /is a solution/);
  await type(page, "\n1Q2/3Q/Q3/2Q1<img> w - -");
  await expectText(page, ".paste .error", /line 2: the FEN contains "<"/);
  assert.equal(await textOf(page, ".paste-summary"), "");
  await chooseFile(page, '<img src="x">\n[1, 3, 0, 2]');
  await summary(page, /is a solution/);
  assert.equal(await page.$(".paste img"), null);
});

test("judges a broken board with the rest, and checks a stated total", async () => {
  const page = await lab.open(VIEW);
  await type(page, "[1, 3, 0, 2]\n[1, 3, 0, 9]\n[2, 0, 3, 1]\nThere are 7 solutions.");
  await summary(page, /1 of the 3 boards is incorrect.*Line 4 states a total of 7/);
  await expectText(page, ".paste-board", /Board 2: not a valid board.*column 9 is off the 4×4 board/);
});

test("is not sure while a line is passed over, and judges a search's progress only if asked", async () => {
  const page = await lab.open(VIEW);
  await type(page, "<b>777 1 1</b>\n[1, 3, 0, 2]");
  await summary(page, /^\? Not sure\. Part of the result may be on line 1.*Line 1: <b>777 1 1<\/b>/);
  await type(page, "Start: [0, 0, 0, 0]\n[1, 3, 0, 2]");
  await summary(page, /^✓ The board is a solution.*treating 1 board on .* as steps of a search/);
  await showMore(page);
  await press(page, "Check every board, even those that look like steps of a search");
  await summary(page, /^✗ 1 of the 2 boards/);
});

test("judges a count, or the last board, or against given queens, and keeps the choices over a reload", async () => {
  const page = await lab.open(VIEW);
  await showMore(page);
  await fill(page, "Size (optional)", "6");
  await press(page, "Check the number of solutions (boards are optional)");
  await type(page, "Ways: 4");
  await summary(page, /The count is correct: 4/);
  await press(page, "Check only the last board (the others are steps of the search)");
  await type(page, "[1, 1, 1, 1, 1, 1]\n[1, 3, 5, 0, 2, 4]");
  await summary(page, /The last of the 2 boards is a solution/);
  await type(page, "(0, 9)", GIVENS);
  await expectText(page, ".paste .error", /In the given queens: .*off the 6×6 board/);
  await type(page, '{"n": 6, "queens": [[0, 2]]}', GIVENS);
  await expectText(page, ".paste-board h3", /Board 2: no queen on the given square \(0, 2\)/);
  await page.reload();
  await summary(page, /The last of the 2 boards is incorrect/);
  await expectText(page, ".paste-more summary", /2 in use/);
  await expectAccessible(page);
});

test("saves all the missing solutions, counted as the text counts", async () => {
  const page = await lab.open(VIEW);
  const written = allSolutions(8).map((columns) => columns.map((column) => column + 1));
  await press(page, "Must contain all solutions (N up to 15)");
  await type(page, linesOf(written.slice(0, 10)));
  await summary(page, /82 of the 92 solutions are missing \(columns counted from 1\)/);
  const { bytes } = await downloaded(page, () => press(page, "Download the 82 missing solutions"));
  assert.equal(String(bytes), linesOf(written.slice(10)));
});

test("recognises a program's source", async () => {
  const page = await lab.open(VIEW);
  await type(page, "def solve(n):\n    return [1, 3, 0, 2]\nprint(solve(4))");
  await expectText(page, ".paste .error", /This is .*source code/);
});

test("finds what is missing among all the solutions, in a file saved as UTF-16", async () => {
  const page = await lab.open(VIEW);
  await press(page, "Must contain all solutions (N up to 15)");
  await chooseFile(page, Buffer.from(`\ufeff${linesOf(allSolutions(8).slice(0, 46))}`, "utf16le"));
  await summary(page, /46 of the 92 solutions are missing.*\[4, 0, 3, 5, 7, 1, 6, 2\].*mirror image/);
  await chooseFile(page, linesOf(allSolutions(8)));
  await summary(page, /These are all 92 solutions/);
});

test("keeps a long paste out of the field, and pages through its boards", async () => {
  const page = await lab.open(VIEW);
  const text = `${"[1, 3, 0, 2]\n".repeat(49_999)}[0, 1, 2, 3]`;
  await (await control(page, "Boards")).evaluate((field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
  await summary(page, /1 of the 50,000 boards is incorrect/);
  assert.ok((await fieldValue(page, "Boards")).length < 10_000);
  assert.match(await textOf(page, ".paste-list"), /^✗ Board 50,000, line 50000: 6 attacking pairs$/);
  await press(page, "Show only incorrect boards");
  await fill(page, "Page of 5,000", "4321");
  await expectText(page, ".paste-list", /^✓ Board 43,201.*Board 43,210, line 43210: a solution$/);
});

test("takes a dropped file, writes its board in another format, and hands it to the puzzle", async () => {
  const page = await lab.open(VIEW);
  await (await find(page, ".paste")).evaluate((panel) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["letting n = 5\nletting blocks = [[1,2]]"], "five.param"));
    panel.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await expectText(page, ".paste .error", /list format cannot store blocked squares/);
  await choose(page, "Convert to", "json");
  const { name, bytes } = await downloaded(page, () => press(page, "Download"));
  assert.deepEqual([name, JSON.parse(bytes)], ["board-1.json", { n: 5, queens: [], blocked: [[0, 1]] }]);
  await press(page, "Open it in the puzzle");
  await page.waitForSelector('n-queens[n="5"][blocked="0,1"]');
});

test("a board that is opened in the puzzle has no given queens", async () => {
  const page = await lab.open(VIEW);
  await type(page, "[1, 3, 0, 2]");
  await press(page, "Open it in the puzzle");
  await page.waitForSelector('n-queens[queens="0,1 1,3 2,0 3,2"][placed="0,1 1,3 2,0 3,2"]');
});

test("a long check can be stopped, and started again", async () => {
  const page = await lab.open(VIEW);
  await fill(page, "Size (optional)", "15");
  await press(page, "Must contain all solutions (N up to 15)");
  await type(page, "nothing yet");
  await press(page, "Stop");
  await summary(page, /^Stopped/);
  await press(page, "Check again");
  await find(page, ".paste progress");
});

test("works in the one file, and where workers are forbidden", async () => {
  lab.site.pages["/strict.html"] = {
    body: readFileSync(join(dist, "site/index.html")),
    headers: { "content-security-policy": "worker-src 'none'" },
  };
  for (const address of [pathToFileURL(join(dist, "nqueens-lab.html")).href, "strict.html"]) {
    const page = await lab.open(address + VIEW);
    await press(page, "Try an example");
    await summary(page, /1 of the 3 boards is incorrect/);
  }
});

for (const scheme of ["light", "dark"]) {
  test(`is accessible at 320 px, in the ${scheme} theme`, async () => {
    const page = await lab.open(VIEW, { width: 320, media: { "prefers-color-scheme": scheme } });
    await press(page, "Must contain all solutions (N up to 15)");
    await type(page, `${linesOf(allSolutions(8).slice(1))}${"[0, 1, 2, 3, 4, 5, 6, 7]\n".repeat(11)}`);
    await summary(page, /1 of the 92 solutions is missing/);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
}
