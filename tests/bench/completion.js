// The exact solvers on easy boards, on those that people make, and against the SAT solver CaDiCaL on CSPLib's hard ones.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { solve } from "../../web/index.js";
import { KINDS, madeBoard, staircase } from "../engine/made-boards.js";
import { partialBoard } from "../engine/partial-boards.js";
import { attackingPairs, attacks, solves, squaresOf } from "../engine/referee.js";

const PARTIAL_BOARDS = 20_000;
const MADE_BOARDS = 3000;
/** The solvers were tuned on seeds 1 to 3,600. */
const FIRST_SEED = 100_001;
const PATIENCE_SECONDS = 2;
const STAIRCASE_SECONDS = 0.2;
const CADICAL_VERDICTS = { 10: "solved", 20: "unsolvable" };

/** Processor time on both sides, so that a busy machine favours neither. */
async function runOurs(problem, limit = Infinity) {
  const before = process.cpuUsage();
  const seconds = () => {
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1e6;
  };
  const stop = new AbortController();
  const onProgress = () => seconds() > limit && stop.abort();
  const result = await solve({ ...problem, signal: stop.signal, onProgress }).catch((error) => {
    if (!stop.signal.aborted) throw error;
    return { status: "gave-up" };
  });
  if (result.status === "solved" && !solves(problem, result.columns)) throw new Error("A solution is wrong.");
  return { ...result, seconds: seconds() };
}

/** A variable for each open square, a queen on each row and column, and a clause for each attacking pair. */
function encode({ n, queens = [], blocked = [] }) {
  const closed = new Set(blocked.map(String));
  const isFree = (square) => !closed.has(String(square)) && !queens.some((queen) => attacks(queen, square));
  const open = [...queens, ...squaresOf(n).filter(isFree)];
  const variable = (square) => open.indexOf(square) + 1;
  const lines = [0, 1].flatMap((axis) =>
    Array.from({ length: n }, (_, index) => open.filter((square) => square[axis] === index).map(variable)),
  );
  const clauses = [...lines, ...attackingPairs(open).map((pair) => pair.map((square) => -variable(square)))];
  return `p cnf ${open.length} ${clauses.length}\n${clauses.map((clause) => `${clause.join(" ")} 0\n`).join("")}`;
}

function runCadical(problem, flags = []) {
  const { error, status, stdout } = spawnSync("cadical", flags, { input: encode(problem), encoding: "utf8" });
  if (error) throw new Error("This benchmark needs CaDiCaL: apt install cadical.", { cause: error });
  return {
    status: CADICAL_VERDICTS[status],
    seconds: Number(stdout.match(/total process time.*?([\d.]+)/)[1]),
  };
}

function readInstances(folder) {
  const [, ...answers] = readFileSync(join(folder, "answers.csv"), "utf8").trim().split(/\r?\n/);
  return answers.map((answer) => {
    const [file, n, status] = answer.split(",");
    const pairs = readFileSync(join(folder, "instances", file), "utf8").matchAll(/\[(\d+),\s*(\d+)\]/g);
    const blocked = Array.from(pairs, ([, row, column]) => [row - 1, column - 1]);
    return { file, status, problem: { n: Number(n), blocked } };
  });
}

async function easyBoards(report) {
  const tests = [];
  for (const problem of fc.sample(partialBoard, { seed: 1, numRuns: PARTIAL_BOARDS }))
    tests.push((await runOurs({ ...problem, algorithm: "tightest-line" })).tests);
  tests.sort((a, b) => a - b);
  report("tightest-line on random partial boards up to N=64: median", tests[PARTIAL_BOARDS / 2], {
    unit: "tests",
  });
  report(`Hardest of ${PARTIAL_BOARDS} such boards`, tests.at(-1), { unit: "tests", atMost: 100_000 });
}

async function madeBoards(report) {
  const runs = [];
  for (let seed = FIRST_SEED; seed < FIRST_SEED + MADE_BOARDS; seed++) {
    const { kind, problem } = madeBoard(seed);
    const { status, seconds } = await runOurs(problem, PATIENCE_SECONDS);
    const alone = await runOurs({ ...problem, algorithm: "tightest-line", maxTests: 2e6 });
    if (new Set([status, alone.status, "gave-up"]).size > 2)
      throw new Error(`The solvers disagree at seed ${seed}.`);
    runs.push({ kind, seconds, isOpenAlone: alone.status === "gave-up" });
  }
  const percent = (some, holds) => (100 * some.filter(holds).length) / some.length;
  const isInTime = ({ seconds }) => seconds <= PATIENCE_SECONDS;
  report(`Of ${MADE_BOARDS} made boards, answered within ${PATIENCE_SECONDS} s`, percent(runs, isInTime), {
    unit: "%",
    atLeast: 98,
  });
  for (const name of Object.keys(KINDS))
    report(
      `  ${name}`,
      percent(
        runs.filter(({ kind }) => kind === name),
        isInTime,
      ),
      { unit: "%" },
    );
  report(
    "Answered within 0.1 s",
    percent(runs, ({ seconds }) => seconds <= 0.1),
    { unit: "%" },
  );
  report(
    "Answered by tightest-line alone within 2 million tests",
    percent(runs, ({ isOpenAlone }) => !isOpenAlone),
    { unit: "%" },
  );
}

/** From each of the first four squares of the top row, and of the left column. */
function* staircases() {
  for (let n = 24; n <= 64; n++)
    for (let first = 0; first < 4; first++)
      for (let length = 1; length <= (n - first) / 2; length++) {
        const queens = staircase(first, length);
        yield { n, queens };
        yield { n, queens: queens.map((queen) => queen.toReversed()) };
      }
}

async function allStaircases(report) {
  const times = [];
  let lost = 0;
  for (const problem of staircases()) {
    const { seconds } = await runOurs(problem, PATIENCE_SECONDS);
    times.push(seconds);
    // Its limit is in wall time, and so is generous.
    if (seconds >= STAIRCASE_SECONDS && runCadical(problem, ["-t", "3"]).seconds <= 1) lost++;
  }
  times.sort((a, b) => a - b);
  report(`Of ${times.length} staircases, the median`, 1000 * times[times.length >> 1], { unit: "ms" });
  report("The slowest", 1000 * times.at(-1), { unit: "ms" });
  report(`Those that take us ${STAIRCASE_SECONDS} s, and CaDiCaL at most 1 s`, lost, { atMost: 0 });
}

/** All its open squares lie on 63 diagonals. */
async function shortBoard(report) {
  const blocked = squaresOf(64).filter(([row, column]) => Math.abs(row - column) >= 32);
  const { status, seconds } = await runOurs({ n: 64, blocked }, PATIENCE_SECONDS);
  report("Refuting 64 queens on 63 diagonals", status === "unsolvable" ? 1000 * seconds : Infinity, {
    unit: "ms",
    atMost: 100,
  });
}

async function hardBoards(folder, report) {
  const instances = readInstances(folder);
  const total = { ours: 0, alone: 0, cadical: 0, right: 0 };
  for (const { problem, status } of instances) {
    const ours = await runOurs(problem);
    total.ours += ours.seconds;
    total.alone += (await runOurs({ ...problem, algorithm: "tightest-line" })).seconds;
    if (ours.status === status) total.right++;
  }
  for (const { file, problem, status } of instances) {
    const cadical = runCadical(problem);
    if (cadical.status !== status) throw new Error(`CaDiCaL disagrees with the published answer to ${file}.`);
    total.cadical += cadical.seconds;
  }
  report("CSPLib instances answered rightly", total.right, { atLeast: instances.length });
  report("By turns", total.ours, { unit: "s" });
  report("tightest-line alone", total.alone, { unit: "s" });
  report("Times as long by turns", total.ours / total.alone, { unit: "×", atMost: 1.2 });
  report("CaDiCaL", total.cadical, { unit: "s" });
  report("Times as fast as CaDiCaL, by turns", total.cadical / total.ours, { unit: "×", atLeast: 10 });
}

export default async function ({ report, flags }) {
  await easyBoards(report);
  await shortBoard(report);
  await madeBoards(report);
  await allStaircases(report);
  if (flags.csplib) await hardBoards(flags.csplib, report);
  else console.log("  (for the comparison with CaDiCaL, add --csplib FOLDER: see docs/speed.md)");
}
