// The ways of hosting the element and the site. Each browser's test file runs them all.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { clickSquare, expectOpening, expectStep, openHost, trackWorkers } from "../support/element.js";
import { expectText, fill, find, press } from "../support/page.js";
import { dist, serve } from "../support/server.js";

const TAG = '<n-queens n="6" show="controls narration code tree">Without JavaScript</n-queens>';
/** Side by side, so that all are in sight. */
const FIGURES = `<table><tr><td><n-queens-table algorithms="enumerate-rows" sizes="8" lang="es"></n-queens-table>
  <td><n-queens-chart algorithms="bitmask" sizes="4-6"></n-queens-chart><td><n-queens-gallery n="4"></n-queens-gallery></table>
  <n-queens-race algorithms="permutations bitmask" n="5" rate="1000"></n-queens-race>`;
const TRACKER = `(${trackWorkers})()`;
const LEAST_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";

/** It tries each way out that a worker has, towards a server of the test's own. */
const nosyProgram = (url) => `import js

def outcome(attempt):
    try:
        attempt()
        return "allowed"
    except Exception:
        return "refused"

def request():
    asking = js.XMLHttpRequest.new()
    asking.open("GET", "${url}", False)
    asking.send()

# These fail later and silently, so only the server can tell.
outcome(lambda: js.WorkerGlobalScope.prototype.fetch.call(js.self, "${url}").catch(js.Boolean))
outcome(lambda: js.WebSocket.new("${url.replace("http", "ws")}"))
outcome(lambda: js.Worker.new("data:text/javascript,fetch('${url}').catch(Boolean);import('${url}').catch(Boolean)"))
print("origin", js.origin, "storage", outcome(lambda: js.indexedDB.open("x")))
print("request", outcome(request))
print("script", outcome(lambda: js.importScripts("${url}")))
`;

async function expectSolving(page) {
  await expectStep(page, 0);
  await press(page, "Solve");
  await expectText(page, "[part=narration]", /^Solved in 171 tests/);
}

async function expectFigures(page, workers) {
  await expectText(page, "td.solved", /^876$/);
  await expectText(page, "[scope=colgroup]", /por fila/);
  await find(page, '.markers[d*="M"]');
  await expectText(page, ".gallery", /1 3 0 2.*2 0 3 1/);
  await press(page, "Start the race");
  await expectText(page, ".order", /^Backtracking \(bit masks\): 1st\. Brute force \(permutations\): 2nd\.$/);
  assert.equal(
    await (await find(page, ".lanes")).evaluate((lanes) => getComputedStyle(lanes).display),
    "grid",
  );
  assert.equal(await page.evaluate(() => window.workers.size), workers);
}

/** Visits each view from the first, without loading the page again. */
async function expectEveryView(page) {
  await expectSolving(page);
  for (const [view, selector, text] of [
    ["compare&algorithms=bitmask", ".filled", /17 of 17/],
    ["solutions", "h1", /92 solutions, 12 of them/],
    ["board&queens=0,0+1,1", "[part=narration]", /share a diagonal/],
    ["tutorial", ".is-puzzle [part=narration]", /Place 4 queens/],
    ["scale", "h1", /How large/],
    ["code", ".cm-content", /def fill/],
  ]) {
    await page.evaluate((hash) => Object.assign(location, { hash }) && undefined, `#view=${view}`);
    await expectText(page, selector, text);
  }
}

export function testHosting(lab) {
  const scratch = mkdtempSync(join(tmpdir(), "nqueens-hosting-"));
  after(() => rmSync(scratch, { recursive: true }));

  function openWithPolicy(policy, script = "n-queens.js", tags = TAG) {
    const body = `<!doctype html><script src="/track.js"></script><script src="/${script}"></script>${tags}`;
    lab.site.pages["/track.js"] = TRACKER;
    lab.site.pages["/strict.html"] = { body, headers: { "content-security-policy": policy } };
    return lab.open("/strict.html");
  }

  test("the script works from file://, in a page of any encoding", async () => {
    cpSync(join(dist, "n-queens.js"), join(scratch, "n-queens.js"));
    writeFileSync(
      join(scratch, "page.html"),
      `<meta charset="windows-1252"><script>${TRACKER}</script><script src="n-queens.js"></script>${TAG}`,
    );
    const page = await lab.open(pathToFileURL(join(scratch, "page.html")).href);
    await expectSolving(page);
    await press(page, "C (engine)");
    await expectText(page, ".variables", /›/);
    assert.equal(await page.evaluate(() => workers.size), 1);
  });

  test("the script works from another origin, twice on a page, and asks for nothing more", async (t) => {
    const script = `<script src="${lab.site.url}n-queens.js"></script>`;
    const host = await serve({
      pages: { "/host.html": `<link rel="icon" href="data:,">${script}${TAG}${script}` },
    });
    t.after(host.close);
    lab.site.requests.length = 0;
    await expectSolving(await lab.open(`${host.url}host.html`));
    assert.deepEqual([host.requests, [...new Set(lab.site.requests)]], [["/host.html"], ["/n-queens.js"]]);
  });

  test("under the least Content-Security-Policy it has its worker and its styles", async () => {
    const page = await openWithPolicy(LEAST_POLICY);
    await expectSolving(page);
    const position = await (await find(page, "[role=rowgroup]")).evaluate((e) => [
      getComputedStyle(e).position,
      e.style.width,
    ]);
    assert.deepEqual([position, await page.evaluate(() => workers.size)], [["absolute", "100%"], 1]);
  });

  test("with workers blocked it runs on the page's thread, and can still be stopped", async () => {
    const page = await openWithPolicy("default-src 'none'; script-src 'self' 'wasm-unsafe-eval'");
    await expectSolving(page);
    assert.equal(await page.evaluate(() => workers.size), 0);
    await page.$eval(
      "n-queens",
      (element) => Object.assign(element, { n: 20, algorithm: "enumerate-all" }).ready,
    );
    await press(page, "Solve");
    await press(page, "Stop");
    await expectText(page, "[part=narration]", /share a row/);
  });

  test("with WebAssembly blocked it says so", async () => {
    await expectText(
      await openWithPolicy("default-src 'none'; script-src 'self'"),
      "[role=alert]",
      /WebAssembly is blocked/,
    );
  });

  test("the other tags work from file://, in a page of any encoding", async () => {
    cpSync(join(dist, "n-queens-figures.js"), join(scratch, "n-queens-figures.js"));
    writeFileSync(
      join(scratch, "figures.html"),
      `<meta charset="windows-1252"><script>${TRACKER}</script><script src="n-queens-figures.js"></script>${FIGURES}`,
    );
    await expectFigures(await lab.open(pathToFileURL(join(scratch, "figures.html")).href), 1);
  });

  test("the other tags work from another origin, beside n-queens.js and twice, and ask for nothing more", async (t) => {
    const files = ["n-queens.js", "n-queens-figures.js", "n-queens-figures.js"];
    const scripts = files.map((file) => `<script src="${lab.site.url}${file}"></script>`).join("");
    const body = `<link rel="icon" href="data:,"><script>${TRACKER}</script>${scripts}${FIGURES}${TAG}`;
    const host = await serve({ pages: { "/host.html": body } });
    t.after(host.close);
    lab.site.requests.length = 0;
    const page = await lab.open(`${host.url}host.html`);
    await expectSolving(page);
    await page.evaluate(() => scrollTo(0, 0));
    await expectFigures(page, 2);
    assert.deepEqual([...new Set(lab.site.requests)].sort(), ["/n-queens-figures.js", "/n-queens.js"]);
  });

  test("the other tags work under the least policy, and with workers blocked", async () => {
    await expectFigures(await openWithPolicy(LEAST_POLICY, "n-queens-figures.js", FIGURES), 1);
    await expectFigures(
      await openWithPolicy(LEAST_POLICY.replace(/; worker-src.*/, ""), "n-queens-figures.js", FIGURES),
      0,
    );
  });

  test("both scripts work on a page that allows one policy of Trusted Types", async () => {
    const policy = `${LEAST_POLICY}; require-trusted-types-for 'script'; trusted-types lit-html`;
    const tags = `<script src="/n-queens-figures.js"></script><n-queens-gallery n="4"></n-queens-gallery>${TAG}`;
    const page = await openWithPolicy(policy, "n-queens.js", tags);
    await expectText(page, ".gallery", /1 3 0 2.*2 0 3 1/);
    await expectSolving(page);
  });

  test("with WebAssembly blocked each of the other tags says so", async () => {
    const page = await openWithPolicy(
      "default-src 'none'; script-src 'self'",
      "n-queens-figures.js",
      FIGURES,
    );
    await page.waitForFunction(() =>
      ["table", "chart", "gallery", "race"].every((name) =>
        document
          .querySelector(`n-queens-${name}`)
          .shadowRoot.querySelector("[role=alert]")
          ?.textContent.includes("WebAssembly"),
      ),
    );
  });

  test("embed.html works in a sandboxed iframe", async () => {
    lab.site.pages["/course.html"] =
      '<iframe sandbox="allow-scripts" src="/embed.html#n=6" width="600" height="700"></iframe>';
    await expectSolving(await (await (await lab.open("/course.html")).$("iframe")).contentFrame());
  });

  test("on a scaled slide a click lands on its square", async () => {
    const slide =
      '<div style="transform: scale(0.55) translate(90px, 40px)"><n-queens mode="puzzle" n="24"></n-queens></div>';
    const page = await openHost(lab, slide);
    await clickSquare(page, 21, 17);
    await clickSquare(page, 16, 22);
    assert.equal(await page.evaluate(() => figure.queens), "21,17 16,22");
  });

  test("the one-file lab works from a double click, and is what the site offers", async () => {
    const page = await lab.open();
    const offered = await page.$eval("footer a[download]", (link) => link.href);
    writeFileSync(join(scratch, "lab.html"), await (await fetch(offered)).text());
    await expectEveryView(await lab.open(`${pathToFileURL(join(scratch, "lab.html"))}#n=6`));
  });

  test("under a sub-path, after one visit, every view works with the server gone", async (t) => {
    const site = await serve({ prefix: "/some/where/" });
    t.after(site.close);
    const page = await lab.open(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await site.close();
    await page.reload();
    await fill(page, "N", "6");
    await expectEveryView(page);
    await page.goto(`${site.url}embed.html#n=6`);
    await expectSolving(page);
  });

  test("a recorded run that is inlined plays from file://", async () => {
    cpSync(join(dist, "n-queens.js"), join(scratch, "n-queens.js"));
    const run = readFileSync(new URL("../programs/samples/sets-v1.json", import.meta.url));
    writeFileSync(
      join(scratch, "article.html"),
      `<script src="n-queens.js"></script><n-queens step="2" show="narration code"><script type="application/json">${run}</script></n-queens>`,
    );
    const page = await lab.open(pathToFileURL(join(scratch, "article.html")).href);
    await expectText(page, "[part=narration]", /^A queen is placed at row 1, column 2/);
    await expectText(page, "code [aria-current]", /^queens.append\(column\)$/);
  });

  test("a program runs, and reaches neither the network nor the site's storage", async (t) => {
    const outside = await serve({ pages: { "/leak.js": "" } });
    t.after(outside.close);
    const packed = gzipSync(nosyProgram(`${outside.url}leak.js`)).toString("base64url");
    const page = await lab.open(`#view=code&program=${packed}`);
    await expectText(page, ".cm-content", /import js/);
    await press(page, "Run");
    await expectText(page, ".printed", /^origin null storage refused request refused script refused$/);
    await press(page, "Run");
    await expectText(page, ".verdict", /No board and no result/);
    assert.deepEqual(outside.requests, []);
  });

  test("a program in C is compiled and run, and its crash is named", async () => {
    const program = "int main(void) {\n  volatile int zero = 0;\n  return 8 / zero;\n}";
    const page = await lab.open(`#view=code&program=${gzipSync(program).toString("base64url")}`);
    await expectText(page, ".cm-content", /volatile/);
    await press(page, "Run");
    await expectText(page, ".headline", /Line 3 crashes: it divides by zero/);
  });

  test("the page needs no other file, which a new release could take away while it loads", async (t) => {
    const site = await serve({
      folder: join(scratch, "nothing"),
      pages: { "/index.html": readFileSync(join(dist, "site/index.html")) },
    });
    t.after(site.close);
    await expectSolving(await lab.open(`${site.url}#n=6`));
  });

  test("a new release replaces the cached one whole", async (t) => {
    const site = await serve();
    t.after(site.close);
    const page = await lab.open(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    site.folder = nextRelease(join(scratch, "next"));
    const releases = [];
    while (releases.at(-1) !== "new new" && releases.length < 100) {
      await page.evaluate(() =>
        navigator.serviceWorker
          .getRegistration()
          .then((worker) => worker.update())
          .catch(() => {}),
      );
      await page.reload();
      await expectOpening(page);
      releases.push(
        await page.evaluate(() => `${document.body.dataset.release ?? "old"} ${window.release ?? "old"}`),
      );
    }
    assert.deepEqual(
      releases.filter((seen) => seen !== "old old"),
      ["new new"],
    );
  });
}

/** The built site with a mark in its page and in its script, under the new revision that a build would give. */
function nextRelease(folder) {
  cpSync(join(dist, "site"), folder, { recursive: true });
  const edit = (path, change) =>
    writeFileSync(join(folder, path), change(readFileSync(join(folder, path), "utf8")));
  edit("index.html", (text) =>
    text
      .replace(/<script type="module"[^>]*>/, '$&window.release = "new";')
      .replace(/(.*)<body>/s, '$1<body data-release="new">'),
  );
  edit("sw.js", (text) => text.replace(/(url:"index.html",revision:")/, "$1next"));
  return folder;
}
