// Playback of a source of frames: playing at a speed, seeking, and resting. It knows nothing of the DOM.

import { Job, sleep } from "../../base/job.js";
import { MAX_STEP, travelTo } from "../../engine/travel.js";
import { prefersReducedMotion } from "../base/visibility.js";

/** @import { Frame, Goal, Moment, Source } from "../../engine/types.js" */

/** Up to this many steps a second, every step is drawn. */
const FRAME_RATE = 60;
/** Above this many, marks and sentences would flash, so they are left out. */
const READABLE_SPEED = 10;
const GLIDING_SPEED = 4;
const BLUR_MS = 100;
const REDUCED_MOTION_BLUR_MS = 600;
const LOOP_HOLD_MS = 700;
const SURVEY = { slices: 8, steps: 20_000 };

/** @typedef {Pick<import("./scene.js").Stage, "draw" | "tell" | "fail">} Listener */

export class Player {
  /** What is drawn. @type {Moment | undefined} */
  moment;
  /** The highest step reached, and whether it is the last. */
  extent = { furthest: 0, complete: false };
  playing = false;
  /** A seek under way. @type {Goal | undefined} */
  goal;
  /** Whether that seek has outlasted a slice of work, and so shows its progress. */
  isSeekingFar = false;

  #source;
  #listener;
  /** Ahead of `moment` while steps pass faster than they are drawn. @type {Moment | undefined} */
  #latest;
  /** @type {{ speed: number, range?: [number, number], loop: boolean }} */
  #playback = { speed: 1, loop: false };
  #resting = false;
  /** @type {AbortController | undefined} */
  #survey;
  /** A pause lets a short seek arrive, and stops one that turns out to be long. */
  #isPauseOwed = false;
  /** The solution that a listener is being told of. @type {Frame | undefined} */
  #passing;
  /** Each order ends the work for the one before it. */
  #job = new Job({
    onError: (error) => {
      this.playing = false;
      this.#settle();
      this.#listener.fail(error);
    },
  });
  /** @type {(() => void)[]} */
  #arrivals = [];
  #drawnAt = 0;

  /** @param {Source} source @param {Listener} listener */
  constructor(source, listener) {
    this.#source = source;
    this.#listener = listener;
  }

  get frame() {
    return this.#passing ?? this.moment?.frame;
  }

  /** The step that it stands at, or will in a moment. */
  get step() {
    return (this.isSeekingFar ? undefined : this.goal?.step) ?? this.#latest?.frame.step ?? 0;
  }

  /** The step that it stands at, or is bound for, however far. */
  get askedStep() {
    return (this.goal?.until ? undefined : this.goal?.step) ?? this.#latest?.frame.step;
  }

  get isMoving() {
    return this.playing || this.isSeekingFar;
  }

  /** Whether steps are passing too fast to be read. */
  get isBlurred() {
    return this.playing ? this.#playback.speed > READABLE_SPEED : this.isSeekingFar;
  }

  /** Whether there is time to see a queen move. */
  get isUnhurried() {
    return this.playing ? this.#playback.speed <= GLIDING_SPEED : !this.isSeekingFar;
  }

  /** @param {{ speed: number, range?: [number, number], loop: boolean }} playback */
  configure(playback) {
    if (JSON.stringify(playback) === JSON.stringify(this.#playback)) return;
    this.#playback = playback;
    if (this.playing) this.#resume();
  }

  /** While it rests, play makes no progress and costs nothing. @param {boolean} resting */
  rest(resting) {
    if (resting === this.#resting) return;
    this.#resting = resting;
    if (this.playing) this.#resume();
  }

  /** Where a goal lies, without going there. @param {Goal} goal @param {AbortSignal} [signal] */
  peek(goal, signal) {
    return travelTo(this.#source, goal, { signal });
  }

  /** Looks ahead for the end of a short search, so that its timeline is whole from the start. */
  survey() {
    if (this.#survey) return;
    this.#survey = new AbortController();
    let slices = 0;
    /** @param {{ soFar: Moment }} progress */
    const onProgress = ({ soFar }) => {
      this.extent = soFar;
      if (++slices === SURVEY.slices || soFar.furthest >= SURVEY.steps) this.#survey?.abort();
      if (this.moment) this.#listener.draw();
    };
    // Whatever goes wrong, the next seek meets it too, and reports it.
    travelTo(this.#source, {}, { signal: this.#survey.signal, onProgress }).catch(() => {});
  }

  play() {
    if (this.playing) return;
    this.playing = true;
    this.#isPauseOwed = false;
    this.#resume();
    this.#listener.draw();
  }

  toggle() {
    if (this.isMoving) this.pause();
    else this.play();
  }

  /** Stops play, or a long seek, where it has got to. */
  pause() {
    this.playing = false;
    if (this.goal && !this.isSeekingFar) this.#isPauseOwed = true;
    else {
      this.#job.stop();
      this.#settle();
      if (this.#passing) this.#fetchDetail(this.#passing.step);
    }
    this.#draw();
  }

  /**
   * Pauses and goes to a goal.
   * @param {Goal} goal
   * @returns {Promise<void>} when the player comes to rest: there, or wherever a later order took it
   */
  seek(goal) {
    this.playing = this.isSeekingFar = this.#isPauseOwed = false;
    this.goal = goal;
    this.#job.start(async ({ signal }) => {
      const { frame } = await this.#travel(goal, signal);
      signal.throwIfAborted();
      this.#settle();
      this.#draw();
      if (frame.event.type === "solution") this.#listener.tell("solution", frame);
      if (frame.status !== "running") this.#listener.tell("end", frame);
      if (!signal.aborted && this.playing) this.#resume();
    });
    return new Promise((resolve) => this.#arrivals.push(resolve));
  }

  close() {
    this.#job.stop();
    this.#survey?.abort();
    this.#settle();
    this.#source.close();
    this.#listener = { draw() {}, tell() {}, fail() {} };
  }

  #settle() {
    this.goal = undefined;
    this.isSeekingFar = this.#isPauseOwed = false;
    for (const resolve of this.#arrivals.splice(0)) resolve();
  }

  #draw() {
    const isNew = this.moment !== this.#latest;
    this.moment = this.#latest;
    this.#drawnAt = performance.now();
    this.#listener.draw();
    if (isNew && this.moment) this.#listener.tell("frame", this.moment.frame);
  }

  #drawIfDue() {
    const wait = prefersReducedMotion() ? REDUCED_MOTION_BLUR_MS : BLUR_MS;
    if (performance.now() - this.#drawnAt >= wait) this.#draw();
  }

  /** @param {Goal} goal @param {AbortSignal} signal */
  #travel(goal, signal) {
    const begun = performance.now();
    return travelTo(this.#source, goal, {
      signal,
      onProgress: ({ soFar: moment, isDone }) => {
        this.extent = moment;
        for (const frame of moment.solutions) {
          this.#pass(frame.step === moment.frame.step ? moment : { ...moment, frame });
          signal.throwIfAborted();
        }
        this.#latest = moment;
        if (isDone) return;
        this.isSeekingFar = Boolean(this.goal);
        if (this.#isPauseOwed) this.pause();
        else if (performance.now() - begun > BLUR_MS) this.#drawIfDue();
      },
    });
  }

  /** Stands on a solution while the listener hears of it, so that the listener can pause there. @param {Moment} moment */
  #pass(moment) {
    this.#latest = moment;
    this.#passing = moment.frame;
    this.#listener.tell("solution", moment.frame);
    this.#passing = undefined;
  }

  /** A solution that was passed at speed has a frame of its own, but a later step's panels. @param {number} step */
  #fetchDetail(step) {
    this.#job.start(async ({ signal }) => {
      this.moment = await this.#travel({ step }, signal);
      this.#listener.draw();
    });
  }

  #resume() {
    // A seek under way starts the play itself, on arriving.
    if (this.goal) return;
    this.#job.start(async ({ signal }) => {
      const { range: [first, last] = [0, MAX_STEP], loop } = this.#playback;
      while (!this.#resting) {
        if (this.step < first || this.#hasReached(last)) {
          await this.#travel({ step: first }, signal);
          this.#draw();
        }
        await this.#playUpTo(last, signal);
        if (signal.aborted || !this.#latest) return;
        this.playing = loop;
        this.#draw();
        this.#listener.tell("end", this.#latest.frame);
        if (!loop) return;
        await sleep(LOOP_HOLD_MS, signal);
      }
    });
  }

  /** @param {number} last */
  #hasReached(last) {
    return this.step >= last || this.#latest?.frame.status !== "running";
  }

  /** @param {number} last @param {AbortSignal} signal */
  async #playUpTo(last, signal) {
    const { speed } = this.#playback;
    const interval = 1000 / Math.min(speed, FRAME_RATE);
    let owed = 0;
    for (let before = performance.now(); !signal.aborted && !this.#hasReached(last); ) {
      const early = before + interval - performance.now();
      if (early > 0 && speed < Infinity) await sleep(early, signal);
      const now = performance.now();
      owed += speed <= FRAME_RATE ? 1 : (speed * Math.max(now - before, 1)) / 1000;
      before = now;
      const steps = Math.floor(Math.min(owed, last - this.step));
      owed %= 1;
      const goal = { from: this.step, step: this.step + steps, reportSolutions: true };
      await this.#travel(goal, signal);
      if (speed <= (prefersReducedMotion() ? READABLE_SPEED : FRAME_RATE)) this.#draw();
      else this.#drawIfDue();
    }
  }
}
