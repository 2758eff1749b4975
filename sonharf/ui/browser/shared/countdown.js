// A bar and a number that show the time left. They are computed from the deadline on every frame.

import { h } from "./dom.js";
import { t } from "./texts.js";

/**
 * A running time has a deadline, and a held one the seconds that are left. `total` is a full bar.
 * @typedef {{total: number, deadline: number} | {total: number, left: number}} Time
 */

/**
 * @param {() => number} now in seconds, on the clock of the deadlines
 * @param {object} [options]
 * @param {number} [options.urgentFrom] the last seconds, which look different
 * @param {(secondsLeft: number) => void} [options.onUrgent] called once for each of them
 */
export function countdown(now, { urgentFrom = 3, onUrgent = () => {} } = {}) {
  const bar = h("div", { class: "countdown-bar" });
  const number = h("span", { class: "countdown-number" });
  const element = h("div", { class: "countdown", role: "timer" }, h("div", { class: "countdown-track" }, bar), number);
  let frame = 0;
  let second = -1;

  /** @param {Time | null} time null holds it where it is */
  function render(time) {
    stop();
    element.classList.toggle("held", !(time && "deadline" in time));
    if (time && "deadline" in time) run(time.deadline, time.total);
    else if (time) paint(Math.max(0, time.left), time.total);
  }

  /**
   * @param {number} deadline
   * @param {number} total
   */
  function run(deadline, total) {
    const [left, before] = [Math.max(0, deadline - now()), second];
    paint(left, total);
    if (left === 0) return;
    if (second !== before && second <= urgentFrom) onUrgent(second);
    frame = requestAnimationFrame(() => run(deadline, total));
  }

  /**
   * @param {number} left
   * @param {number} total
   */
  function paint(left, total) {
    bar.style.transform = `scaleX(${Math.min(1, left / total)})`;
    const shown = Math.ceil(left - 0.02);
    if (shown === second) return;
    second = shown;
    number.textContent = String(second);
    element.setAttribute("aria-label", t("shared.seconds_left", { seconds: second }));
    element.classList.toggle("urgent", second <= urgentFrom);
  }

  function stop() {
    cancelAnimationFrame(frame);
  }

  return { element, render, stop };
}
