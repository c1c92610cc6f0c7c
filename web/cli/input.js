// Boards, or other text, from a file or from standard input.

import { createReadStream, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { makeError } from "../base/message.js";
import { decode, refuseOversize } from "../boards/read/decode.js";
import { oneBoardIn } from "../check/givens.js";
import { say } from "../words/english.js";
import { optionalNumber, refuseExtras, sizeFrom } from "./command.js";
import { remark } from "./output.js";
import { reasonFor } from "./reason.js";

/** @type {Record<string, import("./command.js").Flag>} */
export const READING_FLAGS = {
  base: {
    type: "string",
    value: "0|1",
    help: "the number of the first row and column (default: detected from the text)",
  },
  orientation: {
    type: "string",
    value: "rows|columns",
    help: 'write "columns" if a list gives the row for each column, and pairs are (column, row)',
  },
};

/**
 * @param {Record<string, any>} flags @param {string | undefined} size
 * @returns {import("../boards/parse.js").Hints}
 */
export const hintsFrom = ({ base, orientation }, size) => ({
  n: optionalNumber(size),
  base: optionalNumber(base),
  orientation,
});

/** The bytes of a file, or of standard input for `-`. An endless pipe is refused as soon as it is too long. */
export async function readInput(path = "-", prompt = "prompt.boards", refuseSize = refuseOversize) {
  const isFile = path !== "-";
  if (!isFile && process.stdin.isTTY) remark(say(prompt));
  const chunks = [];
  let size = 0;
  try {
    const stats = isFile ? statSync(path) : undefined;
    refuseSize(stats?.size ?? 0);
    if (stats?.isFile() && stats.size > 0) return await readFile(path);
    for await (const chunk of isFile ? createReadStream(path) : process.stdin) {
      size += chunk.length;
      refuseSize(size);
      chunks.push(chunk);
    }
  } catch (/** @type {any} */ error) {
    if (!error.syscall) throw error;
    throw makeError("file.read", { file: isFile ? path : say("file.input"), cause: reasonFor(error) });
  }
  return Buffer.concat(chunks);
}

/** @param {Uint8Array} bytes @param {string} name of the file, for the error */
export function textIn(bytes, name) {
  try {
    return decode(bytes);
  } catch {
    throw makeError("file.binary", { file: name });
  }
}

/** The one board in a file. @param {string} path @param {import("../boards/parse.js").Hints} hints */
export async function readOneBoard(path, hints) {
  const { board, reading } = oneBoardIn(await readInput(path), hints, "--from");
  remark(say("reading", { reading }));
  return board;
}

/**
 * The board in `--from`, or else an empty one of the size given.
 * @param {Record<string, any>} values @param {string[]} positionals
 */
export async function boardFrom(values, positionals) {
  refuseExtras(positionals, 1);
  if (values.from !== undefined) return readOneBoard(values.from, hintsFrom(values, positionals[0]));
  const stray = Object.keys(READING_FLAGS).find((flag) => flag in values);
  if (stray) throw makeError("from.missing", { flag: stray });
  return { n: sizeFrom(positionals) };
}
