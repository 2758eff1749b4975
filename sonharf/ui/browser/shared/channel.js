// A component's connection to its session. It uses the app's own WebSocket while that is open, and
// Streamlit's component channel otherwise. Messages are numbered and sent until they are acknowledged,
// so none is lost or handled twice when the carrier changes.

import { Outbox } from "./mail.js";
import { randomId } from "./random.js";
import { ServerClock } from "./server_clock.js";
import { SocketCarrier } from "./socket_carrier.js";
import { StreamlitCarrier, runRequest } from "./streamlit_carrier.js";

/** @import { Entry, Envelope } from "./mail.js" */
/** @import { OfKind, Payload, Protocol, ReplyTo } from "./protocol.js" */

const MAX_ENTRIES = 40;
const CHECK_MS = 200;
const LATE_MS = 1500;
const LATE_WITHOUT_HEARTBEAT_MS = 4000;
const DEAD_SOCKET_MS = 8000;
const LONGEST_RESEND_MS = 12_000;
const RUN_REQUEST_MS = 1000;

/** @template {Protocol} [P=any] the generated type of the Python `Session` or `Panel` at the other end */
export class Channel {
  online = true;
  /** @type {Envelope | undefined} */
  #last;
  #client = randomId(6);
  #outbox = new Outbox();
  #clock = new ServerClock();
  #streamlit = new StreamlitCarrier();
  /** @type {SocketCarrier | undefined} */
  #socket;
  #lastOnSocket = 0; // the entries up to this one need not be sent on it again
  #tick = 0;
  #sentAt = 0;
  /** @type {{tick: number, since: number} | undefined} The oldest mail without an answer. */
  #awaited;
  #answeredAt = 0;
  #runTimer = 0;
  #resendMs = LATE_MS;
  #asksAgain = false;
  #timer = 0;
  #isClosed = false;
  #onNews;

  /** @param {(isNewSession: boolean) => void} onNews for each envelope, and when `online` changes */
  constructor(onNews) {
    this.#onNews = onNews;
    document.addEventListener("visibilitychange", this.#onVisible);
  }

  /** @returns {P["view"]} */
  get view() {
    return this.#last?.view;
  }

  get carrier() {
    return this.#socket?.isOpen ? "socket" : "streamlit";
  }

  /** Whether the server has no place for this page yet. */
  get isFull() {
    return this.#last?.is_full ?? false;
  }

  /** Whether the server has yet to handle something that was sent. */
  get busy() {
    return !this.#outbox.isEmpty;
  }

  /** Whether any mail, even one without a message, has no answer yet. */
  get isWaiting() {
    return this.#awaited !== undefined;
  }

  /** The time on the server's clock, in seconds. */
  now() {
    return this.#clock.now();
  }

  /**
   * Deliver a message exactly once. The promise resolves after the resulting view has been rendered.
   * @template {P["message"]["kind"]} Kind
   * @param {Kind} kind
   * @param {0 extends 1 & P ? Payload<any> : Payload<OfKind<P["message"], Kind>>} payload its fields, and an attachment
   * @returns {Promise<ReplyTo<OfKind<P["message"], Kind>>>}
   */
  send(kind, ...payload) {
    const [data = {}, attachment] = payload;
    const reply = this.#outbox.add({ kind, at: this.now(), data, attachment });
    if (this.#socket?.isOpen) this.#flush();
    else this.refresh();
    return /** @type {Promise<any>} */ (reply);
  }

  /** Ask for a new view. Only one request is in flight at a time, so that a slow server is not flooded. */
  refresh() {
    if (this.#awaited) this.#asksAgain = true;
    else this.#flush();
  }

  /**
   * Take the envelope that a Streamlit script run has delivered.
   * @param {Envelope} envelope
   * @param {(mail: object) => void} setMail
   */
  accept(envelope, setMail) {
    this.#streamlit.setMail = setMail;
    const isNewSession = envelope.session !== this.#last?.session;
    if (isNewSession) this.#join(envelope);
    if (!this.#take(envelope, isNewSession)) this.#onNews(false); // the language may have changed
  }

  close() {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    this.#socket?.close();
    document.removeEventListener("visibilitychange", this.#onVisible);
  }

  /** @param {Envelope} envelope */
  #join({ session, is_live }) {
    this.#last = this.#awaited = undefined;
    this.#clock = new ServerClock();
    this.#socket?.close();
    const onChange = () => {
      this.#lastOnSocket = 0;
      this.#flush();
    };
    if (is_live) this.#socket = new SocketCarrier(session, (envelope) => this.#take(envelope), onChange);
  }

  /**
   * @param {Envelope} envelope
   * @returns {boolean} false if the other carrier has brought a later one
   */
  #take(envelope, isNewSession = false) {
    if (envelope.number <= (this.#last?.number ?? 0)) return false;
    const here = performance.now();
    const isOurs = envelope.client === this.#client;
    const isAnswer = isOurs && envelope.tick >= (this.#awaited?.tick ?? Infinity);
    const isLastAnswer = isAnswer && envelope.tick === this.#tick;
    this.#last = envelope;
    this.#clock.note(envelope.now, isLastAnswer ? (here - this.#sentAt) / 1000 : Infinity);
    if (isOurs) this.#outbox.acknowledge(envelope);
    if (isAnswer || isNewSession) {
      if (!this.online) this.#socket?.retrySoon();
      this.#awaited = isAnswer && !isLastAnswer ? { tick: envelope.tick + 1, since: here } : undefined;
      this.#answeredAt = here;
      this.#resendMs = LATE_MS;
      this.online = true;
    }
    if (!this.#awaited) this.#planNextMail(envelope);
    this.#requestRun();
    this.#onNews(isNewSession);
    return true;
  }

  /** @param {Envelope} envelope */
  #planNextMail({ pace, is_full }) {
    this.#lastOnSocket = 0; // every mail is answered, so any entry still in the outbox must be sent again
    const isPushed = this.#socket?.isOpen;
    const hasMore = this.busy || this.#asksAgain || (this.#streamlit.isHeavy && !isPushed);
    if (hasMore && !is_full) return this.#flush();
    const interval = (isPushed ? pace.heartbeat : (pace.poll ?? pace.heartbeat)) ?? Infinity;
    const sinceAnswer = (performance.now() - this.#answeredAt) / 1000;
    const untilWaking = pace.wake_at === null ? Infinity : Math.max(pace.wake_at - this.now() + 0.01, 0.05);
    // A pushed view does not delay the heartbeat, since the server counts only mail as contact.
    this.#after(1000 * Math.min(interval - sinceAnswer, untilWaking), () => this.#flush());
  }

  #flush() {
    if (this.#isClosed) return;
    const socket = this.#socket?.isOpen ? this.#socket : undefined;
    let unsent = this.#outbox.after(socket ? this.#lastOnSocket : 0);
    do {
      const count = Math.min(MAX_ENTRIES, (socket ?? this.#streamlit).room(unsent));
      const entries = unsent.slice(0, count);
      unsent = unsent.slice(count);
      (socket ?? this.#streamlit).post(this.#mail(entries, unsent[0]?.at ?? this.now()));
      if (socket) this.#lastOnSocket = entries.at(-1)?.n ?? this.#lastOnSocket;
      this.#awaited ??= { tick: this.#tick, since: performance.now() };
    } while (socket && unsent.length);
    this.#sentAt = performance.now();
    this.#asksAgain = false;
    this.#after(CHECK_MS, () => this.#checkOnAnswer());
  }

  /**
   * @param {Entry[]} entries
   * @param {number} completeUntil this mail holds every message that the player sent before this time
   */
  #mail(entries, completeUntil) {
    const { confirmed } = this.#outbox;
    const session = this.#last?.session ?? "";
    return { session, client: this.#client, tick: ++this.#tick, sent_at: completeUntil, confirmed, entries };
  }

  #checkOnAnswer() {
    if (!this.#awaited) return;
    const here = performance.now();
    const waited = here - this.#awaited.since;
    this.#after(CHECK_MS, () => this.#checkOnAnswer());
    if (this.#socket?.isOpen) {
      if (waited > DEAD_SOCKET_MS) this.#socket.drop();
    } else if (!this.#streamlit.isConnected) {
      this.#resendMs = 0; // so that it is sent as soon as the line is back
    } else if (here - this.#sentAt > this.#resendMs && !this.#streamlit.isWorking) {
      this.#resendMs = Math.min(Math.max(2 * this.#resendMs, LATE_MS), LONGEST_RESEND_MS);
      this.#flush();
    }
    if (this.online && this.#isLate(waited, here - this.#answeredAt)) {
      this.online = false;
      this.#onNews(false);
    }
  }

  /**
   * @param {number} waited
   * @param {number} silence since the last answer
   */
  #isLate(waited, silence) {
    const heartbeat = this.#last?.pace.heartbeat;
    if (heartbeat) return waited > LATE_MS && silence > 1000 * heartbeat + LATE_MS;
    return waited > LATE_WITHOUT_HEARTBEAT_MS && !this.#streamlit.isWorking;
  }

  /** Trigger script runs for as long as the server asks for one. */
  #requestRun() {
    if (this.#runTimer || !this.#last?.needs_run || !this.#socket?.isOpen) return;
    if (!this.#streamlit.isWorking) this.#streamlit.setMail(runRequest());
    this.#runTimer = setTimeout(() => {
      this.#runTimer = 0;
      this.#requestRun();
    }, RUN_REQUEST_MS);
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} act
   */
  #after(milliseconds, act) {
    clearTimeout(this.#timer);
    this.#timer = milliseconds < 2 ** 31 ? setTimeout(act, milliseconds) : 0;
  }

  #onVisible = () => {
    if (document.hidden || this.#timer === 0) return;
    this.#clock.distrust();
    this.refresh();
  };
}
