// Says in one line how a text was understood.

import { joined, message } from "../../base/message.js";

/** @import { Message } from "../../base/message.js" */
/** @import { BoardList } from "./board-list.js" */
/** @import { Form } from "./drafts.js" */
/** @import { Hints } from "../parse.js" */

/** @param {BoardList} boards */
function countAndSizeOf({ length, sizes }) {
  const least = sizes.reduce((a, b) => Math.min(a, b));
  const most = sizes.reduce((a, b) => Math.max(a, b));
  const size = message(least < most ? "size.range" : "size", { n: least, least, most });
  return message("reading.boards", { count: length, size });
}

/**
 * @param {BoardList} boards @param {Set<Form>} forms @param {Hints} hints
 * @param {number} base of lists and pairs @param {Message[]} notes
 */
export function readingOf(boards, forms, hints, base, notes) {
  const values = {
    base,
    recordBase: hints.base ?? 0,
    lettingBase: hints.base ?? 1,
    list: message(`reading.list.${hints.orientation}`, { base }),
    pairs: message(`reading.pairs.${hints.orientation}`),
  };
  const what = boards.length > 0 ? countAndSizeOf(boards) : message("reading.none");
  return joined("semicolon", [what, ...[...forms].map((form) => message(`form.${form}`, values)), ...notes]);
}
