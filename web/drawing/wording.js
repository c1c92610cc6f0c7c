// The words inside a drawing. They are in its figure's language; in English, n-queens.js does without them.

import english from "../words/en/widgets.js";

/** @import { Voice } from "../views/narration.js" */

/** @type {(voice: Voice, key: keyof typeof english, values?: Record<string, unknown>) => string} */
export const wordsFor = ({ say }, key, values) => say([key, english[key]], values);

/** @type {(voice: Voice, picture: import("../views/board-picture.js").Picture, step?: number) => string} */
export const boardTitle = (voice, { n, queens }, step) =>
  wordsFor(voice, step === undefined ? "drawing.board" : "drawing.step", { n, count: queens.length, step });
