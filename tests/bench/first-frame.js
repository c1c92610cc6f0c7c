// How soon a figure shows its first frame, beside the first release's in the same run.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch } from "../support/browser.js";
import { dist, serve } from "../support/server.js";

const FIRST_RELEASE = "17311bb";
const RUNS = 15;

/** Built once, from git's history, with the packages that it had. */
function releasedScript() {
  const folder = join(tmpdir(), `nqueens-${FIRST_RELEASE}`);
  const script = join(folder, "dist/n-queens.js");
  if (!existsSync(script)) {
    mkdirSync(folder, { recursive: true });
    const input = execFileSync("git", ["archive", FIRST_RELEASE], { cwd: join(dist, ".."), maxBuffer: 1e8 });
    execFileSync("tar", ["-x"], { cwd: folder, input });
    execFileSync("npm", ["run", "build"], { cwd: folder, stdio: "ignore" });
  }
  return script;
}

const pageWith = (script) => `<!doctype html><link rel="icon" href="data:,"><script>
  window.drawn = new Promise((resolve) => addEventListener("nqueens-frame", () => resolve(performance.now())));
  const begun = performance.now();
</script><script src="${script}"></script><n-queens step="22"></n-queens>`;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export default async function ({ report }) {
  const scripts = { now: join(dist, "n-queens.js"), released: releasedScript() };
  const [browser, site] = await Promise.all([launch(), serve()]);
  const times = { now: [], released: [] };
  try {
    for (let run = 0; run < RUNS; run++) {
      for (const [name, path] of Object.entries(scripts)) {
        Object.assign(site.pages, {
          [`/${name}.js`]: readFileSync(path),
          "/page.html": pageWith(`${name}.js`),
        });
        const context = await browser.createBrowserContext();
        const page = await context.newPage();
        // A new window keeps the browser busy for a while, which is none of the figure's doing.
        await new Promise((resolve) => setTimeout(resolve, 700));
        await page.goto(`${site.url}page.html`);
        times[name].push(await page.evaluate("drawn.then((time) => time - begun)"));
        await context.close();
      }
    }
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
  const [now, released] = [times.now, times.released].map(median);
  report("First frame, from the script's tag", now, { unit: "ms" });
  report(`The same at commit ${FIRST_RELEASE}`, released, { unit: "ms" });
  report("Ours, times that", now / released, { atMost: 1 });
}
