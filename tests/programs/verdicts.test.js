// Inputs that are easy to misjudge. verdicts/cases.tsv has the command, the exit statuses, the fault and the lines that are
// right for each.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { nqueens } from "../support/command.js";
import { sample, traced } from "./support.js";

const pathOf = (name) => fileURLToPath(new URL(`verdicts/${name}`, import.meta.url));
const OUTCOMES = ["right", "wrong", "unsure"];
const [, ...rows] = readFileSync(pathOf("cases.tsv"), "utf8").trim().split("\n");

for (const [file, command, statuses, id, lines, why] of rows.map((row) => row.split("\t"))) {
  test(`${file}: ${why}`, () => {
    const { status, stdout } = nqueens([...command.split(" "), pathOf(file), "--json"]);
    const { outcome, fault, verdict } = JSON.parse(stdout);
    assert.ok(statuses.split(",").includes(String(status)), verdict ?? stdout);
    assert.equal(outcome, OUTCOMES[status]);
    if (id) assert.equal(fault.id, id, verdict);
    if (lines) assert.ok(lines.split(",").includes(String(fault.line)), verdict);
  });
}

test("a missing test of both diagonals is not called a missing test of one", () => {
  assert.doesNotMatch(
    nqueens(["trace", pathOf("no-diagonal-test.py")]).stdout,
    /except those along (rising|falling)/,
  );
});

describe("the probe changes nothing, and `check` says of the output what `trace` does", () => {
  for (const name of [
    ...["by-column", "flags-alone", "shows-each-step", "half-masks", "permutations", "bottom-up"].map(
      (one) => `${one}.py`,
    ),
    ...[
      "wrong-total",
      "wrong-drawing",
      "right-count-empty-boards",
      "total-in-polish",
      "hill-climber-stuck",
    ].map((one) => `../verdicts/${one}.py`),
  ]) {
    test(name, async () => {
      const source = sample(name);
      const { stdout: input } = spawnSync(process.env.NQUEENS_PYTHON ?? "python3", ["-c", source, "6"], {
        input: "6\n",
        encoding: "utf8",
      });
      const { status, n, trace } = await traced(source, /input\(|argv/.test(source) ? ["--n", "6"] : []);
      assert.equal(
        JSON.parse(trace).output.replace("6\n", ""),
        /input\(/.test(source) ? input : input.replace("6\n", ""),
      );
      assert.equal(nqueens(["check", "--n", n], { input }).status, status);
    });
  }
});
