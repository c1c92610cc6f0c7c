import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";
import {
  choose,
  clipboardOf,
  control,
  downloaded,
  expectAccessible,
  expectNoSidewaysScroll,
  expectText,
  fill,
  find,
  press,
} from "../support/page.js";

const lab = useBrowser();
const whenListed = (page, last) => expectText(page, ".gallery > :last-child", new RegExp(`^No\\. ${last} `));

test("the gallery has one of each class, with its rotations and reflections", async () => {
  const page = await lab.open("#view=solutions");
  await expectText(page, "h1", /^There are 92 solutions, 12 of them fundamental$/);
  await choose(page, "Show", "fundamental");
  await whenListed(page, 12);
  const sizes = [];
  for (const [i, card] of (await page.$$("pierce/.gallery button")).entries()) {
    await card.click();
    sizes.push(
      (await expectText(page, ".class p", new RegExp(`solution ${i + 1} `))).match(/(\d) different/)[1],
    );
  }
  assert.equal(sizes.sort().join(""), "488888888888");
});

test("the solutions are copied and downloaded, as lists and as rows", async () => {
  const page = await lab.open("#view=solutions&n=4");
  await page
    .browserContext()
    .overridePermissions(lab.site.origin, ["clipboard-read", "clipboard-sanitized-write"]);
  await whenListed(page, 2);
  await press(page, "Copy");
  await expectText(page, "[role=status]", /Copied/);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "[1, 3, 0, 2]\n[2, 0, 3, 1]\n");
  await choose(page, "Format", "rows");
  const { bytes } = await downloaded(page, () => press(page, "Download"));
  assert.equal(String(bytes), "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n\n0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0\n");
});

test("the last of the 365,596 at N=14 can be reached, and the counts agree with the published ones", async () => {
  const page = await lab.open("#view=solutions&n=14&page=15234");
  await expectText(page, ".gallery > :last-child", /^No\. 365,596 13 11 9 7 2 4 1 10 0 5 12 8 6 3$/);
  await expectText(page, ".counts tbody > :last-child", /14,772,512 ?1,846,955 ✓ agrees/);
});

test("small and bad sizes are explained", async () => {
  const page = await lab.open("#view=solutions&n=15");
  await expectText(page, "[role=alert]", /from 1 to 14/);
  await fill(page, "N", "3");
  await expectText(page, "h1", /no solution for 3 queens/);
  await fill(page, "N", "1");
  await expectText(page, "h1", /There is 1 solution/);
  await find(page, ".gallery button");
});

/** Notes in `places` each arrangement that the page is drawn in. */
function watchPlaces() {
  window.places = new Set();
  (function look() {
    const gallery = document.querySelector("n-queens-gallery")?.shadowRoot;
    const buttons = [...(gallery?.querySelectorAll("button") ?? [])];
    const marks = ["Download", "Next"].map((name) => buttons.find((one) => one.textContent === name));
    marks.push(gallery?.querySelector(".gallery"), document.querySelector("h2"));
    if (marks[0])
      places.add(marks.map((mark) => Math.round(mark?.getBoundingClientRect().y + scrollY)).join());
    requestAnimationFrame(look);
  })();
}

for (const width of [320, 390, 1280]) {
  test(`nothing moves as the solutions are counted, listed and copied, at ${width} px`, async () => {
    const page = await lab.open("#view=solutions&n=13", { width, touch: true, prepare: watchPlaces });
    await clipboardOf(page);
    await whenListed(page, 24);
    await (await control(page, "Copy")).tap();
    await expectText(page, "[role=status]", /Copied/);
    await expectText(page, "h1", /^There are 73,712 solutions/);
    const places = await page.evaluate(() => [...window.places]);
    assert.deepEqual(places, [places.at(-1)]);
  });
}

for (const width of [320, 390]) {
  const phone = { width, height: 720, touch: true };
  const cardsOf = (page) => page.$$("pierce/.gallery button");
  const scrollTo = (card, block) => card.evaluate((one, to) => one.scrollIntoView({ block: to }), block);

  /** All of it is on the screen, and nothing covers it. */
  const isInSight = (element) =>
    element.evaluate((one) => {
      const { left, right, top, bottom } = one.getBoundingClientRect();
      const at = (y) => one.getRootNode().elementFromPoint((left + right) / 2, y);
      return right <= innerWidth && [top + 1, bottom - 1].every((y) => one.contains(at(y)));
    });

  test(`the page is turned from its last card, and read from its first, at ${width} px`, async () => {
    const page = await lab.open("#view=solutions&n=12&page=100", phone);
    await whenListed(page, "2,400");
    await scrollTo((await cardsOf(page)).at(-1), "end");
    const next = await control(page, "Next");
    assert.ok(await isInSight(next));
    const before = await next.boundingBox();
    await next.tap();
    await whenListed(page, "2,424");
    assert.ok(await isInSight((await cardsOf(page))[0]));
    assert.ok(Math.abs((await next.boundingBox()).y - before.y) < 1);
    await expectNoSidewaysScroll(page);
  });

  test(`a class opens in sight, with its card, at ${width} px`, async () => {
    const page = await lab.open("#view=solutions", phone);
    await whenListed(page, 24);
    const cards = await cardsOf(page);
    for (const [i, block] of [
      [4, "end"],
      [9, "start"],
      [23, "end"],
    ]) {
      await scrollTo(cards[i], block);
      await cards[i].tap();
      await expectText(page, ".class p", new RegExp(`solution ${i + 1} `));
      for (const part of [cards[i], await find(page, ".class")]) assert.ok(await isInSight(part), `${i + 1}`);
    }
    await expectAccessible(page);
  });
}
