// Lists whose first number only counts them, as in a data frame.

import { message } from "../../base/message.js";
import { LABEL, lengthOf, SURE } from "./drafts.js";
import { commonest, isPermutation, isRuler } from "./numbers.js";
import { BARE } from "./pieces.js";

/** @import { Drafts } from "./drafts.js" */

/**
 * Takes the first number off each list, where those count 1, 2, 3… and only the rest make sense as boards.
 * @param {import("./pieces.js").Pieces} pieces @param {Drafts} drafts @param {number | undefined} size
 */
export function dropNumbering(pieces, drafts, size) {
  const bare = drafts.all.filter(
    ({ notation, first, last, shape }) =>
      notation === "list" && first === last && !shape && pieces.placeOf(first) === BARE,
  );
  const isHeaded =
    bare.length > 1 && isRuler(drafts.valuesOf(bare[0])) && lengthOf(bare[1]) === lengthOf(bare[0]) + 1;
  const lists = bare.slice(Number(isHeaded));
  const isCalled = lists.length === 1 && /\bsolution +1 /i.test(pieces.textOf(lists[0].first).slice(0, 80));
  if (lists.length < (isHeaded || isCalled ? 1 : 2) || commonest(lists.map(lengthOf)) === size) return;
  const heads = lists.map((list) => drafts.valuesOf(list)[0]);
  // A line that is too broken to be a list leaves a hole in the count.
  const counts =
    heads.every((head, i) => head > (heads[i - 1] ?? -1)) && heads[heads.length - 1] <= 1.5 * heads.length;
  if (!counts) return;
  const permutations = (/** @type {number} */ skip) =>
    lists.filter((list) => isPermutation(drafts.valuesOf(list).subarray(skip))).length;
  if (permutations(1) <= permutations(0) && !isHeaded) return;
  for (const list of lists)
    Object.assign(list, { start: list.start + 1, rank: SURE, note: message("note.numbered") });
  if (isHeaded) Object.assign(bare[0], { rank: LABEL, shape: "heading" });
}
