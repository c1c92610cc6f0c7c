// Asks the rules about a position that a reader has set up.

import { RemoteRun, searchHost } from "../../engine/remote-run.js";
import { taskOf } from "../../engine/task.js";
import { travelTo } from "../../engine/travel.js";
import { without } from "./squares.js";

/** @import { Square } from "../../base/board.js" */
/** @import { Ruling } from "../../engine/types.js" */

const MAX_LINES = 100;

/** What is drawn until the rules have answered. @type {Ruling} */
export const UNJUDGED = { solved: false, conflictCount: 0, conflicts: [] };

/** The newest queen goes first, so that the conflict that is named is its own. @type {(n: number, queens: Square[]) => Promise<Ruling>} */
export const judge = (n, queens) => searchHost.call("judge", n, queens.toReversed().flat(), MAX_LINES);

/** Those that no other attacks; none, where the conflicts are too many to list. @param {number} n @param {Square[]} queens */
export async function peaceful(n, queens) {
  const { conflicts, conflictCount } = await judge(n, queens);
  return conflictCount > MAX_LINES ? [] : without(queens, conflicts.flat());
}

/** What a search of the board would show before its first step. @param {import("../../engine/types.js").Problem} board */
async function atStart(board) {
  const run = new RemoteRun(taskOf(board, { watched: true }));
  return (await travelTo(run, { step: 0 }).finally(() => run.close())).detail;
}

/** The squares that these queens attack. @param {number} n @param {Square[]} queens */
export const ruledOut = async (n, queens) => (await atStart({ n, queens })).ruledOut;

/** The lines that have too little room, if any. @param {number} n @param {Square[]} queens @param {Square[]} blocked */
export const shortageOf = async (n, queens, blocked) => (await atStart({ n, queens, blocked })).shortage;

/** What to say of a position, unless it is merely unfinished. @param {Ruling} ruling */
export function situationOf({ conflictCount, solved }) {
  if (conflictCount > 0) return conflictCount > 1 ? "conflicts" : "conflict";
  return solved ? "solved" : undefined;
}

/** @type {(queens: Square[], ruling: Ruling) => import("../../engine/types.js").Frame} */
export const frameOf = (queens, { solved }) => ({
  step: 0,
  tests: 0,
  solutions: Number(solved),
  status: solved ? "solved" : "running",
  queens: queens.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]),
  event: { type: solved ? "solution" : "start" },
});
