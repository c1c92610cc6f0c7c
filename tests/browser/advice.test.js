// What the puzzle says of a position that cannot be finished, and of one that it cannot settle.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { madeBoard, staircase } from "../engine/made-boards.js";
import { attacks, squaresOf } from "../engine/referee.js";
import { useBrowser } from "../support/browser.js";
import { clickSquare, openHost } from "../support/element.js";
import { control, expectAccessible, hear, press, textOf } from "../support/page.js";

const lab = useBrowser();
const puzzle = (attributes) =>
  openHost(lab, `<main><h1>A puzzle</h1><n-queens mode="puzzle" ${attributes}></n-queens></main>`);

/** 21 queens along the top edge at N=58, which leave just enough room. Neither solver comes near the end of it. */
const { n, queens: given } = madeBoard(548).problem;
const HARD = `n="${n}" queens="${given.join(" ")}"`;
const SAFE = squaresOf(n).find((square) => !given.some((queen) => attacks(queen, square)));

/** The rows or columns that a screen reader is told are short of room. */
const shortLines = (page, axis) =>
  page.$$eval(
    'pierce/[role=gridcell][aria-label*="too few squares left"]',
    (cells, axis) => [...new Set(cells.map((cell) => cell.dataset.square.split(",")[axis]))].join(" "),
    axis,
  );

const testsIn = (sentence) => Number(sentence.replace(/\D/g, ""));

test("a knight's staircase gets its hint", async () => {
  const page = await puzzle(`n="60" queens="${staircase(0, 23).join(" ")}"`);
  await press(page, "Hint");
  await hear(page, /^Try row 23, column \d+/);
});

describe("the reason", () => {
  const blocked = squaresOf(12).filter(([row, column]) => row < 5 && column < 8);

  test("names and shades the rows that have too few columns, until the board changes", async () => {
    const page = await puzzle(`n="12" blocked="${blocked.join(" ")}"`);
    await press(page, "Can it be solved?");
    await hear(
      page,
      /^The given position has no solution.* These 5 rows need a queen each, but their safe squares lie in only 4 columns, so two queens would attack each other\.$/,
    );
    assert.equal(await shortLines(page, 0), "0 1 2 3 4");
    assert.ok(await page.$("pierce/.board .short"));
    await expectAccessible(page);
    await clickSquare(page, 11, 0);
    await hear(page, /^1 of 12 queens/);
    assert.equal(await page.$("pierce/.board .short"), null);

    // The reader's queen is not to blame, so the reason is that of the given position.
    await press(page, "Hint");
    await hear(
      page,
      /^The given position has no solution.* These 5 rows need a queen each, but their safe squares lie in only 4 columns, so two queens would attack each other\.$/,
    );
  });

  test("is given for a whole board that has a diagonal too few", async () => {
    const outside = squaresOf(64).filter(([row, column]) => Math.abs(row - column) >= 32);
    const page = await puzzle(`n="64" blocked="${outside.join(" ")}"`);
    await press(page, "Can it be solved?");
    await hear(
      page,
      /These 64 rows need a queen each, but their safe squares lie in only 63 diagonals, so two queens would attack each other\.$/,
    );
  });

  test("comes with the queen to lift, in the author's numbering", async () => {
    const queens = staircase(0, 4).join(" ");
    const page = await puzzle(`queens="${queens}" placed="${queens}" base="1"`);
    await press(page, "Hint");
    await hear(page, /if you remove the queen at row 1, column 1\. Column 8 has no safe square left\.$/);
    assert.equal(await shortLines(page, 1), "7");
  });

  test("is left out where only a search can tell", async () => {
    const page = await puzzle('n="6" queens="0,0"');
    await press(page, "Hint");
    await hear(page, /^The given position has no solution, wherever the other queens go\.$/);
    assert.equal(await page.$("pierce/.board .short"), null);
  });
});

describe("a hard position", () => {
  test("is said to be hard, and the search goes on from where it was until it is stopped", async () => {
    const page = await puzzle(HARD);
    await press(page, "Hint");
    const said = await hear(page, /^This position is hard: .* [\d,]+ tests/);
    await expectAccessible(page);
    assert.equal(await textOf(page, "[part=narration]"), said);
    await press(page, "Keep searching");
    assert.ok(testsIn(await hear(page, /^Searching/)) >= testsIn(said));
    await page.evaluate(() => pause(4000));
    await press(page, "Stop");
    await hear(page, /^21 of 58 queens are given/);
  });

  test("is forgotten when the board changes, whether the search runs or waits", async () => {
    const page = await puzzle(HARD);
    for (const state of [/^Searching/, /^This position is hard/]) {
      await press(page, "Solve it");
      await hear(page, state);
      await clickSquare(page, ...SAFE);
      await hear(page, /^22 of 58 queens/);
      await control(page, "Solve it");
      await press(page, "Undo");
      await hear(page, /^21 of 58 queens are given/);
    }
  });

  test("does not hide that the reader's own queen has made it hopeless", async () => {
    const page = await puzzle(HARD);
    await clickSquare(page, 0, 40);
    await hear(page, /share a row/);
    await press(page, "Hint");
    await hear(
      page,
      /^This position cannot be solved\. Finding which queen to remove is taking a long time\.$/,
    );
    await control(page, "Keep searching");
  });
});
