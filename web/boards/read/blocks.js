// Gathers neighbouring rows of one kind into a block, and hands each block to the reader of its kind.

import { draftGrids } from "./grids.js";
import { MAX_BLOCK_ROWS } from "./limits.js";
import { draftList, draftLoneNumbers } from "./lists.js";
import { PairBlock } from "./pairs.js";
import { ReadError } from "./read-error.js";
import { isRuler } from "./rows.js";

/** @import { Drafts } from "./drafts.js" */
/** @import { Row } from "./rows.js" */

/**
 * A row where it stands.
 * @typedef {object} Entry
 * @property {Row} row
 * @property {string} marks its marks, from which a grid may take the labels
 * @property {number} line
 * @property {number} gap line ends since the row before: 0 on the same line, 2 after a blank line or a rule
 * @property {boolean} isBracketed
 * @property {boolean} isLabelled
 */

/** 0 1 2 3 or 0123 on a line of its own may label the columns of a grid. @param {Entry} entry */
function mayLabelColumns({ row, isBracketed, isLabelled }) {
  if (isBracketed || isLabelled) return false;
  if (row.kind === "lone") return /^0?123/.test(row.text) && isRuler([...row.text].map(Number));
  return row.kind === "list" && isRuler(row.values);
}

const BATCH_ROWS = 256;
const PLAIN_ROW = /^[-._0]*[Q1X][-._0]*$/;

/** A long run of plain grids is read in batches, so that it need not be held whole. @param {Entry[]} entries */
function isBatchOfGrids(entries) {
  const width = entries[0].marks.length;
  if (entries.length !== width * Math.ceil(BATCH_ROWS / width)) return false;
  return entries.every(({ marks }) => marks.length === width && PLAIN_ROW.test(marks));
}

export class Blocks {
  #drafts;
  /** @type {Entry[]} */
  #entries = [];
  #pairs = new PairBlock();
  /** @type {Row["kind"]} */
  #kind = "list";
  #gap = 0;
  #touchesList = false;
  #isAfterList = false;

  /** @param {Drafts} drafts */
  constructor(drafts) {
    this.#drafts = drafts;
  }

  widenGap() {
    this.#gap++;
  }

  /** @param {Row} row @param {number} line @param {boolean} isBracketed @param {boolean} isAfterWords */
  add(row, line, isBracketed, isAfterWords) {
    const isLabelled = isAfterWords || row.isLabelled;
    const entry = { row, marks: row.text, line, gap: this.#gap, isBracketed, isLabelled };
    const kind = mayLabelColumns(entry) ? "marks" : row.kind;
    this.#gap = 0;
    if (kind !== this.#kind) {
      const isAdjacent = entry.gap <= 1;
      const wasAfterList = this.#isAfterList;
      this.#touchesList ||= kind === "list" && isAdjacent;
      this.end();
      this.#touchesList = wasAfterList && isAdjacent;
      this.#kind = kind;
    }
    this.#isAfterList = kind === "list";
    if (kind === "list") draftList(entry, this.#drafts);
    else if (kind === "fen") this.#drafts.add("fen", line, row.values, { n: row.n });
    else if (kind !== "marks" && kind !== "lone") this.#pairs.add(entry);
    else if (this.#entries.push(entry) > MAX_BLOCK_ROWS) {
      throw new ReadError("rows", { most: MAX_BLOCK_ROWS }, line);
    }
    if (kind === "marks" && isBatchOfGrids(this.#entries)) this.end();
  }

  /** Ends the block: no board reaches across this point. */
  end() {
    const entries = this.#entries;
    const touchesList = this.#touchesList;
    this.#touchesList = this.#isAfterList = false;
    this.#pairs.end(this.#drafts);
    if (entries.length === 0) return;
    this.#entries = [];
    if (this.#kind === "marks") draftGrids(entries, this.#drafts, touchesList);
    else draftLoneNumbers(entries, this.#drafts);
  }
}
