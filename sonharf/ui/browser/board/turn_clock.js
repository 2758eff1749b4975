// A turn's countdown. It stands still while the clock is paused or the page is offline.

/** @import { Turn } from "./board.js" */

import { countdown } from "../shared/countdown.js";

/**
 * @param {() => number} now
 * @param {() => void} onUrgent called in each of the last seconds
 */
export function turnClock(now, onUrgent) {
  const bar = countdown(now, { onUrgent });
  let timer = 0;

  function stop() {
    clearTimeout(timer);
    bar.stop();
  }

  /** @param {Turn | null} turn */
  function render(turn) {
    stop();
    const total = turn?.board.turn_seconds;
    bar.element.hidden = !total;
    if (!turn || !total) return;
    if (!turn.board.clock) return bar.render({ left: total, total });
    if (turn.clock === "offline") return bar.render(null);
    const { expires_at: deadline, held } = turn.board.clock;
    const left = deadline - now();
    if (turn.clock === "stopped") return bar.render({ left: Math.min(left, held ?? left), total });
    if (held === null || held >= left) return bar.render({ deadline, total });
    bar.render({ left: held, total });
    timer = setTimeout(() => bar.render({ deadline, total }), (left - held) * 1000);
  }

  return { element: bar.element, render, stop };
}
