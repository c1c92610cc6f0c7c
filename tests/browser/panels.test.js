import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { algorithms } from "../../web/index.js";
import { useBrowser } from "../support/browser.js";
import { expectStep, frameOf, openHost } from "../support/element.js";
import { expectText, fill, find, press, textOf } from "../support/page.js";

const lab = useBrowser();
const labelsOf = (page, selector) =>
  page.$$eval(`pierce/${selector}`, (all) => all.map((e) => e.ariaLabel ?? e.textContent));

test("every step of every algorithm has a sentence, and its line in the C that is running", async () => {
  const page = await openHost(lab, '<n-queens n="6" show="settings narration code tree"></n-queens>');
  await press(page, "C (engine)");
  for (const { id, family } of algorithms) {
    const { source, idea, steps } = await page.evaluate(async (algorithm) => {
      figure.algorithm = algorithm;
      await figure.ready;
      const text = (selector) => figure.shadowRoot.querySelector(selector).textContent;
      const seen = [];
      for (const step of [...Array(60).keys(), Infinity]) {
        const { event } = await figure.seek(step);
        seen.push({ type: event.type, sentence: text("[part=narration]"), line: text("[aria-current]") });
      }
      return { source: text("code"), idea: text("[part=idea]"), steps: seen };
    }, id);
    const file = readFileSync(
      new URL(`../../c/algorithms/${id.replaceAll("-", "_")}.c`, import.meta.url),
      "utf8",
    );
    assert.equal(source, `${file.split("// The lesson ends here.")[0].trimEnd()}\n`);
    assert.match(idea, /^[A-Z][^{]+For this algorithm, each test is one /, id);
    for (const { type, sentence, line } of steps) {
      assert.match(sentence, /^[A-Z][^{}]{15,}\.$/, id);
      if (family !== "local" && ["place", "reject", "backtrack", "solution"].includes(type)) {
        assert.match(line, new RegExp(`STEP\\(${type.toUpperCase()}`), id);
      }
    }
  }
});

test("the Python has the board's size, its current line and its variables, and the engine's C has the stack too", async () => {
  const page = await openHost(lab, '<n-queens n="6" step="3" show="code"></n-queens>');
  assert.match(await textOf(page, "code"), / N = 6 /);
  assert.equal(await textOf(page, "[aria-current]"), "continue");
  assert.deepEqual(await labelsOf(page, ".variables > *"), ["columns", "[0]", "row", "1", "column", "1"]);
  await press(page, "C (engine)");
  assert.deepEqual(await labelsOf(page, ".variables > *"), [
    "row",
    "1",
    "column",
    "1",
    "columns",
    "[0]",
    "stack",
    "(0, 0)",
  ]);
});

const listingsOn = (page) =>
  page.$$eval("pierce/pre", (all) => all.map(({ ariaLabel }) => ariaLabel.split(" ")[0]));

test("the reader's language holds for other figures and later pages, and needs no storage", async () => {
  const body = ["", 'algorithm="sets" listing="cpp"', 'algorithm="dancing-links"']
    .map((attributes) => `<n-queens show="code" step="1" ${attributes}></n-queens>`)
    .join("");
  const page = await openHost(lab, body);
  assert.deepEqual(await listingsOn(page), ["Python", "C++", "Python"]);
  await press(page, "Java");
  assert.deepEqual(await listingsOn(page), ["Java", "Java", "Python"]);
  assert.equal(await textOf(page, "[aria-current]"), "columns.add(column);");
  assert.match(await page.evaluate(() => tags[2].shadowRoot.textContent), /not available in Java/);
  assert.deepEqual(await listingsOn(await openHost(lab, body)), ["Java", "C++", "Python"]);

  const prepare = () => Object.defineProperty(window, "localStorage", { get: () => window.denied() });
  const sandboxed = await openHost(lab, body, { prepare });
  await press(sandboxed, "C");
  assert.deepEqual(await listingsOn(sandboxed), ["C", "C", "C"]);
});

test("a listing is shown only where it takes the board's steps", async () => {
  const page = await openHost(lab, '<n-queens n="6" listing="java" show="code"></n-queens>');
  const paneWith = (changes) =>
    page.evaluate(async (properties) => {
      await Object.assign(figure, properties).ready;
      return figure.shadowRoot.querySelector("[part=code]").textContent;
    }, changes);
  assert.match(await paneWith({}), /one solution is enough/);
  assert.doesNotMatch(await paneWith({ find: "all" }), /one solution is enough/);
  assert.match(await paneWith({ blocked: "0,0" }), /static void run.*do not handle given queens/s);
  assert.match(
    await paneWith({ blocked: null, algorithm: "bitmask", n: 31 }),
    /def solve.*not available in Java/s,
  );
  await paneWith({ lab: "javascript:void 0" });
  await expectText(page, "[part=error]", /lab must be a web address/);
  assert.equal(await page.$("pierce/a"), null);
});

test("a lesson can show another plain program, beside a search or a diagram", async () => {
  const page = await openHost(
    lab,
    `<n-queens n="4" step="4" listing="c" show="code" data-program="scan"></n-queens>
    <n-queens mode="diagram" listing="java" data-program="mirror"></n-queens>`,
  );
  assert.equal(await textOf(page, "[aria-current]"), "board[row][column] = 1;");
  await expectText(page, ".variables", /board\[\[1, 0, 0, 0\], \[0, 0, 1, 0\], \[0, 0, 0, 0\]/);
  assert.match(await page.evaluate(() => tags[1].shadowRoot.textContent), /class Mirror/);
});

test("the tree tells its nodes apart, and choosing one seeks to it", async () => {
  const page = await openHost(lab, '<n-queens n="4" step="31" show="tree"></n-queens>');
  const nodes = await labelsOf(page, "[role=treeitem] title");
  assert.deepEqual(
    [nodes.length, nodes[2], nodes.at(-2), nodes.at(-1)],
    [
      9,
      "Row 1, column 2: dead end, step 4",
      "Row 2, column 0: current path, step 27",
      "Row 3, column 2: solution, step 30",
    ],
  );
  await (await find(page, "#node-4")).click();
  await expectStep(page, 12);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expectStep(page, 10);
});

test("a tree of a million nodes is folded into a few, which still add up", async () => {
  const page = await openHost(
    lab,
    '<n-queens n="13" algorithm="bitmask" find="all" step="3000000" show="tree"></n-queens>',
  );
  const nodes = (await labelsOf(page, "[role=treeitem] title")).slice(1);
  const total = nodes.reduce(
    (sum, label) => sum + Number(label.match(/^([\d,]+) collapsed nodes/)?.[1].replaceAll(",", "") ?? 1),
    0,
  );
  assert.ok(nodes.length < 100);
  assert.equal(total, (await frameOf(page)).tests);
});

test("the jumps go to the next and previous solution and backtrack, and to a typed step", async () => {
  const page = await openHost(lab, '<n-queens n="4" find="all"></n-queens>');
  await press(page, "Jump");
  for (const [name, step] of [
    ["Next backtrack", 9],
    ["Next solution", 31],
    ["Next solution", 48],
    ["Previous solution", 31],
    ["Previous backtrack", 21],
  ]) {
    await press(page, name);
    await expectStep(page, step);
  }
  await fill(page, "Go to step", "soon");
  await expectText(page, "[role=alert]", /step must be a whole number from 0/);
  await fill(page, "Go to step", "12");
  await expectStep(page, 12);
});

test("the board can be read square by square, with what is ruled out", async () => {
  const page = await openHost(lab, '<n-queens n="40" step="2" show="ruled-out"></n-queens>');
  const grid = await find(page, "[role=grid]");
  const read = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return grid.evaluate(
      (e) => e.getRootNode().getElementById(e.getAttribute("aria-activedescendant")).ariaLabel,
    );
  };
  await grid.focus();
  assert.equal(await read(), "Row 0, column 0: queen, in conflict");
  assert.equal(await read("ArrowDown"), "Row 1, column 0: tried and rejected, in conflict, ruled out");
  assert.equal(await read("End"), "Row 1, column 39: empty");
  assert.equal(await read("PageDown"), "Row 39, column 39: ruled out");
});

test("hill climbing shows the conflicts after each move, and its history", async () => {
  const page = await openHost(lab, '<n-queens algorithm="hill-climbing" step="1" show="tree"></n-queens>');
  const columns = (await frameOf(page)).queens.map(([, column]) => column);
  const conflicts = (all) =>
    all.flatMap((a, i) => all.slice(0, i).filter((b, j) => [0, i - j].includes(Math.abs(a - b)))).length;
  const cells = await labelsOf(page, "[role=gridcell]");
  for (const [i, label] of cells.entries()) {
    const [row, column] = [Math.floor(i / 8), i % 8];
    const isAttacked = columns.some(
      (other, j) => j !== row && [0, Math.abs(j - row)].includes(Math.abs(other - column)),
    );
    const queen = isAttacked ? /queen, in conflict$/ : /queen$/;
    assert.match(
      label,
      columns[row] === column ? queen : new RegExp(`: ${conflicts(columns.with(row, column))} conflict`),
    );
  }
  assert.match(await textOf(page, "figcaption"), new RegExp(`Now: ${conflicts(columns)}\\.`));
});

test("the last board of an enumeration is not drawn as a solution", async () => {
  const page = await openHost(
    lab,
    '<n-queens n="4" algorithm="permutations" find="all" step="99"></n-queens>',
  );
  assert.match(await textOf(page, "[part=narration]"), /2 solutions in 24 tests/);
  assert.doesNotMatch((await labelsOf(page, "[role=gridcell]")).join(), /queen/);
});

test("a given queen is never said to be placed or taken back", async () => {
  const page = await openHost(lab, '<n-queens n="4" queens="0,0" step="1"></n-queens>');
  assert.match(await textOf(page, "[part=narration]"), /is given/);
  await page.evaluate(() => figure.seek(21));
  assert.match(await textOf(page, "[part=narration]"), /cannot move/);
});

test("chess letters name the squares", async () => {
  const page = await openHost(lab, '<n-queens step="3" show="narration chess"></n-queens>');
  assert.equal(await textOf(page, "[part=narration]"), "b7 is attacked along a diagonal by the queen at a8.");
});
