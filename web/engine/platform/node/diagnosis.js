import { readWasm } from "./read-wasm.js";

export const wasm = () => readWasm(new URL("../../../../wasm/diagnosis.wasm", import.meta.url));
