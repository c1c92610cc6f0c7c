import { list } from "../listings/variables.js";
import { figure } from "../words/say.js";

/** @import { Drawing } from "../panels/inside/sheet.js" */

/** The temperature, and the chance that it gives against the draw. @type {Drawing} */
function picture(
  { say },
  {
    inside: { temperature, hottest, harm, chance, draw },
    frame: {
      event: { type },
    },
  },
) {
  const verdict = harm === undefined ? "" : harm <= 0 ? ".harmless" : type === "move" ? ".taken" : ".refused";
  return {
    rows: [
      {
        label: say("option.temperature"),
        bar: { kind: "worse", share: temperature / hottest },
        note: figure(say, temperature),
      },
      {
        label: say("inside.chance"),
        isApart: true,
        bar: { kind: "better", share: chance ?? 0, mark: draw },
        note: chance === undefined ? "" : figure(say, chance),
      },
      {
        label: say("inside.draw"),
        bar: { kind: "worse", share: draw ?? 0, mark: draw },
        note: draw === undefined ? "" : figure(say, draw),
      },
    ],
    caption: say(`annealing.inside${verdict}`, { harm }),
  };
}

/** @type {import("./descriptor.js").Descriptor} */
export default {
  words: {
    idea: "Try random moves. Always accept a move that adds no conflicts, and sometimes accept one that does, so that the search can escape a local minimum. As the temperature falls, such moves become less likely.",
    test: "one move proposed",
    unit: "moves proposed",
    inside: "The lower the temperature, the lower the probability of accepting a move that adds conflicts.",
    "inside.harmless": "This move adds no conflicts, so it is always accepted.",
    "inside.taken":
      "The move adds {harm} {harm|conflict|conflicts}. A random number from 0 to 1 is below the probability, so the move is accepted.",
    "inside.refused":
      "The move would add {harm} {harm|conflict|conflicts}. A random number from 0 to 1 is not below the probability, so the move is rejected.",
    "move.harmless": "Moving to {square} adds no conflicts, so the move is accepted. Conflicts: {conflicts}.",
    "move.worse":
      "Moving to {square} adds {harm} {harm|conflict|conflicts}, but the move is accepted by chance.",
    "reject.worse":
      "Moving to {square} would add {harm} {harm|conflict|conflicts}, and the move is rejected.",
  },
  variables: ({ c, square }) => ({
    columns: list(c.columns),
    row: square?.[0],
    harm: square && c.harm,
    temperature: c.temperature,
  }),
  picture,
  isPictureFlat: true,
};
