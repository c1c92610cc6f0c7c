// Other people's figures. They are shown beside our own, labelled as published, and never in their place.

/**
 * The seconds that plain Python took to the first solution, from N = 4 on; 0 stands for under 0.01.
 * Source: the table in Rod Stephens's article "Solve the eight queens problem in Python, Part 3".
 * @type {Record<string, number[]>}
 */
const PYTHON_SECONDS = {
  "enumerate-all": [0, 0.02, 1.79, 34.05, 2388.63],
  "enumerate-some": [0, 0, 0.21, 0, 9.3, 3.42, 98.04],
  "enumerate-rows": [0, 0, 0, 0, 0.01, 0, 0, 0.01, 0.03, 0.02, 0.31, 0.28, 2.49, 1.54, 14.63, 1.04, 140.97],
};

/** @type {(algorithm: string, n: number) => number | undefined} */
export const publishedSeconds = (algorithm, n) => PYTHON_SECONDS[algorithm]?.[n - 4];

/** OEIS A000170 and A002562, from N = 1 on. All are below 2⁵³. */
const TOTALS = [
  1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512, 95815104, 666090624,
  4968057848, 39029188884, 314666222712, 2691008701644, 24233937684440, 227514171973736,
];
const FUNDAMENTALS = [
  1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939, 83263591, 621012754,
  4878666808, 39333324973, 336376244042, 3029242658210, 28439272956934,
];

/** @param {number} n */
export const publishedCount = (n) =>
  n - 1 in TOTALS ? { total: BigInt(TOTALS[n - 1]), fundamental: BigInt(FUNDAMENTALS[n - 1]) } : undefined;
