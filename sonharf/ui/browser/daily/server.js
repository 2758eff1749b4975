// Questions to Python, as promises. The other end is sonharf/ui/daily/exchange.py.

import { randomId } from "../shared/random.js";

/**
 * @typedef {object} Rules
 * @property {number[]} lengths of each round's word
 * @property {number} seconds a round
 * @property {number} hints a game
 * @property {string} firstDate
 */

/** @typedef {{day: number, score: number | null, mode: Mode, paused: boolean}} Challenge */
/** @typedef {import("./history.js").Mode} Mode */

/**
 * @typedef {object} View
 * @property {"game" | "summary"} screen
 * @property {number} today
 * @property {number} midnight when today ends, on the server's clock
 * @property {Rules} rules
 * @property {string} root the address that links point at
 * @property {Challenge | null} challenge
 * @property {string | null} linkFault
 * @property {Record<string, any>} replies
 */

export class Server {
  /** @type {Map<string, (reply: any) => void>} */
  #waiting = new Map();
  #channel;

  /**
   * @param {import("../shared/channel.js").Channel} channel
   * @param {View} view
   */
  constructor(channel, view) {
    this.#channel = channel;
    this.view = view;
  }

  get secondsToMidnight() {
    return Math.max(0, this.view.midnight - this.#channel.now());
  }

  /**
   * Never rejects: it waits out a lost connection, and a refusal is a reply with `refused`.
   * @param {"open" | "guess" | "hint" | "reveal" | "review" | "crowd"} kind
   * @param {object} question see sonharf/play/daily/questions.py
   * @returns {Promise<any>}
   */
  ask(kind, question) {
    const ask = randomId(4);
    return new Promise((resolve) => {
      this.#channel.send(kind, { ...question, ask, waiting: [...this.#waiting.keys()] });
      this.#waiting.set(ask, resolve);
    });
  }

  /** @param {View} view */
  accept(view) {
    this.view = view;
    for (const [ask, reply] of Object.entries(view.replies)) {
      this.#waiting.get(ask)?.(reply);
      this.#waiting.delete(ask);
    }
  }
}
