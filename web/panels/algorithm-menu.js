// The algorithms, grouped and ordered as a course would teach them, for every menu.

import { html } from "lit-html";
import { algorithms } from "../engine/algorithms.js";
import { optionsOf } from "./fields.js";

const COURSE = {
  enumeration: ["enumerate-all", "permutations"],
  backtracking: ["enumerate-some", "enumerate-rows", "sets", "bitmask"],
  propagation: ["forward-checking", "arc-consistency"],
  local: ["hill-climbing", "annealing", "genetic", "min-conflicts", "swap-repair"],
};
const taught = Object.values(COURSE).flat();
const advanced = algorithms.map(({ id }) => id).filter((id) => !taught.includes(id));

/** Each `heading` is a message key. */
export const GROUPS = Object.entries({ ...COURSE, advanced }).map(([name, ids]) => ({
  heading: `family.${name}`,
  ids,
}));

/** @param {import("../words/say.js").Say} say @param {string} chosen @param {(id: string) => boolean} isOffered */
export const algorithmOptions = (say, chosen, isOffered = () => true) =>
  GROUPS.filter(({ ids }) => ids.some(isOffered)).map(
    ({ heading, ids }) =>
      html`<optgroup label=${say(heading)}>${optionsOf(ids.filter(isOffered), (id) => say(`${id}.name`), chosen)}</optgroup>`,
  );
