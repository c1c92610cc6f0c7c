// A Java program that a person runs by hand prints all that it sent as one block, to be pasted back. The block is a
// stored format: docs/formats.md describes it.

import { makeError } from "../../base/message.js";
import { Capture, eachCallIn, messagesIn } from "../capture.js";
import { explainEnding, settingsFor } from "../compiled/runner.js";
import { LANGUAGES } from "../languages.js";
import { contractOf, LEETCODE_SIZES } from "../names.js";
import { checkedSettings, checkedSource, LIMITS } from "../request.js";
import { withSettings } from "./settings.js";

/** @import { Attempt } from "../study.js" */

const VERSION = 1;
const BEGINNING = /-{5}BEGIN NQUEENS RUN (\d+)-{5}/g;
const ENDING = "-----END NQUEENS RUN-----";
const LONGEST_HEADER = 5_000_000;

/** @param {string} text */
export const holdsPrintout = (text) => /-----(BEGIN|END) NQUEENS RUN/.test(text);

/** @param {string} text */
async function packed(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")).replace(/.{76}/g, "$&\n");
}

/** A part at a time, so that the reader can stop at its limit. @param {string} base64 @param {(text: string) => boolean} take whether to go on */
async function unpack(base64, take) {
  const bytes = Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0));
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("gzip"))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read())
    if (!take(part.value)) return reader.cancel();
}

/**
 * The program with its probe and all that it needs, as one file.
 * @param {string} source @param {import("../compiled/runner.js").Translation} translation @param {import("../request.js").Settings} settings
 */
export async function fileToRun(source, { probed = "", sites, entry, hasMain }, settings) {
  const { n: asked, offered: n, input } = checkedSettings(settings);
  const { mark } = new Capture();
  const callAt = (/** @type {number} */ size) => entry?.replace("#", String(size)) ?? "";
  const sizes = hasMain || !entry ? [] : [n, ...(contractOf(callAt(n)) ? LEETCODE_SIZES : [])];
  const hasArgument = LANGUAGES.java.mayTakeArguments(source);
  const header = { source, sites, mark, n, asked, input, hasArgument, sizes, calls: sizes.map(callAt) };
  const start = {
    isProbed: true,
    answer: String(n),
    typed: input ?? null,
    calls: header.calls,
    arguments: hasArgument ? [String(n)] : [],
  };
  return withSettings(probed, {
    ...settingsFor(start, mark),
    SECONDS: String(LIMITS.seconds),
    OUTPUT: String(LIMITS.output),
    ENDING,
    HEADING: `Paste all of this into N-Queens Lab:\n-----BEGIN NQUEENS RUN ${VERSION}-----\n${await packed(JSON.stringify(header))}\n.`,
  });
}

/** Of the last block in a text. @param {string} text */
async function contentsOf(text) {
  const beginning = [...text.matchAll(BEGINNING)].at(-1);
  const version = beginning?.[1];
  if (version && Number(version) !== VERSION) throw makeError("printout.version", { version });
  try {
    const start = beginning ? beginning.index + beginning[0].length : text.length;
    const end = text.indexOf(ENDING, start);
    const [head, body] = end > 0 ? text.slice(start, end).split(".") : [];
    let json = "";
    await unpack(head, (part) => {
      json += part;
      return json.length < LONGEST_HEADER;
    });
    const header = JSON.parse(json);
    const capture = Object.assign(new Capture(), { mark: header.mark });
    capture.receive("outline", header.sites);
    await unpack(body, (part) => {
      capture.add(part);
      return !capture.isCut;
    });
    return { header, capture };
  } catch {
    throw makeError("printout.cut");
  }
}

/** The run to play, and then those at any other sizes. @param {string} text that holds the block */
export async function attemptsIn(text) {
  const { header, capture } = await contentsOf(text);
  const { n, asked, input, hasArgument, sizes, calls } = header;
  const source = checkedSource(header.source);
  explainEnding(capture, source, "");
  const { content } = capture;
  const takesN =
    hasArgument || calls.length > 0 || (messagesIn(content, "typed").length > 0 && input === undefined);
  const common = { language: /** @type {const} */ ("java"), source, takesN, isGuess: false };
  const [own, ...others] = eachCallIn(content, calls.length);
  const end = content.pieces.findIndex(({ kind }) => kind === "ended");
  const returned = content.pieces.findIndex(({ kind }) => kind === "returned");
  const first = own?.pieces.length
    ? { ...own, pieces: content.pieces.slice(0, Math.max(end, returned) + 1) }
    : content;
  /** @type {Attempt[]} */
  const attempts = [
    { ...common, n, call: calls[0] ?? "", traced: first, delivered: first },
    ...others.map((delivered, i) => ({ ...common, n: sizes[i + 1], call: calls[i + 1], delivered })),
  ];
  return { attempts, settings: { n: asked, offered: n, input } };
}
