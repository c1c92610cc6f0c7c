// Programs in every style, as they are and with their usual bugs, under the command and the real Python.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { pathOf } from "../../scripts/setup/tools.js";
import { algorithms, createSearch } from "../../web/index.js";
import { attackingPairs, solves } from "../engine/referee.js";
import { listingOf } from "../listings/support.js";
import { STYLES } from "./styles.js";
import { sample, traced } from "./support.js";

/** Debian's numpy belongs to Debian's Python, which may not be the first on the PATH. */
const envFor = (source) =>
  source.includes("numpy") && pathOf("numpy") ? { NQUEENS_PYTHON: "/usr/bin/python3" } : {};

const run = (source, { first }, n = 6) =>
  traced(source, ["--n", `${n}`, ...(first ? [] : ["--all"])], { env: envFor(source) });

async function framesAt(trace, steps) {
  const search = await createSearch({ trace });
  const frames = [];
  for (const step of steps) frames.push(await search.seek(step));
  search.dispose();
  return frames;
}

/** What a fault says of its step must be so, by a referee that shares nothing with the C. */
async function expectTruthful({ fault: { id, step, text }, trace }) {
  const [before, frame] = await framesAt(trace, [Math.max(step - 1, 0), step ?? 0]);
  const squares = [...text.matchAll(/row (\d+), column (\d+)/g)].map((match) => match.slice(1).map(Number));
  if (id === "attacked") {
    const pairs = attackingPairs(frame.queens).map((pair) => String(pair.toSorted()));
    assert.ok(pairs.includes(String(squares.toSorted())), text);
  }
  if (id === "refused") {
    const solution = JSON.parse(text.match(/\[[\d, ]+\]/)[0]);
    const kept = before.queens.filter((queen) => frame.queens.some((other) => `${other}` === `${queen}`));
    // A program may end without lifting the queens that it has given up.
    const standing = frame.event.type === "end" ? [] : kept;
    assert.ok(solves({ n: 6, queens: [...standing, squares[0]] }, solution), text);
  }
  if (["stopped-early", "wrong-result"].includes(id)) assert.equal(frame.event.type, "solution");
}

describe("a right program is told so, and its board is found", () => {
  for (const [name, style] of Object.entries(STYLES)) {
    test(name, async () => {
      const { status, ok, fault, n, board, solutions, ended } = await run(sample(`${name}.py`), style);
      assert.deepEqual(
        { status, ok, fault, n, board: board.name, solutions, ended },
        {
          ...{ status: 0, ok: true, fault: null, n: 6, board: style.board, ended: "finished" },
          solutions: style.solutions ?? (style.first ? 1 : 4),
        },
      );
    });
  }

  for (const [name, n] of [
    ["sets", 1],
    ["sets", 3],
    ["place-then-test", 2],
    ["half-masks", 7],
    ["half-and-mirror", 5],
    ["from-one", 4],
  ]) {
    test(`${name} at N=${n}`, async () => {
      const result = await run(sample(`${name}.py`), {}, n);
      assert.deepEqual([result.status, result.n], [0, n], result.verdict);
    });
  }

  for (const { id, options } of algorithms) {
    test(`our listing of ${id}`, async () => {
      const n = id.startsWith("enumerate") ? 4 : 6;
      const presets = Object.fromEntries(Object.entries(options).map(([name, one]) => [name, one.default]));
      const result = await traced(listingOf(id, "python", { n, ...presets }).text);
      assert.deepEqual([result.status, result.n, result.solutions > 0], [0, n, true], result.verdict);
    });
  }
});

describe("a usual bug is found at its step, and its line is shown", () => {
  for (const [name, style] of Object.entries(STYLES)) {
    for (const [right, wrong, id, words = /./, shown] of style.bugs) {
      test(`${name}: ${id}, with ${JSON.stringify(wrong.trim())} for ${JSON.stringify(right.trim())}`, async () => {
        const source = sample(`${name}.py`);
        assert.ok(source.includes(right));
        const result = await run(source.replace(right, wrong), style);
        assert.deepEqual([result.status, result.ok, result.fault?.id], [1, false, id], result.verdict);
        assert.match(result.fault.text, words);
        await expectTruthful(result);
        const edited = source.slice(0, source.indexOf(right)).split("\n").length;
        // A statement that is missing has no line, and the one that it would have undone stands for it.
        const isMissing = wrong === "" && right.endsWith("\n");
        const lines = Array.from(wrong.trimEnd().split("\n"), (_, i) => edited + i);
        if (isMissing)
          assert.ok(result.fault.line < edited && /is never undone/.test(result.verdict), result.verdict);
        else assert.ok([...lines, shown].includes(result.fault.line), `line ${edited}: ${result.verdict}`);
      });
    }
  }
});

test("a plain backtracker plays step for step as our own does", async () => {
  const { trace, steps } = await run(sample("never-cleared.py"), {});
  const [theirs, ours] = await Promise.all([
    createSearch({ trace: JSON.parse(trace) }),
    createSearch({ n: 6, algorithm: "enumerate-rows", find: "all" }),
  ]);
  for (let step = 1; step <= steps; step++) assert.deepEqual(await theirs.seek(step), await ours.seek(step));
  theirs.dispose();
  ours.dispose();
});

test("a program that fills columns is drawn as it prints", async () => {
  for (const name of ["by-column", "list-by-column"]) {
    // Without its telling names, only what it prints says which way round it is.
    const source = sample(`${name}.py`).replace(/\bcol\b/g, "k");
    const { trace, steps } = await run(source, { first: true });
    const [{ queens }] = await framesAt(trace, [steps]);
    const rows = JSON.parse(trace).output.trim().split("\n").slice(-6);
    const printed = rows.map((line, row) => [row, line.split(" ").findIndex((mark) => "1Q".includes(mark))]);
    assert.deepEqual(queens, printed);
  }
});
