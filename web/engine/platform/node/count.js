import { readFile } from "node:fs/promises";
import { threadOf } from "../../../workers/node.js";

export const startThread = threadOf(new URL("../../count/worker.js", import.meta.url));
/** @param {"count" | "count-simd"} build */
export const wasm = (build) => readFile(new URL(`../../../../wasm/${build}.wasm`, import.meta.url));
