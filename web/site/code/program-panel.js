// A program: the editor, how to run it, and the run.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { oneOf } from "../../base/arguments.js";
import { message } from "../../base/message.js";
import { packed, unpacked } from "../../elements/code/packing.js";
import { recordedListing } from "../../listings/recorded-listing.js";
import { progressOf } from "../../panels/blocks.js";
import { boardPicture } from "../../panels/board-picture.js";
import { button, startOrStop } from "../../panels/buttons.js";
import { copyButton } from "../../panels/copy-button.js";
import { checkField } from "../../panels/fields.js";
import { fileToRun } from "../../programs/java/printout.js";
import { LANGUAGE_IDS, LANGUAGES, languageOf } from "../../programs/languages.js";
import { looksLikeNotebook, programInNotebook } from "../../programs/python/notebook.js";
import { tidySource } from "../../programs/request.js";
import { examineProgram } from "../../programs/session.js";
import { isHosted } from "../offline.js";
import { hasCompiler, openCompiler, translated } from "./compiler.js";
import { CostPanel, heatsOf } from "./cost-panel.js";
import { javaSteps } from "./java-steps.js";
import { openPython, preparePython } from "./python.js";
import { RunPanel } from "./run-panel.js";
import { FIRST_START, STARTS } from "./starts.js";
import { StepNotes } from "./step-notes.js";

/** @import { FieldEvent } from "../../panels/fields.js" */

const KEYS_BEHIND = 8;
/** For a program that asks, until the reader asks for a size. */
const OFFERED_N = 6;

export class ProgramPanel extends RunPanel {
  static attributes = {
    program: { defaultValue: "" },
    language: { defaultValue: "" },
    n: { defaultValue: "" },
    all: {},
    board: { defaultValue: "" },
    call: { defaultValue: "" },
    input: { defaultValue: "" },
  };
  /** Its program is about to give way to another, and Back should bring it back. */
  onReplace = () => {};
  showsCost = true;
  #editor;
  #notes = new StepNotes();
  /** Of the run that is played. @type {{ trace: unknown, listing: import("../../listings/listing.js").Listing } | undefined} */
  #played;
  /** @type {CostPanel | undefined} */
  #costPanel;
  #copy = copyButton(() => this.draw());
  /** The example in the editor, until it is edited. */
  #start = "";
  /** Between the editor and the attribute, in either direction. */
  #packing = this.job();
  /** Ends the run under way, and keeps what it has recorded. */
  #stop = () => this.work.stop();

  /** @param {typeof import("./editor.js").Editor} Editor */
  constructor(Editor) {
    super();
    this.#editor = new Editor(this.say("program"), {
      onEdit: (isReplaced) => {
        // What was asked of an example is not asked of the program that takes its place.
        if (isReplaced && this.memory.isAllFromExample) this.#wantAll(false);
        if (isReplaced && this.text("language")) this.change({ language: null });
        this.#keepDraft();
      },
      onRun: () => this.#run(),
    });
  }

  /** The draft is the editor's text, which may be ahead of the attribute. @param {(...names: string[]) => boolean} hasChanged */
  react(hasChanged) {
    if (this.text("language")) oneOf("language", this.text("language"), LANGUAGE_IDS);
    if (!hasChanged("program")) return;
    this.errors.clear(this.#packing);
    const [{ draft }, program] = [this.memory, this.text("program")];
    // A reload takes the address as it was when it began, which may be some keys behind the draft.
    const isBehind = hasChanged() && draft?.earlier?.includes(program);
    if (draft?.program === program || isBehind) {
      this.#editor.text = draft.text;
      if (draft.isAhead || draft.program !== program) this.#keepDraft();
      return;
    }
    this.#start = "";
    this.work.stop();
    this.#packing.start(async ({ signal }) => {
      this.present(undefined);
      this.#editor.text = "";
      const text = program ? await unpacked(program) : FIRST_START.text;
      signal.throwIfAborted();
      this.#editor.text = text;
      if (!program && !this.isOn("all")) {
        this.memory.isAllFromExample = FIRST_START.all;
        this.record({ all: FIRST_START.all });
      }
      // Back leads to the reader's own program too, but that may be many pages ago.
      const replaced = draft?.earlier ? draft.text : draft?.replaced;
      this.memory.draft = { program, text, isFromLink: Boolean(program), replaced };
    });
  }

  /** A program that cannot be unpacked gives way to the one before it, or to the first example. @type {RunPanel["remedyFor"]} */
  remedyFor(error, source) {
    const before = this.memory.draft?.program;
    const isDamaged = source === this.#packing && before !== this.text("program");
    return isDamaged && this.fallbacks ? { program: before || null } : super.remedyFor(error, source);
  }

  /** @param {Record<string, unknown>} [changes] to make with it, all to be undone by one Back */
  #keepDraft(changes) {
    const { text } = this.#editor;
    const earlier = changes
      ? []
      : [...(this.memory.draft?.earlier ?? []), this.text("program")].slice(-KEYS_BEHIND);
    this.memory.draft = { program: this.text("program"), text, earlier, isAhead: true };
    if (!changes) this.#start = "";
    this.#packing.start(async ({ signal }) => {
      const program = await packed(text);
      signal.throwIfAborted();
      if (changes) this.onReplace();
      this.record({ ...changes, program });
      this.memory.draft = { program, text, earlier };
    });
  }

  /** @param {boolean} all */
  #wantAll(all) {
    this.memory.isAllFromExample = false;
    this.change({ all });
  }

  /** @param {string} text @param {boolean} all */
  #replace(text, all) {
    this.#editor.text = text;
    this.memory.isAllFromExample = all;
    this.#keepDraft({ all, language: null, board: null, call: null, input: null });
  }

  /** @type {RunPanel["opened"]} */
  opened({ source, all }) {
    if (source) this.#replace(source, all);
  }

  /** The one that the reader chose, or else the one that is recognised. */
  get #language() {
    return LANGUAGE_IDS.find((id) => id === this.text("language")) ?? languageOf(this.#editor.text);
  }

  /** Why this copy of the lab cannot run the program, if it cannot. */
  get #obstacle() {
    if (!isHosted) return "program.one-file";
    return hasCompiler || ["python", "java"].includes(this.#language) ? undefined : "program.no-compiler";
  }

  get #settings() {
    const [board, call, input] = ["board", "call", "input"].map(
      (name) => this.text(name).trim() || undefined,
    );
    const n = this.text("n").trim() ? this.number("n") : undefined;
    return {
      n,
      offered: OFFERED_N,
      all: this.isOn("all"),
      board,
      call: this.#language === "python" ? call : undefined,
      input,
    };
  }

  /** The editor is its listing. */
  get panes() {
    return "tree";
  }

  /** The program as it stands, and how it is run. */
  get toEmbed() {
    const { program, language, ...settings } = this.settings;
    return { source: this.#editor.text, language: this.#language, settings };
  }

  /** The last run, unless the program has changed since, and its line numbers with it. */
  get #currentRun() {
    return this.examined?.source === this.#editor.text ? this.examined : undefined;
  }

  #revealCost() {
    this.showsCost = true;
    this.draw();
    this.#costPanel?.reveal();
  }

  stepped() {
    const { trace } = this.examined ?? {};
    if (trace !== this.#played?.trace)
      this.#played = trace ? { trace, listing: recordedListing(trace) } : undefined;
    const { listing } = this.#played ?? {};
    const player = this.figure?.scene?.player;
    const moment = player?.isBlurred ? undefined : player?.moment;
    this.#notes.show(trace?.source ? listing?.notesAt?.(moment, this.#language) : undefined);

    const { verdict } = this.#currentRun ?? {};
    const [version] = Object.values(listing?.versions ?? {});
    const line = (verdict && moment && version?.lineOf(moment)) || null;
    const isAtBug = !trace || moment?.frame.step === verdict?.bug?.step;
    this.#editor.markCurrent(line);
    this.#editor.reveal((isAtBug && verdict?.line) || line);
  }

  painted() {
    super.painted();
    const run = this.#currentRun;
    this.#editor.show(this.#language, run?.verdict.line ?? null, run?.cost && heatsOf(run.cost));
    this.stepped();
    if (isHosted && this.#editor.text && this.#language === "python" && !this.work.isRunning) preparePython();
  }

  /** As a press on Run does, once the program in its attribute has been unpacked. */
  async runWhenReady() {
    await this.#packing.ended;
    if (!this.errors.errorOf(this.#packing)) this.#run();
  }

  #run() {
    if (this.#obstacle) return;
    this.work.start(async ({ signal, onProgress }) => {
      if (looksLikeNotebook(this.#editor.text))
        this.opened({ source: programInNotebook(this.#editor.text), all: this.isOn("all") });
      const [language, source, settings] = [this.#language, tidySource(this.#editor.text), this.#settings];
      if (source !== this.#editor.text) {
        this.#editor.text = source;
        this.#keepDraft();
      }
      this.#stop = () => this.work.stop();
      if (language === "java") return this.#prepareJava(source, { signal, onProgress });
      this.memory.isUnfinished = true;
      const examiner = this.examiner(signal);
      const stopping = new AbortController();
      signal.addEventListener("abort", () => stopping.abort());
      const control = { signal: stopping.signal, onProgress };
      const runner =
        language === "python" ? openPython(control) : await openCompiler(language, source, control);
      /** @type {import("../../programs/session.js").Host} */
      const host = {
        run: (start, capture) => {
          this.#stop = () => (capture.hasStarted ? stopping.abort() : this.work.stop());
          return runner.run(start, capture);
        },
        examine: (name, ...args) => {
          this.#stop = () => this.work.stop();
          onProgress({ soFar: message("run.judging"), isDone: false });
          return examiner(name, ...args);
        },
      };
      this.present(await examineProgram(host, language, source, settings).finally(runner.close));
    });
  }

  /** The copy of a Java program has these in it, and is out of date if they change. */
  get #javaInputs() {
    return JSON.stringify([this.#editor.text, this.text("n"), this.text("input")]);
  }

  /** @param {string} source @param {import("./orders.js").Control} control */
  async #prepareJava(source, control) {
    const [settings, madeFrom] = [this.#settings, this.#javaInputs];
    const translation = await translated("java", source, control);
    const text = await fileToRun(source, translation, settings);
    control.signal.throwIfAborted();
    this.present(undefined);
    this.memory.java = { name: translation.file, text, madeFrom };
    requestAnimationFrame(() => this.querySelector(".java")?.scrollIntoView({ block: "nearest" }));
  }

  #javaSteps() {
    const { java } = this.memory;
    if (java?.madeFrom !== this.#javaInputs || this.#language !== "java") return nothing;
    const { n = OFFERED_N, all } = this.#settings;
    const flags = `--n ${n}${all ? " --all" : ""}`;
    /** @param {string} text */
    const onPaste = (text) =>
      this.work.start(async ({ signal, onProgress }) => {
        this.#stop = () => this.work.stop();
        onProgress({ soFar: message("run.judging"), isDone: false });
        this.present(await this.examiner(signal)("printout", text, this.#settings));
      });
    return javaSteps(this.say, { ...java, flags }, { copy: this.#copy, onPaste });
  }

  /** @returns {unknown} */
  languageMenu() {
    const onChange = (/** @type {FieldEvent} */ { target }) =>
      this.change({ language: target.value === languageOf(this.#editor.text) ? null : target.value });
    const options = LANGUAGE_IDS.map(
      (id) =>
        html`<option value=${id} .selected=${live(id === this.#language)}>${LANGUAGES[id].name}</option>`,
    );
    return html`<label class="field">${this.say("program.language")}<select @change=${onChange}>${options}</select></label>`;
  }

  /** @type {RunPanel["besideVerdict"]} */
  besideVerdict({ verdict: { line }, source, cost }) {
    const { say } = this;
    if (source !== this.#editor.text) return html`<span class="note">${say("run.outdated")}</span>`;
    if (line) return button(say("run.line", { line: String(line) }), () => this.#editor.goTo(line));
    if (!cost) return nothing;
    return button(say(cost.isPartial ? "run.cost.partial" : "run.cost", { work: cost.work }), () =>
      this.#revealCost(),
    );
  }

  /** @param {string} name @param {unknown} [placeholder] */
  #textField(name, placeholder = nothing) {
    const onChange = (/** @type {FieldEvent} */ { target }) => this.change({ [name]: target.value || null });
    return html`<label class="field">${this.say(`correction.${name}`)}${
      name === "input"
        ? html`<textarea rows="2" spellcheck="false" .value=${this.text(name)} @change=${onChange}></textarea>`
        : html`<input list="${name}-choices" autocomplete="off" autocapitalize="off" spellcheck="false" placeholder=${placeholder} .value=${this.text(name)} @change=${onChange} />`
    }</label>`;
  }

  #corrections() {
    const { say } = this;
    const { board, otherBoards = [], call } = this.examined?.trace ?? {};
    const isUsed = ["board", "call", "input"].some((name) => this.text(name));
    return html`<details ?open=${isUsed}><summary>${say("program.correct")}</summary>
      <div class="row fields">${this.#textField("board", board?.name)}${this.#language === "python" ? this.#textField("call", call || "solve(6)") : nothing}${this.#textField("input")}</div>
      <datalist id="board-choices">${otherBoards.map((name) => html`<option value=${name}></option>`)}</datalist>
    </details>`;
  }

  /** What stands under the editor. @returns {unknown} */
  more() {
    return html`${isHosted ? this.#corrections() : nothing}${this.openButton()}`;
  }

  /** @returns {unknown} */
  linkNote() {
    const { isFromLink, replaced } = this.memory.draft ?? {};
    const isUnread = isHosted && isFromLink && !this.examined;
    const restore = () => {
      this.work.stop();
      this.present(undefined);
      this.#replace(replaced, false);
    };
    const offer = isFromLink && replaced?.trim() && button(this.say("program.restore"), restore);
    if (!isUnread && !offer) return nothing;
    return html`<p class="row note">${isUnread ? this.say("program.linked") : nothing}${offer || nothing}</p>`;
  }

  /** The way to put another program in the editor. @returns {unknown} */
  examples() {
    const { say } = this;
    /** @param {FieldEvent} event */
    const choose = ({ target }) => {
      const { text, all } = STARTS.flatMap(({ starts }) => starts)[Number(target.value)];
      this.work.stop();
      this.present(undefined);
      this.#start = target.value;
      this.#replace(text, all);
    };
    let index = 0;
    const groups = STARTS.map(
      ({ title, starts }) =>
        html`<optgroup label=${say(title)}>${starts.map(({ name }) => html`<option value=${index++}>${say(name)}</option>`)}</optgroup>`,
    );
    return html`<select class="last" aria-label=${say("program.start")} .value=${live(this.#start)} @change=${choose}>
      <option value="" selected disabled>${say("program.start")}…</option>${groups}</select>`;
  }

  render() {
    const { say, work } = this;
    const stage = work.progress ? say(work.progress.soFar) : "";
    const obstacle = this.#obstacle;
    const running = { isRunning: work.isRunning, stop: () => this.#stop() };
    const steps = this.#javaSteps();
    // It stays while the program is edited, so that the reader can follow its advice.
    const cost = this.showsCost ? this.examined?.cost : undefined;
    if (cost !== this.#costPanel?.cost) this.#costPanel = cost && new CostPanel(cost);
    const isBlank = !this.examined && steps === nothing && !obstacle;
    return html`<div class="stack program">
      <div class="row fields toolbar">
        ${startOrStop(say, running, "program.run", () => this.#run(), { primary: true, disabled: Boolean(obstacle) })}
        ${this.languageMenu()}
        ${this.field("n", say("n"), { placeholder: OFFERED_N })}${checkField(say("program.all"), this.isOn("all"), (all) => this.#wantAll(all))}
        ${work.isRunning ? html`<span class="row stage last">${progressOf(stage || say("program.run"), work)}${stage}</span>` : this.examples()}
      </div>
      ${obstacle ? html`<p class="note">${say(obstacle)}</p>` : nothing}
      ${this.linkNote()}
      ${this.memory.isUnfinished && !work.isRunning && !this.errors.errorOf(work) ? html`<p class="note">${say("run.unfinished")}</p>` : nothing}
      ${this.errors.render()}
      <div class="bench">
        ${this.#editor}
        <div class="outcome">${steps}${this.result()}${isBlank ? html`<div class="blank">${boardPicture({ n: OFFERED_N, queens: [] })}<p>${work.isRunning ? nothing : say("program.waiting")}</p></div>` : nothing}</div>
        ${this.#notes}
        <div class="row spread more">${this.more()}</div>
      </div>
      ${this.#costPanel ?? nothing}
    </div>`;
  }
}

ProgramPanel.define("lab-program");
