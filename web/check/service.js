// What the page's checking worker offers. The boards stay here, and the page asks for the few that it shows.

import { formatBoard } from "../boards/format.js";
import { refuseOversize } from "../boards/read/decode.js";
import { Engine } from "../engine/engine.js";
import { instantiate } from "../workers/instantiate.js";
import { Slicer } from "../workers/slices.js";
import { checkText } from "./report.js";

/** @import { Progress, Report, Request } from "./report.js" */

/** @typedef {ReturnType<typeof createCheckService>} CheckService */
/** Where `index` is not on the page, the board shown is its first wrong one. @typedef {{ onlyWrong?: boolean, page?: number, index?: number, format?: any }} Place */

const PAGE_SIZE = 10;
export const LARGEST_DRAWN_N = 64;

export function createCheckService(sliceMs = 50) {
  const slicer = new Slicer(sliceMs);
  /** @type {Engine} */
  let engine;
  /** @type {Generator<Progress, Report>} */
  let steps;
  /** @type {Report} */
  let report;

  /** @param {number} index @param {Place["format"]} format */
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
    page({ page = 1, index, format = "list", ...chosen }) {
      const { boardCount, wrongCount } = report.summary;
      const { onlyWrong = wrongCount > 0 && boardCount > PAGE_SIZE } = chosen;
      const [skip, count] = [(page - 1) * PAGE_SIZE, onlyWrong ? wrongCount : boardCount];
      const all = Array.from({ length: Math.min(PAGE_SIZE, count - skip) }, (_, i) => skip + i);
      const judgements = (onlyWrong ? report.wrongBoards(skip, PAGE_SIZE) : all).map((one) =>
        report.judgementOf(one),
      );
      const first = judgements.find(({ isRight }) => !isRight) ?? judgements[0];
      const judgement = judgements.find((one) => one.index === index) ?? first;
      if (!judgement) return undefined;
      const place = { onlyWrong, page, format, index: judgement.index };
      const board = judgement.n <= LARGEST_DRAWN_N ? report.boards.at(judgement.index) : undefined;
      const pages = Math.ceil(count / PAGE_SIZE);
      const shown = { place, pages, judgements, judgement, board, refusal: undefined };
      try {
        return { ...shown, written: board ? written(judgement.index, format) : "" };
      } catch (/** @type {any} */ error) {
        return { ...shown, written: "", refusal: { code: error.code, values: error.values } };
      }
    },
  };
}
