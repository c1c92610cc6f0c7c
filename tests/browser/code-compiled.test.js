// C, C++ and Java in the view "Your code".

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { printedAlone, printedWithProbe, SAMPLES } from "../programs/compiled.js";
import { GO, sample, scratch } from "../programs/support.js";
import { useBrowser } from "../support/browser.js";
import { nqueens } from "../support/command.js";
import { expectVerdict, pasteProgram } from "../support/editor.js";
import { expectStep } from "../support/element.js";
import {
  choose,
  control,
  downloaded,
  eventually,
  expectAddress,
  expectText,
  fill,
  find,
  hear,
  press,
} from "../support/page.js";
import { dist, serve } from "../support/server.js";

// In Chromium's headless shell, unlike the browser, WebAssembly that goes out of bounds otherwise crashes the page.
const lab = useBrowser("chromium", { flags: ["--disable-features=WebAssemblyTrapHandler"] });
const VIEW = "#view=code";
const MASKS = sample("masks.c");
const fetchesOfClang = (site) => site.requests.filter((path) => path.includes("/clang/"));

const expectLanguage = (page, id) =>
  eventually(async () =>
    assert.equal(await (await control(page, "Language")).evaluate((menu) => menu.value), id),
  );

async function startFrom(page, name) {
  await find(page, ".cm-content");
  const names = await page.$$eval("lab-program optgroup option", (all) => all.map(({ text }) => text));
  await choose(page, "Start from an example", String(names.indexOf(name)));
  await expectText(page, ".verdict", /^$/);
}

/** A search of four queens, which then does what it is given on line 9. */
const searchThen = (statement) => `#include <stdio.h>
#include <stdlib.h>
int queens[4], n = 4, found, zero, *nowhere = (int *)-64;
int safe(int row, int c) { for (int r = 0; r < row; r++) if (queens[r] == c || abs(queens[r] - c) == row - r) return 0; return 1; }
void solve(int row) { if (row == n) found++; else for (int c = 0; c < n; c++) if (safe(row, c)) { queens[row] = c; solve(row + 1); } }
int deeper(int depth) { return deeper(depth + 1) + 1; }
int main(void) {
  solve(0);
  ${statement}
}`;

test("the language is recognised, and the menu corrects it until another program is pasted", async () => {
  const page = await lab.open(VIEW);
  for (const name of [...Object.keys(SAMPLES), "sets.py"]) {
    await pasteProgram(page, sample(name));
    await expectLanguage(page, name.split(".")[1].replace("py", "python"));
  }
  await pasteProgram(page, MASKS);
  await choose(page, "Language", "cpp");
  await expectAddress(page, /language=cpp/);
  await page.reload();
  await expectLanguage(page, "cpp");
  await pasteProgram(page, GO);
  await expectLanguage(page, "python");
  assert.deepEqual(fetchesOfClang(lab.site), []);
});

test("the first Run fetches the compiler, which then works offline, and Stop ends a compilation", async (t) => {
  const site = await serve({ prefix: "/some/where/" });
  t.after(site.close);
  const page = await lab.open(site.url + VIEW);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await startFrom(page, "C: it prints a wrong board");
  assert.deepEqual(fetchesOfClang(site), []);
  await press(page, "Run");
  await expectText(page, ".stage", /Downloading the compiler \(\d+ MB\)/);
  await expectText(page, ".headline", /^✗.*diagonal/);
  await find(page, ".cm-line.faulty");

  await site.close();
  await page.reload();
  await startFrom(page, "C++: it finds no solutions");
  await press(page, "Run");
  await expectText(page, ".stage", /Compiling/);
  await press(page, "Stop");
  await control(page, "Run");
  await expectText(page, ".verdict", /^$/);
  await press(page, "Run");
  await expectText(page, ".headline", /^✗.*by value/);
});

test("each sample in C and C++ has its verdict, and prints what it does with no probe", async () => {
  const page = await lab.open(`${VIEW}&n=6`);
  for (const [name, { first, fault }] of Object.entries(SAMPLES).filter(([one]) => !one.endsWith(".java"))) {
    await pasteProgram(page, sample(name));
    await press(page, "Run");
    await expectText(page, ".verdict", /^(?!.*has changed since)./);
    await expectText(page, ".headline", fault?.[2] ?? (first ? /finds a solution/ : /^✓.*all 4 solutions/));
    const { bytes } = await downloaded(page, () => press(page, "Save the run"));
    const trace = JSON.parse(bytes);
    assert.deepEqual([trace.source, printedWithProbe(trace)], [sample(name), printedAlone(name)]);
  }
});

test("bad programs in C get their message and keep their steps, and none affects the next", async () => {
  const page = await lab.open(VIEW);
  await expectVerdict(
    page,
    searchThen("solve(missing);"),
    /^\? Line 9 does not compile: .*undeclared.*missing/,
  );
  await expectText(page, ".cm-line.faulty", /^solve\(missing\);$/);

  const leave = 'if (!fopen("left", "r")) printf("%d solutions", found); fclose(fopen("left", "w"));';
  for (const [statement, verdict] of [
    ["*nowhere = 1;", /^✗ Line 9 .*memory/],
    ['int *none = 0; printf("%d solutions", none[1]);', /^✗ Line 9 .*memory/],
    ["return n / zero;", /^✗ Line 9 .*zero/],
    ["return deeper(0);", /^✗ Line 6 .*stack/],
    ['for (;;) printf("%999d", n);', /limit of 1,000,000 printed characters/],
    ["for (;;) *(char *)malloc(1 << 26) = 1;", /limit of 1,024 MB of memory/],
    [leave, /^✓/],
    [leave.replace("found", "found + 1"), /counts 3 solutions/],
  ])
    await expectVerdict(page, searchThen(statement), verdict);

  await pasteProgram(page, searchThen("for (;;);"));
  await press(page, "Run");
  await expectText(page, ".stage", /Running.*1 s/);
  await press(page, "Stop");
  await expectText(page, ".headline", /The program was stopped\./);
  await press(page, "Step");
  await hear(page, /^A queen is placed at row 0, column 0/);
});

test("no file of the site is too large for a static host", () => {
  const sizes = readdirSync(join(dist, "site"), { recursive: true }).map(
    (name) => statSync(join(dist, "site", name)).size,
  );
  assert.ok(Math.max(...sizes) < 25e6);
});

describe("Java", () => {
  /** Takes the page's copy of the program, runs it as a person would, and gives what it prints. */
  async function printedByCopy(page, file) {
    await press(page, "Run");
    const { name, bytes } = await downloaded(page, () => press(page, `Save ${file}`));
    const cwd = mkdtempSync(join(scratch, "java-"));
    writeFileSync(join(cwd, name), bytes);
    return spawnSync("java", ["-XX:TieredStopAtLevel=1", name], { cwd, encoding: "utf8" }).stdout;
  }

  const pasteOutput = (page, text) =>
    page.$eval(
      ".java textarea",
      (field, value) => Object.assign(field, { value }).dispatchEvent(new Event("input")),
      text,
    );

  test("what the page's copy prints plays with the original source, after a reload too", async () => {
    const page = await lab.open(`${VIEW}&all`);
    await pasteProgram(page, sample("Flags.java"));
    const printed = await printedByCopy(page, "Flags.java");
    await expectText(page, ".java pre", /^nqueens trace Flags\.java --n 6 --all --open$/);
    await page.reload();
    await find(page, ".java");
    await pasteOutput(page, printed.slice(0, -200));
    await expectText(page, "[role=alert]", /incomplete or damaged/);
    await pasteOutput(page, printed.replaceAll("\n", "\r\n"));
    await expectText(page, ".headline", /^✗.*rising\[\d+\] is still true/);
    await expectText(page, ".cm-line.current", /rising/);
    assert.match(nqueens(["trace", "--all"], { input: printed }).stdout, /rising\[\d+\]` is still true/);
    await fill(page, "N", "5");
    await page.waitForFunction(() => !document.querySelector(".java"));
  });

  test("a right program has its cost, at each size that the copy tried", async () => {
    const page = await lab.open(VIEW);
    await pasteProgram(page, sample("Masks.java"));
    await pasteOutput(page, await printedByCopy(page, "Solution.java"));
    await expectText(page, ".advice", /mirror symmetry/);
    await find(page, '.heat [title="Line 10 ran 152 times"]');
    await expectText(page, "figure .note:last-child", /in Java, counted in the same way\.$/);
  });

  test("the example has the fault that it promises", async () => {
    const page = await lab.open(VIEW);
    await startFrom(page, "Java: its answers are empty");
    await pasteOutput(page, await printedByCopy(page, "Answers.java"));
    await expectText(page, ".headline", /^✗.*stores or returns the board itself/);
  });
});

test("`trace --open` gives the browser one file, which plays at the fault", async () => {
  const program = join(scratch, "marked.py");
  writeFileSync(program, `# </script><b>\n${GO.replace("range(n)", "range(n - 1)")}go([], 5)\nprint("No")`);
  const opener = join(scratch, "opener");
  const opened = join(scratch, "opened");
  writeFileSync(opener, `#!/bin/sh\nprintf %s "$1" > ${opened}\n`, { mode: 0o755 });
  const { status } = nqueens(["trace", program, "--open"], { env: { BROWSER: opener, TMPDIR: scratch } });
  assert.equal(status, 1);
  await eventually(() => assert.match(readFileSync(opened, "utf8"), /run\.html$/));
  const page = await lab.open(pathToFileURL(readFileSync(opened, "utf8")).href);
  await expectText(page, "p", /finds 0 of the 10 solutions/);
  await expectStep(
    page,
    Number(await page.$eval("p", ({ textContent }) => textContent.match(/step (\d+)/)[1])),
  );
  await expectText(page, "[part=code]", /<\/script><b>/);
});
