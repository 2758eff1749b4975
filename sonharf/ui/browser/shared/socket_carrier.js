// The app's own WebSocket. The other end is sonharf/web/live.py.

/** @import { Entry, Envelope, Mail } from "./mail.js" */

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15_000;
const CONNECT_MS = 10_000;

export class SocketCarrier {
  /** True once the server has answered on it. */
  isOpen = false;
  /** @type {WebSocket | undefined} */
  #socket;
  /** The server leaves out a view that it has sent on this socket before. */
  #view = null;
  #timer = 0;
  #retryMs = FIRST_RETRY_MS;
  #secret;
  #onEnvelope;
  #onChange;

  /**
   * @param {string} secret
   * @param {(envelope: Envelope) => void} onEnvelope
   * @param {() => void} onChange called when `isOpen` has changed
   */
  constructor(secret, onEnvelope, onChange) {
    this.#secret = secret;
    this.#onEnvelope = onEnvelope;
    this.#onChange = onChange;
    this.#connect();
  }

  /**
   * How many of these entries fit one mail. An attachment needs a frame of its own.
   * @param {Entry[]} entries
   */
  room(entries) {
    const first = entries.findIndex((entry) => entry.attachment);
    return first < 0 ? entries.length : Math.max(1, first);
  }

  /** @param {Mail} mail */
  post(mail) {
    const { attachment, ...entry } = mail.entries[0] ?? {};
    if (!attachment) return this.#socket?.send(JSON.stringify(mail));
    const head = new TextEncoder().encode(`${JSON.stringify({ ...mail, entries: [entry] })}\n`);
    const frame = new Uint8Array(head.length + attachment.byteLength);
    frame.set(head);
    frame.set(new Uint8Array(attachment), head.length);
    this.#socket?.send(frame);
  }

  /** Close this socket, and reconnect with exponential backoff. */
  drop() {
    const wasOpen = this.isOpen;
    this.close();
    this.#timer = setTimeout(() => this.#connect(), this.#retryMs);
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
    if (wasOpen) this.#onChange();
  }

  /** Reset the reconnection backoff. Call it when the network is known to be back. */
  retrySoon() {
    this.#retryMs = FIRST_RETRY_MS;
    if (!this.#socket) this.drop();
  }

  close() {
    clearTimeout(this.#timer);
    if (this.#socket) this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket?.close();
    this.#socket = undefined;
    this.isOpen = false;
  }

  #connect() {
    const socket = new WebSocket(new URL("sonharf-live", document.baseURI).href.replace(/^http/, "ws"));
    socket.onopen = () => socket.send(this.#secret);
    socket.onmessage = ({ data }) => this.#take(JSON.parse(data));
    socket.onclose = () => this.drop();
    this.#socket = socket;
    this.#timer = setTimeout(() => this.drop(), CONNECT_MS);
  }

  /** @param {Envelope} envelope */
  #take(envelope) {
    this.#view = envelope.view ??= this.#view;
    this.#onEnvelope(envelope);
    if (envelope.tick > 0 && this.isOpen) this.#retryMs = FIRST_RETRY_MS;
    if (this.isOpen || !this.#socket) return;
    clearTimeout(this.#timer);
    this.isOpen = true;
    this.#onChange();
  }
}
