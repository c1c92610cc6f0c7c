import es from "./es.js";
import zh from "./zh-Hans.js";

/** Those that ship. @type {import("../say.js").Words[]} */
export const LANGUAGES = [es, zh];
