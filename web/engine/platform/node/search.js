import { threadOf } from "../../../workers/node.js";
import { readWasm } from "./read-wasm.js";

export const startThread = threadOf(new URL("../../worker/main.js", import.meta.url));
export const wasm = () => readWasm(new URL("../../../../wasm/search.wasm", import.meta.url));
/** Node has no Content-Security-Policy to blame. */
export const blocked = "wasm.failed";
