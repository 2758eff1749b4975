// A countdown to a deadline on the room's clock.

import { Countdown } from "../shared/countdown.js";

export class RoomCountdown extends Countdown {
  #seat;
  #shown = "";

  /**
   * @param {import("./seat.js").Seat} seat
   * @param {ConstructorParameters<typeof Countdown>[1]} [options]
   */
  constructor(seat, options) {
    super(seat.now, options);
    this.#seat = seat;
  }

  /**
   * Run, or stand still while the room waits for someone.
   * @param {import("./types.js").Room} room
   * @param {number} deadline
   * @param {number} total the seconds of a full bar
   */
  follow({ clock }, deadline, total) {
    const shown = JSON.stringify([clock, deadline]);
    if (shown === this.#shown) return;
    if (clock.stopped_at === null) this.run(deadline, total);
    else this.hold(deadline - this.#seat.now(), total);
    this.#shown = shown;
  }

  stop() {
    this.#shown = "";
    super.stop();
  }
}
