import { checkControl } from "../base/arguments.js";
import { packBoard } from "../base/board.js";
import { searchHost } from "../engine/remote-run.js";
import { toTheEnd } from "../workers/slices.js";
import { LISTED_CONFLICTS, verdictOf } from "./verdict.js";

/** @param {import("../base/board.js").Board} board @param {import("../base/job.js").Control<unknown>} control */
export async function check(board, control) {
  const { n, queens } = packBoard(board);
  checkControl(control);
  const judge = async () => ({
    soFar: await searchHost.call("judge", n, queens, LISTED_CONFLICTS),
    isDone: true,
  });
  return verdictOf(n, queens, await toTheEnd(judge, control));
}
