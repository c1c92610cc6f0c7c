import assert from "node:assert/strict";
import { test } from "node:test";
import { longWait, Pace } from "../../web/engine/count/pace.js";
import { say } from "../../web/words/english.js";
import { percent, roughly } from "../../web/words/figures.js";

/** A pace on a made-up clock. */
function clockedPace(jobSeconds = 0.01) {
  let time = 0;
  const pace = new Pace(time, jobSeconds);
  function work(seconds, jobsPerSecond) {
    for (let i = 0; i < seconds * 4; i++) {
      time += 250;
      pace.note(jobsPerSecond / 4, time);
    }
  }
  function sleep(seconds) {
    time += seconds * 1000;
  }
  return { pace, work, sleep };
}

const assertNear = (actual, expected) =>
  assert.ok(Math.abs(actual / expected - 1) < 0.1, `${actual} is not near ${expected}`);

test("no time left is given until there is something to go by", () => {
  const { pace, work } = clockedPace();
  work(0.5, 100);
  assert.equal(pace.secondsFor(6000), null);
  work(1, 100);
  assertNear(pace.secondsFor(6000), 60);
  assert.equal(pace.secondsFor(360_000), null);
  work(12, 100);
  assertNear(pace.secondsFor(360_000), 3600);
});

test("the time left follows a machine that slows down, and ignores one that sleeps", () => {
  const { pace, work, sleep } = clockedPace();
  work(3600, 100);
  work(240, 50);
  assertNear(pace.secondsFor(6000), 120);
  sleep(8 * 3600);
  work(1, 50);
  assertNear(pace.secondsFor(6000), 120);
});

test("jobs of many seconds are not taken for sleep, and a few of them say nothing yet", () => {
  const { pace, work, sleep } = clockedPace(2);
  function doJobs(count) {
    for (let i = 0; i < count; i++) {
      sleep(7.75);
      work(0.25, 4);
    }
  }
  doJobs(10);
  assert.equal(pace.secondsFor(1e6), null);
  doJobs(90);
  assertNear(pace.secondsFor(1e6), 8e6);
});

test("only a long count is warned of", () => {
  assert.ok(longWait(22, 2, 1) > longWait(22, 4, 1));
  assert.equal(longWait(19, 1, 1), undefined);
  assert.equal(longWait(22, 1, 1 / 100), undefined);
});

test("estimates are rounded, and progress never claims more than is done", () => {
  assert.deepEqual(
    [0.2, 7.4, 43, 200, 2000, 9000, 1e6, 1e9].map((seconds) => say(roughly(seconds))),
    ["1 s", "7 s", "45 s", "3 min", "35 min", "2.5 h", "12 days", "32 years"],
  );
  assert.deepEqual([0, 0.99999, 1].map(percent), ["0.0%", "99.9%", "100.0%"]);
});
