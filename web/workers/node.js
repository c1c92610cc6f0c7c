// Threads in Node. browser.js has the same names, and `#thread` is whichever fits.

import { totalmem } from "node:os";
import { parentPort, Worker } from "node:worker_threads";
import { message } from "../base/message.js";

export { availableParallelism as coreCount } from "node:os";

/** A container or a batch system may allow less than the machine has. */
export const memoryBytes = () => Math.min(totalmem(), process.constrainedMemory() || Infinity);

export const parent = () => parentPort;

/** @param {URL} script @returns {import("./link.js").StartThread} */
export const threadOf = (script) => (onAnswer, onDeath) => {
  // Flags of the host program, such as --input-type, would stop a worker from starting.
  const worker = new Worker(script, { execArgv: [] }).on("message", onAnswer);
  worker.on("error", (error) => onDeath(error.message));
  worker.on("exit", (code) => onDeath(message("worker.exited", { code })));
  return {
    post: (call) => worker.postMessage(call),
    // An idle worker must not keep the program alive.
    expectAnswer: (isWaiting) => (isWaiting ? worker.ref() : worker.unref()),
    terminate: () => void worker.terminate(),
  };
};
