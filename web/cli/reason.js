import { say } from "../words/english.js";

/** Why a file could not be read or written. @param {any} error */
export const reasonFor = (error) => say([`file.${error.code}`, "{message}"], error);
