import { html, nothing } from "lit-html";
import { textOf } from "../../elements/base/attributes.js";
import { NQueensElement } from "../../elements/n-queens/index.js";
import { button, segments } from "../../views/buttons.js";
import { PastePanel } from "../check/paste-panel.js";
import { toolbarFor } from "../figure/toolbar.js";
import { lead, PUZZLE } from "../page.js";

/** Queens on b4 and d5, as Franz Nauck set them. */
const NAUCK = { n: 8, queens: "3,3 4,1", blocked: "" };

/** @type {import("../page.js").View} */
export default function board(page) {
  const { say, memory } = page;
  const usual = { mode: "puzzle", show: "settings controls narration" };
  const figure = page.bind(new NQueensElement(), "figure", { usual });
  const toolbar = toolbarFor(page, figure);
  const paste = Object.assign(page.keep(new PastePanel(), "paste"), { onOpen: open });
  const position = () => ["n", "queens", "blocked"].map((name) => figure.text(name)).join("/");

  /** @param {{ n: number, queens: unknown, blocked: unknown }} board */
  function open({ n, queens, blocked }) {
    page.markMilestone();
    const position = { queens: textOf(queens) || null, blocked: textOf(blocked) || null };
    figure.change({ mode: "puzzle", step: null, n, ...position });
    figure.scrollIntoView({ block: "nearest" });
  }

  /** A prediction that was left goes on where it was, if the position is still the same. @param {string} mode */
  function choose(mode) {
    if (mode === figure.text("mode")) return;
    if (figure.text("mode") === "predict") memory.left = { ...figure.settings, position: position() };
    const { algorithm, find, step } = memory.left?.position === position() ? memory.left : {};
    figure.change(mode === "predict" ? { mode, algorithm, find, step, options: null } : { mode, step: null });
  }

  return () => {
    const exercises = html`<div class="row">
      ${segments(say, "board.exercise", ["puzzle", "predict"], figure.text("mode"), choose)}
      ${button(say("board.nauck"), () => open(NAUCK))}
    </div>`;
    return html`${lead(page, "board", exercises)}${figure}${toolbar()}${page.address.view === PUZZLE ? nothing : paste}`;
  };
}
