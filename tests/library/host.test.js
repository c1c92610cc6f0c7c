import assert from "node:assert/strict";
import { test } from "node:test";
import { Host } from "../../web/workers/host.js";

test("a worker that is let go while it is still starting is ended, and no other takes its place", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const threads = [];
  function startThread(onAnswer) {
    const thread = { expectAnswer() {}, terminate: () => Object.assign(thread, { isEnded: true }) };
    thread.asked = new Promise((resolve) => Object.assign(thread, { post: resolve }));
    thread.answer = async () => onAnswer({ id: (await thread.asked).id });
    threads.push(thread);
    return thread;
  }
  const host = new Host({ startThread, wasm: async () => new Uint8Array() });
  host.hold();
  host.connect();
  host.letGo();
  t.mock.timers.runAll();
  await threads[0].answer();
  await new Promise(setImmediate);
  assert.deepEqual(
    threads.map(({ isEnded }) => isEnded),
    [true],
  );
});
