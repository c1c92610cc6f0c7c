// `import "nqueens-lab/element"` defines <n-queens>, and so does the classic script.

import { NQueensElement } from "./n-queens.js";

/**
 * The element with the properties that mirror its attributes.
 * @typedef {NQueensElement & {
 *   n: number, algorithm: string, find: "first" | "all", seed: number,
 *   options: string | Record<string, number>, start: string | number[],
 *   queens: string | number[][], placed: string | number[][], blocked: string | number[][],
 *   mode: "watch" | "puzzle" | "predict", step: number, range: string, speed: number | "max",
 *   show: string, listing: "python" | "c", theme: "" | "light" | "dark", autoplay: boolean, loop: boolean,
 * }} NQueens
 */

NQueensElement.define("n-queens");

export { NQueensElement };
