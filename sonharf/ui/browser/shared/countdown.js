// A bar and a number, derived from a deadline on every frame. Nothing ticks.

import { h } from "./dom.js";
import { t } from "./texts.js";

export class Countdown {
  #bar = h("div", { class: "countdown-bar" });
  #number = h("span", { class: "countdown-number" });
  element = h(
    "div",
    { class: "countdown", role: "timer" },
    h("div", { class: "countdown-track" }, this.#bar),
    this.#number,
  );
  #frame = 0;
  #second = -1;
  #now;
  #options;

  /**
   * @param {() => number} now in seconds, on the clock of the deadlines
   * @param {object} [options]
   * @param {number} [options.urgentFrom] the last seconds, which look different
   * @param {(secondsLeft: number) => void} [options.onUrgent] once for each of them
   */
  constructor(now, { urgentFrom = 3, onUrgent = () => {} } = {}) {
    this.#now = now;
    this.#options = { urgentFrom, onUrgent };
  }

  /**
   * @param {number} deadline
   * @param {number} total the seconds of a full bar
   */
  run(deadline, total) {
    this.stop();
    const paint = () => {
      const left = Math.max(0, deadline - this.#now());
      const isNewSecond = this.#paint(left, total);
      if (isNewSecond && left > 0 && this.#second <= this.#options.urgentFrom) {
        this.#options.onUrgent(this.#second);
      }
      if (left > 0) this.#frame = requestAnimationFrame(paint);
    };
    this.element.classList.remove("held");
    paint();
  }

  /**
   * Stand still.
   * @param {number} left
   * @param {number} total
   */
  hold(left, total) {
    this.stop();
    this.element.classList.add("held");
    this.#paint(Math.max(0, left), total);
  }

  /** Stand still where it is. */
  freeze() {
    this.stop();
    this.element.classList.add("held");
  }

  stop() {
    cancelAnimationFrame(this.#frame);
  }

  /**
   * @param {number} left
   * @param {number} total
   */
  #paint(left, total) {
    this.#bar.style.transform = `scaleX(${Math.min(1, left / total)})`;
    const second = Math.ceil(left - 0.02);
    if (second === this.#second) return false;
    this.#second = second;
    this.#number.textContent = String(second);
    this.element.setAttribute("aria-label", t("shared.seconds_left", { seconds: second }));
    this.element.classList.toggle("urgent", second <= this.#options.urgentFrom);
    return true;
  }
}
