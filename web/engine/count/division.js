// How a count is divided: into the jobs of c/count/jobs.h, and into shards of those.

/**
 * Saved counts carry this name. It stands for the sums of every job and the jobs of every shard. Users hold such
 * counts, so neither may change: another division could only be offered beside this one.
 */
export const DIVISION = "half-boards-1";

/**
 * A count, or one shard of it, as far as it has got.
 * @typedef {object} Subtotal
 * @property {string} division
 * @property {number} n
 * @property {number} shard from 1
 * @property {number} shards
 * @property {number} jobs how many this shard has
 * @property {number} done the sums cover exactly the shard's first `done` jobs
 * @property {bigint} solutions
 * @property {bigint} symmetries pairs of a solution and a turn or reflection that leaves it unchanged
 */

/**
 * Any stretch of jobs is a fair sample of them, so equal stretches are even shares.
 * @param {number} allJobs @param {number} shard @param {number} shards
 */
export function jobsOfShard(allJobs, shard, shards) {
  const first = Math.floor(((shard - 1) * allJobs) / shards);
  return { first, jobs: Math.floor((shard * allJobs) / shards) - first };
}

/**
 * Burnside's lemma: the number of classes is the mean number of solutions that each of the eight
 * symmetries leaves unchanged.
 * @param {{ solutions: bigint, symmetries: bigint }} sums over all jobs
 */
export const totalsOf = ({ solutions, symmetries }) => ({
  total: solutions,
  fundamental: (solutions + symmetries) / 8n,
});
