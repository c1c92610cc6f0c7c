// What a random sample of a count's jobs says about all of them.

/** Fewer say too little about how much the jobs differ. */
const FEWEST_FRUITFUL_JOBS = 12;

export class Sample {
  #jobs;
  #random;
  #drawn = 0;
  /** The places where a shuffle of all the jobs differs so far from their order. @type {Map<number, number>} */
  #moved = new Map();
  #sum = 0n;
  #squares = 0;
  #fruitful = 0;
  /** How many jobs have been entered. */
  size = 0;

  /** @param {number} jobs of the whole count @param {() => number} [random] */
  constructor(jobs, random = Math.random) {
    this.#jobs = jobs;
    this.#random = random;
  }

  /** Any job that has not been drawn yet, each as likely as the others; none when all have been. */
  draw() {
    if (this.#drawn === this.#jobs) return undefined;
    const next = this.#drawn++;
    const place = next + Math.floor(this.#random() * (this.#jobs - next));
    const job = this.#moved.get(place) ?? place;
    this.#moved.set(place, this.#moved.get(next) ?? next);
    return job;
  }

  /** @param {bigint} solutions of a job that was drawn */
  enter(solutions) {
    this.size++;
    this.#sum += solutions;
    this.#squares += Number(solutions) ** 2;
    if (solutions > 0n) this.#fruitful++;
  }

  /** Whether every job that was drawn has been entered. Long jobs hold more solutions, so none may be dropped. */
  get isWhole() {
    return this.size === this.#drawn;
  }

  /** From 1 on, there is enough for a margin. */
  get sufficiency() {
    return this.#fruitful / FEWEST_FRUITFUL_JOBS;
  }

  get total() {
    return (this.#sum * BigInt(this.#jobs)) / BigInt(this.size);
  }

  /** The true total differs by no more than this share of the estimate, 95 times in 100. */
  get margin() {
    const { size } = this;
    if (size === this.#jobs) return 0;
    const mean = Number(this.#sum) / size;
    const variance = Math.max(0, this.#squares - size * mean ** 2) / (size - 1);
    const error = Math.sqrt((variance / size) * (1 - size / this.#jobs)) / mean;
    // A few jobs hold many solutions. A small sample tends to miss them, and is then both too low and too sure of
    // itself. So the interval is made for the logarithm, and is a little wider than Student's.
    return Math.expm1((1.96 + 5 / size) * error);
  }
}
