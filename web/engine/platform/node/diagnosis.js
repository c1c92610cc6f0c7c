import { readFile } from "node:fs/promises";

export const wasm = () => readFile(new URL("../../../../wasm/diagnosis.wasm", import.meta.url));
