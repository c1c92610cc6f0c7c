// What `count --estimate` shows.

import { estimateCount } from "../engine/count/estimate.js";
import { say } from "../words/english.js";
import { DAY, percent, roughly } from "../words/figures.js";
import { print, printJson, remark, showProgress } from "./output.js";

function processorSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Keeps the digits down to about a tenth of the margin: the others would be noise. @param {bigint} total @param {number} margin */
function rounded(total, margin) {
  const unit = 10n ** BigInt(Math.max(0, Math.floor(Math.log10(Number(total) * margin)) - 1));
  return ((total + unit / 2n) / unit) * unit;
}

/** @param {{ n: number, workers: number, seconds: number }} task @param {AbortSignal} signal @param {boolean} asJson */
export async function printEstimate(task, signal, asJson) {
  let hasSaidLate = false;
  const { total, margin, seconds, sampled, jobs } = await estimateCount(task, processorSeconds, {
    signal,
    onProgress({ fraction = 0, soFar }) {
      if (soFar.isLate && !hasSaidLate) remark(say("estimate.late"));
      hasSaidLate ||= soFar.isLate;
      showProgress(() => say("estimate.progress", { ...task, ...soFar, percent: percent(fraction) }));
    },
  });
  const basis = say("estimate.basis", { sampled, jobs });
  if (asJson) {
    remark(basis);
    return printJson({ total, margin, seconds });
  }
  const values = {
    total: String(rounded(total, margin)),
    margin: Number((100 * margin).toPrecision(2)),
    time: roughly(seconds),
    hours: Number((seconds / 3600).toPrecision(2)),
  };
  const time = say(seconds > 2 * DAY ? "estimate.hours" : "estimate.time", values);
  return print([say("estimate.total", values), time, basis].join("\n"));
}
