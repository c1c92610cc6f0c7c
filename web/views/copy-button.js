import { Job, sleep } from "../base/job.js";
import { button } from "./buttons.js";
import { copy } from "./files.js";

const TOLD_MS = 1500;

/** A button that says for a moment how its copy went. */
export class CopyButton {
  #job;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#job = new Job(redraw);
  }

  /**
   * @param {import("../words/say.js").Say} say @param {string} label a key
   * @param {() => string | Promise<Blob>} text
   * @param {(error: unknown) => string} onRefused gives the key of what to say
   */
  render(say, label, text, onRefused) {
    const press = () =>
      this.#job.start(async ({ signal, onProgress }) => {
        onProgress({ soFar: await copy(text()).then(() => "code.copied", onRefused), isDone: true });
        await sleep(TOLD_MS, signal);
      });
    return button(say(this.#job.progress?.soFar ?? label), press, { live: true });
  }
}
