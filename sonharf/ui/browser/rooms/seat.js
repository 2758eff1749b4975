// This page's place in a room: its token, the room's code, and the messages that name both.

/** @import { Control, Create, Join, Leave, Resume, Say, Show } from "#python/play/rooms/messages" */
/** @import { PageView } from "#python/play/rooms/view" */
/** @import { Channel } from "../shared/channel.js" */
/** @import { Fields, Reply } from "../shared/protocol.js" */
/** @import { Room } from "./types.js" */

/** @typedef {Create | Join | Resume | Leave | Say | Show} RoomMessage */

import { savedSeats } from "./saved.js";

const CODES_KEPT = 5;

/** @template {{type: string}} [Action=any] the game's actions */
export class Seat {
  /** The room that this page is in, or is trying to rejoin. */
  code = "";
  isScreen = false;
  /** The host has left the big-screen layout, until the game's next phase. */
  prefersPage = false;
  /** @type {Room | undefined} */
  #room;
  #stored;

  /**
   * @param {Channel<{view: PageView, message: any}>} channel
   * @param {string} game
   * @param {() => void} onChange draws the page again
   */
  constructor(channel, game, onChange) {
    this.channel = channel;
    this.game = game;
    this.onChange = onChange;
    this.#stored = savedSeats(game);
  }

  /** The room in which this browser last had a seat. */
  get lastCode() {
    return this.#stored.read().codes[0] ?? "";
  }

  /** The fields by which a message names its seat. */
  get credentials() {
    return { token: this.#stored.readOrCreate().token, code: this.code };
  }

  /** @param {string} code */
  hasSatIn(code) {
    return this.#stored.read().codes.includes(code);
  }

  /** The time on the room's clock, which is what the game's deadlines are on. */
  now = () => (this.#room?.clock.stopped_at ?? this.channel.now()) - (this.#room?.clock.lag ?? 0);

  /**
   * @param {RoomMessage["kind"]} kind
   * @param {Partial<Fields<Join> & Fields<Say>>} [fields]
   * @returns {Promise<Reply>}
   */
  send(kind, fields) {
    return this.channel.send(kind, { ...this.credentials, ...fields });
  }

  /**
   * @param {Control["command"]} command
   * @returns {Promise<Reply>}
   */
  control(command) {
    return this.channel.send("control", { ...this.credentials, command });
  }

  /**
   * Do one of the game's actions, in the turn that is on screen.
   * @template {Action["type"]} Type
   * @param {Type} type
   * @param {Partial<Omit<Extract<Action, {type: Type}>, "type">>} [fields]
   * @returns {Promise<Reply>}
   */
  play(type, fields) {
    return this.channel.send("play", { ...this.credentials, turn: this.#room?.turn, action: { type, ...fields } });
  }

  /** @param {boolean} prefersPage */
  showAsPage(prefersPage) {
    this.prefersPage = prefersPage;
    this.onChange();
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
    this.isScreen = this.channel.view.wants_screen;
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
