// Where one grid ends and the next begins. Blank lines and rules may stand between grids, or between the rows of one.

import { closestIn, cut } from "../runs.js";
import { isFiller, mayHoldQueen } from "./edges.js";
import { widthOf } from "./queens.js";
import { areSquare, squared } from "./views.js";

/** @import { Line } from "./rows.js" */
/** @typedef {NonNullable<ReturnType<typeof squared>>} Group */

/** Rows are parted where they stand further apart than the closest do, and after a line that holds several. @param {Line[]} lines */
function paragraphsOf(lines) {
  const closest = Math.max(1, closestIn(lines));
  return cut(lines, ({ gap }, above) => {
    const isWhole = [above[0], above[above.length - 1]].every(({ marks }) => marks.length === above.length);
    return gap > closest || (gap > 1 && isWhole) || (gap > 0 && above.length > 1 && above.at(-1)?.gap === 0);
  });
}

/** Whether a paragraph is more rows of a grid that is still too short. @param {Line[]} group @param {Line[]} paragraph */
function continues(group, paragraph) {
  const [first, last, next] = [group[0], group[group.length - 1], paragraph[0]];
  const isAlike = next.marks.length === first.marks.length || (mayHoldQueen(next) && mayHoldQueen(first));
  const width = Math.max(first.marks.length, last.marks.length);
  const hasRoom =
    group.length < width && group.length + paragraph.length <= Math.max(width, next.marks.length);
  return isAlike && hasRoom && paragraph.length < next.marks.length;
}

/** @param {Line[]} lines */
function paragraphsJoined(lines) {
  /** @type {Line[][]} */
  const groups = [];
  for (const paragraph of paragraphsOf(lines)) {
    const group = groups.at(-1);
    if (group && continues(group, paragraph)) for (const line of paragraph) group.push(line);
    else groups.push(paragraph);
  }
  return groups;
}

/** What is left between the fillers, and the headings that happen to be made of marks. @param {Line[]} lines */
function partsOf(lines) {
  const width = widthOf(lines.some(mayHoldQueen) ? lines.filter(mayHoldQueen) : lines);
  const isDivider = (/** @type {Line} */ line) =>
    isFiller(line) || (line.marks.length !== width && (line.marks.length === 1 || !/[QX]/.test(line.marks)));
  // So many fillers together are a board without queens.
  const isBoard = (/** @type {Line[]} */ part) =>
    !isDivider(part[0]) || (part.length >= width && part[0].marks.trim() !== "");
  return [...cut(lines, (line, [first]) => isDivider(line) !== isDivider(first))].filter(isBoard);
}

/** Rows that should be one grid, or several of one size without a break. @param {Line[]} lines @param {number | undefined} n @returns {Generator<Group>} */
export function* groupsOf(lines, n) {
  for (const group of paragraphsJoined(lines)) {
    const whole = squared(group, n);
    const parts = whole ? [] : partsOf(group);
    const views = parts.map((part) => squared(part, n));
    if (views.some(Boolean) && (views.every(Boolean) || !areSquare(group)))
      yield* views.map((view, i) => view ?? { lines: parts[i] });
    else yield whole ?? { lines: group };
  }
}
