// A countdown to a deadline on the room's clock.

/** @import { Seat } from "./seat.js" */
/** @import { Room } from "./types.js" */

import { countdown } from "../shared/countdown.js";

/**
 * It stands still while the room's clock does, and while this page is offline.
 * @param {Seat} seat
 * @param {Parameters<typeof countdown>[1]} [options]
 */
export function roomCountdown(seat, options) {
  const bar = countdown(seat.now, options);
  let shown = "";

  return {
    element: bar.element,
    /** @param {{clock: Room["clock"], deadline: number, seconds: number}} share `seconds` is a full bar */
    render({ clock, deadline, seconds }) {
      const isCutOff = !seat.channel.online || !seat.channel.view.is_available;
      const facts = JSON.stringify([clock, deadline, isCutOff]);
      if (facts === shown) return;
      if (isCutOff && shown) bar.render(null);
      else if (clock.stopped_at !== null) bar.render({ left: deadline - seat.now(), total: seconds });
      else bar.render({ deadline, total: seconds });
      shown = facts;
    },
    stop() {
      shown = "";
      bar.stop();
    },
  };
}
