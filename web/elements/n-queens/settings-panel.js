// show="settings": the reader chooses the problem and the panels. It draws from the attributes' text,
// so it stays usable when that text is wrong.

import { html, nothing } from "lit-html";
import { argumentOf } from "../../base/message.js";
import { algorithmNamed, algorithms, isLocal } from "../../engine/algorithms.js";
import { startFrom } from "../../engine/start.js";
import { FINDS } from "../../engine/task.js";
import { algorithmOptions } from "../../panels/algorithm-menu.js";
import { button } from "../../panels/buttons.js";
import { checkField, optionsOf, selectField, textField } from "../../panels/fields.js";
import { textOf } from "../base/attributes.js";
import { hasSearch, optionsFrom, squaresWithin } from "./attributes.js";
import { clearLatestGame } from "./games.js";
import { panesOf } from "./panes.js";

/** @import { Algorithm } from "../../engine/types.js" */
/** @import { Changes } from "../base/attributes.js" */
/** @import { Stage } from "./scene.js" */

const MAX_CHESS_N = 26;

/** @param {number} n */
export const hasChessNames = (n) => n <= MAX_CHESS_N;

/** @type {(stage: Stage, onChange: (id: string) => void) => unknown} */
function algorithmMenu(stage, onChange) {
  const { say } = stage.context;
  const chosen = stage.text("algorithm");
  /** @param {string} id */
  const isOffered = (id) => stage.text("mode") !== "predict" || algorithmNamed(id).family === "backtracking";
  const unknown = algorithms.some(({ id }) => id === chosen && isOffered(id)) ? [] : [chosen];
  const options = [optionsOf(unknown, () => "?", chosen), algorithmOptions(say, chosen, isOffered)];
  return selectField(say("algorithm"), options, onChange);
}

/** Where the text is wrong the element says so, and a change to any field replaces it. @param {Stage} stage */
function givenOptions(stage) {
  try {
    return Object.entries(optionsFrom(stage.text("options")));
  } catch {
    return [];
  }
}

/** @type {(stage: Stage, algorithm: Algorithm, change: (changes: Changes) => void) => unknown} */
function optionFields(stage, { id, options }, change) {
  const kept = Object.fromEntries(givenOptions(stage).filter(([name]) => name in options));
  return Object.entries(options).map(([name, { default: defaultValue, whole, min, max }]) => {
    const [label, value] = [
      stage.say([`${id}.option.${name}`, `option.${name}`, name]),
      kept[name] ?? defaultValue,
    ];
    /** @param {string} text */
    const onChange = (text) => change({ options: { ...kept, [name]: text.replace(/\s/g, "") || "?" } });
    if (whole && min === 0 && max === 1)
      return checkField(label, value === 1, (on) => onChange(on ? "1" : "0"));
    return stage.field(name, label, { value, fractional: !whole, onChange });
  });
}

/** @type {(stage: Stage, change: (changes: Changes) => void) => unknown} */
function startField(stage, change) {
  const label = stage.say("start.label");
  stage.errors.labels.set("start", label);
  return textField(label, stage.text("start"), stage.errors.blames("start", label), (text) =>
    change({ start: text.trim() || null }),
  );
}

/** The change that takes away one wrong option, if that is what the error is about. @type {(stage: Stage, error: any) => Changes | undefined} */
export function withoutOption(stage, error) {
  if (error?.values?.name?.code !== "name.option") return undefined;
  const others = givenOptions(stage).filter(([name]) => name !== argumentOf(error));
  return { options: textOf(Object.fromEntries(others)) || null };
}

/** @type {(stage: Stage, algorithm: Algorithm | undefined, n: number) => unknown} */
function panelSwitches(stage, algorithm, n) {
  const { say } = stage.context;
  const { show } = stage.presentation;
  const offered = [
    ...(algorithm ? panesOf({ ...algorithm, algorithm: algorithm.id }) : []),
    ...(algorithm?.family === "backtracking" || !hasSearch(stage.text("mode"))
      ? [["ruled-out", "show.ruled-out"]]
      : []),
    ...(hasChessNames(n) ? [["chess", "show.chess"]] : []),
  ];
  return offered.map(([panel, word]) => {
    const others = show.filter((name) => name !== panel);
    /** @param {boolean} on */
    const toggle = (on) => stage.change({ show: textOf(on ? [...others, panel] : others) });
    return checkField(say(word), show.includes(panel), toggle);
  });
}

/** @type {(stage: Stage) => { fields: unknown, idea: unknown }} */
export function settingsPanel(stage) {
  const text = stage.text.bind(stage);
  const { say } = stage.context;
  const mode = text("mode");
  const algorithm = hasSearch(mode) ? algorithms.find(({ id }) => id === text("algorithm")) : undefined;
  /** A reader who was watching goes on watching. @param {Changes} changes */
  const restart = (changes) => {
    const wasPlaying = stage.scene?.player?.playing;
    stage.change({ step: null, range: null, ...changes });
    if (wasPlaying) stage.play();
  };
  /** @param {string} id */
  const chooseAlgorithm = (id) => {
    const chosen = algorithmNamed(id);
    restart({
      ...stage.withAlgorithm?.(chosen),
      algorithm: id,
      options: null,
      ...(!chosen.exhaustive && { find: null }),
      ...(!isLocal(chosen) && { seed: null, start: null }),
    });
  };
  /** Whatever still fits stays on the board, and a mistyped size costs nothing. @param {string} n */
  const resize = (n) => {
    const size = /^[1-9]\d*$/.test(n) ? Number(n) : Infinity;
    /** @param {"queens" | "placed" | "blocked"} name */
    const fitting = (name) => squaresWithin(size, text(name));
    const start =
      startFrom(text("start"))?.length === size || size === Infinity ? text("start") || null : null;
    restart({ n, start, queens: fitting("queens"), placed: fitting("placed"), blocked: fitting("blocked") });
  };
  if (hasSearch(mode)) stage.errors.labels.set("algorithm", say("algorithm"));
  const canClear = stage.scene?.hasGivens ?? text("queens") + text("blocked") !== "";
  const clearGivens = () => {
    if (stage.scene?.clearGivens) return stage.scene.clearGivens();
    clearLatestGame(stage.memory, stage.context.n);
    restart({ queens: null, placed: null, blocked: null });
  };
  const { memory } = stage;
  const unfold = () => {
    memory.hasSwitches = !memory.hasSwitches;
    stage.draw();
  };

  const fields = html`<div class="panel control" part="settings">
    <div class="row fields">
      ${stage.field("n", say("n"), { onChange: resize })}
      ${hasSearch(mode) ? algorithmMenu(stage, chooseAlgorithm) : nothing}
      ${algorithm?.exhaustive ? stage.menu("find", say("find"), FINDS, { onChange: (find) => restart({ find }) }) : nothing}
      ${algorithm && isLocal(algorithm) ? stage.field("seed", say("seed"), { onChange: (seed) => restart({ seed }) }) : nothing}
      ${algorithm ? optionFields(stage, algorithm, restart) : nothing}
      <div class="row fields">
        ${algorithm && isLocal(algorithm) ? startField(stage, restart) : nothing}
        ${canClear ? button(say("clearGivens"), clearGivens) : nothing}
        <span class="last">${button(say("show"), unfold, { expanded: Boolean(memory.hasSwitches) })}</span>
      </div>
    </div>
    ${memory.hasSwitches ? html`<div class="row switches" role="group" aria-label=${say("show")}>${panelSwitches(stage, algorithm, Number(text("n")))}</div>` : nothing}
  </div>`;
  const idea = algorithm
    ? html`<p class="idea" part="idea">${say(`${algorithm.id}.idea`)}
        <span class="note">${say("test", { test: say(`${algorithm.id}.test`) })}</span></p>`
    : nothing;
  return { fields, idea };
}
