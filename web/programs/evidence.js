// All that the C is told of a run besides its log, laid out as c/diagnosis/evidence.h has it.

const SYMMETRY = /symmetr|simetr|rotat|reflect|mirror|fundamental|canonical|flip|transpos|isomorph|对称/i;
const CHANCE = /\b(import|from)\b.*\b(random|secrets)\b|\.random\./;

/** @param {import("./recording.js").Run} run @param {import("./account.js").Account} account */
export function evidenceOf(run, account) {
  const { source, ended, cause, clues } = run;
  const isRaised = cause?.code === "program.exception";
  const flags = [
    run.wantsAll,
    account.saysNone,
    account.admitsFailure,
    account.mayHideBoards,
    account.showsEmptyLists,
    account.showsOffBoard,
    clues.sharingLine > 0,
    clues.sharedRows !== "",
    SYMMETRY.test(source),
    CHANCE.test(source) && /\b(shuffle|rand(int|range|om)?|choices?|sample|permutation)\(/.test(source),
    run.size.from === "guess",
    clues.hasOtherSizes,
    clues.exitLine > 0,
    isRaised,
    ended !== "finished",
  ];
  const names = clues.leftovers.map(({ name }) => name);
  const lists = [
    account.totals,
    account.numbers,
    clues.leftovers.flatMap(({ name, key, made, noticed, isOverwritten }) =>
      [names.indexOf(name), key, made, noticed, isOverwritten].map(Number),
    ),
    account.shown.flatMap(({ line: { site, time }, isDisowned, queens }) =>
      [site, time, isDisowned, queens.length, ...queens.flat()].map(Number),
    ),
  ];
  const bits = flags.reduce((sum, flag, i) => sum | (Number(flag) << i), 0);
  return [bits].concat(...lists.flatMap((list) => [[list.length], list]));
}
