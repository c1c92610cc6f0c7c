// Whether an estimate's margin is honest, on sizes that finish. --long adds one estimate each for N=23 to 27, held
// against the published counts, which takes twelve minutes of processor time.

import { coverage, nqueens, solutionsByJob } from "../count/support.js";

/** OEIS A000170, and the seconds to sample for. */
const BEYOND = [
  [23, 24_233_937_684_440n, 20],
  [24, 227_514_171_973_736n, 40],
  [25, 2_207_893_435_808_352n, 90],
  [26, 22_317_699_616_364_044n, 150],
  [27, 234_907_967_154_122_528n, 330],
];

const estimate = (n, seconds) =>
  JSON.parse(nqueens(["count", n, "--estimate", seconds, "--workers", 1, "--json"]).stdout);

export default async function ({ report, flags }) {
  for (const n of flags.long ? [17, 18, 19, 20] : [17, 18, 19]) {
    const start = process.cpuUsage();
    const solutions = await solutionsByJob(n);
    const { user, system } = process.cpuUsage(start);
    const seconds = (user + system) / 1e6;
    for (const size of [1, 100, 1000]) {
      const what = `N=${n}, samples of ${size > 1 ? size : "the fewest"} jobs within their margin`;
      report(what, 100 * coverage(solutions, size, 4000), { unit: "%", atLeast: 94 });
    }
    if (n > 18) report("  time as estimated in 3 s, times the true one", estimate(n, 3).seconds / seconds);
  }
  for (const [n, published, sampleSeconds] of flags.long ? BEYOND : []) {
    const { total, margin, seconds } = estimate(n, sampleSeconds);
    report(`N=${n}, total as estimated in ${sampleSeconds} s`, Number(total));
    report("  its margin", 100 * margin, { unit: "%" });
    report("  the published count differs from it by", 100 * (Number(published) / Number(total) - 1), {
      unit: "%",
    });
    report("  estimated processor time", seconds / 3600, { unit: "h" });
  }
}
