// How many boards each way of looking at the puzzle has to choose from.

/** @type {(n: bigint, k: bigint) => bigint} */
export function choose(n, k) {
  let ways = n < k ? 0n : 1n;
  for (let i = 1n; i <= k; i++) ways = (ways * (n - k + i)) / i;
  return ways;
}

/** @type {(n: bigint) => bigint} */
const factorial = (n) => (n > 1n ? n * factorial(n - 1n) : 1n);

/** @type {{ formula: string, algorithm: string, size: (n: bigint) => bigint }[]} */
export const SPACES = [
  { formula: "C(N², N)", algorithm: "enumerate-all", size: (n) => choose(n * n, n) },
  { formula: "Nᴺ", algorithm: "enumerate-rows", size: (n) => n ** n },
  { formula: "N!", algorithm: "permutations", size: factorial },
];
