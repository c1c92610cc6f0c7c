// Runs the tracer under Pyodide. Python is slow to start, so it stays for the next run if this one ended by itself.

import { fault, message } from "../../base/message.js";
import { LIMITS, SILENT_MS } from "../../programs/request.js";
import script from "./python-worker.js?raw";
import { fetchRuntime } from "./runtime.js";
import { startSandbox } from "./sandbox.js";

/** @import { Control } from "../../base/job.js" */
/** @import { Recording } from "../../programs/recording.js" */

/** @type {Record<string, string>} */
const TRACER = import.meta.glob("../../programs/python/tracer/*.py", {
  eager: true,
  import: "default",
  query: "?raw",
});

/** @type {ReturnType<typeof startSandbox> | undefined} */
let sandbox;
let onFailure = () => {};

function end() {
  sandbox?.close();
  sandbox = undefined;
}

/**
 * Gives the worker an order, and waits until it is carried out.
 * @param {unknown} order @param {AbortSignal} signal @param {(text: string) => void} [onText]
 */
const ask = (order, signal, onText) =>
  new Promise((resolve, reject) => {
    signal.throwIfAborted();
    sandbox ??= startSandbox(script, () => onFailure());
    onFailure = () => reject(fault("python.start", { cause: message("worker.stillborn") }, Error));
    signal.addEventListener("abort", () => reject(signal.reason));
    sandbox.port.onmessage = ({ data }) => {
      try {
        if (typeof data === "string") onText?.(data);
        else if (data?.failure) reject(fault("python.start", { cause: String(data.failure) }, Error));
        else resolve(undefined);
      } catch {
        reject(fault("program.garbled"));
      }
    };
    sandbox.port.postMessage(order);
  });

/** @param {Required<Control<unknown>>} control */
async function start(control) {
  const files = await fetchRuntime(control);
  control.onProgress({ soFar: message("run.starting"), isDone: false });
  const tracer = Object.fromEntries(
    Object.entries(TRACER).map(([path, text]) => [path.split("/").at(-1), text]),
  );
  await ask({ files, tracer, memory: LIMITS.memory }, control.signal);
}

/**
 * Fills a recording. If it is stopped, the recording has all until then.
 * @param {object} request @param {Recording} recording @param {Required<Control<unknown>>} control
 */
export async function record(request, recording, control) {
  const { signal, onProgress } = control;
  const running = new AbortController();
  signal.addEventListener("abort", () => running.abort());
  const tell = () =>
    onProgress({ soFar: message("run.running", { count: recording.run.lines.length }), isDone: false });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let watchdog;
  const wait = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => running.abort(), SILENT_MS);
  };
  // Whoever comes next must not find it busy.
  running.signal.addEventListener("abort", () => recording.isOver || end());
  try {
    if (!sandbox) await start(control).catch((error) => Promise.reject(end() ?? error));
    tell();
    wait();
    await ask(JSON.stringify(request), running.signal, (text) => {
      if (!recording.run.board) wait();
      recording.add(text);
      tell();
    }).catch((error) => {
      if (error.code === "error.program.garbled") throw end() ?? error;
    });
  } finally {
    clearTimeout(watchdog);
  }
  // Its memory never shrinks.
  if (!recording.isOver || recording.run.cause?.code === "program.limit.memory") end();
  recording.cut(signal.aborted ? "stopped" : running.signal.aborted ? "limit.time" : "crashed");
}
