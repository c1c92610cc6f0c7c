/** @import { Cell } from "./table.js" */

const HEADINGS =
  "n,algorithm,status,tests,seconds,published_python_seconds,seeds,gave_up,fewest_tests,most_tests";

/** @type {(cell: Cell) => string} */
export const statusOf = ({ result }) =>
  result?.status === "running" ? "out-of-time" : (result?.status ?? "not-run");

/** One line for each cell. Every field is a number or a word of ours, so none needs quoting. @param {Cell[]} cells */
export function csvOf(cells) {
  const lines = cells
    .toSorted((a, b) => a.n - b.n)
    .map((cell) => {
      const { result } = cell;
      const { runs, gaveUp, fewestTests, mostTests } = result?.spread ?? {};
      const seconds = result && Number(result.seconds.toPrecision(3));
      const published = cell.published === 0 ? "<0.01" : cell.published;
      const figures = [result?.tests, seconds, published, runs, gaveUp, fewestTests, mostTests];
      return [cell.n, cell.algorithm, statusOf(cell), ...figures].join(",");
    });
  return `${[HEADINGS, ...lines].join("\n")}\n`;
}
