// What the page's checking worker offers. The boards stay here, and the page asks for the few that it shows.

import { isMessage } from "../base/message.js";
import { formatBoard } from "../boards/format.js";
import { refuseOversize } from "../boards/read/decode.js";
import { Engine } from "../engine/engine.js";
import { instantiate } from "../workers/instantiate.js";
import { Slicer } from "../workers/slices.js";
import { checkText } from "./report.js";

/** @import { Progress, Report, Request } from "./report.js" */

/** @typedef {ReturnType<typeof createCheckService>} CheckService */
/** @typedef {import("../boards/format.js").Format} Format */
/** Without `index`, the board shown is the page's first wrong one. @typedef {{ onlyWrong: boolean, page: number, index?: number, format: Format }} Place */

export const PAGE_SIZE = 10;
export const LARGEST_DRAWN_N = 64;

export function createCheckService(sliceMs = 50) {
  const slicer = new Slicer(sliceMs);
  /** @type {Engine} */
  let engine;
  /** @type {Generator<Progress, Report>} */
  let steps;
  /** @type {Report} */
  let report;

  /** @param {number} index @param {Format} format */
  const written = (index, format) => formatBoard(report.boards.at(index), format);

  return {
    written,

    /** @param {BufferSource} wasm */
    async load(wasm) {
      engine = new Engine(await instantiate(wasm));
    },

    /** @param {string | Blob} source @param {Request} request */
    async begin(source, request) {
      if (typeof source !== "string") refuseOversize(source.size);
      steps = checkText(engine, typeof source === "string" ? source : await source.arrayBuffer(), request);
    },

    /** Works for one slice of time. */
    advance() {
      /** @type {Progress} */
      let progress = { soFar: { stage: "reading" }, isDone: false };
      const { isDone } = slicer.slice(() => {
        const step = steps.next();
        if (step.done) report = step.value;
        else progress = step.value;
        return step.done === true;
      });
      return { ...progress, isDone };
    },

    summary: () => report.summary,

    /** All that the page shows of one place in the verdicts. @param {Place} place */
    page({ onlyWrong, page, index, format }) {
      const skip = (page - 1) * PAGE_SIZE;
      const length = Math.min(PAGE_SIZE, report.boards.length - skip);
      const indexes = onlyWrong
        ? report.wrongBoards(skip, PAGE_SIZE)
        : Array.from({ length }, (_, i) => skip + i);
      const judgements = indexes.map((one) => report.judgementOf(one));
      const judgement =
        judgements.find((one) => (index === undefined ? !one.isRight : one.index === index)) ?? judgements[0];
      const board = judgement.n <= LARGEST_DRAWN_N ? report.boards.at(judgement.index) : undefined;
      try {
        return { judgements, judgement, board, written: board ? written(judgement.index, format) : "" };
      } catch (error) {
        if (!isMessage(error)) throw error;
        return {
          judgements,
          judgement,
          board,
          written: "",
          refusal: { code: error.code, values: error.values },
        };
      }
    },
  };
}
