// The outbox, in which messages wait until the server acknowledges them.

/** @import * as Wire from "#python/play/mail" */

/** @typedef {Wire.Envelope} Envelope */
/** @typedef {Omit<Wire.Entry, "attachment"> & {attachment?: ArrayBuffer}} Entry A carrier encodes the attachment. */
/** @typedef {Omit<Wire.Mail, "entries"> & {entries: Entry[]}} Mail */
/** @typedef {Omit<Wire.Reply, "n">} Reply */

export class Outbox {
  /** The last entry that the server has answered. */
  confirmed = 0;
  /** @type {{entry: Entry, settle: (reply: Reply) => void}[]} */
  #waiting = [];

  get isEmpty() {
    return this.#waiting.length === 0;
  }

  /**
   * @param {Omit<Entry, "n">} message
   * @returns {Promise<Reply>}
   */
  add(message) {
    const n = this.confirmed + this.#waiting.length + 1;
    return new Promise((settle) => this.#waiting.push({ entry: { n, ...message }, settle }));
  }

  /** @param {number} n */
  after(n) {
    return this.#waiting.map(({ entry }) => entry).filter((entry) => entry.n > n);
  }

  /** @param {Envelope} envelope */
  acknowledge({ acknowledged, replies }) {
    for (const { entry, settle } of this.#waiting.splice(0, acknowledged - this.confirmed)) {
      settle(replies.find(({ n }) => n === entry.n) ?? { refusal: null, value: null });
      this.confirmed = entry.n;
    }
  }
}
