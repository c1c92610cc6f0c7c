import { threadOf } from "../../../workers/node.js";
import { readWasm } from "./read-wasm.js";

export const startThread = threadOf(new URL("../../count/worker.js", import.meta.url));
/** @param {"count" | "count-simd"} build */
export const wasm = (build) => readWasm(new URL(`../../../../wasm/${build}.wasm`, import.meta.url));
export const largestN = Infinity;
