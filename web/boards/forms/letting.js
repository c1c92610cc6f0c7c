// CSPLib's instances: `letting n = 8`, with `letting blocks = [[1,1]]` or `letting init = [[0,0]]`, in any order.

import { message } from "../../base/message.js";
import { SURE } from "../read/drafts.js";
import { flaw, ReadError } from "../read/read-error.js";
import { pairsAt, startsPairs } from "./bracketed-pairs.js";
import { cut } from "./runs.js";

const LETTING = /\bletting\s{1,8}(\w{1,40})\s{0,8}(?:=|be)\s{0,80}(\d{0,9})/gi;

/** @param {import("../read/pieces.js").Pieces} pieces */
function* lettingsIn(pieces) {
  let first = 0;
  for (const { 0: start, 1: written, 2: number, index } of pieces.text.matchAll(LETTING)) {
    const [name, at] = [written.toLowerCase(), index + start.length];
    const part = { blocks: "blocked", blocked: "blocked", queens: "queens", init: "queens" }[name];
    if (number && ["n", "size"].includes(name))
      yield { part: "n", name, values: [Number(number)], spans: [] };
    if (number || (part !== "blocked" && !startsPairs(pieces.text, at))) continue;
    const { values, end, flaw: broken } = pairsAt(pieces.text, at, name);
    const span = pieces.within(index, end, first);
    first = span.first;
    if (!part || broken) throw new ReadError(broken ?? flaw("letting", { name }), pieces.lineOf(first));
    yield { part, name, values, spans: [span] };
  }
}

/** @type {import("./index.js").Form} */
export default function* letting(pieces, hints) {
  let n = 0;
  for (const file of cut(lettingsIn(pieces), ({ part }, others) => others.some((one) => one.part === part))) {
    const [size, queens, blocks] = ["n", "queens", "blocked"].map((name) =>
      file.find(({ part }) => part === name),
    );
    const [{ first, last } = { first: -1, last: -1 }, second] = file.flatMap(({ spans }) => spans);
    n = size?.values[0] ?? n;
    // CSPLib's two problems count differently.
    const isFromZero = queens?.name === "init" && hints.base === undefined;
    const blocked = blocks?.values.map((value) => value - Number(isFromZero));
    const note = isFromZero && blocks ? message("note.blocks") : undefined;
    const board = { n, base: isFromZero ? 0 : (hints.base ?? 1), values: queens?.values, blocked, note };
    if (first >= 0)
      yield {
        notation: "letting",
        first,
        last: second?.last ?? last,
        rank: SURE,
        shape: "letting",
        ...board,
      };
  }
}
