import assert from "node:assert/strict";
import { test } from "node:test";
import { formatBoard, solve } from "../../web/index.js";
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

const lab = useBrowser();
const N = 120_000;
const { columns } = await solve({ n: N, algorithm: "swap-repair", seed: 5 });

const painted = (page) => find(page, '.huge canvas[aria-busy="false"]');

async function openBoard(settings = `size=${N}&seed=5`, device = {}) {
  const page = await lab.open(`#view=scale&${settings}`, device);
  await (await painted(page)).scrollIntoView();
  return page;
}

const numbersIn = async (page, selector) =>
  (await textOf(page, selector)).match(/\d[\d,]*/g).map((digits) => Number(digits.replaceAll(",", "")));

const ringed = (page) => numbersIn(page, ".huge-marked");

async function sight(page) {
  const [top, bottom, left] = await numbersIn(page, "#huge-sight");
  return { top, left, span: bottom - top + 1 };
}

/** Where on the screen a place on the picture is, counted from 0 to 1 each way. */
async function screenPoint(page, x, y) {
  const box = await (await painted(page)).boundingBox();
  return [box.x + x * box.width, box.y + y * box.height];
}

/** The cells, in a grid of `side` by `side` over the picture, that have more ink than a dark square. */
async function inkedCells(page, side) {
  return (await painted(page)).evaluate((canvas, side) => {
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const cellOf = (pixel) => Math.floor(((pixel + 0.5) * side) / width);
    const cells = new Set();
    for (let i = 0; i < width * width; i++)
      if (data[4 * i + 3] > 120) cells.add(`${cellOf(Math.floor(i / width))},${cellOf(i % width)}`);
    return [...cells].sort();
  }, side);
}

async function expectCloseUpOfRingedQueen(page) {
  const [row, column] = await ringed(page);
  const { top, left, span } = await sight(page);
  assert.equal(column, columns[row]);
  assert.ok(span <= 13 && row >= top && row < top + span && column >= left && column < left + span);
}

test("a million queens are placed, verified and drawn unasked", async () => {
  const page = await openBoard("");
  assert.match(await textOf(page, ".huge-status"), /^1,000,000 queens placed and verified/);
  assert.equal((await inkedCells(page, 10)).length, 100);
});

test("each queen is drawn on its own square", async () => {
  const small = await solve({ n: 30, algorithm: "swap-repair" });
  const expected = Array.from(small.columns, (column, row) => `${row},${column}`);
  assert.deepEqual(await inkedCells(await openBoard("size=30"), 30), expected.sort());
});

test("ten million queens by the formula show as its two lines", async () => {
  const page = await openBoard("size=10000000&algorithm=construction");
  const expected = ["0,0", "0,1", "1,2", "1,3", "2,0", "2,1", "3,2", "3,3"];
  const inked = await inkedCells(page, 4);
  // A line may graze a neighbour where it passes through a corner of the grid, but not these cells.
  assert.deepEqual(
    expected.filter((cell) => !inked.includes(cell)),
    [],
  );
  assert.deepEqual(
    ["0,3", "3,0"].filter((cell) => inked.includes(cell)),
    [],
  );
});

test("the settings are in the address, and come back with it", async () => {
  const page = await openBoard("size=50");
  await fill(page, "Queens", "2,500");
  await fill(page, "Seed", "9");
  await page.reload();
  const { tests } = await solve({ n: 2500, algorithm: "swap-repair", seed: 9 });
  await expectText(
    page,
    ".huge-status",
    new RegExp(`^2,500 queens .* Tests: ${tests.toLocaleString("en-US")}\\.$`),
  );
  await choose(page, "Algorithm", "construction");
  await expectText(page, ".huge-status", /Tests: 2,500\.$/);
  assert.match(page.url(), /size=2500&seed=9&algorithm=construction$/);
});

test("Stop ends the work and leaves no picture, and Place starts again", async () => {
  const page = await openBoard("size=50");
  // In one task, so that the search cannot finish in between.
  const shown = await (await control(page, "Queens")).evaluate((field) => {
    field.value = "3000000";
    field.dispatchEvent(new Event("change"));
    const hadProgress = document.querySelector(".huge progress") !== null;
    [...document.querySelectorAll(".huge button")].find((button) => button.textContent === "Stop").click();
    return { hadProgress, hasPicture: document.querySelector(".huge canvas") !== null };
  });
  assert.deepEqual(shown, { hadProgress: true, hasPicture: false });
  assert.equal(await textOf(page, ".huge-status"), "Stopped.");
  await press(page, "Place");
  await expectText(page, ".huge-status", /^3,000,000 queens placed/);
});

test("the keyboard zooms, pans and reads the board queen by queen", async () => {
  const page = await openBoard();
  await page.focus(".huge-picture");
  await page.keyboard.press("+");
  const zoomed = await sight(page);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowUp");
  assert.deepEqual(await sight(page), { ...zoomed, left: zoomed.left + N / 16, top: zoomed.top - N / 16 });

  await page.keyboard.press("Enter");
  const [row] = await ringed(page);
  await page.keyboard.press("PageDown");
  assert.deepEqual(await ringed(page), [row + 1, columns[row + 1]]);
  await expectCloseUpOfRingedQueen(page);
  await page.keyboard.press("Enter");
  const { top, left } = await sight(page);
  assert.ok((await inkedCells(page, 12)).includes(`${row + 1 - top},${columns[row + 1] - left}`));

  await page.keyboard.press("Home");
  assert.deepEqual(await sight(page), { top: 0, left: 0, span: N });
});

test("the buttons zoom down to a queen, and the row field finds any other", async () => {
  const page = await openBoard();
  for (let i = 0; i < 7; i++) await press(page, "Zoom in");
  await expectCloseUpOfRingedQueen(page);
  await fill(page, "Row", "119,999");
  await press(page, "Previous");
  assert.deepEqual(await ringed(page), [N - 2, columns[N - 2]]);
  await expectCloseUpOfRingedQueen(page);
  await fill(page, "Row", "120000");
  await expectText(page, ".huge .error", /row must be a whole number from 0 to 119,999; got 120000/);
});

test("the wheel zooms down to a queen by the pointer, and a drag pans", async () => {
  const page = await openBoard();
  await page.mouse.move(...(await screenPoint(page, 0.25, 0.5)));
  for (let i = 0; i < 15; i++) await page.mouse.wheel({ deltaY: -100 });
  await page.waitForFunction(() => document.querySelector(".huge-explorer button").ariaDisabled);
  await expectCloseUpOfRingedQueen(page);
  const before = await sight(page);
  assert.ok(Math.abs(before.left / N - 0.25) < 0.02 && Math.abs(before.top / N - 0.5) < 0.02);

  await page.mouse.down();
  await page.mouse.move(...(await screenPoint(page, 0.75, 0.5)), { steps: 4 });
  await page.mouse.up();
  assert.deepEqual(await sight(page), { ...before, left: before.left - 6 });
});

test("two fingers zoom, and one picks a queen", async () => {
  const page = await openBoard(undefined, { width: 320, height: 640, touch: true });
  const fingers = [];
  for (const x of [0.4, 0.6])
    fingers.push(await page.touchscreen.touchStart(...(await screenPoint(page, x, 0.5))));
  for (const spread of [0.2, 0.3, 0.4])
    for (const [i, finger] of fingers.entries())
      await finger.move(...(await screenPoint(page, 0.5 + (i ? spread : -spread), 0.5)));
  for (const finger of fingers) await finger.end();
  const { top, span } = await sight(page);
  assert.ok(Math.abs(span / (N / 4) - 1) < 0.05, `${span} rows are in sight`);

  await page.touchscreen.tap(...(await screenPoint(page, 0.5, 0.2)));
  const [row] = await ringed(page);
  assert.ok(Math.abs((row - top) / span - 0.2) < 0.05, `row ${row}`);
});

test("the download is the library's list of the library's answer", async () => {
  const page = await openBoard();
  const { name, bytes } = await downloaded(page, () => press(page, "Download as a list"));
  assert.equal(name, "queens-120000.txt");
  assert.ok(String(bytes) === `${formatBoard({ columns }, "list")}\n`);
});

test("bad settings name what is allowed, and the panel stays usable", async () => {
  const page = await lab.open("#view=scale&algorithm=bitmask");
  await expectText(page, ".huge .error", /algorithm must be one of swap-repair, construction; got "bitmask"/);
  await choose(page, "Algorithm", "swap-repair");
  for (const text of ["10000001", "0", "2.5", "1,5", "many"]) {
    await fill(page, "Queens", text);
    await expectText(
      page,
      ".huge .error",
      new RegExp(`from 1 to 10,000,000 for swap-repair; got "?${text}"?\\.$`),
    );
  }
  await fill(page, "Queens", "3");
  await expectText(page, ".huge-status", /^There is no solution for N=3/);
  await fill(page, "Queens", "1");
  await expectText(page, ".huge-status", /^1 queen placed/);
  assert.deepEqual(await inkedCells(page, 1), ["0,0"]);
});

for (const theme of ["light", "dark"]) {
  test(`the ${theme} panel is accessible, and fits 320 px`, async () => {
    const page = await openBoard(undefined, { width: 320, media: { "prefers-color-scheme": theme } });
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });
}
