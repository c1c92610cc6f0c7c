// <n-queens>: it turns its attributes into a scene, and lets the host page steer that.

import { algorithmWords } from "../../algorithms/descriptor.js";
import { checkStep, stepAfter } from "../../engine/travel.js";
import { isPlain } from "../../listings/programs.js";
import { BoardView } from "../../panels/board.js";
import { CodeView } from "../../panels/code.js";
import common from "../../words/en/common.js";
import figure from "../../words/en/figure.js";
import pictures from "../../words/en/pictures.js";
import playing from "../../words/en/playing.js";
import { withSentence } from "../../words/say.js";
import { Figure } from "../base/figure.js";
import { everywhere } from "../base/language.js";
import { prefersReducedMotion } from "../base/visibility.js";
import { ATTRIBUTES, PRESENTATION, PROBLEM_NAMES, readProblem, squaresFrom } from "./attributes.js";
import { Diagram } from "./diagram.js";
import { Layout, STYLES } from "./layout.js";
import { catchUpListing, chooseListing, chosenListing } from "./listing-choice.js";
import { Predict } from "./predict.js";
import { Puzzle } from "./puzzle.js";
import { hasChessNames, withoutOption } from "./settings-panel.js";
import { recordedSource, searchSource } from "./source.js";
import { TraceFinder } from "./trace-finder.js";
import { Watch } from "./watch.js";

/** @import { Frame, Moment } from "../../engine/types.js" */
/** @import { Changes } from "../base/attributes.js" */
/** @import { Presentation } from "./attributes.js" */
/** @import { Resumption, Scene } from "./scene.js" */

export class NQueensElement extends Figure {
  static attributes = ATTRIBUTES;
  static styles = STYLES;
  static english = { ...common, ...figure, ...pictures, ...playing, ...algorithmWords };

  /** @type {Scene | undefined} */
  scene;
  presentation = /** @type {Presentation} */ ({});
  board = new BoardView(this.draw);
  layout = new Layout(this);
  /** A square to ring at one step. @type {{ step: number | null, square?: import("../../base/board.js").Square } | null} */
  pointer = null;
  /** Its owner's say in what a touch on a watched board does now, if anything. @type {(() => import("../../panels/board.js").Touch["onChoose"]) | undefined} */
  onTouch;
  /** What its owner wants changed along with the algorithm, when the reader chooses one. @type {((chosen: import("../../engine/types.js").Algorithm) => Changes) | undefined} */
  withAlgorithm;
  #code = new CodeView(this);
  #traces = new TraceFinder(this);
  /** That of the last problem that made sense. */
  #n = Number(ATTRIBUTES.n.defaultValue);
  /** Where to go on from, once it is in a page. @type {Resumption} */
  #resume = {};
  /** @type {(() => void) | undefined} */
  #resolveReady;
  #ready = this.#newReady();

  /** Resolves once it stands at its `step`, or has said what is wrong, or has been removed. */
  get ready() {
    return this.#ready;
  }

  /** @returns {Frame | null} */
  get frame() {
    return this.scene?.frame ?? null;
  }

  get paused() {
    return !this.#player()?.playing;
  }

  /** A recorded run, or its address. @returns {object | string} */
  get trace() {
    return this.text("trace") || (this.#traces.given ?? "");
  }

  /** @param {object | string | null | undefined} run */
  set trace(run) {
    this.#traces.given = run && typeof run === "object" ? run : undefined;
    if (run && typeof run === "string") this.setAttribute("trace", run);
    else this.removeAttribute("trace");
    this.#traces.notice();
  }

  /** Play does not write `step`, so the step that it stands at, or is bound for, is added here. */
  get settings() {
    const { step: written, ...others } = super.settings;
    const step = String((this.isPending("step") ? undefined : this.scene?.step) ?? written ?? 0);
    return step === "0" ? others : { ...others, step };
  }

  set settings(settings) {
    super.settings = settings;
  }

  /** Whether it plays somebody's own program, which has no settings. */
  get isRecorded() {
    return this.#traces.isWanted;
  }

  /** The plain program that one of our lessons names in `data-program`, in place of the algorithm's own. */
  get program() {
    const { program } = this.dataset;
    return program && isPlain(program) ? program : undefined;
  }

  /** How to speak of its board. @returns {import("../../panels/narration.js").RenderContext} */
  get context() {
    const chess = this.presentation.show.includes("chess") && hasChessNames(this.#n);
    return { say: this.say, n: this.#n, chess, lit: this.layout.lit, ...this.convention };
  }

  play() {
    if (this.#hasBegun()) this.#player()?.play();
    else this.#resume.playing = true;
  }

  pause() {
    if (this.#hasBegun()) this.#player()?.pause();
    else this.#resume.playing = false;
  }

  reset() {
    this.update();
    this.scene?.reset?.();
  }

  /** Pauses, and goes `k` steps on, or back. @param {number} k */
  stepBy(k = 1) {
    return this.#go((from) => stepAfter(from, k));
  }

  /** Pauses, and goes to a step; past the end, to the last. @param {number} step */
  seek(step) {
    return this.#go(() => checkStep(step));
  }

  sightChanged() {
    this.scene?.player?.rest(!this.isVisible);
  }

  connectedCallback() {
    super.connectedCallback();
    this.layout.projector.connect();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.layout.projector.disconnect();
    const player = this.scene?.player;
    if (player)
      this.#resume = { step: this.isPending("step") ? undefined : this.scene?.step, playing: player.playing };
    this.#becomeReady();
    this.#closeScene();
  }

  /** @param {string} name */
  invalidate(name) {
    if (name === "step" || PROBLEM_NAMES.includes(name)) this.#resume = {};
    if (name === "connection" || PROBLEM_NAMES.includes(name)) {
      this.#closeScene();
      if (!this.#resolveReady) this.#ready = this.#newReady();
    }
    super.invalidate(name);
  }

  /** @param {Changes} changes */
  change(changes) {
    super.change(changes);
    if (PROBLEM_NAMES.some((name) => name in changes)) this.tellOfBoard();
  }

  /** With its settings on show, the reader chooses the attributes in an article too. @param {unknown} error @param {unknown} source */
  remedyFor(error, source) {
    const fallbacks = this.fallbacks ?? (this.presentation.show.includes("settings") ? {} : undefined);
    if (!fallbacks || source === "typed") return undefined;
    if (source === "problem" && this.text("trace")) return { trace: null };
    return withoutOption(this, error) ?? super.remedyFor(error, source, fallbacks);
  }

  /** The reader has changed the board or the problem. */
  tellOfBoard() {
    if (!this.scene) return;
    const [queens, blocked] = ["queens", "blocked"].map((name) => squaresFrom(name, this.text(name)));
    this.emit("change", { n: this.#n, queens, blocked });
  }

  /** A success ends the last failure. @param {"frame" | "solution" | "end"} type @param {Frame} frame */
  tell(type, frame) {
    if (this.errors.clear("run")) this.draw();
    this.emit(type, frame);
  }

  /** @param {(...names: string[]) => boolean} hasChanged */
  react(hasChanged) {
    super.react(hasChanged);
    if (hasChanged()) catchUpListing(this);
    this.presentation = this.#readPresentation();
    const isNew = hasChanged("arrival", ...PROBLEM_NAMES);
    if (hasChanged(...PROBLEM_NAMES)) this.#traces.seek();
    if (this.#traces.isWaiting) return;
    if (!this.hasAttribute("show") && (this.isRecorded || this.text("mode") === "diagram"))
      this.presentation.show.push(this.isRecorded ? "code" : "ruled-out");
    if (isNew) this.#renewScene();

    const { step, speed, range, show } = this.presentation;
    const start = step || range?.[0] || 0;
    const autoplay = this.isOn("autoplay") && !prefersReducedMotion();
    const player = this.scene?.player;
    player?.configure({ speed, range, loop: this.isOn("loop") });
    this.sightChanged();
    if (show.includes("controls")) player?.survey();
    if (isNew) this.#open({ step: this.#resume.step ?? start, playing: this.#resume.playing, autoplay });
    else if (player) {
      const goesOn = (hasChanged("autoplay") && autoplay) || (player.playing && !hasChanged("step"));
      const isOutside = hasChanged("range") && range && (player.step < range[0] || player.step > range[1]);
      if (hasChanged("step")) player.seek({ step: start });
      else if (isOutside) player.seek({ step: range[0] });
      if (goesOn) player.play();
    }
  }

  /** @param {import("../../listings/listing.js").Listing} listing @param {Moment} [moment] @param {Moment} [preview] */
  renderCode(listing, moment, preview) {
    const choice = {
      language: chosenListing(this),
      onChoose: (/** @type {string} */ language) => chooseListing(this, language),
      lab: everywhere.lab ?? this.presentation.lab,
    };
    return this.#code.render(this.context, listing, choice, moment, preview);
  }

  render = () => this.layout.render();
  painted = () => this.layout.settle();

  /** A bad attribute is reported, and its default value stands in. */
  #readPresentation() {
    const entries = Object.entries(PRESENTATION).map(([name, read]) => [
      name,
      this.errors.attempt(name, () => read(this.text(name))) ?? read(ATTRIBUTES[name].defaultValue ?? ""),
    ]);
    return /** @type {Presentation} */ (Object.fromEntries(entries));
  }

  #renewScene() {
    this.errors.clear("run");
    this.layout.lit = undefined;
    if (this.#traces.isWanted) {
      const source = this.errors.attempt("problem", () => recordedSource(this.#traces.found()));
      this.#n = source?.subject.n ?? this.#n;
      this.scene = source && new Watch(this, source);
      return;
    }
    const { mode, task } = this.errors.attempt("problem", () => readProblem((name) => this.text(name))) ?? {};
    if (!task) return;
    this.#n = task.n;
    // A search that took over from the puzzle offers the way back.
    if (mode !== "watch") this.memory.hasPuzzle = mode === "puzzle";
    if (mode === "puzzle") this.scene = new Puzzle(this, task);
    else if (mode === "diagram") this.scene = new Diagram(this, task);
    else this.scene = new (mode === "predict" ? Predict : Watch)(this, searchSource(task, this.program));
  }

  #closeScene() {
    this.scene?.close();
    this.scene = undefined;
  }

  /** @returns {Promise<void>} */
  #newReady() {
    return new Promise((resolve) => {
      this.#resolveReady = resolve;
    });
  }

  #becomeReady() {
    this.#resolveReady?.();
    this.#resolveReady = undefined;
  }

  /** @param {Parameters<Scene["open"]>[0]} opening */
  async #open(opening) {
    const { scene } = this;
    this.#resume = {};
    await scene?.open(opening);
    await this.errors.told;
    const isRenewed = ["connection", ...PROBLEM_NAMES].some((name) => this.isPending(name));
    if (scene === this.scene && !isRenewed) this.#becomeReady();
  }

  /** Until then, an order is kept for later. */
  #hasBegun() {
    this.update();
    return this.isInPage && !this.#traces.isWaiting;
  }

  #player() {
    this.update();
    return this.scene?.player;
  }

  /** @param {(from: number) => number} target @returns {Promise<Frame | null>} */
  #go(target) {
    const arrival = (async () => {
      const player = this.#player();
      const step = target(player?.step ?? this.#resume.step ?? 0);
      if (!this.#hasBegun()) this.#resume = { step, playing: false };
      if (this.isInPage && !this.#hasBegun()) await this.ready;
      await player?.seek({ step });
      return this.frame;
    })();
    // A link in the author's prose does not await, and must not leave the page an unhandled rejection.
    arrival.catch((error) => this.fail(withSentence(this.say, error)));
    return arrival;
  }
}
