import file from "../../../../wasm/search.wasm?bytes";
import { bytesOf, threadOf } from "../../../workers/browser.js";
import SearchWorker from "../../worker/main.js?worker&inline";

export const startThread = threadOf(SearchWorker);
export const wasm = () => bytesOf(file);
export const blocked = "blocked";
