import { readFile } from "node:fs/promises";
import { threadOf } from "../../../workers/node.js";

export const startThread = threadOf(new URL("../../worker/main.js", import.meta.url));
export const wasm = () => readFile(new URL("../../../../wasm/search.wasm", import.meta.url));
