import blocks from "../../views/styles/blocks.css?inline";
import algorithms from "../../words/en/algorithms.js";
import common from "../../words/en/common.js";
import counting from "../../words/en/counting.js";
import figure from "../../words/en/figure.js";
import playing from "../../words/en/playing.js";
import widgets from "../../words/en/widgets.js";
import { Figure } from "./figure.js";

/** What the race, the table, the charts and the gallery share, and an article's script does without. */
export class Widget extends Figure {
  static styles = blocks;
  static english = { ...common, ...counting, ...figure, ...playing, ...algorithms, ...widgets };
}
