// The server's `time.time()`, whatever this device's clock says.

const MAX_ONE_WAY_SECONDS = 0.15;

export class ServerClock {
  #offset = -Infinity;
  #roundTrip = Infinity;

  now() {
    return performance.now() / 1000 + this.#offset;
  }

  /**
   * Estimate the offset from the quickest round trip so far. No envelope's time may lie in the future.
   * @param {number} serverTime
   * @param {number} roundTrip in seconds; Infinity for an envelope that answers no mail
   */
  note(serverTime, roundTrip) {
    const least = serverTime - performance.now() / 1000;
    if (roundTrip < this.#roundTrip) {
      this.#roundTrip = roundTrip;
      this.#offset = least + Math.min(roundTrip / 2, MAX_ONE_WAY_SECONDS);
    }
    this.#offset = Math.max(this.#offset, least);
  }

  /** Use the next round trip however slow it is, since `performance.now()` stops while a phone sleeps. */
  distrust() {
    this.#roundTrip = Infinity;
  }
}
