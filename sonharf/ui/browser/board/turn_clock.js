// A turn's countdown. It stands still while the clock is paused or the page is offline.

/** @import { Turn } from "./board.js" */

import { Countdown } from "../shared/countdown.js";

/**
 * @param {() => number} now
 * @param {() => void} onUrgent called in each of the last seconds
 */
export function turnClock(now, onUrgent) {
  const countdown = new Countdown(now, { onUrgent });
  let timer = 0;

  function stop() {
    clearTimeout(timer);
    countdown.stop();
  }

  /** @param {Turn | null} turn */
  function render(turn) {
    stop();
    const total = turn?.board.turn_seconds;
    countdown.element.hidden = !total;
    if (!turn || !total) return;
    if (!turn.board.clock) return countdown.hold(total, total);
    if (turn.clock === "offline") return countdown.freeze();
    const { expires_at: deadline, held } = turn.board.clock;
    const left = deadline - now();
    if (turn.clock === "stopped") return countdown.hold(Math.min(left, held ?? left), total);
    if (held === null || held >= left) return countdown.run(deadline, total);
    countdown.hold(held, total);
    timer = setTimeout(() => countdown.run(deadline, total), (left - held) * 1000);
  }

  return { element: countdown.element, render, stop };
}
