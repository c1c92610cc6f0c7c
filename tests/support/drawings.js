// Reads drawings back, with parsers that had no part in writing them.

import assert from "node:assert/strict";
import { DOMParser } from "@xmldom/xmldom";
import { GifReader } from "omggif";

/** It fails unless the text is one well-formed document. */
export function parsedSvg(text) {
  const parser = new DOMParser({ onError: (_, problem) => assert.fail(problem) });
  const { documentElement } = parser.parseFromString(String(text), "image/svg+xml");
  assert.equal(documentElement.namespaceURI, "http://www.w3.org/2000/svg");
  return documentElement;
}

export const all = (element, name) => [...element.getElementsByTagName(name)];

export const inReadingOrder = (squares) => squares.toSorted(([r, c], [s, d]) => r - s || c - d);

/** Where the page's queens stand in an element, before any turning. */
export const queensIn = (element) =>
  inReadingOrder(
    all(element, "path")
      .filter((path) => path.hasAttribute("fill-rule"))
      .map((path) => path.parentNode.getAttribute("transform").match(/\d+/g))
      .map(([x, y]) => [y / 100, x / 100]),
  );

/** Each frame as a viewer shows it, with its delay in hundredths of a second and the squares that hold a solid queen. */
export function framesOf(bytes, n) {
  const reader = new GifReader(bytes);
  assert.equal(reader.loopCount(), 0, "it loops for ever");
  const { width, height } = reader;
  const pixels = new Uint8Array(4 * width * height);
  const colourAt = (x, y) => pixels.subarray(4 * (Math.round(y) * width + Math.round(x)));
  let across;
  return Array.from({ length: reader.numFrames() }, (_, i) => {
    reader.decodeAndBlitFrameRGBA(i, pixels);
    // The board is as far from the top as from the left, and sand-coloured where all around it is white or grey.
    across ??= [...Array(width).keys()].filter((x) => colourAt(x, 33)[0] - colourAt(x, 33)[2] > 8);
    const side = (across.at(-1) + 1 - across[0]) / n;
    // Two points of its crown that no line of attack covers together.
    const holdsQueen = ([row, column]) =>
      [0.4, 0.6].every((x) => {
        const [red, green] = colourAt(across[0] + (column + x) * side, across[0] + (row + 0.58) * side);
        return green < 100 && red < 195;
      });
    const squares = Array.from({ length: n * n }, (_, at) => [Math.floor(at / n), at % n]);
    const caption = Buffer.from(pixels.slice(4 * width * (across.at(-1) + 4), 4 * width * (height - 32)));
    return { delay: reader.frameInfo(i).delay, queens: squares.filter(holdsQueen), caption };
  });
}

/** Row-by-row backtracking that shares nothing with the project's: the board after each step, and the tree's nodes. */
export function textbookSearch(n, findsAll = false) {
  const [boards, nodes] = [[[]], [[]]];
  function isSolvedFrom(queens) {
    const row = queens.length;
    if (row === n) return boards.push(queens) && !findsAll;
    for (let column = 0; column < n; column++) {
      const isSafe = queens.every(([r, c]) => c !== column && Math.abs(c - column) !== row - r);
      const next = isSafe ? [...queens, [row, column]] : queens;
      boards.push(next);
      if (!isSafe) continue;
      nodes.push(next);
      if (isSolvedFrom(next)) return true;
      boards.push(queens);
    }
    return false;
  }
  isSolvedFrom([]);
  return { boards, nodes };
}
