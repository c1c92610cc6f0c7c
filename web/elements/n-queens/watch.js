// mode="watch": a search that plays, steps and rewinds.

import { html, nothing } from "lit-html";
import { counters } from "../../views/counters.js";
import { pictureOf } from "../../views/frame-picture.js";
import { conflictsChart, fitnessChart } from "../../views/history.js";
import { narrate } from "../../views/narration.js";
import { TreeView } from "../../views/tree.js";
import { Player } from "./player.js";
import { goWithinRange, transport } from "./transport.js";

/** @import { Scene, SceneView, Stage } from "./scene.js" */

/** What is drawn until the first frame comes. @type {Omit<import("../../engine/types.js").Frame, "queens">} */
const START = { step: 0, tests: 0, solutions: 0, status: "running", event: { type: "start" } };

export class Watch {
  #tree;
  #listing;

  /** @param {Stage} stage @param {import("./source.js").Playable} source */
  constructor(stage, source) {
    this.stage = stage;
    this.subject = source.subject;
    this.#listing = source.listing;
    this.#tree = new TreeView(stage.draw);
    this.player = new Player(source, stage);
  }

  get frame() {
    return this.player.frame;
  }

  get step() {
    return this.player.askedStep;
  }

  /** @type {Scene["open"]} */
  open({ step, autoplay, playing = autoplay }) {
    const arrival = this.player.seek({ step });
    if (playing) this.player.play();
    return arrival;
  }

  reset() {
    goWithinRange(this.stage, this.player, 0);
  }

  close() {
    this.player.close();
  }

  /** @type {Scene["actionFor"]} */
  actionFor({ key, target, ctrlKey, metaKey }) {
    if (ctrlKey || metaKey) return undefined;
    const { stage, player } = this;
    const origin = /** @type {Element} */ (target);
    if (key === " " && origin.matches("[role=grid]"))
      return () => (player.isMoving ? player.pause() : player.play());
    const arrow = origin.matches("button") ? { ArrowLeft: -1, ArrowRight: 1 }[key] : undefined;
    const by = arrow ?? { ",": -1, ".": 1 }[key];
    return by === undefined ? undefined : () => goWithinRange(stage, player, player.step + by);
  }

  /** @returns {SceneView} */
  view() {
    const { stage, player, subject } = this;
    const { n, given, blocked } = subject;
    const { voice } = stage;
    const { show, listing: language } = stage.presentation;
    const position = player.position ?? { frame: { ...START, queens: given }, detail: undefined, ms: 0 };
    const { isBlurred } = player;
    const shaded = show.includes("ruled-out") && !isBlurred ? position.detail?.ruledOut : undefined;
    /** @type {import("../../views/board-picture.js").Picture} */
    const moving = isBlurred ? { n, queens: position.frame.queens } : pictureOf(subject, position);
    const { step, square } = stage.pointer ?? {};
    if (square && step === position.frame.step && !position.frame.event.conflict)
      moving.marks = [...(moving.marks ?? []), { square, kind: "hint" }];
    const choice = { language, onChoose: (/** @type {string} */ listing) => stage.change({ listing }) };
    const code = () =>
      stage.code.render(voice.say, this.#listing, choice, isBlurred ? undefined : player.position);
    return {
      picture: { ...moving, given, blocked, shaded },
      sentence: isBlurred
        ? voice.say(player.playing ? "searching" : "seeking")
        : narrate(voice, subject, position),
      isQuiet: player.playing,
      controls: transport(stage, player, subject.family === "backtracking"),
      counters: counters(voice.say, position.frame, position.ms),
      panels: html`${show.includes("code") ? code() : nothing}${show.includes("tree") ? this.#treePanel() : nothing}`,
    };
  }

  #treePanel() {
    const { stage, player } = this;
    const { voice } = stage;
    const { family } = this.subject;
    const { tree = [], history, variables } = player.position?.detail ?? {};
    if (family === "backtracking")
      return this.#tree.render(voice, tree, (step) => goWithinRange(stage, player, step));
    if (family !== "local") return html`<p class="note" part="tree">${voice.say("tree.none")}</p>`;
    const fitness = /** @type {number[] | undefined} */ (variables?.fitness);
    return [
      history ? conflictsChart(voice.say, history, this.frame?.step ?? 0) : nothing,
      fitness ? fitnessChart(voice.say, fitness, Number(variables?.goal)) : nothing,
    ];
  }
}
