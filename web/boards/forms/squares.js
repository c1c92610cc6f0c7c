// Chess squares, such as a8 e7.

import { describe } from "../../base/arguments.js";
import { FILES } from "../chess.js";
import { ALONE, LABEL, SURE } from "../read/drafts.js";
import { flaw } from "../read/read-error.js";
import { statedSizes } from "../read/sizes.js";
import { runsOf, tokensOf } from "../read/tokens.js";
import { placementsIn } from "./queen-by-queen.js";

/** @param {import("../read/tokens.js").Token} token */
const isSquare = ({ type }) => type === "square";

/** Each square's rank and file. @param {string} text @returns {import("./queen-by-queen.js").Queen[] | undefined} */
function queensIn(text) {
  if (!/[a-z]\d/i.test(text)) return undefined;
  const tokens = tokensOf(text).filter(({ type, text }) => type !== "blank" && text !== "-");
  const [runs, squares] = [runsOf(tokens, isSquare), tokens.filter(isSquare)];
  // Words such as v2 and M1 are common, so a square among words has to be called a queen.
  if (squares.length < Math.min(3, tokens.length) && !/queen|square|\d[x×]\d/i.test(text)) return undefined;
  const queens = squares.map((square) => {
    const [, file, rank] = /([a-z])(\d+)/.exec(square.text.toLowerCase()) ?? [];
    return [Number(rank), FILES.indexOf(file)];
  });
  const after = tokens[runs[0]?.end];
  const isMangled =
    after && squares.length > 2 && (runs.length > 1 || /^[a-z]\d|^\d+[a-z]$/i.test(after.text));
  return isMangled ? [...queens, flaw("chess", { got: describe(after.text) })] : queens;
}

/** @type {import("./index.js").Form} */
export default function* squares(pieces) {
  const sizeAt = statedSizes(pieces.text);
  for (const { first, last, values, flaw } of placementsIn(pieces.entries(queensIn))) {
    // The heading of a table, q1 q2 q3 q4, reads like queens on one file.
    const isOneFile = values.every((value, i) => value === (i % 2 ? values[1] : values[0] + i / 2));
    const isHeading = isOneFile && values.length > 2 && values[1] >= values.length / 2 + 4;
    const rank = isHeading ? LABEL : isOneFile || values.length < 6 ? ALONE : SURE;
    yield { notation: "squares", first, last, values, flaw, base: 0, n: sizeAt(pieces.endOf(first)), rank };
  }
}
