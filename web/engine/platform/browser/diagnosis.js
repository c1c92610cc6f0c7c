import file from "../../../../wasm/diagnosis.wasm?bytes";
import { bytesOf } from "../../../workers/browser.js";

export const wasm = () => bytesOf(file);
