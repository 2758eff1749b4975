// The shapes of sonharf/play/mail.py, and the outbox in which messages wait to be acknowledged.

/**
 * @typedef {object} Entry
 * @property {number} n
 * @property {string} kind
 * @property {number} at
 * @property {object} data
 * @property {ArrayBuffer} [attachment]
 */

/**
 * @typedef {object} Mail
 * @property {string} session
 * @property {string} client
 * @property {number} tick
 * @property {number} sent_at
 * @property {number} confirmed
 * @property {Entry[]} entries
 */

/** @typedef {{refusal: string | null, value: any}} Reply */

/**
 * @typedef {object} Envelope
 * @property {string} session
 * @property {number} number
 * @property {string} client
 * @property {number} tick
 * @property {number} acknowledged
 * @property {(Reply & {n: number})[]} replies
 * @property {number} now
 * @property {{heartbeat: number | null, poll: number | null, wake_at: number | null}} pace
 * @property {any} view
 * @property {boolean} is_live
 * @property {boolean} is_full
 * @property {boolean} needs_run
 */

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
