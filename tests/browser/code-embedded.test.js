// An author's program in an article: <n-queens-code>, embed.html#view=code, and what Share writes for them.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { GO } from "../programs/support.js";
import { useBrowser } from "../support/browser.js";
import { expectVerdict, programIn } from "../support/editor.js";
import { expectStep } from "../support/element.js";
import {
  control,
  downloaded,
  eventually,
  expectAccessible,
  expectNoSidewaysScroll,
  expectText,
  find,
  press,
  pressUnder,
} from "../support/page.js";
import { serve } from "../support/server.js";

const lab = useBrowser();
const PROGRAM = `# 1 < 2 & "♛" </script>\n${GO}go([], int(input()))\n`;
const BLOCK = `<pre><code class="language-python">${PROGRAM.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</code></pre>`;

/** The author's own site, which is another origin. */
let host;
before(async () => {
  host = await serve({ pages: { "/not-a-lab/embed.html": "Not found" } });
});
after(() => host.close());

function openArticle(body, { headers, ...options } = {}) {
  const head = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">';
  host.pages["/article.html"] = { body: head + body, headers };
  return lab.open(`${host.url}article.html`, options);
}

const withScript = (tags) => `<script src="${lab.site.url}n-queens-figures.js"></script>${tags}`;
const frameIn = async (page) => (await find(page, "iframe")).contentFrame();
const showsBlock = (page) => page.$eval("n-queens-code pre", (pre) => pre.checkVisibility());

test("under a strict policy, Run makes an editor of a code block, whose changes last until Reset", async () => {
  const policy = `default-src 'none'; script-src ${lab.site.origin}; frame-src ${lab.site.origin};
    require-trusted-types-for 'script'; trusted-types lit-html`.replace("\n", "");
  lab.site.requests.length = 0;
  const page = await openArticle(withScript(`<n-queens-code n="5" all>${BLOCK}</n-queens-code>`), {
    width: 700,
    headers: { "content-security-policy": policy },
  });
  await control(page, "Run");
  assert.deepEqual([lab.site.requests, await showsBlock(page)], [["/n-queens-figures.js"], true]);

  await press(page, "Run");
  let frame = await frameIn(page);
  await expectText(frame, ".headline", /^✓.*all 10 solutions/);
  assert.deepEqual([await programIn(frame), await showsBlock(page)], [PROGRAM, false]);
  const [editor, board] = await Promise.all(
    ["lab-editor", "[part=board]"].map(async (part) => (await find(frame, part)).boundingBox()),
  );
  assert.ok(editor.x + editor.width <= board.x && board.y < editor.y + editor.height);

  await (await find(frame, ".cm-content")).focus();
  await page.keyboard.type("n = 1 / 0\n");
  await press(frame, "Run");
  await expectText(frame, ".headline", /ZeroDivisionError/);
  await page.reload();
  await press(page, "Run");
  frame = await frameIn(page);
  await expectText(frame, ".more", /You have changed this example/);
  await expectText(frame, ".headline", /ZeroDivisionError/);
  await press(frame, "Reset the program");
  await eventually(async () => assert.equal(await programIn(frame), PROGRAM));
  await expectText(frame, ".verdict", /^$/);

  await page.setViewport({ width: 340, height: 900 });
  await eventually(async () => {
    const [width, content, room] = await frame.evaluate(() => [
      innerWidth,
      document.body.scrollHeight,
      innerHeight,
    ]);
    assert.ok(width < 340 && Math.abs(content - room) <= 1);
  });
  await expectNoSidewaysScroll(frame);
  await press(page, "Close the editor");
  await eventually(async () => assert.equal(await showsBlock(page), true));
});

test("the program and its language are read from the markup of each generator", async () => {
  const cases = [
    ["python", '<pre><code class="language-py hljs">a\n\n  b\n</code></pre>'],
    [
      "cpp",
      `<div class="language-c++ line-numbers-mode"><button class="copy">Copy</button><span class="lang">c++</span><pre><code><span class="line">a</span>\n<span class="line"></span>\n<span class="line">  b</span></code></pre><div class="line-numbers-wrapper" aria-hidden="true">1<br>2<br>3</div></div>`,
    ],
    [
      "java",
      '<div class="language-java highlight"><table><tr><td class="linenos"><pre>1\n2\n3</pre><td><pre><button>Copy</button><code>a\n\n  b\n</code></pre></table></div>',
    ],
    [
      "c",
      '<pre class="language-c"><span class="linenos">1</span>a<br><span class="linenos">2</span><br><span class="linenos">3</span>&nbsp; b</pre>',
    ],
    ["cpp", '<pre><code class="language-cpp">\n    a\n\n      b\n  </code></pre>'],
    [null, '<pre><code class="language-text">a\n\n  b</code></pre>'],
  ];
  const tags = cases.map(([, block]) => `<n-queens-code lab="/not-a-lab">${block}</n-queens-code>`);
  const page = await openArticle(withScript(tags.join("")));
  for (const [i, tag] of (await page.$$("n-queens-code")).entries()) {
    await (await find(tag, "[part=button]")).click();
    const address = new URL(await (await find(tag, "iframe")).evaluate(({ src }) => src));
    const { language = null, program } = Object.fromEntries(new URLSearchParams(address.hash.slice(1)));
    assert.deepEqual(
      [address.pathname, language, String(gunzipSync(Buffer.from(program, "base64url")))],
      ["/not-a-lab/embed.html", cases[i][0], "a\n\n  b\n"],
    );
  }
});

test("where the editor cannot be opened, the block stays, and a message says why", async () => {
  const gone = await serve();
  await gone.close();
  const cases = [
    [`lab="${gone.url}"`, BLOCK, new RegExp(`could not be loaded from ${gone.url}`)],
    ['lab="/not-a-lab/" lang="es"', BLOCK, /^No se pudo cargar el editor/],
    ['lab="mailto:/"', BLOCK, /could not be loaded from mailto/],
    ['n="six"', BLOCK, /n must be.*six/],
    ["", `<pre>${"#".repeat(50_001)}</pre>`, /too long/],
    ["", "<pre> </pre>", /no code block/],
  ];
  const page = await openArticle(
    withScript(
      cases.map(([attributes, block]) => `<n-queens-code ${attributes}>${block}</n-queens-code>`).join(""),
    ),
  );
  const tags = await page.$$("n-queens-code");
  for (const tag of tags) await (await find(tag, "[part=button]")).click();
  for (const [i, tag] of tags.entries()) {
    await expectText(tag, "[role=alert]", cases[i][2]);
    assert.equal(await tag.$eval("pre", (pre) => pre.checkVisibility()), true);
    assert.equal(await tag.$("pierce/iframe"), null);
  }
});

test("embed.html shows a program by itself, and waits for Run", async () => {
  const page = await lab.open(`embed.html#view=code&n=4&program=${gzipSync(PROGRAM).toString("base64url")}`);
  await expectText(page, ".cm-content", /def go/);
  await control(page, "Run");
  await expectText(page, ".verdict", /^$/);
  await press(page, "Run");
  await expectText(page, ".headline", /all 2 solutions/);
  await expectAccessible(page);
  assert.ok((await (await find(page, "[part=board]")).boundingBox()).width > 400);
  await expectText(
    await lab.open("embed.html#view=code&program=abc"),
    "[role=alert]",
    /incomplete or damaged/,
  );
});

test("Share saves a program's run as a picture and a GIF, and embeds it in each form", async () => {
  const page = await lab.open("#view=code&n=4");
  await expectVerdict(page, PROGRAM, /all 2 solutions/);
  await page.$eval("n-queens", (figure) => figure.seek(5));
  const picture = await downloaded(page, () => pressUnder(page, "Share", "Save SVG"));
  assert.equal(picture.name, "queens-4-step-5.svg");
  await (await find(page, ".ways > button:last-of-type")).click();
  await (await find(page, "dialog .segments > :nth-child(2)")).click();
  const animation = await downloaded(page, () => press(page, "Save GIF"));
  assert.equal(String(animation.bytes.subarray(0, 6)), "GIF89a");
  await press(page, "Close");

  await pressUnder(page, "Share", "Embed");
  const snippets = [];
  for (const [form, pattern] of [
    ["Editable", /<n-queens-code n="4">/],
    ["Editable, in an iframe", /^<iframe/],
    ["Recorded run", /application\/json/],
  ]) {
    await press(page, form);
    await eventually(async () =>
      assert.match(await page.$eval("dialog textarea", ({ value }) => value), pattern),
    );
    snippets.push(await page.$eval("dialog textarea", ({ value }) => value));
  }
  await page.close();

  for (const snippet of snippets.slice(0, 2)) {
    const article = await openArticle(snippet);
    if (!snippet.startsWith("<iframe")) await press(article, "Run");
    const frame = await frameIn(article);
    await eventually(async () => assert.equal(await programIn(frame), PROGRAM));
    await article.close();
  }
  const article = await openArticle(snippets[2]);
  await expectStep(article, 5);
  await expectText(article, "[part=code]", /1 < 2 & "♛" <\/script>/);
});
