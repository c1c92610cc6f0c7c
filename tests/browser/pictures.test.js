// The calls, the search space and each algorithm's own picture, as a reader sees and hears them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { algorithms } from "../../web/index.js";
import { useBrowser } from "../support/browser.js";
import { expectStep, openHost, pointAt } from "../support/element.js";
import {
  eventually,
  expectAccessible,
  expectText,
  fill,
  find,
  hear,
  press,
  textOf,
} from "../support/page.js";

const lab = useBrowser();
const ALL = "settings controls narration code tree inside stack space";
const open = (attributes, options) =>
  openHost(lab, `<main><h1>Host</h1><n-queens ${attributes}></n-queens></main>`, options);
const seek = (page, step) => page.$eval("n-queens", (figure, to) => figure.seek(to), step);

/** What each says of one step, in its caption or its text form. */
const TOLD = {
  "enumerate-all": [
    2,
    /this board: 0, 1, 2, 3, 4, 5, 6, 8 changed.*next board: 0, 1, 2, 3, 4, 5, 6, 9 changed/,
  ],
  "enumerate-some": [2, /to row 0, column 1\..*rows apart: 0 in conflict/],
  "enumerate-rows": [
    7,
    /rows apart: 2 in conflict, 1 in conflict.*columns apart: 2 in conflict, 0 in conflict/,
  ],
  permutations: [
    2,
    /increases the number for row 5.*next board: 0, 1, 2, 3, 4, 6 changed, 5 changed, 7 changed/,
  ],
  sets: [3, /Row 1, column 1 is rejected.*taken: 0 in the set, 1, 2.*1 − 1: .*falling: .*−1, 0 conflict, 1,/],
  bitmask: [1, /<< 1: 0, 1 attacked, 0.*untried: 0, 0, 1 to try/],
  "forward-checking": [3, /Row 5 is next, because it has the fewest squares left: 1/],
  "dancing-links": [1, /unlinks 22 squares/],
  "hill-climbing": [1, /The board has \d+ now, and the best move leaves \d+/],
  annealing: [2, /Temperature: 0\.5Probability: 0\.1356/],
  genetic: [2, /copies parent 1 before row \d.*parent 1: .*parent 2: .*child: /],
  "min-conflicts": [2, /conflicts on each square of row 1.*column 0: 1.*column 1: 1.*column 2: 0/],
  "swap-repair": [7, /queens in row 4 and row 6/],
  construction: [1, /8 mod 6 is 2.*row 0: 1 queen.*row 1: 3 first series/],
  "tightest-line": [1, /is next, because it has the fewest squares left: \d/],
  "arc-consistency": [3, /Row 7 would have no square left.*would empty a row's domain/],
  "weighed-lines": [
    1,
    /Row 2, column 3 is next, because it has the largest fraction.*2,2: 7% fraction, 2,3: 42% next/,
  ],
};

for (const { id, family } of algorithms) {
  test(`${id} has a picture in words too, which rewinds, and is whole at every size`, async () => {
    const [step, told] = TOLD[id] ?? [2, /\w/];
    const page = await open(`algorithm="${id}" step="${step}" show="${ALL}"`);
    const first = await expectText(page, "[part=inside]", told);
    await seek(page, step + 3);
    assert.notEqual(await textOf(page, "[part=inside]"), first);
    await seek(page, step);
    assert.equal(await textOf(page, "[part=inside]"), first);
    // Within a family, only this pane differs.
    const isFirst = algorithms.find((other) => other.family === family).id === id;
    await expectAccessible(page, isFirst ? undefined : { fromShadowDom: ["n-queens", "[part=inside]"] });

    const faults = await page.$eval("n-queens", async (figure) => {
      const found = [];
      for (const n of [1, 2, 3, 4, 17, 64]) {
        await Object.assign(figure, { n, step: 0 }).ready;
        for (const to of [0, 1, 2, 9, 40, 150, n < 5 ? 1e6 : 151]) {
          await figure.seek(to);
          if (n > 32) await pause(120);
          const drawn = figure.shadowRoot.innerHTML.replace(/<pre.*?<\/pre>/gs, "");
          found.push(
            ...(
              drawn.match(
                /.{0,40}(NaN|undefined|Infinity|\{[a-z]\w*\}|\b(sheet|inside|space)\.\w|role="alert").{0,40}/g,
              ) ?? []
            ).map((fault) => `N=${n}, step ${to}: ${fault}`),
          );
        }
      }
      return found;
    });
    assert.deepEqual(faults, []);
  });
}

test("a picture that is too large to read says so, and keeps the part that is changing", async () => {
  const page = await open('n="64" algorithm="construction" step="50" show="inside"');
  await expectText(page, "[part=inside]", /part that is changing.*row 49: \d+ queen/);
  assert.doesNotMatch(await textOf(page, "[part=inside]"), /row 0:/);
});

test("on a large board, where the pictures are drawn in turn, each comes to the step", async () => {
  const page = await open(`n="64" algorithm="forward-checking" show="${ALL}"`);
  await seek(page, 30);
  await expectText(page, "[part=inside]", /fewest squares left/);
  await expectText(page, "[part=space]", /These queens are in/);
  await eventually(async () => assert.equal((await page.$$("pierce/[part=stack] li")).length, 30));
  await eventually(async () => assert.equal((await page.$$("pierce/[role=treeitem]")).length, 31));
});

test("forward checking says why it jumps to a row, unless it is plain", async () => {
  const page = await open('algorithm="forward-checking" step="4" show="settings narration inside"');
  await hear(page, /^Row 5, column 3 is safe.* It was the only square left in its row\.$/);
  await press(page, "Fewest squares first (MRV)");
  await seek(page, 3);
  await expectText(page, "[part=inside] .caption", /Row 3 is next, because it is the top empty one/);
  await hear(page, /is placed there\.$/);
});

test("the calls give each row and the columns still to try, and Python's variables have its names", async () => {
  const page = await open('n="4" step="6" show="stack code"');
  await expectText(
    page,
    "[part=stack] ol",
    /^Row 0 queen in column 0 to try: 1 2 3 ?Row 1 queen in column 2 to try: 3 ?Row 2 column 1 rejected to try: 2 3$/,
  );
  await expectText(page, ".variables", /^columns\[0, 2\]row2column1$/);
});

test("a refusal cuts its boards from the space", async () => {
  const page = await open('n="4" step="2" show="space"');
  await expectText(page, "[part=space]", /256 boards\. Searched so far: 16 \(6\.25%\).*prunes 16 boards/);
  const widthDone = async () => (await (await find(page, ".room .done")).boundingBox()).width;
  const before = await widthDone();
  await seek(page, 3);
  assert.ok((await widthDone()) > 1.8 * before);
});

test("a hopeless search says how long the rest would take, but only if it must find all solutions, on an open timeline", async () => {
  const page = await open('n="27" algorithm="bitmask" find="all"');
  await press(page, "Solve");
  await hear(page, /the rest would take about .* years/);
  await page.$eval(
    "n-queens",
    (figure) => Object.assign(figure, { algorithm: "enumerate-all", find: "first" }).ready,
  );
  await press(page, "Solve");
  await hear(page, /searched 1 in \d\.\d × 10[⁰¹²³⁴⁵⁶⁷⁸⁹]+ of the boards\.$/);
  await find(page, ".endless");
  await page.$eval("n-queens", (figure) => Object.assign(figure, { n: 4 }).ready);
  await eventually(async () => assert.equal(await page.$("pierce/.endless"), null));
});

test("pointing at a square, a node or a call lights it in the other panes", async () => {
  const page = await open('n="4" step="12" show="tree stack inside"');
  const litIn = (selector) =>
    page.$$eval(`pierce/${selector}`, (all) => all.map((one) => one.dataset.square ?? one.getAttribute("d")));
  await page.mouse.move(...(await pointAt(page, 1, 3)));
  await eventually(async () =>
    assert.deepEqual([await litIn("[role=treeitem].lit"), await litIn("li.lit")], [["1,3"], ["1,3"]]),
  );
  await (await find(page, '[role=treeitem][data-square="0,0"]')).hover();
  await eventually(async () => assert.deepEqual(await litIn("li.lit"), ["0,0"]));
  await (await find(page, 'li[data-square="2,1"]')).hover();
  await eventually(async () => assert.match((await litIn(".board .lit"))[0], /^M100 200/));
});

test("pointing at a square lights its entry in each set, and pointing at an entry lights its queen", async () => {
  const page = await open('algorithm="sets" n="4" step="4" base="1" show="inside"');
  await page.mouse.move(...(await pointAt(page, 1, 3)));
  await eventually(async () =>
    assert.deepEqual(
      await page.$$eval("pierce/.sheet .lit text", (all) => all.map((one) => one.textContent)),
      ["4", "6", "−2"],
    ),
  );
  await (await find(page, ".room .added")).hover();
  await eventually(async () =>
    assert.match(await page.$eval("pierce/.board .lit", (lit) => lit.getAttribute("d")), /^M200 100/),
  );
  for (const step of [31, 32]) {
    await page.evaluate((to) => figure.seek(to), step);
    await expectText(page, ".caption", /^Every queen has its own entry in each set/);
    assert.equal((await page.$$("pierce/.room .member")).length, 12);
  }
});

test("the tree's nodes are small boards while they fit", async () => {
  const page = await open('n="4" step="30" show="tree"');
  await eventually(async () => assert.equal((await page.$$("pierce/.mini")).length, 9));
  await page.$eval("n-queens", (figure) => Object.assign(figure, { n: 20, step: 200 }).ready);
  assert.equal((await page.$$("pierce/.mini")).length, 0);
});

test("a first board is typed as a book prints it, its conflicts are drawn, and a bad one is named", async () => {
  const page = await open('algorithm="hill-climbing" show="settings controls narration tree"');
  await fill(page, "Starting board", "[4, 5, 6, 3, 4, 5, 6, 5]");
  await hear(page, /This is the starting board/);
  await press(page, "Step");
  await hear(page, /the starting board\. Conflicts: 17/);
  assert.equal(await page.$eval("n-queens", (figure) => figure.layout.picture.conflicts.length), 17);
  await (await find(page, ".chart svg")).hover();
  await expectText(page, "figcaption", /At step 1: 17/);
  await fill(page, "Starting board", "1 2 3 4 5 6 7 8");
  await expectText(page, "[part=error]", /Starting board.*from 0 to 7; got 8 for row 7/);
  await page.$eval("n-queens", (figure) => Object.assign(figure, { algorithm: "bitmask" }).ready);
  await expectText(page, "[part=error]", /bitmask does not accept a start/);
});

test("a queen glides along its row at a single step, and not at speed", async () => {
  const page = await open('algorithm="hill-climbing" step="1" speed="30"');
  await press(page, "Step");
  await expectStep(page, 2);
  await find(page, ".glides");
  const glidesAtSpeed = await page.$eval("n-queens", (figure) => {
    figure.play();
    return new Promise((resolve) =>
      figure.addEventListener("nqueens-frame", () =>
        resolve(Boolean(figure.shadowRoot.querySelector(".glides"))),
      ),
    );
  });
  assert.equal(glidesAtSpeed, false);
});
