// The shapes that cross the library's interface.

/** @import { Square } from "../base/board.js" */

/** @typedef {"solved" | "unsolvable" | "gave-up"} Outcome */
/** @typedef {"start" | "place" | "reject" | "backtrack" | "move" | "solution" | "end"} EventType */

/**
 * @typedef {object} Algorithm
 * @property {string} id
 * @property {string} name
 * @property {"enumeration" | "backtracking" | "local" | "formula"} family
 * @property {number} maxN
 * @property {number} maxWatchN the largest N for `createSearch`
 * @property {boolean} exhaustive finds all solutions, and proves "unsolvable"
 * @property {boolean} completes honours `queens` and `blocked`
 * @property {Record<string, { default: number, min: number, max: number, whole: boolean }>} options
 */

/**
 * @typedef {object} Problem
 * @property {number} n
 * @property {string} [algorithm] by default, the best one for the problem
 * @property {Record<string, number>} [options] the algorithm's own
 * @property {number} [seed] 1 by default
 * @property {readonly (readonly number[])[] | null} [queens] given queens, as `[row, column]` pairs
 * @property {Int32Array | readonly number[] | null} [columns] instead of `queens`; -1 for an empty row
 * @property {readonly (readonly number[])[] | null} [blocked] squares where no queen may stand
 * @property {Int32Array | readonly number[] | null} [start] a local search's first board: the column of each row
 */

/**
 * A problem that has been checked, with every default filled in. `index` and `optionValues` follow the order of
 * `algorithms`. A `watched` one keeps a trail, and so can be stepped through. A portfolio runs c/portfolio.h instead.
 * @typedef {{ n: number, index: number, isPortfolio: boolean, optionValues: number[], seed: number, find: "first" | "all",
 *   watched: boolean, queens: Square[], blocked: Square[], start?: Int32Array }} Task
 */

/** A recorded search, as c/replay/log.h describes it. @typedef {{ n: number, log: Int32Array }} Replay */

/** @typedef {{ step: number, tests: number, solutions: number, status: "running" | Outcome }} Counters */

/**
 * @typedef {object} SearchEvent
 * @property {EventType} type
 * @property {Square} [square] the square tried, filled, left or moved to
 * @property {Square} [other] where the queen came from, or the partner in a swap
 * @property {string} [reason]
 * @property {[Square, Square]} [conflict] an attacker and its target
 * @property {"row" | "column" | "diagonal"} [along] the line of the conflict
 */

/** @typedef {Counters & { queens: Square[], event: SearchEvent }} Frame */

/** What the rules say of a board. @typedef {{ solved: boolean, conflictCount: number, conflicts: [Square, Square][] }} Ruling */

/**
 * A queen that a backtracker placed. `size` and `solutions` are of its subtree; on the path, of its finished
 * children only. `branches` is how many neighbouring subtrees are folded into it.
 * @typedef {{ depth: number, square: Square, step: number, size: number, solutions: number, branches?: number,
 *   onPath: boolean }} TreeNode
 */

/**
 * Conflicts against time: the least and the most in each run of `span` steps.
 * @typedef {{ span: number, now: number, least: number[], most: number[] }} History
 */

/**
 * One level of a recursion: the square that it has come to, whether it goes along the row (0) or the column (1), and
 * a 1 for each place on that line still to try.
 * @typedef {{ square: Square, axis: 0 | 1, untried: string }} Call
 */

/**
 * Rows (axis 0) or columns whose open `squares` all lie on one line fewer, in some direction: rows, columns, rising
 * diagonals or falling ones, from 0 to 3.
 * @typedef {{ axis: number, lines: number[], direction: number, squares: Square[] }} Shortage
 */

/**
 * What the panels show beside a frame. It is not public, and may change between releases.
 * @typedef {object} Detail
 * @property {number} line in the algorithm's C file
 * @property {Record<string, number | string | number[] | Square[]>} variables
 * @property {{ solution: number, backtrack: number }} previous the step of the last one; 0 if none
 * @property {string[]} [ruledOut] for each row, a 1 for each attacked square
 * @property {Shortage} [shortage] at step 0, why the givens cannot be completed
 * @property {number[]} [costs] for each square, the conflicts of a move there; -1 if not considered
 * @property {[Square, Square][]} [conflicts] of a local search's board, as many as can be drawn
 * @property {Call[]} [calls] down to the one that took this step
 * @property {Record<string, any>} [inside] what the algorithm's `inside`, in its C file, writes for its picture
 * @property {TreeNode[]} [tree] in preorder, without the root
 * @property {History} [history]
 */

/**
 * Where to go: to the first step that meets any of `step`, `tests` and `until`, or else to the last.
 * @typedef {object} Goal
 * @property {number} [step]
 * @property {number} [tests]
 * @property {EventType[]} [until] counts only after `from`
 * @property {boolean} [reportSolutions] those after `from`
 * @property {number} [from] the step to set out from, where the way matters
 */

/**
 * One step of a watched run, with all that is shown of it.
 * @typedef {object} Moment
 * @property {Frame} frame
 * @property {Detail} detail
 * @property {Frame[]} solutions those passed since the last moment, if they were asked for
 * @property {number} furthest the highest step reached so far
 * @property {boolean} complete whether that is the last step
 * @property {number} ms the computing time from step 0 to here, at the run's mean speed
 * @property {number} expectedTests about how many tests the whole run takes, or 0 where that cannot be estimated
 */

/**
 * Whatever gives frames. Playback knows no more of a search than this.
 * @typedef {object} Source
 * @property {(goal: Goal) => Promise<import("../base/job.js").Progress<Moment>>} travel does one slice of work
 * @property {() => void} close
 */

export {};
