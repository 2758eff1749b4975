// This page's place in a room: its token, the room's code, and the messages that name both.

/** @import { Channel } from "../shared/channel.js" */
/** @import { Reply, Room } from "./types.js" */

import { savedSeats } from "./saved.js";

const CODES_KEPT = 5;

export class Seat {
  /** The room that this page is in, or is finding its way back to. */
  code = "";
  isScreen = false;
  /** @type {Room | undefined} */
  #room;
  #stored;

  /**
   * @param {Channel} channel
   * @param {string} game
   * @param {() => void} onChange called when the page has found its room, or is in none
   */
  constructor(channel, game, onChange) {
    this.channel = channel;
    this.game = game;
    this.onChange = onChange;
    this.#stored = savedSeats[game];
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
    return this.channel.send(kind, { token: this.#stored.readOrCreate().token, code: this.code, ...data });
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
    this.#stored.update(({ token }) => ({ token, codes: codes.slice(0, CODES_KEPT) }));
  }

  /** @param {string} code */
  #codesBut(code) {
    return this.#stored.read().codes.filter((other) => other !== code);
  }
}
