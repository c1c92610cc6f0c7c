// show="settings": the reader chooses the problem and the panels. It draws from the attributes' text,
// so it stays usable when that text is wrong.

import { html, nothing } from "lit-html";
import { argumentOf } from "../../base/message.js";
import { algorithmNamed, algorithms, isRandom } from "../../engine/algorithms.js";
import { button } from "../../views/buttons.js";
import { checkField, optionsOf, selectField } from "../../views/fields.js";
import { textOf } from "../base/attributes.js";
import { ATTRIBUTES, optionsFrom } from "./attributes.js";

/** @import { Algorithm } from "../../engine/types.js" */
/** @import { Say } from "../../words/say.js" */
/** @import { Changes } from "../base/attributes.js" */
/** @import { Stage } from "./scene.js" */

const MAX_CHESS_N = 26;

/** @param {number} n */
export const hasChessNames = (n) => n <= MAX_CHESS_N;

/** @type {(say: Say, offered: Algorithm[], chosen: string) => unknown} */
function algorithmOptions(say, offered, chosen) {
  const unknown = offered.some(({ id }) => id === chosen) ? [] : [chosen];
  const groups = [...new Set(offered.map(({ family }) => family))].map((family) => {
    const ids = offered.filter((algorithm) => algorithm.family === family).map(({ id }) => id);
    return html`<optgroup label=${say(`family.${family}`)}>${optionsOf(ids, (id) => say(`${id}.name`), chosen)}</optgroup>`;
  });
  return [optionsOf(unknown, () => "?", chosen), groups];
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
function optionFields(stage, { options }, change) {
  const kept = Object.fromEntries(givenOptions(stage).filter(([name]) => name in options));
  return Object.entries(options).map(([name, { default: preset, whole }]) =>
    stage.field(name, stage.say([`option.${name}`, name]), {
      value: kept[name] ?? preset,
      fractional: !whole,
      onChange: (value) => change({ options: { ...kept, [name]: value.replace(/\s/g, "") || "?" } }),
    }),
  );
}

/** Takes away what is wrong, and nothing else: not every attribute has a field in which to put it right. @param {Stage} stage */
function remedyFor(stage) {
  /** @type {Changes} */
  const remedy = {};
  for (const source of ["problem", ...Object.keys(ATTRIBUTES)]) {
    const error = stage.faults.errorOf(source);
    const name = argumentOf(error) ?? "";
    if (/** @type {any} */ (error)?.values?.name?.code === "name.option") {
      remedy.options =
        textOf(Object.fromEntries(givenOptions(stage).filter(([other]) => other !== name))) || null;
    } else if (name in ATTRIBUTES) remedy[name] = null;
  }
  return remedy;
}

/** @type {(stage: Stage, algorithm: Algorithm | undefined, n: number) => unknown} */
function panelSwitches(stage, algorithm, n) {
  const { say } = stage.voice;
  const { show } = stage.presentation;
  const family = algorithm?.family;
  const offered = {
    code: algorithm && "code",
    tree: { backtracking: "tree", local: "history" }[String(family)],
    "ruled-out": family === "backtracking" && "ruled-out",
    chess: hasChessNames(n) && "chess",
  };
  return Object.entries(offered).map(([panel, word]) => {
    const others = show.filter((name) => name !== panel);
    /** @param {boolean} on */
    const toggle = (on) => stage.change({ show: textOf(on ? [...others, panel] : others) });
    return word ? checkField(say(`show.${word}`), show.includes(panel), toggle) : nothing;
  });
}

/** @type {(stage: Stage) => { fields: unknown, idea: unknown }} */
export function settingsPanel(stage) {
  const text = stage.text.bind(stage);
  const { say } = stage.voice;
  const mode = text("mode");
  const offered = algorithms.filter(({ family }) => mode !== "predict" || family === "backtracking");
  const algorithm = mode === "puzzle" ? undefined : algorithms.find(({ id }) => id === text("algorithm"));
  /** @param {Changes} changes */
  const restart = (changes) => stage.change({ step: null, range: null, ...changes });
  /** @param {string} id */
  const chooseAlgorithm = (id) => {
    const chosen = algorithmNamed(id);
    restart({
      algorithm: id,
      options: null,
      ...(!chosen.exhaustive && { find: null }),
      ...(!isRandom(chosen) && { seed: null }),
    });
  };
  /** Whatever still fits stays on the board, and a mistyped size costs nothing. @param {string} n */
  const resize = (n) => {
    const size = /^[1-9]\d*$/.test(n) ? Number(n) : Infinity;
    /** @param {"queens" | "blocked"} name */
    const fitting = (name) =>
      text(name)
        .split(" ")
        .filter((pair) => !pair.split(",").some((index) => Number(index) >= size))
        .join(" ") || null;
    restart({ n, queens: fitting("queens"), blocked: fitting("blocked") });
  };
  const remedy = remedyFor(stage);
  if (mode !== "puzzle") stage.faults.labels.set("algorithm", say("algorithm"));
  const canClear = mode !== "puzzle" && text("queens") + text("blocked") !== "";

  const fields = html`<div class="panel" part="settings">
    <div class="row fields">
      ${stage.field("n", say("n"), { onChange: resize })}
      ${mode === "puzzle" ? nothing : selectField(say("algorithm"), algorithmOptions(say, offered, text("algorithm")), chooseAlgorithm)}
      ${algorithm?.exhaustive ? stage.menu("find", say("find"), ["first", "all"], { onChange: (find) => restart({ find }) }) : nothing}
      ${algorithm && isRandom(algorithm) ? stage.field("seed", say("seed"), { onChange: (seed) => restart({ seed }) }) : nothing}
      ${algorithm ? optionFields(stage, algorithm, restart) : nothing}
      ${Object.keys(remedy).length > 0 ? button(say("useDefaults"), () => stage.change(remedy)) : nothing}
      ${canClear ? button(say("clearGivens"), () => restart({ queens: null, blocked: null })) : nothing}
    </div>
    <div class="row switches" role="group" aria-label=${say("show")}>${panelSwitches(stage, algorithm, Number(text("n")))}</div>
  </div>`;
  const idea = algorithm
    ? html`<p class="idea" part="idea">${say(`${algorithm.id}.idea`)}
        <span class="note">${say("test", { test: say(`${algorithm.id}.test`) })}</span></p>`
    : nothing;
  return { fields, idea };
}
