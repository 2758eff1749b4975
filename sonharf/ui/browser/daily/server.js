// The page's view of its session. The shapes are those of sonharf/play/daily/views.py.

/**
 * @typedef {object} Rules
 * @property {number[]} lengths of each round's word
 * @property {number} seconds a round
 * @property {number} hints a game
 * @property {string} first_date
 */

/** @typedef {{day: number, score: number | null, mode: Mode, paused: boolean}} Challenge */
/** @typedef {import("../puzzle/history.js").Mode} Mode */

/**
 * @typedef {object} View
 * @property {"game" | "summary"} screen
 * @property {number} today
 * @property {number} midnight when today ends, on the server's clock
 * @property {Rules} rules
 * @property {string} root the address that links point at
 * @property {Challenge | null} challenge
 * @property {string | null} link_fault
 */

export class Server {
  #channel;

  /** @param {import("../shared/channel.js").Channel} channel */
  constructor(channel) {
    this.#channel = channel;
    this.send = channel.send.bind(channel);
  }

  /** @returns {View} */
  get view() {
    return this.#channel.view;
  }

  get secondsToMidnight() {
    return Math.max(0, this.view.midnight - this.#channel.now());
  }
}
