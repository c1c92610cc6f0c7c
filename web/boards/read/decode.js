// From the bytes of a file to its text.

import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { refuse } from "../../base/arguments.js";
import { MAX_TEXT_SIZE } from "./limits.js";
import { flaw, ReadError } from "./read-error.js";

const SAMPLE_LENGTH = 4096;
/** Control codes, and the colours that they set. With NUL among them, plain marks in UTF-16 need no byte-order mark. */
const CONTROLS = /[^\P{Cc}\t\n\r\u0085](?:\[[\d;?]{0,32}[A-Za-z])?/gu;

/** Files that people may take for text, by how they begin. @type {[RegExp, string][]} */
const NOT_PLAIN_TEXT = [
  [/^(PK\p{Cc}{2}|\ufffd{2}\p{Cc})/u, "archive"],
  [/^(%PDF-|.PNG\r|GIF8|\ufffd{3})/, "picture"],
  [/^\s*(<(svg|html|table|\?xml|!doctype)|\{\\rtf)/i, "markup"],
];

/** @param {number} size in bytes or characters */
export function refuseOversize(size) {
  if (size > MAX_TEXT_SIZE) throw new ReadError(flaw("large", { most: MAX_TEXT_SIZE / 1e6 }));
}

/** @param {string | ArrayBuffer | ArrayBufferView} input */
export function decode(input) {
  const isBytes = ArrayBuffer.isView(input) || input instanceof ArrayBuffer;
  if (!isBytes && typeof input !== "string") refuse("text", "text", input, TypeError);
  refuseOversize(isBytes ? input.byteLength : input.length);
  const text = isBytes ? legacyHookDecode(input) : input;
  const start = text.slice(0, SAMPLE_LENGTH);
  const [, kind] = NOT_PLAIN_TEXT.find(([beginning]) => beginning.test(start)) ?? [];
  if (kind) throw new ReadError(flaw(kind));
  const noise = start.match(CONTROLS)?.filter((code) => code.length === 1 && !"\0\b\f".includes(code)) ?? [];
  if (noise.length > 2 + start.length / 16) throw new ReadError(flaw("binary"));
  return text.replaceAll("\0", "").replace(CONTROLS, "");
}
