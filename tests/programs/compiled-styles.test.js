// Programs in C, C++ and Java in every style, under the command and the real compilers.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { before, describe, test } from "node:test";
import { createSearch } from "../../web/index.js";
import { attacks } from "../engine/referee.js";
import { nqueens } from "../support/command.js";
import { printedAlone, printedWithProbe, SAMPLES } from "./compiled.js";
import { sample, scratch, traced } from "./support.js";

const run = (name, env) =>
  traced(sample(name), ["--n", "6", ...(SAMPLES[name].first ? [] : ["--all"])], {
    ending: extname(name).slice(1),
    env,
  });

/** The settings for compilers that add AddressSanitizer and UndefinedBehaviorSanitizer, which report into the folder. */
function sanitizing(reports) {
  const [NQUEENS_CC, NQUEENS_CXX] = ["cc", "c++"].map((compiler) => {
    const script = `${reports}.${compiler}`;
    const flags = "-fsanitize=address,undefined -fno-sanitize-recover=all";
    writeFileSync(script, `#!/bin/sh\nexec ${compiler} ${flags} "$@"\n`, { mode: 0o755 });
    return script;
  });
  // Learners rarely free their memory.
  const options = `detect_leaks=0:log_path=${join(reports, "report")}`;
  return { NQUEENS_CC, NQUEENS_CXX, ASAN_OPTIONS: options, UBSAN_OPTIONS: options };
}

for (const [name, expected] of Object.entries(SAMPLES)) {
  const { style, first, solutions = first ? 1 : 4, fault, shown, isSanitized } = expected;

  describe(`${name}: ${style}`, () => {
    let result;
    before(async () => {
      result = await run(name);
    });

    test(fault ? `its fault is ${fault[0]}` : "it is right", () => {
      const [id, line, words = /is correct/] = fault ?? [];
      assert.deepEqual(
        [
          result.status,
          result.n,
          result.ended,
          result.board?.name,
          result.solutions,
          result.fault?.id,
          result.fault?.line,
        ],
        [fault ? 1 : 0, 6, "finished", expected.board, solutions, id, line],
        result.verdict ?? result.stderr,
      );
      assert.match(result.verdict, words);
    });

    if (expected.around)
      test("it is tried at each of LeetCode's sizes", () => {
        assert.deepEqual(
          result.sizes.map(({ n, outcome, work }) => [n, outcome, work > 0]),
          [1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => [n, "right", true]),
        );
      });

    test("it prints the same with the probe as without", () => {
      const trace = JSON.parse(result.trace);
      assert.deepEqual(
        [trace.source, trace.clues.isUntraced, trace.clues.isPartial],
        [sample(name), false, false],
      );
      assert.equal(printedWithProbe(trace), printedAlone(name));
    });

    if (shown)
      test("its run has lines, calls, variables and rejected squares", async () => {
        const { lines, calls, variables, texts } = JSON.parse(result.trace);
        const search = await createSearch({ trace: result.trace });
        const { queens, event } = await search.seek(2);
        search.dispose();
        assert.deepEqual([queens, event.type, attacks(queens[0], event.square)], [[[0, 0]], "reject", true]);
        assert.deepEqual(lines.slice(0, 2), [shown.places, shown.rejects]);
        assert.match(texts[calls[1]], shown.calls);
        assert.match(texts[variables[1]], shown.variables);
      });

    if (isSanitized)
      test("the sanitizers find nothing in the probe", async () => {
        const reports = mkdtempSync(join(scratch, "reports-"));
        const { verdict, steps, sizes } = await run(name, sanitizing(reports));
        assert.deepEqual(
          readdirSync(reports).map((file) => readFileSync(join(reports, file), "utf8")),
          [],
        );
        assert.deepEqual([verdict, steps, sizes], [result.verdict, result.steps, result.sizes]);
      });
  });
}

test("LeetCode's class is called when it is inside another", async () => {
  const { status, verdict } = await traced(`class Outer { ${sample("Masks.java")} }`, [], { ending: "java" });
  assert.equal(status, 0, verdict);
});

test("a program that is right at its own N=4 is told how little that shows", async () => {
  const file = join(scratch, "four.c");
  writeFileSync(file, sample("masks.c").replace("N 6", "N 4"));
  assert.match(nqueens(["trace", file]).stdout, /is correct.*Only N=4 was tried/s);
});
