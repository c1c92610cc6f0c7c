// Solutions as the checked text would write them.

/** @typedef {{ base: number, orientation: "rows" | "columns" }} Convention */

/** From the column of each row to the row of each column, or back. @param {ArrayLike<number>} solution */
export function transposed(solution) {
  const other = new Array(solution.length);
  for (let i = 0; i < solution.length; i++) other[solution[i]] = i;
  return other;
}

/** @param {number[]} columns @param {Convention} convention */
export const listIn = (columns, { base, orientation }) =>
  `[${(orientation === "columns" ? transposed(columns) : columns).map((value) => value + base).join(", ")}]`;
