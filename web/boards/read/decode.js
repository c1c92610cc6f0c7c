// From the bytes of a file to its text.

import { refuse } from "../../base/arguments.js";
import { MAX_TEXT_SIZE } from "./limits.js";
import { ReadError } from "./read-error.js";

const SAMPLE_LENGTH = 4096;
const LINE_FEED = 10;

/** Files that people may take for text, by how they begin. @type {[RegExp, string][]} */
const NOT_PLAIN_TEXT = [
  [/^(PK\p{Cc}{2}|ÐÏ\p{Cc}à)/u, "archive"],
  [/^(%PDF-|.PNG\r|GIF8|ÿØÿ)/, "picture"],
  [/^\s*(<(svg|html|table|\?xml|!doctype)|\{\\rtf)/i, "markup"],
];

/** @param {number} size in bytes or characters */
export function refuseOversize(size) {
  if (size <= MAX_TEXT_SIZE) return;
  throw new ReadError("large", { most: MAX_TEXT_SIZE / 1e6 });
}

/** @param {string | ArrayBuffer | ArrayBufferView} input */
export function decode(input) {
  const source = typeof input === "string" ? input : bytesOf(input);
  refuseOversize(source.length);
  const magic =
    typeof source === "string" ? source.slice(0, 64) : String.fromCharCode(...source.subarray(0, 64));
  const [, kind] = NOT_PLAIN_TEXT.find(([beginning]) => beginning.test(magic)) ?? [];
  if (kind) throw new ReadError(kind);
  const text = typeof source === "string" ? source : decodeBytes(source);
  const start = text.slice(0, SAMPLE_LENGTH);
  const controls = start.replaceAll("\u001b[", "").match(/(?![\s\b])\p{Cc}/gu)?.length ?? 0;
  if (controls > 2 + start.length / 16) throw new ReadError("binary");
  return text;
}

/** @param {unknown} input */
function bytesOf(input) {
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  return refuse("text", "text", input, TypeError);
}

/** @param {Uint8Array} bytes */
function decodeBytes(bytes) {
  const wide = wideEncodingOf(bytes.subarray(0, SAMPLE_LENGTH));
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // What Windows programs write by default. Most marks are ASCII, and read the same in any code page.
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/**
 * Without a byte-order mark, UTF-16 shows in the zero half of its ASCII characters, and a grid of
 * nothing but symbols still has line ends.
 * @param {Uint8Array} bytes
 */
function wideEncodingOf(bytes) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  if (!bytes.includes(0) || bytes.length % 2 === 1) return undefined;
  const zeros = [0, 0];
  for (let i = 0; i < bytes.length; i++) if (bytes[i] === 0) zeros[i % 2]++;
  const high = zeros[1] >= zeros[0] ? 1 : 0;
  const hasLineEnd = bytes.some((byte, i) => byte === LINE_FEED && i % 2 !== high && bytes[i ^ 1] === 0);
  if (!hasLineEnd && zeros[high] < bytes.length / 4 && bytes.length > 2) return undefined;
  return high ? "utf-16le" : "utf-16be";
}
