import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { mergeShards } from "../../web/engine/count/merge.js";
import { runPool } from "../../web/engine/count/pool.js";
import { formatSubtotal, parseSubtotals } from "../../web/engine/count/saved.js";
import { publishedCount } from "../../web/published.js";
import { say } from "../../web/words/english.js";
import { sample } from "./support.js";

const text = sample("checkpoint-v1.json").trim();
const saying = (pattern) => (error) => pattern.test(say(error));
const [original] = parseSubtotals(text, "sample");

test("sums beyond a double's precision come back whole", () => {
  const sum = fc.bigInt({ min: 0n, max: 10n ** 20n });
  const property = fc.property(sum, sum, (solutions, symmetries) => {
    const subtotal = { ...original, solutions, symmetries };
    assert.deepEqual(parseSubtotals(formatSubtotal(subtotal), "it"), [subtotal]);
  });
  fc.assert(property, { seed: 1 });
});

test("a record that is cut short anywhere is refused by name", () => {
  for (let length = 0; length < text.length; length++) {
    assert.throws(
      () => parseSubtotals(text.slice(0, length), "cut.json"),
      saying(/^cut\.json is (empty|incomplete)/),
    );
  }
});

test("a record with any one character changed or dropped is refused by name", () => {
  for (let i = 0; i < text.length; i++) {
    for (const character of [...'0179-.ef{}",:', ""].filter((other) => other !== text[i])) {
      const altered = text.slice(0, i) + character + text.slice(i + 1);
      assert.throws(() => parseSubtotals(altered, "altered.json"), saying(/^altered\.json /), altered);
    }
  }
});

test("a record may be reformatted", () => {
  const reordered = Object.fromEntries(Object.entries(JSON.parse(text)).reverse());
  const pretty = JSON.stringify([reordered], null, 2).replaceAll("\n", "\r\n");
  assert.deepEqual(parseSubtotals(`\ufeff${pretty}`, "it"), [original]);
});

test("any number of shards adds up to the published count, even more shards than jobs", async () => {
  const property = fc.asyncProperty(
    fc.integer({ min: 1, max: 13 }),
    fc.integer({ min: 1, max: 12 }),
    async (n, shards) => {
      const parts = [];
      for (let shard = shards; shard >= 1; shard--) {
        const result = formatSubtotal(await runPool({ n, workers: 1, shard, shards }));
        parts.push({ subtotal: parseSubtotals(result, "it")[0], source: "it" });
      }
      assert.deepEqual(mergeShards(parts), publishedCount(n));
    },
  );
  await fc.assert(property, { seed: 2, numRuns: 25, examples: [[1, 3]] });
});

test("every subtotal on the way can be resumed from", async () => {
  const task = { n: 15, workers: 3, shard: 2, shards: 2 };
  const onTheWay = new Set();
  const whole = await runPool(task, { onProgress: ({ soFar }) => onTheWay.add(soFar.subtotal) });
  assert.ok(onTheWay.size > 2);
  for (const resume of onTheWay) assert.deepEqual(await runPool({ ...task, workers: 1, resume }), whole);
});
