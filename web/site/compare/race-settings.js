// The controls of the race: its lanes, board and rate, and the timing of its lanes.

import { html, nothing } from "lit-html";
import { numberFrom } from "../../base/numbers.js";
import { MAX_LANES } from "../../elements/race/index.js";
import { algorithmNamed, algorithms, isLocal } from "../../engine/algorithms.js";
import { algorithmOptions } from "../../panels/algorithm-menu.js";
import { startOrStop } from "../../panels/buttons.js";
import { optionsOf, selectField } from "../../panels/fields.js";
import { figure } from "../../words/say.js";
import { embedButton } from "../figure/embed-button.js";

/** @import { RaceElement } from "../../elements/race/index.js" */

const IDS = algorithms.map(({ id }) => id);
const RATES = Array.from({ length: 9 }, (_, power) => String(10 ** power));

/** @param {RaceElement} tag @param {number} i */
function laneMenu(tag, i) {
  const { ids, say } = tag;
  const chosen = ids[i] ?? "";
  const empty = i >= 2 || !IDS.includes(chosen) ? [""] : [];
  const options = [optionsOf(empty, () => say("race.empty"), chosen), algorithmOptions(say, chosen)];
  return selectField(say("race.lane", { number: i + 1 }), options, (id) =>
    tag.change({ algorithms: ids.toSpliced(i, 1, id).filter(Boolean).slice(0, MAX_LANES), tests: null }),
  );
}

/** @param {RaceElement} tag */
export function raceSettings(tag) {
  const { say } = tag;
  const usesSeed = !tag.isSetUp || tag.ids.map(algorithmNamed).some(isLocal);
  const rates = [...new Set([...RATES, tag.text("rate")])];
  /** @param {string} name */
  const field = (name) =>
    tag.field(name, say(name), { onChange: (text) => tag.change({ [name]: text, tests: null }) });
  return html`<div class="row fields control">
    ${Array.from({ length: MAX_LANES }, (_, i) => laneMenu(tag, i))}${field("n")}${usesSeed ? field("seed") : nothing}
    ${tag.menu("rate", say("race.rate"), rates, { nameOf: (rate) => figure(say, numberFrom(rate)) })}${embedButton(tag)}
  </div>`;
}

/** Stops all that the race is doing, or goes on timing its lanes. @param {RaceElement} tag @param {import("../../elements/race/race.js").Race} race */
export function timingButton({ say }, race) {
  const isTimed = race.lanes.every((lane) => lane.isTimed);
  const work = {
    isRunning: race.isPlaying || race.isBehind || race.timing.isRunning,
    stop: () => race.stop(),
  };
  return startOrStop(say, work, isTimed ? "stop" : "race.resume", () => race.time(), { disabled: isTimed });
}
