// The browser's end of sonharf/ui/component.py.
// Streamlit loses and doubles triggers, so actions wait in a numbered outbox until acknowledged.

import { randomId } from "./random.js";

/**
 * @typedef {object} Envelope
 * @property {string} name
 * @property {string} language
 * @property {string} session
 * @property {string} client
 * @property {number} acknowledged
 * @property {number} tick
 * @property {number} now
 * @property {number | null} poll
 * @property {string | null} bell
 * @property {number | null} heartbeat
 * @property {number | null} wakeAt
 * @property {any} view
 */

const RESEND_MS = 1500;
const OFFLINE_MS = 4000;
const BELL_RETRY_MS = 15000;
const MAX_ACTIONS_A_RUN = 40;
const HEAVY_MAIL_CHARACTERS = 4000;

export class Channel {
  online = true;
  #client = randomId(6);
  /** @type {{n: number, kind: string, data: object}[]} */
  #outbox = [];
  #count = 0;
  #tick = 0;
  #sentAt = 0;
  #waitingSince = 0;
  #askAgain = false;
  #heavy = false;
  #timer = 0;
  #closed = false;
  #clock = { offset: 0, roundTrip: Infinity };
  /** @type {Envelope | undefined} */
  #last;
  /** @type {(mail: object) => void} */
  #post = () => {};
  /** @type {{token: string, socket: WebSocket, openedAt: number} | undefined} */
  #bell;
  #onConnection;
  #onVisible = () => document.hidden || this.#timer === 0 || this.#resync();

  /** @param {(online: boolean) => void} onConnection */
  constructor(onConnection) {
    this.#onConnection = onConnection;
    document.addEventListener("visibilitychange", this.#onVisible);
  }

  /** The server's `time.time()`, whatever this device's clock says. */
  now() {
    return performance.now() / 1000 + this.#clock.offset;
  }

  /** Whether Python has yet to handle something that was sent. */
  get busy() {
    return this.#outbox.length > 0;
  }

  /**
   * Deliver an action exactly once, also across a dropped socket.
   * @param {string} kind
   * @param {object} [data]
   */
  send(kind, data = {}) {
    this.#outbox.push({ n: ++this.#count, kind, data });
    this.refresh();
  }

  /** Ask for a new view. One request is in flight at a time, so a slow server is not buried. */
  refresh() {
    if (this.#waitingSince) this.#askAgain = true;
    else this.#flush();
  }

  /**
   * @param {Envelope} envelope
   * @param {(mail: object) => void} post
   * @returns {boolean} whether it comes from a new server session
   */
  accept(envelope, post) {
    const isNewSession = envelope.session !== this.#last?.session;
    const isOurs = envelope.client === this.#client;
    const isReply = this.#waitingSince > 0 && isOurs && envelope.tick === this.#tick;
    this.#last = envelope;
    this.#post = post;
    if (isNewSession) this.#clock = { offset: -Infinity, roundTrip: Infinity };
    this.#setClock(envelope.now, isReply);
    if (isOurs) this.#outbox = this.#outbox.filter((entry) => entry.n > envelope.acknowledged);
    this.#listen(envelope.bell);
    if (isReply || isNewSession) {
      this.#waitingSince = 0;
      this.#setOnline(true);
    }
    if (!this.#waitingSince) {
      // Streamlit repeats the last mail with every rerun, so a heavy one is replaced at once.
      if (this.busy || this.#askAgain || this.#heavy) this.#flush();
      else this.#schedule();
    }
    return isNewSession;
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#timer);
    this.#listen(null);
    document.removeEventListener("visibilitychange", this.#onVisible);
  }

  #flush() {
    if (this.#closed) return;
    this.#sentAt = performance.now();
    this.#waitingSince ||= this.#sentAt;
    this.#askAgain = false;
    const entries = this.#outbox.slice(0, MAX_ACTIONS_A_RUN);
    this.#heavy = JSON.stringify(entries).length > HEAVY_MAIL_CHARACTERS;
    this.#post({ session: this.#last?.session, client: this.#client, tick: ++this.#tick, entries });
    // Backing off lets a slow line finish an upload before it is sent again.
    const waited = this.#sentAt - this.#waitingSince;
    this.#setOnline(waited < OFFLINE_MS);
    this.#flushIn(waited < OFFLINE_MS ? RESEND_MS + waited : OFFLINE_MS);
  }

  #schedule() {
    if (!this.#last) return;
    const { poll, heartbeat, wakeAt } = this.#last;
    const hearsBell = this.#bell?.socket.readyState === WebSocket.OPEN;
    const seconds = Math.min(
      (hearsBell ? heartbeat : (poll ?? heartbeat)) ?? Infinity,
      wakeAt === null ? Infinity : Math.max(wakeAt - this.now() + 0.01, 0.05),
    );
    this.#flushIn(seconds * 1000);
  }

  /** @param {number} milliseconds */
  #flushIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = milliseconds < 2 ** 31 ? setTimeout(() => this.#flush(), milliseconds) : 0;
  }

  /** A phone's `performance.now()` stands still while it sleeps. */
  #resync() {
    this.#clock.roundTrip = Infinity;
    this.refresh();
  }

  /**
   * A view is never from the future; beyond that, the quickest round trip knows best.
   * @param {number} serverTime
   * @param {boolean} isReply
   */
  #setClock(serverTime, isReply) {
    const here = performance.now() / 1000;
    const roundTrip = here - this.#sentAt / 1000;
    if (isReply && roundTrip < this.#clock.roundTrip) {
      this.#clock = { offset: serverTime - here + Math.min(roundTrip / 2, 0.15), roundTrip };
    }
    this.#clock.offset = Math.max(this.#clock.offset, serverTime - here);
  }

  /** @param {boolean} online */
  #setOnline(online) {
    if (online !== this.online) this.#onConnection((this.online = online));
  }

  /** @param {string | null} token */
  #listen(token) {
    const bell = this.#bell;
    if (bell?.token === token) {
      const isDead = bell.socket.readyState === WebSocket.CLOSED;
      if (!isDead || performance.now() - bell.openedAt < BELL_RETRY_MS) return;
    }
    if (bell) {
      bell.socket.onopen = bell.socket.onmessage = bell.socket.onclose = null;
      bell.socket.close();
    }
    this.#bell = undefined;
    if (!token) return;
    const url = new URL(`sonharf-bell?token=${token}`, document.baseURI);
    const socket = new WebSocket(url.href.replace(/^http/, "ws"));
    socket.onopen = socket.onmessage = socket.onclose = () => this.refresh();
    this.#bell = { token, socket, openedAt: performance.now() };
  }
}
