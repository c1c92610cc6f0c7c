// mode="watch": a search that plays, steps and rewinds.

import { coverageOf, hasCoverage } from "../../comparison/coverage.js";
import { MAX_STEP } from "../../engine/travel.js";
import { counters } from "../../views/counters.js";
import { pictureOf } from "../../views/frame-picture.js";
import { narrate } from "../../views/narration.js";
import { prospects } from "../../views/space.js";
import { Panes } from "./panes.js";
import { Player } from "./player.js";
import { goWithinRange, transport } from "./transport.js";

/** @import { Scene, SceneView, Stage } from "./scene.js" */

/** What is drawn until the first frame comes. @type {Omit<import("../../engine/types.js").Frame, "queens">} */
const START = { step: 0, tests: 0, solutions: 0, status: "running", event: { type: "start" } };

/** A search that is over sooner has no time worth telling. */
const TIMED_MS = 100;
/** A goal is near within so many times the steps already taken. */
const NEAR = 1000;

export class Watch {
  #panes;

  /** @param {Stage} stage @param {import("./source.js").Playable} source */
  constructor(stage, source) {
    this.stage = stage;
    this.subject = source.subject;
    this.player = new Player(source, stage);
    this.#panes = new Panes(stage, this.player, source);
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

  /** @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
  actionFor({ key, target, ctrlKey, metaKey }) {
    if (ctrlKey || metaKey) return undefined;
    const { stage, player } = this;
    const origin = /** @type {Element} */ (target);
    if (key === " " && origin.matches("[role=grid]")) return () => player.toggle();
    const arrow = origin.matches("button:not([role=tab])")
      ? { ArrowLeft: -1, ArrowRight: 1 }[key]
      : undefined;
    const by = arrow ?? { ",": -1, ".": 1 }[key];
    return by === undefined ? undefined : () => goWithinRange(stage, player, player.step + by);
  }

  /** @returns {SceneView} */
  view() {
    const { stage, player, subject } = this;
    const { n, given, blocked } = subject;
    const { voice } = stage;
    const { show } = stage.presentation;
    const position = player.position ?? { frame: { ...START, queens: given }, detail: undefined, ms: 0 };
    const { isBlurred } = player;
    const shaded = show.includes("ruled-out") && !isBlurred ? position.detail?.ruledOut : undefined;
    /** @type {import("../../views/board-picture.js").Picture} */
    const moving = isBlurred ? { n, queens: position.frame.queens } : pictureOf(subject, position);
    const { step, square } = stage.pointer ?? {};
    if (square && step === position.frame.step && !position.frame.event.conflict)
      moving.marks = [...(moving.marks ?? []), { square, kind: "hint" }];
    const outlook = isBlurred ? this.#outlook(position) : undefined;
    const onChoose = stage.onTouch?.();
    const isTimed = show.includes("settings") && position.ms >= TIMED_MS;
    return {
      picture: { ...moving, given, blocked, shaded, glides: player.isUnhurried },
      // Space is for Play.
      ...(onChoose && { onChoose, keys: ["Enter"] }),
      sentence: isBlurred
        ? (outlook ?? voice.say(player.playing ? "searching" : "seeking"))
        : narrate(voice, subject, position),
      isQuiet: player.playing || Boolean(outlook),
      controls: transport(stage, player, subject.family === "backtracking"),
      counters: counters(voice.say, position.frame, isTimed ? position.ms : undefined),
      panes: this.#panes.render(position),
    };
  }

  /** The truth about a search that will not end soon, unless it is bound for a step that is near. @param {import("./panes.js").Shown} position */
  #outlook(position) {
    const { stage, subject, player } = this;
    const isNear = (player.goal?.step ?? MAX_STEP) < NEAR * position.frame.step;
    if (isNear || !hasCoverage(subject.algorithm)) return undefined;
    return prospects(stage.say, coverageOf(subject, position), position.ms);
  }
}
