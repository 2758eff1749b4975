// This page's dealings with the server: its seat, its messages and their replies.

/** @import { Channel } from "../shared/channel.js" */
/** @import { Reply, View } from "./types.js" */

import { randomId } from "../shared/random.js";
import { Stored } from "../shared/storage.js";

const CODES_KEPT = 5;

/**
 * The token is the only way into this browser's seats. The codes say where it has one.
 * @type {Stored<{token: string, codes: string[]}>}
 */
const seats = new Stored("hunt", {
  version: 1,
  initial: () => ({ token: randomId(), codes: [] }),
  isValid: ({ token, codes }) =>
    /^[0-9a-f]{32}$/.test(token) && codes.every((/** @type {unknown} */ c) => typeof c === "string"),
});
seats.write(seats.read());

export class Desk {
  /** The room that this page is in, or is finding its way back to. */
  code = "";
  #token = seats.read().token;
  #turn = 0;
  /** @type {Map<string, {kind: string, resolve: (reply: Reply) => void}>} */
  #unanswered = new Map();
  #channel;

  /** @param {Channel} channel */
  constructor(channel) {
    this.#channel = channel;
  }

  get isWaiting() {
    return this.#unanswered.size > 0;
  }

  /** @param {string} nickname */
  create(nickname) {
    return this.#send("create", { nickname });
  }

  /**
   * @param {string} code
   * @param {string} nickname
   */
  join(code, nickname) {
    return this.#send("join", { code, nickname });
  }

  /**
   * Tell a new server session where we sit: here already, at the link's room, or at the last one.
   * @param {string} invitedTo
   */
  resume(invitedTo) {
    this.code ||= seats.read().codes.find((code) => !invitedTo || code === invitedTo) ?? "";
    if (this.code) this.#send("resume");
  }

  leave() {
    return this.#send("leave");
  }

  /**
   * Do one of the actions of sonharf/games/hunt/actions.py, in the turn that is on screen.
   * @param {string} type
   * @param {object} [fields]
   */
  play(type, fields = {}) {
    return this.#send("play", { turn: this.#turn, action: { type, ...fields } });
  }

  /** @param {View} view */
  hear({ room, replies, is_available: isAvailable }) {
    if (room) {
      this.#turn = room.turn;
      if (room.code !== this.code) this.#keep(room.code);
      this.code = room.code;
    }
    for (const reply of replies) {
      const message = this.#unanswered.get(reply.ref);
      this.#unanswered.delete(reply.ref);
      if (message?.kind === "leave" && !room) this.#forget();
      message?.resolve(reply);
    }
    if (!room && isAvailable && !this.isWaiting) this.#forget();
  }

  /** @param {string} code */
  #keep(code) {
    seats.write({ token: this.#token, codes: [code, ...codesBut(code)].slice(0, CODES_KEPT) });
  }

  #forget() {
    if (this.code) seats.write({ token: this.#token, codes: codesBut(this.code) });
    this.code = "";
  }

  /**
   * @param {string} kind
   * @param {object} [data]
   * @returns {Promise<Reply>}
   */
  #send(kind, data = {}) {
    const ref = randomId(4);
    this.#channel.send(kind, { ref, token: this.#token, code: this.code, ...data });
    return new Promise((resolve) => this.#unanswered.set(ref, { kind, resolve }));
  }
}

/** @param {string} code */
function codesBut(code) {
  return seats.read().codes.filter((other) => other !== code);
}
