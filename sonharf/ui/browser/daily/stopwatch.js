// A round's seconds, which stand still whenever the player cannot play.

export const now = () => performance.now() / 1000;

export class Stopwatch {
  #left = 0;
  /** @type {number | null} */
  #deadline = null;
  #timer = 0;
  #onZero;

  /** @param {() => void} onZero */
  constructor(onZero) {
    this.#onZero = onZero;
  }

  /** On the clock of `now`; null while standing still. */
  get deadline() {
    return this.#deadline;
  }

  get left() {
    return this.#deadline === null ? this.#left : Math.max(0, this.#deadline - now());
  }

  /** @param {number} [left] */
  hold(left = this.left) {
    clearTimeout(this.#timer);
    this.#left = left;
    this.#deadline = null;
  }

  run() {
    this.hold();
    this.#deadline = now() + this.#left;
    this.#timer = setTimeout(this.#onZero, this.#left * 1000);
  }
}
