// Chess squares, such as a8 e7.

import { describe } from "../../base/arguments.js";
import { FILES } from "../chess.js";
import { ALONE, LABEL, SURE } from "../read/drafts.js";
import { phraseOf } from "../read/phrase.js";
import { flaw } from "../read/read-error.js";
import { tokensOf } from "../read/tokens.js";
import { placementsIn } from "./queen-by-queen.js";

/** Each square's rank and file. @type {Parameters<typeof placementsIn>[2]} */
function queensIn(text) {
  if (!phraseOf(text).values.includes(NaN)) return undefined;
  const tokens = tokensOf(text).filter(({ type, text }) => type !== "blank" && text !== "-");
  const squares = tokens.filter(({ type }) => type === "square");
  // Words such as v2 and M1 are common, so a square among words has to be called a queen.
  if (squares.length < Math.min(3, tokens.length) && !/queen|square|\d[x×]\d/i.test(text)) return undefined;
  const end = tokens.findLastIndex(({ type }) => type === "square" || type === "junk");
  const slip = tokens.slice(tokens.indexOf(squares[0]), end + 1).find(({ type }) => type !== "square");
  const broken = slip && squares.length > 2 ? flaw("chess", { got: describe(slip.text) }) : undefined;
  return squares.map((square) => {
    const [, file, rank] = /([a-z])(\d+)/.exec(square.text.toLowerCase()) ?? [];
    return [Number(rank), FILES.indexOf(file), broken];
  });
}

/** @type {import("./index.js").Form} */
export default function* squares(pieces, { n }) {
  for (const claim of placementsIn(pieces, n, queensIn)) {
    const { values } = claim;
    // The heading of a table, q1 q2 q3 q4, reads like queens on one file.
    const isOneFile = values.every((value, i) => value === (i % 2 ? values[1] : values[0] + i / 2));
    const isHeading = isOneFile && values.length > 2 && values[1] > values.length;
    const rank = isOneFile || values.length < 6 ? ALONE : SURE;
    yield {
      ...claim,
      notation: "squares",
      base: 0,
      ...(isHeading ? { rank: LABEL, shape: "heading" } : { rank }),
    };
  }
}
