// The outcome of one run. The result decides it. What was seen of the search explains a wrong result, and can turn a
// verdict into "not sure", but it never makes a program right.

import { replayOf } from "../engine/trace.js";
import { boardsIn } from "./log.js";
import { CHANCE, SYMMETRY } from "./names.js";
import { deliveredBy, judgeResult } from "./result.js";

/** @import { Outcome } from "../check/outcome.js" */
/** @import { Diagnosis } from "../engine/diagnosis.js" */
/** @import { Result } from "./result.js" */
/** @import { Trace } from "./trace.js" */

/**
 * @typedef {Result["finding"] | "crashed" | "cut-short" | "exit-status" | "other-size" | "guessed" | "slip" | "hazard" | "untested" | "hard-coded"} Finding
 * @typedef {{ outcome: Outcome, finding: Finding, result: Result, diagnosis?: Diagnosis }} Judged
 */

const WRONG_BOARDS = ["wrong-board", "unfinished", "wrong-size"];
const WRONG = [...WRONG_BOARDS, "none", "wrong-total", "too-few", "repeated"];
/** Numbers up to this one are in many programs by chance. */
const MAX_COMMON_NUMBER = 10;

/** All that the C is told of a run besides its log, as c/diagnosis/evidence.h has it. @param {Trace} run @param {Result} [result] */
function evidenceOf({ n, source, cause, clues, wantsAll }, result) {
  const finding = result?.finding;
  const isRaised = cause?.code === "program.exception" && !WRONG_BOARDS.includes(finding ?? "");
  const isTooLarge = finding === "wrong-size" && Number(result?.examples[0].n) > n;
  const mayChoose = CHANCE.test(source) || SYMMETRY.test(source);
  const flags = {
    WANTS_ALL: wantsAll,
    SHARES_RESULTS: clues.sharingLine > 0,
    SHARES_ROWS: clues.sharedRows !== "",
    LEAVES_A_LOOP: clues.exitLine > 0,
    IS_PARTIAL: clues.isPartial,
    SEARCH_ENDED: clues.hasSearchEnded,
    OVERSHOOTS: clues.overshoots,
    UNDO_FAILED: /KeyError|not in list/.test(String(cause?.values?.text)),
    RAISED: isRaised,
    GAVE_WRONG_BOARD: finding === "wrong-board" || isTooLarge,
    GAVE_WRONG_TOTAL: finding === "wrong-total",
    GAVE_TOO_FEW: ["none", "too-few", "unfinished", "wrong-size"].includes(finding ?? "") && !isTooLarge,
    GAVE_REPEATS: finding === "repeated",
    GAVE_NOTHING: finding === "silent" && !cause,
    GAVE_SOME: finding === "right" && !mayChoose && Number(result?.found) + Number(result?.repeats) > 1,
  };
  const names = clues.leftovers.map(({ name }) => name);
  const examples = (result?.examples ?? []).filter(({ queens }) =>
    queens.every((queen) => Math.max(...queen) < n),
  );
  const lists = [
    [Math.min(result?.found ?? 0, 2 ** 31 - 1), result?.boards ?? 0],
    clues.handlings,
    clues.leftovers.flatMap(({ name, key, made, noticed, isOverwritten }) =>
      [names.indexOf(name), key, made, noticed, isOverwritten].map(Number),
    ),
    examples.flatMap(({ queens }) => [queens.length, ...queens.flat()]),
  ];
  return { clues: flags, lists };
}

/** A local search that ends without a solution, and claims none, is not wrong. @param {Trace} run @param {Result} result @param {Diagnosis | undefined} diagnosis */
function mayHaveGivenUp({ source, ended, squares }, { finding, found, isClaimed }, diagnosis) {
  const hasNoBoard =
    finding === "none" || (finding === "silent" && ended === "finished" && !diagnosis?.solutions);
  if (isClaimed || ended === "error" || !(hasNoBoard || finding === "wrong-board")) return false;
  // A backtracker may use chance too, but it rejects squares.
  if (CHANCE.test(source)) return !diagnosis?.isNested || !squares.some((entry) => entry < 0);
  // A search that lacks its tests is mostly on full boards too, but it passes through solutions.
  return Boolean(diagnosis?.isLocal) && !diagnosis?.solutions && found === 0;
}

/** A program with a sound search may print more or less than the result on purpose. @param {Trace} run @param {Result} result @param {Diagnosis} diagnosis */
function mayBeMeant(
  { language, call, wantsAll, n },
  { finding, found, boards, wrong, repeats },
  { solutions, total },
) {
  if (!language || call || found !== solutions || found === 0) return false;
  // It shows each step, under a heading that calls it a solution.
  if (finding === "unfinished") return wrong > n && (found === total || !wantsAll);
  // A second solver shows its first solution, or all of them.
  if (finding === "repeated") return found === total && [1, total].includes(repeats);
  // It stops at its first solution, and says how many it has shown.
  return !wantsAll && wrong === 0 && boards === 1 && found === 1;
}

/**
 * Whether the only result is a count that stands in the source, and that the search was not seen to reach. A search that
 * uses symmetry reaches half of it.
 * @param {Trace} run @param {Result} result @param {Diagnosis | undefined} diagnosis
 */
function mayBeHardCoded({ source, clues }, { boards, found }, diagnosis) {
  if (boards > 0 || clues.isPartial || clues.isUntraced) return false;
  const isUnexplained = diagnosis ? 2 * diagnosis.solutions < found : found > MAX_COMMON_NUMBER;
  return isUnexplained && new RegExp(String.raw`\b${found}\b`).test(source);
}

/** @param {Trace} run @param {Result} result @param {Diagnosis | undefined} diagnosis @returns {[Outcome, Finding]} */
function outcomeOf(run, result, diagnosis) {
  const { finding } = result;
  const { ended, cause, clues, asked } = run;
  const isWrong = WRONG.includes(finding);
  if (mayHaveGivenUp(run, result, diagnosis)) return ["unsure", ended === "limit" ? "cut-short" : "gave-up"];
  // What is broken may only have been misread, if the search itself is sound.
  const isSound = run.language && diagnosis?.bug?.id === "wrong-result";
  if (isSound && finding === "wrong-board" && result.doubt) return ["unsure", "doubtful"];
  const isRaised = cause?.code === "program.exception";
  const isLost = finding === "silent" && !cause && Boolean(diagnosis?.bug);
  if ((isWrong || isRaised || isLost) && clues.isGuessed) return ["unsure", "guessed"];
  if (ended === "finished" && isWrong && diagnosis && mayBeMeant(run, result, diagnosis))
    return ["unsure", ["unfinished", "repeated"].includes(finding) ? finding : "slip"];
  if (WRONG_BOARDS.includes(finding)) return ["wrong", finding];
  if (isRaised) return ["wrong", "crashed"];
  if (ended !== "finished") return ["unsure", "cut-short"];
  if (isWrong || isLost) return ["wrong", isLost ? "none" : finding];
  if (finding === "silent" && diagnosis?.total === 0 && run.size.from === "given" && !run.status)
    return ["right", "right"];
  if (cause) return ["unsure", "hazard"];
  if (run.status) return ["unsure", "exit-status"];
  if (finding !== "right") return ["unsure", finding];
  if (asked && result.n !== asked) return ["unsure", "other-size"];
  if (!run.language && diagnosis?.testsWholeBoards && diagnosis.isNested && !/\d/.test(run.output))
    return ["unsure", "untested"];
  if (diagnosis?.bug) return ["unsure", "slip"];
  return run.language && mayBeHardCoded(run, result, diagnosis)
    ? ["unsure", "hard-coded"]
    : ["right", "right"];
}

export class Judge {
  #tools;

  /** @param {import("../engine/diagnosis.js").Diagnoser} diagnoser @param {import("../check/check.js").Tools} tools */
  constructor(diagnoser, tools) {
    this.diagnoser = diagnoser;
    this.#tools = tools;
  }

  /** @param {Trace} run */
  resultOf(run) {
    const { text } = deliveredBy(run);
    const isKnown = run.n > 0 && run.size.from !== "guess";
    const result = judgeResult(this.#tools, run, text, isKnown ? run.n : undefined);
    if (!run.language)
      return result.boards > 0 ? result : judgeResult(this.#tools, run, text + this.#acceptedIn(run), run.n);
    if (run.size.from === "given" || result.finding === "right") return result;
    // A size that we only inferred gives way to those that the result shows, or to one that was asked for.
    const isFirm = run.board && run.size.from === "named" && result.boards === result.wrong;
    const other = isFirm
      ? undefined
      : judgeResult(this.#tools, run, text, isKnown ? undefined : run.asked || undefined);
    const isBetter = other?.finding === "right" || result.finding === "wrong-size" || (!isKnown && !result.n);
    return other && isBetter ? other : result;
  }

  /** @param {Trace} run @param {Result} result @returns {Judged} */
  judged(run, result) {
    const isOfBoard = run.board && (result.n === run.n || result.finding !== "right");
    const diagnosis = run.board ? this.#diagnose(run, isOfBoard ? result : undefined) : undefined;
    const [outcome, finding] = outcomeOf(run, result, diagnosis);
    const isExplained = outcome === "wrong" || finding === "slip";
    return {
      outcome,
      finding,
      result,
      diagnosis: diagnosis && { ...diagnosis, bug: isExplained ? diagnosis.bug : undefined },
    };
  }

  /** @param {Trace} run @param {Result} [result] */
  #diagnose(run, result) {
    return this.diagnoser.diagnose(replayOf(run), evidenceOf(run, result));
  }

  /**
   * Where only a search's boards were printed, its result is the full ones. A program that tests a queen after placing
   * it also prints some that it then rejects.
   * @param {Trace} run
   */
  #acceptedIn(run) {
    const { n } = run;
    const { acceptsAttacks } = this.#diagnose(run);
    const boards = new Set();
    for (const board of boardsIn(run.squares)) {
      if (board.size !== n) continue;
      const queens = [...board].sort((a, b) => a - b).map((square) => [Math.floor(square / n), square % n]);
      if (acceptsAttacks || this.#tools.engine.judge(n, new Int32Array(queens.flat()), 0).solved)
        boards.add(JSON.stringify({ n, queens }));
    }
    return [...boards].join("\n");
  }
}
