// This page's place in a room: its token, the room's code, and the messages that name both.

/** @import { Channel } from "../shared/channel.js" */
/** @import { Reply, Room } from "./types.js" */

import { randomId } from "../shared/random.js";
import { Stored } from "../shared/storage.js";

const CODES_KEPT = 5;

export class Seat {
  /** The room that this page is in, or is finding its way back to. */
  code = "";
  isScreen = false;
  /** @type {Room | undefined} */
  #room;
  #stored;
  #token;

  /**
   * @param {Channel} channel
   * @param {string} game
   * @param {() => void} onChange called when the page has found its room, or is in none
   */
  constructor(channel, game, onChange) {
    this.channel = channel;
    this.game = game;
    this.onChange = onChange;
    // The token is the only way into this browser's seats. The codes say where it has one.
    this.#stored = new Stored(game, {
      version: 1,
      initial: () => ({ token: randomId(), codes: /** @type {string[]} */ ([]) }),
      isValid: ({ token, codes }) =>
        /^[0-9a-f]{32}$/.test(token) && codes.every((/** @type {unknown} */ c) => typeof c === "string"),
    });
    const stored = this.#stored.read();
    this.#stored.write(stored);
    this.#token = stored.token;
  }

  /** The room in which this browser last had a seat. */
  get lastCode() {
    return this.#stored.read().codes[0] ?? "";
  }

  /** @param {string} code */
  hasSatIn(code) {
    return this.#stored.read().codes.includes(code);
  }

  /** The time on the room's clock, which is what the game's deadlines are on. */
  now = () => (this.#room?.clock.stopped_at ?? this.channel.now()) - (this.#room?.clock.lag ?? 0);

  /**
   * Send one of the messages of sonharf/play/rooms/messages.py.
   * @param {string} kind
   * @param {object} [data]
   * @returns {Promise<Reply>}
   */
  send(kind, data = {}) {
    return this.channel.send(kind, { token: this.#token, code: this.code, ...data });
  }

  /**
   * Do one of the game's actions, in the turn that is on screen.
   * @param {string} type
   * @param {object} [fields]
   */
  play(type, fields = {}) {
    return this.send("play", { turn: this.#room?.turn, action: { type, ...fields } });
  }

  async leave() {
    await this.send("leave");
    this.forget();
  }

  /** @param {Room} room the one that the server has this page in */
  follow(room) {
    if (room.code !== this.#room?.code && room.seat !== null) this.#keep([room.code, ...this.#codesBut(room.code)]);
    this.#room = room;
    this.code = room.code;
    this.isScreen = room.seat === null;
  }

  forget() {
    if (!this.isScreen) this.#keep(this.#codesBut(this.code));
    this.#room = undefined;
    this.code = "";
    this.isScreen = false;
    this.onChange();
  }

  /** @param {string[]} codes */
  #keep(codes) {
    this.#stored.write({ token: this.#token, codes: codes.slice(0, CODES_KEPT) });
  }

  /** @param {string} code */
  #codesBut(code) {
    return this.#stored.read().codes.filter((other) => other !== code);
  }
}
