// The recorded run as a stored format.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { sealed } from "../../web/engine/trace.js";
import { createSearch } from "../../web/index.js";
import { seeded } from "../engine/runs.js";
import { GO, sample, traced } from "./support.js";

const FIRST = sample("sets-v1.json");

async function lastFrameOf(trace) {
  const search = await createSearch({ trace });
  const frame = await search.seek(Infinity);
  search.dispose();
  return frame;
}

test("a run saved in version 1 plays, and is judged as it was", async () => {
  const { step, status } = await lastFrameOf(FIRST);
  const { fault, steps } = await traced(FIRST, [], { ending: "json" });
  assert.deepEqual([status, step, fault.id], ["gave-up", steps, "not-undone"]);
  assert.match(fault.text, /`rising` still contains/);
});

test("a flag that a saved run was not recorded with is refused, and not passed over", async () => {
  const { trace } = await traced(`${GO}go([], 4)\n`);
  for (const flags of [["--all"], ["--n", "6"]]) {
    const { status, stderr } = await traced(trace, flags, { ending: "json" });
    assert.deepEqual([status, stderr.includes(`recorded with a different ${flags[0]}.`)], [2, true]);
  }
  assert.equal((await traced(trace, ["--n", "4"], { ending: "json" })).steps > 0, true);
});

test("it may be laid out anew, with its keys in any order", async () => {
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const text = `\ufeff${JSON.stringify(JSON.parse(FIRST), reversed, 2).replaceAll("\n", "\r\n")}`;
  assert.deepEqual(await lastFrameOf(text), await lastFrameOf(FIRST));
});

test("its file holds the source, and can stand in any page's script element", async () => {
  const source = `# </script><!-- ♛\n${GO}go([], 4)\n`;
  const { trace } = await traced(source);
  assert.match(trace, /^[ -;=-~]+\n$/);
  const { format, version, source: kept } = JSON.parse(trace);
  assert.deepEqual([format, version, kept], ["nqueens-trace", 2, source]);
});

test("one that is cut off, foreign, later or too large is refused by name", async () => {
  const run = JSON.parse(FIRST);
  for (const [trace, message] of [
    [FIRST.slice(0, -20), /incomplete/],
    [{ n: 8 }, /not a recorded run/],
    [null, /not a recorded run/],
    [{ ...run, version: 3 }, /version 3, but this copy of the lab reads only versions 1 and 2/],
    [" ".repeat(32_000_001), /too large: the limit is 32 MB/],
  ])
    await assert.rejects(createSearch({ trace }), { message });
  const { status, stderr } = await traced(FIRST.slice(0, -20), [], { ending: "json" });
  assert.deepEqual([status, stderr], [2, "nqueens: The recorded run is incomplete, or is not valid JSON.\n"]);
});

test("any change to its content is noticed", () => {
  const places = [...FIRST.matchAll(/(?<="n":.*)\d/g)].map(({ index }) => index);
  const change = fc.asyncProperty(
    fc.constantFrom(...places),
    fc.integer({ min: 1, max: 8 }),
    async (at, by) => {
      const digit = ((Number(FIRST[at]) + by - 1) % 9) + 1;
      fc.pre(`${digit}` !== FIRST[at]);
      const trace = FIRST.slice(0, at) + digit + FIRST.slice(at + 1);
      await assert.rejects(createSearch({ trace }), /altered|not valid JSON/);
    },
  );
  return fc.assert(change, seeded(200));
});

test("a forged one, with its checksum made to fit, plays or is refused", () => {
  const { format, version, checksum, ...content } = JSON.parse(FIRST);
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.array(fc.integer({ min: -2, max: 20 })));
  const forgery = fc.asyncProperty(fc.constantFrom("n", "squares", "texts", "lines"), value, (key, forged) =>
    lastFrameOf(sealed({ ...content, [key]: forged })).then(
      ({ event }) => assert.equal(event.type, "end"),
      (error) => assert.match(error.message, /altered/),
    ),
  );
  return fc.assert(forgery, seeded(200));
});

test("the command knows a run whatever the order of its keys", async () => {
  const reversed = JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(FIRST)).reverse()), null, 2);
  const [usual, other] = await Promise.all(
    [FIRST, reversed].map((text) => traced(text, [], { ending: "json" })),
  );
  assert.deepEqual([other.status, other.verdict], [1, usual.verdict]);
});

test("a run whose program is over the limit is refused", () => {
  const { format, version, checksum, ...content } = JSON.parse(FIRST);
  const trace = sealed({ ...content, source: "\n".repeat(50_001) });
  return assert.rejects(createSearch({ trace }), /too long: the limit is 50,000 characters/);
});

test("a saved run gets the verdict that it had, whatever that was", async () => {
  for (const [source, ...flags] of [
    [sample("sets.py"), "--n", "5"],
    [sample("sets.py").replace("r - c in falling", "False")],
    [`${GO}go([], int(input()))\nprint("2 solutions")`, "--n", "4"],
    [`${GO}go([], 4)`, "--n", "5"],
    [`${GO}go([], 4)\nexit(3)`],
  ]) {
    const { trace, status, verdict, fault, sizes } = await traced(
      source,
      flags.length > 0 ? flags : ["--n", "4"],
    );
    const again = await traced(trace, [], { ending: "json" });
    assert.deepEqual(
      [again.status, again.verdict, again.fault, again.sizes],
      [status, verdict, fault, sizes.map((size) => ({ ...size, placed: null, work: null }))],
    );
  }
});
