// How long a count will take: a rough guess before it starts, and a measurement once it runs.

/** One core of a recent desktop; docs/counting.md has the measurements. */
const SECONDS_AT_20 = 90;
const GROWTH_PER_ROW = 7;
/** What takes this long on a desktop can take an hour on an old phone. */
const LONG_SECONDS = 300;

/**
 * @param {number} n @param {number} cores
 * @param {number} share of the count that is to be done
 * @returns {number | undefined} a guess at the seconds, if they are enough to warn of
 */
export function longWait(n, cores, share) {
  const seconds = (SECONDS_AT_20 * GROWTH_PER_ROW ** (n - 20) * share) / cores;
  return seconds >= LONG_SECONDS ? seconds : undefined;
}

/** The pace follows about the last minute, so it notices a machine that gets busier. */
const MEMORY_SECONDS = 60;
/** A longer silence is a sleeping machine, not slow work. */
const LONGEST_GAP_SECONDS = 3;
const WARM_UP_SECONDS = 1;
/** The first few jobs of a long count are too small a sample, unless they take this long. */
const SURE_SECONDS = 10;
const SMALLEST_SAMPLE = 1 / 200;

export class Pace {
  #jobs = 0;
  #seconds = 0;
  #lastTime;

  /** @param {number} time in milliseconds */
  constructor(time) {
    this.#lastTime = time;
  }

  /**
   * @param {number} jobs finished since the last call
   * @param {number} time in milliseconds
   */
  note(jobs, time) {
    const gap = Math.min((time - this.#lastTime) / 1000, LONGEST_GAP_SECONDS);
    const fading = Math.exp(-gap / MEMORY_SECONDS);
    this.#jobs = this.#jobs * fading + jobs;
    this.#seconds = this.#seconds * fading + gap;
    this.#lastTime = time;
  }

  /** @param {number} jobs @returns {number | null} null while it is too soon to tell */
  secondsFor(jobs) {
    if (jobs === 0) return 0;
    const needed = this.#jobs < jobs * SMALLEST_SAMPLE ? SURE_SECONDS : WARM_UP_SECONDS;
    return this.#seconds < needed ? null : (jobs * this.#seconds) / this.#jobs;
  }
}
