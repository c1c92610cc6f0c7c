// The lessons' words hold of their figures.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { algorithms, solve } from "../../web/index.js";
import { workOfListing } from "../../web/programs/cost/yardstick.js";
import playing from "../../web/words/en/playing.js";
import site from "../../web/words/en/site.js";
import { pathOf, scratchFolder } from "../count/support.js";
import { framesOf, inDetail } from "../engine/runs.js";
import { listingOf } from "../listings/support.js";
import { useBrowser } from "../support/browser.js";
import { nqueens } from "../support/command.js";
import { clickSquare, expectStep } from "../support/element.js";
import {
  eventually,
  expectAccessible,
  expectAddress,
  expectNoSidewaysScroll,
  expectText,
  find,
  hear,
  press,
} from "../support/page.js";

const lab = useBrowser();

const PHONE = { width: 390, height: 720 };
const LAPTOP = { width: 1280, height: 720 };

/**
 * For each link in a lesson's prose: its figure, the part that its sentence describes, and what the figure
 * then shows, in the form that `follow` gives.
 */
const LINKS = {
  tutorial: {
    "the first board": ["everything", "board", /^1 reject: 0,0 0,1 /],
    "the 91st": ["everything", "board", /^91 reject: 0,0 0,1 3,2 3,3;/],
    "a solution": ["everything", "board", /^741 solution/],
    "the second test": ["early", "board", /^2 reject 0,1: 0,0;/],
    "this board": ["early", "tree", /place 2,1: 0,0 1,3 2,1;/],
    "the same board": ["early", "tree", /place 1,3: 0,0 1,3 2,1;/],
    "a dead end": ["byRow", "tree", /backtrack 1,2: 0,0;/],
    "removes the first queen": ["byRow", "tree", /backtrack 0,0: ;/],
    "the first solution": ["byRow", "tree", /^26 end/],
  },
  recursion: {
    "first call": ["calls", "stack", /^1 place 0,0:/],
    "chooses column 2": ["calls", "stack", /^4 place 1,2:/],
    "every square": ["calls", "stack", /^8 reject 2,3: 0,0 1,2;/],
    "removes its queen": ["returns", "code", /backtrack 1,2:/],
    "tries its next column": ["returns", "code", /place 1,3:/],
    "row equals N": ["returns", "code", /^26 solution/],
    "follows a branch down": ["paths", "tree", /place 2,1: 0,0 1,3 2,1;/],
    "removes the first queen": ["paths", "tree", /backtrack 0,0:/],
    "the call stack": ["paths", "stack", /place 3,2:/],
  },
  "looking-ahead": {
    "first queen": ["ahead", "inside", /^1 place 0,0:/],
    second: ["ahead", "inside", /^2 place 1,2:/],
    third: ["ahead", "inside", /^3 place 2,4:/],
    "an empty domain": ["ahead", "inside", /reject starves 3,1 5,0:/],
    backtracks: ["ahead", "inside", /backtrack 2,4:/],
    "three queens": ["tight", "inside", /^3 place 2,4:/],
    "fills row 5": ["tight", "inside", /^4 place 5,3:/],
    "rejects the third queen": ["arcs", "inside", /^3 reject starves 2,4 /],
    "a solution": ["arcs", "inside", /^20 end.*; 0$/],
  },
  repairing: {
    "starts with 17": ["climb", "board", /^0 move start.*; 17$/],
    "three moves": ["climb", "board", /^168 move.*; 4$/],
    "six moves": ["climb", "board", /^336 move.*; 1$/],
    "is stuck": ["climb", "inside", /reject stuck.*; 1$/],
    "this move": ["anneal", "inside", /^28 move worse/],
    "reaches 0": ["anneal", "tree", /^496 end.*; 0$/],
    "moves the queen": ["mend", "board", /^8 move 4,7 4,4:/],
    "seven moves": ["mend", "board", /^56 move.*; 0$/],
    "start again": ["repair", "board", /: 0,1 1,3 2,2 3,0 4,2 5,1;/],
  },
  faster: {
    "first board": ["whole", "board", /^1 reject: 0,0 1,1 /],
    second: ["whole", "board", /^2 reject: 0,0 1,1 /],
    "row 1, column 1": ["compared", "inside", /reject 1,1: 0,0;/],
    "Placing a queen": ["three", "inside", /place 1,2:/],
    backtracking: ["three", "inside", /backtrack/],
    "the first solution": ["once", "board", /^113 end.*; 0$/],
  },
};

/** The pairs of queens that attack each other. */
const conflictsOf = (queens) =>
  queens.flatMap(([row, column], i) =>
    queens
      .slice(0, i)
      .filter(([r, c]) => r === row || c === column || Math.abs(r - row) === Math.abs(c - column)),
  ).length;

/**
 * Presses a link that is at the edge of the screen nearest to its figure, so that the figure is out of view.
 * Gives "tests event: queens; conflicts", and which of the link's paragraph and the part are not wholly in view.
 */
async function follow(link, id, part) {
  const { frame, unseen } = await link.evaluate(
    async (link, id, part) => {
      const figure = document.getElementById(id);
      await figure.ready;
      const isBefore = link.compareDocumentPosition(figure) & Node.DOCUMENT_POSITION_FOLLOWING;
      link.scrollIntoView({ block: isBefore ? "end" : "start" });
      link.click();
      await figure.stepBy(0);
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const wanted = {
        paragraph: link.closest("p"),
        part: figure.shadowRoot.querySelector(`[part=${part}]`),
      };
      const unseen = Object.keys(wanted).filter((name) => {
        const { top, bottom, height } = wanted[name].getBoundingClientRect();
        return height === 0 || top < -1 || bottom > innerHeight + 1;
      });
      return { frame: figure.frame, unseen };
    },
    id,
    part,
  );
  const { tests, event, queens } = frame;
  const happened = [event.type, event.reason, event.square, event.other].filter(Boolean).join(" ");
  return { shown: `${tests} ${happened}: ${queens.join(" ")}; ${conflictsOf(queens)}`, unseen };
}

for (const [lesson, expected] of Object.entries(LINKS)) {
  for (const [address, screens] of [
    [`#view=tutorial&lesson=${lesson}`, [PHONE]],
    [`${lesson}.html`, [PHONE, LAPTOP]],
  ]) {
    test(`each link in ${address} shows what its words say, with its words in view, and an exercise is last`, async () => {
      const page = await lab.open(address, PHONE);
      await expectText(page, "article h2:last-of-type", /^Exercise$/);
      const links = await page.$$("article p button");
      assert.deepEqual(
        await page.$$eval("article p button", (all) => all.map((link) => link.textContent)),
        Object.keys(expected),
      );
      for (const screen of screens) {
        await page.setViewport(screen);
        for (const [i, [words, [id, part, pattern]]] of Object.entries(expected).entries()) {
          const { shown, unseen } = await follow(links[i], id, part);
          assert.match(shown, pattern, `${words}: ${shown}`);
          assert.deepEqual(unseen, [], `${words}, at ${screen.width} px, hides: ${unseen}`);
        }
        await expectNoSidewaysScroll(page);
      }
      assert.match(
        await page.$eval("article > :last-child", (tag) => tag.mode ?? tag.localName),
        /predict|puzzle|n-queens-code/,
      );
      await expectAccessible(page);
    });
  }
}

test("the lessons define each standard term, and only once", () => {
  const defined = Object.keys(LINKS).flatMap((lesson) => {
    const source = readFileSync(pathOf(`../../web/site/learn/${lesson}.html`), "utf8");
    return [...source.matchAll(/<dfn>(.*?)<\/dfn>/g)].map(([, term]) => term.toLowerCase());
  });
  const terms = `brute force, search space, backtracking, depth-first search, base case, call stack, pruning,
    time complexity, constraint, domain, forward checking, minimum remaining values, arc consistency, heuristic,
    local search, local minimum, symmetry`.split(/,\s+/);
  for (const term of terms) assert.equal(defined.filter((other) => other === term).length, 1, term);
});

/** Takes away every figure of a lesson but its exercise. */
async function isolateExercise(page) {
  await find(page, "article > n-queens:last-child");
  await page.$$eval("article > n-queens:not(:last-child)", (figures) => {
    for (const figure of figures) figure.remove();
  });
  await page.$eval("n-queens", (figure) => figure.ready);
}

test("an exercise in predicting has as many questions as it says, and Reset returns to the first", async () => {
  for (const [lesson, first] of [
    ["recursion", 11],
    ["looking-ahead", 2],
  ]) {
    const page = await lab.open(`#view=tutorial&lesson=${lesson}`);
    await isolateExercise(page);
    await expectText(page, "article > p:last-of-type", /six questions/);
    for (let i = 0; i < 7; i++) await press(page, playing["predict.back"]);
    await expectText(page, "[part=controls]", new RegExp(`^${playing["predict.done"]}.* of 6 `));
    await page.reload();
    await isolateExercise(page);
    await expectText(page, "[part=controls]", / of 6 /);
    await press(page, "Reset");
    await expectStep(page, first);
    await expectText(page, "[part=controls]", new RegExp(`${playing["predict.back"]}$`));
    await press(page, playing["predict.back"]);
    await expectText(page, "[part=controls]", /0 of 1 /);
  }
});

test("the board to repair can be started again, even after a reload", async () => {
  const page = await lab.open("#view=tutorial&lesson=repairing");
  await isolateExercise(page);
  const queens = () => page.$eval("n-queens", (figure) => figure.queens);
  const [before, said] = [await queens(), await hear(page, /conflict/)];
  await clickSquare(page, 2, 2);
  await page.reload();
  await isolateExercise(page);
  assert.notEqual(await queens(), before);
  await press(page, "start again");
  assert.equal(await queens(), before);
  await hear(page, new RegExp(`^${said}$`));
});

test("the figures that the lessons quote are the searches' own", async () => {
  const testsOf = async (n, fewest) =>
    (await solve({ n, algorithm: "forward-checking", options: { fewest } })).tests;
  assert.deepEqual(
    await Promise.all([testsOf(8, 1), testsOf(8, 0), testsOf(16, 1), testsOf(16, 0)]),
    [75, 88, 44, 7560],
  );
  assert.equal(framesOf({ n: 7 }, 100).filter(({ event }) => event.type === "backtrack").length, 2);
  assert.equal((await solve({ n: 4, algorithm: "enumerate-some" })).tests, 231);

  const { inside } = framesOf({ n: 8, algorithm: "forward-checking" }, 3, inDetail).at(-1);
  assert.deepEqual([inside.unattacked[5], inside.unattacked[7][3]], ["00010000", "1"]);
  const start = [4, 5, 6, 3, 4, 5, 6, 5];
  const { harm, chance } = framesOf({ n: 8, algorithm: "annealing", start }, 29, inDetail).at(-1).inside;
  assert.deepEqual([harm, chance.toFixed(2)], [1, "0.13"]);
  const climbs = Array.from({ length: 1000 }, (_, seed) =>
    framesOf({ n: 8, algorithm: "hill-climbing", seed, options: { restarts: 0 } }, Infinity).at(-1),
  );
  assert.ok(Math.abs(climbs.filter(({ status }) => status === "solved").length - 150) <= 10);
});

test("the lesson on speed quotes the measured work, and a link opens it at a step", async () => {
  const page = await lab.open("#view=tutorial&lesson=faster&section=masks", { width: 390, height: 720 });
  const distance = () => page.$eval("#masks", (heading) => Math.abs(heading.getBoundingClientRect().top));
  await eventually(async () => assert.ok((await distance()) < 40));

  const work = (name, find = "all", n = 8) => workOfListing("python", name, find, n).toLocaleString("en-US");
  const steps = ["permutations", "scan", "enumerate_rows", "sets", "bitmask", "mirror"].map((name) =>
    work(name),
  );
  const quoted = await page.$$eval("article p b", (all) => all.map((bold) => bold.textContent));
  assert.deepEqual(
    quoted.flatMap((text) => text.match(/^[\d,]+(?= lines$)/) ?? []),
    [steps[0], work("enumerate_some", "all", 6), ...steps.slice(1), work("bitmask", "first")],
  );
  const tests = await page.$$eval("article > pre", (all) => all.map((block) => block.textContent));
  for (const [i, name] of ["scan", "enumerate-rows"].entries())
    assert.ok(listingOf(name, "python", {}).text.includes(tests[i]), name);
  const tries = (algorithm) => framesOf({ n: 8, algorithm, find: "all" }, Infinity).at(-1).tests;
  const [boards, squares, queens] = ["permutations", "sets", "bitmask"].map(tries);
  assert.deepEqual(
    await page.$$eval("article > table tbody tr", (rows) =>
      rows.map(({ cells }) => [1, 2].map((i) => cells[i].textContent)),
    ),
    [boards, squares, squares, squares, queens, queens / 2].map((count, i) => [
      count.toLocaleString("en-US"),
      steps[i],
    ]),
  );
});

test("the programs in the lesson on speed are right, and the exercise has room to improve", async (t) => {
  const page = await lab.open("faster.html");
  const file = join(scratchFolder(t), "queens.py");
  const results = (
    await page.$$eval("n-queens-code", (tags) => tags.map((tag) => tag.textContent.trim()))
  ).map((source) => {
    writeFileSync(file, source);
    return JSON.parse(nqueens(["trace", file, "--n", "6", "--all", "--json"]).stdout);
  });
  assert.deepEqual(
    results.map(({ outcome, cost }) => [outcome, cost.advice.id, cost.work < 2000]),
    [
      ["right", "masks", false],
      ["right", "mirror", true],
      ["right", "earlier", false],
    ],
  );
});

test("Learn leads from lesson to lesson, each from its top, and Back returns", async () => {
  const page = await lab.open("#n=4");
  await press(page, "Learn");
  await press(page, site["lesson.next"].replace("{name}", site["lesson.recursion"]));
  await expectText(page, "article h1", /^Recursion/);
  await expectAddress(page, "#view=tutorial&lesson=recursion");
  assert.equal(await page.evaluate(() => scrollY), 0);
  await page.goBack();
  await expectText(page, "article h1", /^From brute force/);
  await page.evaluate(() => location.assign("#view=tutorial&lesson=sorting"));
  await expectText(
    page,
    "[role=alert]",
    /lesson must be one of tutorial, recursion, looking-ahead, repairing/,
  );
  await press(page, `3. ${site["lesson.looking-ahead"]}`);
  await expectText(page, "article h1", /^Constraint propagation/);
  assert.equal(await page.$("[role=alert]"), null);
});

test("the first lesson's recorded run is what its program does today", async (t) => {
  const page = await lab.open("tutorial.html");
  const run = JSON.parse(await page.$eval("#program script", (script) => script.text));
  const [program, again] = ["queens.py", "queens.json"].map((name) => join(scratchFolder(t), name));
  writeFileSync(program, run.source);
  execFileSync(process.execPath, [pathOf("../../web/cli/main.js"), "trace", program, "--out", again]);
  const { squares, lines, output } = JSON.parse(readFileSync(again, "utf8"));
  assert.deepEqual([run.squares, run.lines, run.output], [squares, lines, output]);
  await expectText(page, "code [aria-current]", /^columns\.append\(column\)$/);
});

/** An algorithm's name, as a pattern. */
const nameOf = (id) => algorithms.find((algorithm) => algorithm.id === id).name.replace(/[()]/g, "\\$&");

for (const address of ["#view=tutorial", "tutorial.html"]) {
  test(`the race, the table, the chart and the gallery of ${address} are live`, async () => {
    const page = await lab.open(address, { width: 390, height: 720 });
    for (const [tag, selector, text] of [
      ["race", ".lanes", /Boards: 100 Time at full speed: \d/],
      ["table", "tbody", /1,502,345.*876/],
      ["chart", ".key", new RegExp(`${nameOf("enumerate-all")}.*${nameOf("enumerate-rows")}`)],
      ["gallery", ".summary", /^12 fundamental solutions/],
    ]) {
      await (await find(page, `n-queens-${tag}`)).scrollIntoView();
      await expectText(page, selector, text);
    }
    await expectNoSidewaysScroll(page);
  });
}
