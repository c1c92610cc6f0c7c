// CSPLib's instances: `letting n = 8`, with `letting blocks = [[1,1]]` or `letting init = [[0,0]]`, in any order.

import { message } from "../../base/message.js";
import { SURE } from "../read/drafts.js";
import { flaw, ReadError } from "../read/read-error.js";
import { pairsAt, startsPairs } from "./bracketed-pairs.js";
import { cut } from "./runs.js";

const LETTING = /\bletting\s{1,8}(\w{1,40})\s{0,8}(?:=|be)\s{0,80}(\d{0,9})/gi;

/** What each name gives, and what it counts from. CSPLib's two problems differ in that. */
const PARTS = new Map([
  ["blocks", { part: "blocked", from: 1 }],
  ["blocked", { part: "blocked", from: 1 }],
  ["queens", { part: "queens", from: 1 }],
  ["init", { part: "queens", from: 0 }],
]);

/** @param {import("../read/pieces.js").Pieces} pieces */
function* lettingsIn(pieces) {
  for (const { 0: start, 1: name, 2: number, index } of pieces.text.matchAll(LETTING)) {
    const at = index + start.length;
    const known = PARTS.get(name.toLowerCase());
    if (/^(n|size)$/i.test(name) && number)
      yield { part: "n", from: 1, values: [Number(number)], span: undefined };
    if (number || (known?.part !== "blocked" && !startsPairs(pieces.text, at))) continue;
    const { values, end, flaw: broken } = pairsAt(pieces.text, at, name);
    const span = pieces.within(index, end);
    if (!known || broken) throw new ReadError(broken ?? flaw("letting", { name }), pieces.lineOf(span.first));
    yield { ...known, values, span };
  }
}

/** @type {import("./index.js").Form} */
export default function* letting(pieces, hints) {
  /** @type {number | undefined} */
  let n;
  for (const file of cut(lettingsIn(pieces), ({ part }, others) =>
    others.some((other) => other.part === part),
  )) {
    const [size, queens, blocked] = ["n", "queens", "blocked"].map((name) =>
      file.find(({ part }) => part === name),
    );
    const spans = file.flatMap(({ span }) => span ?? []);
    n = size?.values[0] ?? n;
    if (spans.length === 0) continue;
    const base = hints.base ?? queens?.from ?? 1;
    const shift = hints.base === undefined ? base - 1 : 0;
    yield {
      notation: "letting",
      first: spans[0].first,
      last: spans[spans.length - 1].last,
      rank: SURE,
      shape: "letting",
      n,
      base,
      values: queens?.values,
      blocked: blocked?.values.map((value) => value + shift),
      note: shift && blocked ? message("note.blocks") : undefined,
    };
  }
}
