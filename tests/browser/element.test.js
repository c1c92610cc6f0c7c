import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { createSearch } from "../../web/index.js";
import { useBrowser } from "../support/browser.js";
import { expectStep, frameOf, openHost, trackWorkers } from "../support/element.js";
import { expectText, find, press, textOf } from "../support/page.js";

const lab = useBrowser();
const NARRATION = "[part=narration]";

describe("methods and events", () => {
  test("a seek gives the library's frame, and fires it", async () => {
    const page = await openHost(
      lab,
      '<n-queens algorithm="annealing" seed="5" options="temperature:2"></n-queens>',
    );
    const search = await createSearch({ n: 8, algorithm: "annealing", seed: 5, options: { temperature: 2 } });
    const expected = await search.seek(300);
    search.dispose();
    assert.deepEqual(await page.evaluate(() => figure.seek(300)), expected);
    assert.deepEqual(await page.evaluate(() => fired("frame").at(-1)), expected);
  });

  test("steps add up without being awaited, and reset goes to the start", async () => {
    const page = await openHost(lab, '<n-queens step="10"></n-queens>');
    assert.equal(
      (await page.evaluate(() => [figure.stepBy(), figure.stepBy(5), figure.stepBy(-2)].at(-1))).step,
      14,
    );
    await page.evaluate(() => figure.reset());
    await expectStep(page, 0);
  });

  test("play fires every solution and then the end, and leaves the step attribute alone", async () => {
    const page = await openHost(lab, '<n-queens n="10" find="all" speed="max" autoplay></n-queens>');
    await page.waitForFunction(() => fired("end").length > 0);
    const seen = await page.evaluate(() => [
      new Set(fired("solution").map(({ queens }) => String(queens))).size,
      fired("solution").length,
      fired("end").length,
      figure.paused,
      figure.getAttribute("step"),
    ]);
    assert.deepEqual(seen, [724, 724, 1, true, null]);
  });

  test("a listener can pause on a solution, or change the problem there, at any speed", async () => {
    const page = await openHost(lab, '<n-queens find="all" speed="max" show="code"></n-queens>');
    const heard = (act) =>
      page.evaluate(async (method) => {
        events.length = 0;
        const acts = { pause: () => figure.pause(), resize: () => figure.setAttribute("n", "5") };
        await new Promise((resolve) => {
          figure.addEventListener("nqueens-solution", () => resolve(acts[method]()), { once: true });
          figure.play();
        });
        await pause(200);
        return [fired("solution").map(({ solutions }) => solutions), figure.frame.step];
      }, act);
    assert.deepEqual(await heard("pause"), [[1], 982]);
    await expectText(page, ".variables", /\[0, 4, 7, 5, 2, 6, 1, 3\]/);
    assert.deepEqual(await heard("resize"), [[2], 0]);
  });

  test("a pause lets a short seek arrive, and stops a long one", async () => {
    const page = await openHost(lab, '<n-queens n="20" algorithm="enumerate-all"></n-queens>');
    const seekAndPause = (step) => page.evaluate((to) => [figure.seek(to), figure.pause()][0], step);
    assert.equal((await seekAndPause(9)).step, 9);
    assert.ok((await seekAndPause(1e15)).step < 1e15);
  });

  test("calls made before it is in the page take effect when it is", async () => {
    const page = await openHost(lab, "");
    const step = await page.evaluate(async () => {
      const element = document.createElement("n-queens");
      element.seek(10);
      document.body.append(element);
      await element.ready;
      element.step = 30;
      document.body.prepend(element);
      await element.ready;
      return [fired("frame")[0].step, element.frame.step];
    });
    assert.deepEqual(step, [10, 30]);
  });

  test("slow play draws every step, and pause holds it", async () => {
    const page = await openHost(lab, '<n-queens speed="50" autoplay></n-queens>');
    await page.waitForFunction(() => figure.frame.step > 12);
    const [steps, later] = await page.evaluate(async () => {
      figure.pause();
      const drawn = fired("frame").map(({ step }) => step);
      await pause(300);
      return [drawn, figure.frame.step];
    });
    assert.deepEqual(steps, [...Array(later + 1).keys()]);
  });

  test("a range with loop repeats its steps and no others", async () => {
    const page = await openHost(lab, '<n-queens range="10-14" speed="60" loop autoplay show=""></n-queens>');
    await page.waitForFunction(() => fired("end").length >= 2);
    const steps = await page.evaluate(() => fired("frame").map(({ step }) => step));
    assert.deepEqual(steps.slice(0, 10), [10, 11, 12, 13, 14, 10, 11, 12, 13, 14]);
    assert.deepEqual(await page.$$("pierce/button"), []);
  });

  test("a far seek shows progress and can be stopped", async () => {
    const page = await openHost(lab, '<n-queens n="20" algorithm="enumerate-all"></n-queens>');
    await page.evaluate(() => {
      window.arrival = figure.seek(1e15);
    });
    await find(page, "progress");
    await press(page, "Stop");
    const { step } = await page.evaluate(() => arrival);
    assert.ok(step > 0 && step < 1e15);
    await expectText(page, NARRATION, /share a row/);
  });
});

describe("attributes", () => {
  test("a change in mid-run leaves nothing of the old run", async () => {
    const page = await openHost(lab, '<n-queens n="12" find="all" speed="max"></n-queens>');
    const after = await page.evaluate(async () => {
      const before = figure.ready;
      figure.play();
      await pause(150);
      Object.assign(figure, { n: 5, algorithm: "permutations" });
      events.length = 0;
      await figure.ready;
      await pause(200);
      return [
        figure.ready !== before,
        figure.paused,
        events.map(({ type, detail }) => `${type} ${detail.step}`),
      ];
    });
    assert.deepEqual(after, [true, true, ["frame 0"]]);
  });

  test("step, range, show and autoplay are live", async () => {
    const page = await openHost(lab, "<n-queens></n-queens>");
    await page.evaluate(() => figure.setAttribute("step", "99999"));
    await expectStep(page, 983);
    await page.evaluate(() => Object.assign(figure, { range: "20-25", show: "counters", speed: "max" }));
    await expectStep(page, 20);
    await page.evaluate(() => Object.assign(figure, { autoplay: true }));
    await expectText(page, "[part=counters]", /^Tests24 ?Solutions0/);
  });

  test("properties mirror them, even when set before the script ran", async () => {
    lab.site.pages["/early.html"] = `<n-queens></n-queens>
      <script>Object.assign(document.querySelector("n-queens"), { n: 6, queens: [[0, 1], [1, 3]], loop: true })</script>
      <script src="/n-queens.js"></script>`;
    const page = await lab.open("/early.html");
    const seen = await page.$eval("n-queens", async (e) => [
      await e.ready,
      e.n,
      e.queens,
      e.loop,
      e.seed,
      e.frame.queens.length,
    ]);
    assert.deepEqual(seen, [null, 6, "0,1 1,3", true, 1, 2]);
  });

  test("a bad one shows a message, fires an error, and can be put right", async () => {
    const page = await openHost(lab, '<n-queens n="0"></n-queens>');
    assert.match(
      await page.evaluate(() => fired("error")[0].message),
      /n must be a whole number from 1 to 64/,
    );
    await page.evaluate(() => figure.removeAttribute("n"));
    for (const [name, text, message] of [
      ...["", "-1", "2.5", "eight", "65"].map((n) => ["n", n, /from 1 to 64/]),
      ["algorithm", "<img src=x>", /one of enumerate-all.*got "<img src=x>"/],
      ["find", "some", /one of first, all/],
      ["seed", "-1", /seed must be a whole number from 0/],
      ["options", "restarts", /pairs such as/],
      ["options", "restarts:1", /has no options/],
      ["queens", "3;3", /row,column pairs/],
      ["blocked", "8,0", /off the board/],
      ["mode", "edit", /one of watch, puzzle, predict/],
      ["step", "-4", /step must be a whole number from 0/],
      ["range", "40-10", /a first and a last step/],
      ["speed", "0", /positive number of steps per second, or max/],
      ["show", "cod", /one of settings, controls/],
      ["theme", "blue", /one of light, dark/],
    ]) {
      await page.evaluate((...args) => figure.setAttribute(...args), name, text);
      const shown = await expectText(page, "[role=alert]", message);
      await page.waitForFunction((wanted) => fired("error").at(-1).message === wanted, {}, shown);
      await page.evaluate((attribute) => figure.removeAttribute(attribute) ?? figure.ready, name);
      assert.equal(await page.$("pierce/[role=alert]"), null);
    }
    assert.equal((await page.evaluate(() => figure.seek(3))).step, 3);
  });

  test("a bad seek from a link is shown, not thrown at the page", async () => {
    const page = await openHost(lab, '<n-queens></n-queens><button onclick="figure.seek(-1)">Look</button>');
    await press(page, "Look");
    await expectText(page, "[role=alert]", /step must be/);
  });
});

describe("in a host page", () => {
  test("twenty share a worker, rest off screen, and take it with them", async () => {
    const tags = '<n-queens n="14" find="all" speed="1000" autoplay></n-queens>'.repeat(20);
    const page = await openHost(lab, tags, { prepare: trackWorkers });
    await page.waitForFunction(() => figure.frame.step > 300);
    const last = () => page.$eval("n-queens:last-of-type", (element) => element.frame.step);
    assert.deepEqual([await last(), await page.evaluate(() => workers.size)], [0, 1]);
    await page.$eval("n-queens:last-of-type", (element) => element.scrollIntoView());
    await page.waitForFunction(() => document.querySelector("n-queens:last-of-type").frame.step > 300);
    const rested = (await frameOf(page)).step;
    await page.evaluate(() => pause(300));
    assert.equal((await frameOf(page)).step, rested);
    await page.evaluate(() => document.body.replaceChildren());
    await page.waitForFunction(() => workers.size === 0);
  });

  test("one that is taken out and put back goes on where it was", async () => {
    const page = await openHost(lab, "<n-queens></n-queens>", { prepare: trackWorkers });
    await page.evaluate(() => figure.seek(40).then(() => figure.remove()));
    await page.waitForFunction(() => workers.size === 0);
    assert.equal(
      await page.evaluate(() => document.body.append(figure) ?? figure.ready.then(() => figure.frame.step)),
      40,
    );
  });

  test("a worker that dies silently gives an error, and then a fresh worker", async () => {
    const page = await openHost(
      lab,
      '<n-queens n="20" algorithm="enumerate-all" speed="max" autoplay></n-queens>',
      {
        prepare: trackWorkers,
      },
    );
    await page.evaluate(() => [...workers][0].terminate());
    await expectText(page, "[role=alert]", /The worker stopped/);
    assert.equal((await page.evaluate(() => figure.seek(7))).step, 7);
    assert.equal(await page.$("pierce/[role=alert]"), null);
  });

  test("it takes the host's font and colour, and nothing else", async () => {
    const style = `<style>body { font-family: serif; color: rgb(250, 240, 230); background: #111 }
      * { line-height: 4 !important; letter-spacing: 9px; text-transform: uppercase; white-space: pre; direction: rtl }
      p, button, svg { display: none !important }</style>`;
    const look = (page) =>
      page.$eval(`pierce/${NARRATION}`, (p) => {
        const { fontFamily, color, letterSpacing, textTransform } = getComputedStyle(p);
        return [fontFamily, color, letterSpacing, textTransform, p.offsetHeight];
      });
    const plain = await look(await openHost(lab, "<n-queens></n-queens>"));
    const page = await openHost(lab, `${style}<n-queens></n-queens>`);
    assert.deepEqual(await look(page), ["serif", "rgb(250, 240, 230)", ...plain.slice(2)]);
    await page.evaluate(() => figure.setAttribute("theme", "light"));
    assert.equal((await look(page))[1], "rgb(29, 32, 41)");
  });

  test("its words can be replaced, for all or for one", async () => {
    const page = await openHost(lab, '<n-queens step="1"></n-queens>');
    await page.evaluate(() => {
      customElements.get("n-queens").words = {
        square: "Zeile {row}, Spalte {column}",
        place: "<b>{square}</b> ist frei.",
      };
    });
    assert.equal(await textOf(page, NARRATION), "<b>Zeile 0, Spalte 0</b> ist frei.");
    await page.evaluate(() => {
      figure.words = { locale: "de", "end.solved": "{tests} {tests|Versuch|Versuche}" };
      Object.assign(figure, { algorithm: "permutations", step: 9999 });
    });
    await expectText(page, NARRATION, /^2\.843 Versuche$/);
  });

  test("the keys that it uses do not reach the host, and the others do", async () => {
    const listener = "<script>heard = []; addEventListener('keydown', ({ key }) => heard.push(key))</script>";
    const page = await openHost(lab, `${listener}<n-queens></n-queens>`);
    await page.keyboard.press(".");
    await (await find(page, "[role=grid]")).focus();
    for (const key of ["ArrowRight", ".", ".", ",", "n", "Escape"]) await page.keyboard.press(key);
    await expectStep(page, 1);
    assert.deepEqual(await page.evaluate(() => heard), [".", "n", "Escape"]);
  });
});

describe("motion", () => {
  test("at speed it shows no conflict marks, and a screen reader hears nothing until it pauses", async () => {
    const page = await openHost(
      lab,
      '<n-queens n="20" algorithm="permutations" speed="30" autoplay></n-queens>',
    );
    const state = () =>
      page.evaluate(() => [
        figure.shadowRoot.querySelector("[aria-live]").getAttribute("aria-live"),
        figure.shadowRoot.querySelectorAll('[fill="var(--conflict)"]').length,
      ]);
    await page.waitForFunction(() => figure.frame.step > 3);
    assert.deepEqual(await state(), ["off", 0]);
    await press(page, "Pause");
    assert.deepEqual(await state(), ["polite", 2]);
  });

  test("with reduced motion it does not start by itself", async () => {
    const page = await openHost(lab, "<n-queens autoplay></n-queens>", {
      media: { "prefers-reduced-motion": "reduce" },
    });
    assert.equal(await page.evaluate(() => figure.paused), true);
  });
});
