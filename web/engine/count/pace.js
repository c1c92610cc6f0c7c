// How long a count will take: a rough guess before it starts, and a measurement once it runs.

/** On one core; docs/speed.md has the measurements. */
const SECONDS_AT_20 = 80;
/** The factor from one N to the next is about this at N = 20, and itself grows. */
const GROWTH_AT_20 = 5.4;
const MORE_GROWTH = 1.1;
/** What takes this long on a desktop can take an hour on an old phone. */
const LONG_SECONDS = 300;

/** The processor time of a whole count, to within a factor of two or so. @param {number} n */
export function guessedSeconds(n) {
  const beyond = n - 20;
  return SECONDS_AT_20 * GROWTH_AT_20 ** beyond * MORE_GROWTH ** ((Math.max(beyond, 0) * beyond) / 2);
}

/**
 * @param {number} n @param {number} cores
 * @param {number} share of the count that is to be done
 * @returns {number | undefined} a guess at the seconds, if they are enough to warn of
 */
export function longWait(n, cores, share) {
  const seconds = (guessedSeconds(n) * share) / cores;
  return seconds >= LONG_SECONDS ? seconds : undefined;
}

/** The pace follows about the last minute, so it notices a machine that gets busier. */
const MEMORY_SECONDS = 60;
/** Jobs differ so much that long ones are followed for longer. */
const MEMORY_JOBS = 2000;
/** A longer silence is a sleeping machine, not slow work. */
const LONGEST_GAP_SECONDS = 3;
const LONGEST_GAP_JOBS = 20;
const WARM_UP_SECONDS = 1;
/** The first few jobs of a long count are too small a sample, unless they take this long and are this many. */
const SURE_SECONDS = 10;
const SURE_JOBS = 64;
const SMALLEST_SAMPLE = 1 / 200;

export class Pace {
  #jobs = 0;
  #seconds = 0;
  #lastTime;
  #jobSeconds;

  /**
   * @param {number} time in milliseconds
   * @param {number} jobSeconds a guess at a job's length
   */
  constructor(time, jobSeconds) {
    this.#lastTime = time;
    this.#jobSeconds = jobSeconds;
  }

  /**
   * @param {number} jobs finished since the last call
   * @param {number} time in milliseconds
   */
  note(jobs, time) {
    const longestGap = Math.max(LONGEST_GAP_SECONDS, LONGEST_GAP_JOBS * this.#jobSeconds);
    const gap = Math.min((time - this.#lastTime) / 1000, longestGap);
    const fading = Math.exp(-gap / Math.max(MEMORY_SECONDS, MEMORY_JOBS * this.#jobSeconds));
    this.#jobs = this.#jobs * fading + jobs;
    this.#seconds = this.#seconds * fading + gap;
    this.#lastTime = time;
  }

  /** @param {number} jobs @returns {number | null} null while it is too soon to tell */
  secondsFor(jobs) {
    if (jobs === 0) return 0;
    const isSure =
      this.#jobs < jobs * SMALLEST_SAMPLE
        ? this.#seconds >= SURE_SECONDS && this.#jobs >= SURE_JOBS
        : this.#seconds >= WARM_UP_SECONDS;
    return isSure ? (jobs * this.#seconds) / this.#jobs : null;
  }
}
