// What `show` asks to see of a search besides its board, each in a pane of its own.

import { html, noChange, nothing } from "lit-html";
import { descriptorOf } from "../../algorithms/descriptor.js";
import { coverageOf } from "../../comparison/coverage.js";
import { conflictsChart, fitnessChart } from "../../panels/history.js";
import { insidePanel } from "../../panels/inside/index.js";
import { spacePanel } from "../../panels/space.js";
import { stackPanel } from "../../panels/stack.js";
import { TreeView } from "../../panels/tree.js";
import { goWithinRange } from "./transport.js";
import { Turns } from "./turns.js";

/** @import { Subject } from "../../panels/narration.js" */
/** @import { Moment } from "../../engine/types.js" */
/** @typedef {Pick<Moment, "frame" | "ms"> & Partial<Moment>} Shown */
/** `name` is its word in `show`, and its part. @typedef {{ name: string, label: string, content: unknown, isFlat?: boolean }} Pane */

/** Up to here, all the pictures are drawn at once. */
const MAX_SMALL_N = 32;

/** The panes that a search has, each with the key of its label. @param {Pick<Subject, "algorithm" | "family">} subject */
export const panesOf = ({ algorithm, family }) =>
  Object.entries({
    code: "code",
    tree: { backtracking: "tree", local: "history" }[family],
    inside: descriptorOf(algorithm) && "inside",
    stack: family === "backtracking" && "stack",
    space: descriptorOf(algorithm)?.searchOrder && "space",
  }).flatMap(([name, word]) => (word ? [[name, `show.${word}`]] : []));

export class Panes {
  #stage;
  #player;
  #source;
  #tree;
  #turns;
  /** The share of the history's width that is pointed at. @type {number | undefined} */
  #pointed;
  /** The first step, once it has been asked for. @type {{ moment?: Moment } | undefined} */
  #first;

  /** @param {import("./scene.js").Stage} stage @param {import("./player.js").Player} player @param {import("./source.js").Playable} source */
  constructor(stage, player, source) {
    this.#stage = stage;
    this.#player = player;
    this.#source = source;
    this.#turns = new Turns(stage.draw);
    this.#tree = new TreeView(stage.draw);
  }

  /** @param {Shown} moment @returns {Pane[]} */
  render(moment) {
    const stage = this.#stage;
    const { context } = stage;
    const { subject } = this.#source;
    const { picture, isPictureFlat, searchOrder } = descriptorOf(subject.algorithm) ?? {};
    const { show } = stage.presentation;
    const offered = Object.fromEntries(panesOf(subject));
    /** @type {Record<string, () => unknown>} */
    const contents = {
      tree: () => (subject.family === "local" ? this.#history(moment) : this.#searchTree(moment)),
      inside: () => picture && insidePanel(picture, context, subject, moment, this.#preview()),
      stack: () =>
        stackPanel(
          context,
          moment.detail?.calls ?? this.#source.listing.notesAt?.(this.#player.moment, "engine").stack ?? [],
          moment.frame.event.type,
        ),
      space: () => searchOrder && spacePanel(context, coverageOf(searchOrder, subject.n, moment), moment),
      code: () => this.#code(),
    };
    // An author who asks for what a search has not is told so. A reader who is trying algorithms need not be.
    const isChosenFreely = show.includes("settings");
    const names = Object.keys(contents).filter(
      (name) => show.includes(name) && (offered[name] || !isChosenFreely),
    );
    const pictures = names.filter((name) => name !== "code");
    const due = subject.n > MAX_SMALL_N && pictures.length > 1 ? [this.#turns.next(pictures), "code"] : names;
    /** @param {string} name */
    const contentOf = (name) =>
      offered[name] ? contents[name]() : html`<p class="note">${context.say(`${name}.none`)}</p>`;
    return names
      .map((name) => ({
        name,
        label: context.say(offered[name] ?? `show.${name}`),
        content: due.includes(name) ? contentOf(name) : noChange,
        isFlat: name === "inside" && isPictureFlat,
      }))
      .filter(({ content }) => content !== nothing);
  }

  #code() {
    const { isBlurred, moment } = this.#player;
    return this.#stage.renderCode(this.#source.listing, isBlurred ? undefined : moment, this.#preview());
  }

  /** Before the first step, that step gives the panes their shape. It would give away the answer to a prediction. */
  #preview() {
    const stage = this.#stage;
    if (this.#player.frame?.step !== 0 || stage.isRecorded || stage.text("mode") !== "watch")
      return undefined;
    if (!this.#first) {
      this.#first = {};
      this.#player.peek({ step: 1 }).then(
        (moment) => {
          this.#first = { moment };
          stage.draw();
        },
        // The player reports a failure when it takes that step.
        () => {},
      );
    }
    return this.#first.moment;
  }

  /** @param {number} step */
  #seek = (step) => goWithinRange(this.#stage, this.#player, step);

  /** @param {Shown} moment */
  #searchTree({ detail }) {
    const { context, layout } = this.#stage;
    return this.#tree.render(
      context,
      { nodes: detail?.tree ?? [], given: this.#source.subject.given },
      layout.treeRoom,
      this.#seek,
    );
  }

  /** @param {Shown} moment */
  #history({ frame, detail }) {
    const { say, draw } = this.#stage;
    const { history, variables } = detail ?? {};
    const fitness = /** @type {number[] | undefined} */ (variables?.fitness);
    /** @param {number} [share] */
    const onPoint = (share) => {
      this.#pointed = share;
      draw();
    };
    return [
      history ? conflictsChart(say, history, frame.step, { at: this.#pointed, onPoint }) : nothing,
      fitness ? fitnessChart(say, fitness, Number(variables?.goal)) : nothing,
    ];
  }
}
