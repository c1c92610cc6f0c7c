// Everything that a tag can show, and so what a language translates.

import algorithms from "../en/algorithms.js";
import common from "../en/common.js";
import figure from "../en/figure.js";
import pictures from "../en/pictures.js";
import playing from "../en/playing.js";
import widgets from "../en/widgets.js";

/** @type {import("../say.js").Words} */
export const ENGLISH = { ...common, ...figure, ...pictures, ...playing, ...algorithms, ...widgets };
