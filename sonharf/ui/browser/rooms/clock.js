// A countdown to a deadline on the room's clock.

import { Countdown } from "../shared/countdown.js";

export class RoomCountdown extends Countdown {
  #seat;
  #shown = "";
  #timer = 0;

  /**
   * @param {import("./seat.js").Seat} seat
   * @param {ConstructorParameters<typeof Countdown>[1]} [options]
   */
  constructor(seat, options) {
    super(seat.now, options);
    this.#seat = seat;
  }

  /**
   * Run, or stand still while this page is offline or the room waits for someone.
   * @param {import("./types.js").Room} room
   * @param {number} deadline
   * @param {number} total the seconds of a full bar
   * @param {number | null} [held] it stands at these seconds for as long as more are left
   */
  follow({ clock }, deadline, total, held = null) {
    const { online, view } = this.#seat.channel;
    const isCutOff = !online || !view.is_available;
    const shown = JSON.stringify([clock, deadline, held, isCutOff]);
    if (shown === this.#shown) return;
    const left = deadline - this.#seat.now();
    if (isCutOff && this.#shown) {
      this.freeze();
    } else if (clock.stopped_at !== null) {
      this.hold(Math.min(left, held ?? left), total);
    } else if (held !== null && held < left) {
      this.hold(held, total);
      this.#timer = setTimeout(() => this.run(deadline, total), (left - held) * 1000);
    } else {
      this.run(deadline, total);
    }
    this.#shown = shown;
  }

  stop() {
    this.#shown = "";
    clearTimeout(this.#timer);
    super.stop();
  }
}
