import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { ENGLISH } from "../../web/languages/english.js";
import { useBrowser } from "../support/browser.js";
import { clickSquare } from "../support/element.js";
import { control, eventually, expectText, find, hear } from "../support/page.js";
import { dist } from "../support/server.js";

const lab = useBrowser();

const START = { en: /^The board is empty\./, es: /^El tablero está vacío\./, zh: /^棋盘是空的。/ };
const BOARD = '<n-queens n="4"></n-queens>';
const EVERY_TAG = `<n-queens n="6" step="9" show="settings controls narration counters code tree inside stack space"></n-queens>
  <n-queens-race n="4"></n-queens-race><n-queens-gallery n="4"></n-queens-gallery>
  <n-queens-table algorithms="enumerate-rows" sizes="4"></n-queens-table>
  <n-queens-chart algorithms="enumerate-rows" sizes="4-5"></n-queens-chart>`;
const TAGS = "n-queens, n-queens-race, n-queens-gallery, n-queens-table, n-queens-chart";
/** A tag computes only while it is in sight. */
const TALL = { height: 4000 };

const scripts = (...names) => names.map((name) => `<script src="${name}"></script>`).join("");
const FIGURES = scripts("n-queens-figures.js");
const adding = (words) =>
  `<script>customElements.get("n-queens").addLanguage(${JSON.stringify(words)})</script>`;

let pages = 0;

async function open(lang, body, { charset = "utf-8", ...options } = {}) {
  const path = `/language-${++pages}.html`;
  lab.site.pages[path] =
    `<!doctype html><html lang="${lang}"><meta charset="${charset}"><title>Host</title>${body}`;
  const page = await lab.open(path, options);
  await page.$$eval(TAGS, (tags) => Promise.all(tags.map((tag) => tag.ready)));
  return page;
}

const narrations = (page) =>
  page.$$eval("pierce/[part=narration]", (all) => all.map(({ textContent }) => textContent.trim()));

const expectLanguages = (page, languages) =>
  eventually(async () => {
    const languageOf = (text) => Object.keys(START).find((language) => START[language].test(text)) ?? text;
    assert.deepEqual((await narrations(page)).map(languageOf), languages);
  });

const textsOfTags = (page) => page.$$eval(TAGS, (tags) => tags.map((tag) => tag.shadowRoot.textContent));

/** Every sentence, with something of the author's in it. */
const languageWith = (locale, change) => ({
  ...Object.fromEntries(Object.entries(ENGLISH).map(([key, text]) => [key, change(text)])),
  locale,
});

describe("choosing a language", () => {
  test("the nearest lang decides", async () => {
    const page = await open(
      "es",
      `${FIGURES}${BOARD}<div lang="zh-Hans"><p>${BOARD}</p><n-queens lang="en"></n-queens><p lang="">${BOARD}</p></div>`,
    );
    await expectLanguages(page, ["es", "zh", "en", "en"]);
  });

  test("a region has its language's words; another script, and an unknown or malformed lang, have English", async () => {
    const langs = {
      "es-MX": "es",
      ES: "es",
      es_AR: "es",
      "zh-CN": "zh",
      zh: "zh",
      "zh-TW": "en",
      fr: "en",
      "e s!": "en",
    };
    const tags = Object.keys(langs).map((lang) => `<n-queens lang="${lang}"></n-queens>`);
    await expectLanguages(await open("es", FIGURES + tags.join(""), TALL), Object.values(langs));
  });

  test("it is inherited through a shadow root, and follows a change on either side", async () => {
    const page = await open(
      "es",
      `${FIGURES}<div id="host"><template shadowrootmode="open"><p>${BOARD}</p></template></div>`,
    );
    await hear(page, START.es);
    await page.evaluate(() => document.documentElement.setAttribute("lang", "zh-CN"));
    await hear(page, START.zh);
    await page.$eval("#host", (host) => host.shadowRoot.querySelector("p").setAttribute("lang", "en"));
    await hear(page, START.en);
  });

  test("every tag follows a change, and a figure keeps its step", async () => {
    const page = await open("en", FIGURES + EVERY_TAG, TALL);
    await page.$eval("n-queens", (figure) => figure.seek(12));
    await page.evaluate(() => document.documentElement.setAttribute("lang", "zh-Hans"));
    await eventually(async () => {
      const texts = await textsOfTags(page);
      for (const [i, word] of [
        "第 12 步",
        "暴力搜索（全排列）",
        "共 2 个解",
        "测试次数",
        "回溯法（每行一个皇后）",
      ].entries())
        assert.ok(texts[i].includes(word), word);
    });
  });

  test("embed.html takes it from its address", async () => {
    const page = await lab.open("embed.html#n=4&lang=es");
    await hear(page, START.es);
    await page.goto(`${lab.site.url}embed.html#figure=table&sizes=4&lang=zh-CN`);
    await expectText(page, "table", /测试次数/);
  });
});

describe("a language's file", () => {
  for (const order of [
    ["n-queens.es.js", "n-queens.js"],
    ["n-queens.js", "n-queens.es.js"],
  ])
    test(`works as ${order.join(", ")}, above the tag or below it`, async () => {
      await hear(await open("es", scripts(...order) + BOARD), START.es);
      await hear(await open("es", BOARD + scripts(...order)), START.es);
    });

  test("is needed beside n-queens.js", async () =>
    hear(await open("es", scripts("n-queens.js") + BOARD), START.en));

  test("works in a page of another encoding, as do the languages in the figures' script", async () => {
    for (const head of [scripts("n-queens.js", "n-queens.es.js", "n-queens.zh-Hans.js"), FIGURES]) {
      const page = await open("es", `${head}${BOARD}<p lang="zh">${BOARD}</p>`, { charset: "windows-1252" });
      assert.equal(await page.evaluate(() => document.characterSet), "windows-1252");
      await expectLanguages(page, ["es", "zh"]);
    }
  });

  test("works from file://", async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "nqueens-language-"));
    t.after(() => rmSync(folder, { recursive: true }));
    const files = ["n-queens.js", "n-queens.zh-Hans.js"].map((name) => pathToFileURL(join(dist, name)));
    writeFileSync(
      join(folder, "page.html"),
      `<!doctype html><html lang="zh-CN">${scripts(...files)}${BOARD}`,
    );
    await hear(await lab.open(pathToFileURL(join(folder, "page.html")).href), START.zh);
  });

  for (const order of [
    ["n-queens.js", "n-queens-figures.js"],
    ["n-queens-figures.js", "n-queens.js"],
  ])
    test(`with ${order.join(", ")} the tags share their languages, and an author's own wins`, async () => {
      const own = adding({ locale: "es", start: "Nada.", "table.time": "Duración" });
      const table = '<n-queens-table algorithms="enumerate-rows" sizes="4"></n-queens-table>';
      const page = await open(
        "es",
        `${scripts(order[0])}${own}${scripts(order[1])}${table}${BOARD}<p lang="zh">${BOARD}</p>`,
        TALL,
      );
      await expectLanguages(page, ["Nada.", "zh"]);
      await expectText(page, "table", /Duración/);
    });

  test("the English one, translated, is a new language, in a copy of embed.html too", async () => {
    const read = (name) => readFileSync(join(dist, "site", name), "utf8");
    lab.site.pages["/n-queens.de.js"] = read("n-queens.en.js")
      .replace('"locale": "en"', '"locale": "de"')
      .replace("The board is empty.", "Das Brett ist öde.");
    lab.site.pages["/own.html"] = read("embed.html").replace(
      "</head>",
      `${scripts("n-queens.de.js")}</head>`,
    );
    await hear(await lab.open("own.html#lang=de"), /^Das Brett ist öde\./);
  });
});

describe("sentences", () => {
  test("what a language lacks is English, with English plurals", async () => {
    const page = await open(
      "ru",
      `${scripts("n-queens.js")}${adding({ locale: "ru", "puzzle.hint": "Подсказка" })}<n-queens n="21" mode="puzzle"></n-queens>`,
    );
    await control(page, "Подсказка");
    await hear(page, /^Place 21 queens so/);
  });

  test("a language's own plurals may have three forms", async () => {
    const russian = { locale: "ru", "puzzle.empty": "{n} {n|ферзь|ферзя|ферзей}" };
    const boards = [1, 2, 5, 21, 26].map((n) => `<n-queens n="${n}" mode="puzzle"></n-queens>`);
    const page = await open("ru", scripts("n-queens.js") + adding(russian) + boards.join(""), TALL);
    assert.deepEqual(await narrations(page), ["1 ферзь", "2 ферзя", "5 ферзей", "21 ферзь", "26 ферзей"]);
  });

  test("numbers are written as the language and its region write them", async () => {
    const boards = ["es", "es-MX"].map(
      (lang) => `<n-queens lang="${lang}" find="all" step="999999"></n-queens>`,
    );
    assert.deepEqual(await narrations(await open("en", FIGURES + boards.join(""), TALL)), [
      "La búsqueda ha terminado: 92 soluciones en 15.720 pruebas.",
      "La búsqueda ha terminado: 92 soluciones en 15,720 pruebas.",
    ]);
  });

  test("an error is in the language, in the tag and in its event", async () => {
    const listener =
      '<script>told = []; addEventListener("nqueens-error", ({ detail }) => told.push([detail.message, detail.error.message]))</script>';
    for (const [head, tag, message] of [
      [
        scripts("n-queens.js", "n-queens.es.js"),
        '<n-queens n="99"></n-queens>',
        "n debe ser un número entero entre 1 y 64; valor recibido: 99.",
      ],
      [
        FIGURES,
        '<n-queens-chart lang="zh" plot="pie"></n-queens-chart>',
        'plot 必须是 tests, time, space 之一；实际为："pie"。',
      ],
    ]) {
      const page = await open("es", listener + head + tag);
      assert.equal(await expectText(page, "[part=error]", /./), message);
      await eventually(async () => assert.deepEqual(await page.evaluate("told"), [[message, message]]));
    }
  });

  test("with one queen a column, a language's words turn too", async () => {
    const page = await open(
      "es",
      `${FIGURES}<n-queens n="4" step="2" orientation="columns" base="1"></n-queens>`,
    );
    await hear(page, /^La reina de fila 1, columna 1 ataca fila 1, columna 2 por una fila\.$/);
  });

  test("the words table wins over a language, and an element's own over both", async () => {
    const page = await open("es", `${FIGURES}${BOARD}${BOARD}`, TALL);
    await page.evaluate(() => {
      document.querySelector("n-queens").words = { start: "Mío." };
      customElements.get("n-queens").words = { start: "De todos." };
    });
    await expectLanguages(page, ["Mío.", "De todos."]);
    await control(page, "Resolver");
  });
});

describe("right to left", () => {
  const hebrew = adding({
    locale: "he",
    square: "שורה {row}, עמודה {column}",
    "puzzle.peaceful": "{count} מתוך {n} מלכות, ללא התנגשות.",
  });

  test("the words run from the right, and the board is not mirrored", async () => {
    const page = await open(
      "he",
      `${FIGURES}${hebrew}<body dir="rtl"><n-queens n="4" mode="puzzle"></n-queens>`,
    );
    await clickSquare(page, 1, 0);
    await hear(page, /^1 מתוך 4 מלכות/);
    assert.equal(await page.$eval("n-queens", (figure) => figure.queens), "1,0");

    const boxOf = async (selector) => (await find(page, selector)).boundingBox();
    const [grid, queen] = [await boxOf("[role=grid]"), await boxOf("[part=board] g[transform] > path")];
    assert.equal(Math.floor(((queen.x + queen.width / 2 - grid.x) / grid.width) * 4), 0);
    const [undo, redo] = [await control(page, "Undo"), await control(page, "Redo")];
    assert.ok((await undo.boundingBox()).x > (await redo.boundingBox()).x);
  });

  test("the words decide every tag's direction, and the page does not", async () => {
    const page = await open("he", `${FIGURES}${hebrew}<body dir="rtl">${EVERY_TAG}`, TALL);
    const directionsOf = async (selector) =>
      new Set(
        await page.$$eval(`pierce/${selector}`, (all) => all.map((one) => getComputedStyle(one).direction)),
      );
    assert.deepEqual(await directionsOf("[part=figure]"), new Set(["rtl"]));
    assert.deepEqual(await directionsOf("svg, code"), new Set(["ltr"]));
    await page.evaluate(() => document.documentElement.setAttribute("lang", "ar"));
    assert.deepEqual(await directionsOf("[part=figure]"), new Set(["ltr"]));
  });
});

describe("a faulty language", () => {
  test("its HTML is only ever shown as text", async () => {
    const markup = `"'><img id=intruder src=x onerror=intruded=true>`;
    const language = adding(languageWith("de", (text) => markup + text));
    const more = '<n-queens mode="puzzle"></n-queens><n-queens n="0"></n-queens>';
    const page = await open("de", FIGURES + language + EVERY_TAG + more, TALL);
    for (const text of await textsOfTags(page)) assert.ok(text.includes(markup));
    assert.equal(await page.$("pierce/#intruder"), null);
  });

  test("a value that is no text is English, in every tag", async () => {
    const page = await open("de", FIGURES + EVERY_TAG, TALL);
    const wordsOnShow = async () => (await textsOfTags(page)).map((text) => text.match(/[A-Za-z]{3,}/g));
    await eventually(async () => assert.doesNotMatch((await textsOfTags(page)).join(), /not yet timed/));
    const english = await wordsOnShow();
    await page.evaluate((keys) => {
      const values = [null, undefined, 7, {}, ["a"], Object.create(null), Symbol(), () => "a"];
      const words = Object.fromEntries(keys.map((key, i) => [key, values[i % values.length]]));
      customElements.get("n-queens").addLanguage({ ...words, locale: "de" });
    }, Object.keys(ENGLISH));
    assert.deepEqual(
      await page.$$eval("pierce/[part=figure]", (all) => all.map(({ lang }) => lang)),
      Array(5).fill("de"),
    );
    assert.deepEqual(await wordsOnShow(), english);
  });

  test("a value that the sentence is not given stays as it is written", async () => {
    const language = adding({ locale: "de", start: "{nichts} {nichts|a|b} {" });
    await hear(await open("de", FIGURES + language + BOARD), /^\{nichts\} b \{$/);
  });

  test("one with no locale is refused", async () => {
    const page = await open("de", FIGURES + BOARD);
    await assert.rejects(
      page.evaluate(() => customElements.get("n-queens").addLanguage({ start: "Leer." })),
      /A language must have a locale, such as "de"; got nothing\./,
    );
  });
});
