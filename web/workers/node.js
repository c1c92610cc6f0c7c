// Threads in Node. browser.js has the same names, and `#thread` is whichever fits.

import { parentPort, Worker } from "node:worker_threads";
import nodeAdapter from "comlink/dist/umd/node-adapter.js";
import { message } from "../base/message.js";

export { availableParallelism as coreCount } from "node:os";

const endpointOf = /** @type {(port: unknown) => import("comlink").Endpoint} */ (nodeAdapter);

export const parent = () => endpointOf(parentPort);

/** @param {URL} script @returns {import("./link.js").StartThread} */
export const threadOf = (script) => (onDeath) => {
  // Flags of the host program, such as --input-type, would stop a worker from starting.
  const worker = new Worker(script, { execArgv: [] });
  worker.on("error", (error) => onDeath(error.message));
  worker.on("exit", (code) => onDeath(message("worker.exited", { code })));
  return {
    endpoint: endpointOf(worker),
    // An idle worker must not keep the program alive.
    expectAnswer: (waiting) => (waiting ? worker.ref() : worker.unref()),
    terminate: () => void worker.terminate(),
  };
};
