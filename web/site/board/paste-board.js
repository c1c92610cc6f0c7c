// One of the pasted boards: its picture, its conflicts, and the board again in any format.

import { html, nothing } from "lit-html";
import { formats } from "../../boards/format.js";
import { conflictOf, findingOf } from "../../check/findings.js";
import { LARGEST_DRAWN_N } from "../../check/service.js";
import { boardPicture } from "../../views/board-picture.js";
import { button } from "../../views/buttons.js";
import { errorNote, optionsOf } from "../../views/fields.js";
import { download } from "../../views/files.js";

/** @import { ReadBoard } from "../../boards/read/board-list.js" */
/** @import { Judgement } from "../../check/report.js" */
/** @import { Say } from "../../words/say.js" */
/** @import { Verdicts } from "./paste-verdicts.js" */

const NAMED_CONFLICTS = 8;

/** @param {Say} say @param {Judgement} judgement */
function conflictsOf(say, { conflicts, conflictCount }) {
  if (conflictCount === 0) return nothing;
  const count = conflictCount - NAMED_CONFLICTS;
  return html`<ul class="paste-conflicts">
      ${conflicts.slice(0, NAMED_CONFLICTS).map((pair) => html`<li>${say(conflictOf(pair))}</li>`)}
      ${count > 0 ? html`<li>${say("finding.more", { count })}</li>` : nothing}
    </ul>
    <p class="note">${say("finding.squares")}</p>`;
}

/** @param {Say} say @param {ReadBoard | undefined} board @param {Judgement} judgement */
function pictureOf(say, board, { conflicts, conflictCount, isRight }) {
  if (!board) return html`<p class="note">${say("paste.large", { most: LARGEST_DRAWN_N })}</p>`;
  const squares = board.queens.map((square) => `(${square.join(", ")})`).join(", ");
  return html`<div role="img" aria-label=${say(squares ? "paste.queens" : "paste.empty", { squares })}
      >${boardPicture({ ...board, conflicts, solved: isRight, labels: "numbers" })}</div>
    ${conflicts.length < conflictCount ? html`<p class="note">${say("paste.drawn", { count: conflicts.length })}</p>` : nothing}`;
}

/** @param {Verdicts} verdicts @param {NonNullable<Verdicts["shown"]>} shown */
export function shownBoard(verdicts, { judgement, board, written, refusal }) {
  const { panel, job, summary } = verdicts;
  const { say } = panel;
  const { format } = verdicts.place;
  /** What was typed just before a press counts, so each action takes the board of the latest check. */
  async function latest() {
    const { checker, shown = { judgement, board } } = (await panel.latest()) ?? verdicts;
    const { index } = shown.judgement;
    const file = async (end = "") =>
      new Blob([await checker.call("written", index, format), end], { type: "text/plain" });
    return { ...shown, index, file };
  }
  const open = () => latest().then(({ board }) => board && verdicts.onOpen(board));
  const save = async () => {
    const { index, file } = await latest();
    download(
      `board-${index + 1}.${["fen", "json", "svg"].includes(format) ? format : "txt"}`,
      await file("\n"),
    );
  };
  /** @param {string} chosen */
  const choose = (chosen) => {
    panel.memory.format = chosen;
    verdicts.goTo({});
  };
  /** @param {unknown} error */
  const onRefused = (error) => job.stop(error) ?? "code.copy";
  return html`<div class="stack paste-board">
    <h3>${say("paste.shown", { number: judgement.index + 1, finding: findingOf(judgement, summary) })}</h3>
    ${pictureOf(say, board, judgement)} ${conflictsOf(say, judgement)}
    ${board ? html`<div>${button(say("paste.open"), open, { once: true })}</div>` : nothing}
    <div class="row fields">
      ${panel.menu(
        "format",
        say("paste.format"),
        optionsOf(
          formats.map((id) => [id, say(`format.${id}`)]),
          format,
        ),
        choose,
      )}
      ${verdicts.copyButton.render(say, "code.copy", () => latest().then(({ file }) => file()), onRefused)}
      ${button(say("download"), () => job.start(save), { once: true })}
    </div>
    ${refusal && !job.error ? errorNote(say(refusal)) : nothing}
    <textarea aria-label=${say("paste.written")} readonly wrap="off" ?hidden=${!written}
      rows=${Math.min(written.split("\n").length + 1, 9)} .value=${written}></textarea>
  </div>`;
}
