// Runs a game: takes the player's moves, asks the server, keeps the clock, and saves as it goes. It draws nothing.

import { afterRound, puzzleOf } from "../puzzle/game.js";
import { GameRecord } from "./record.js";
import { Stopwatch } from "./stopwatch.js";
import { Tray } from "./tray.js";

/** @import { Game } from "../puzzle/game.js" */

/**
 * "asking" waits for a verdict or a hint; "elsewhere" means that another tab took the game over.
 * @typedef {"playing" | "asking" | "solved" | "missed" | "paused" | "elsewhere"} Phase
 */

/** @typedef {{wrong: string, rule: string | null} | {locked: string | null}} Feedback on a wrong word, or on a hint */

/**
 * @typedef {object} Listener
 * @property {() => void} change there is something new to draw
 * @property {(game: Game) => void} finish
 * @property {() => void} leave the player wants the menu
 * @property {() => void} reopen the player wants the game back from another tab
 */

const SAVE_EVERY_MS = 500;
const CELEBRATE_MS = 550;
/** A player who is still typing as time runs out must not skip the answer, or follow its link. */
const IGNORE_AFTER_MISS_MS = 600;
/** A longer absence is marked as a pause. A reload is shorter. */
const BRIEF_ABSENCE_MS = 10_000;

export class Play {
  /** @type {Phase} */
  phase = "paused";
  /** @type {string[] | null} The answers of a missed round, once the server has sent them. */
  answers = null;
  /** @type {Feedback | null} */
  feedback = null;
  /** Counts the letters that were typed with no free tile to match. */
  rejectedKeys = 0;
  clock = new Stopwatch(() => this.#miss());
  /** Whether a plain letter's key has placed a Turkish letter, as s does ş. */
  #usedPlainKeys = false;
  #isPauseQueued = false;
  #isStopped = false;
  #revealedAt = 0;
  #nextTimer = 0;
  /** @type {string[][]} Keys pressed while the server is asked. They are played if the round goes on. */
  #typedAhead = [];
  #saveTimer = setInterval(() => this.clock.deadline === null || this.#save(), SAVE_EVERY_MS);
  #record;
  #shuffles;
  #channel;
  #listener;

  /**
   * @param {Game} game
   * @param {string[][]} shuffles for each round
   * @param {import("./main.js").DailyChannel} channel
   * @param {Listener} listener
   */
  constructor(game, shuffles, channel, listener) {
    this.game = game;
    this.rules = channel.view.rules;
    this.round = game.marks.length;
    this.tray = new Tray(shuffles[this.round]);
    this.#shuffles = shuffles;
    this.#channel = channel;
    this.#listener = listener;
    this.#record = new GameRecord(game);
  }

  get isTimed() {
    return this.game.mode === "timed";
  }

  get isInterrupted() {
    return this.phase === "paused" || this.phase === "elsewhere";
  }

  get canHint() {
    return this.game.hints > 0 && this.tray.locked < this.tray.letters.length - 1;
  }

  get hasJustMissed() {
    return this.phase === "missed" && performance.now() - this.#revealedAt < IGNORE_AFTER_MISS_MS;
  }

  /** @param {number | null} backAt when the player came back by a reload; null for a button */
  start(backAt) {
    this.#deal();
    const isMidRound = this.game.left < this.rules.seconds;
    const wasAway = this.#wasAwayLong(backAt ?? Date.now());
    if (isMidRound && wasAway) this.#markPause();
    const isReady = backAt === null || !this.isTimed || (isMidRound && !wasAway);
    if (isReady) this.#resume();
    else this.#enter("paused");
  }

  stop() {
    this.#save();
    this.#isStopped = true;
    this.clock.hold();
    clearInterval(this.#saveTimer);
    clearTimeout(this.#nextTimer);
  }

  /** @param {string[]} letters that a key may stand for, its own first */
  type(letters) {
    if (this.phase === "asking") this.#typedAhead.push(letters);
    if (this.phase !== "playing") return;
    const tile = letters.map((letter) => this.tray.find(letter)).find((each) => each !== undefined);
    if (tile === undefined) {
      this.rejectedKeys++;
      return this.#listener.change();
    }
    this.#usedPlainKeys ||= this.tray.letters[tile] !== letters[0];
    this.place(tile);
  }

  /** @param {number} tile */
  place(tile) {
    if (this.phase !== "playing" || this.tray.placed.includes(tile)) return;
    this.tray.place(tile);
    this.feedback = null;
    if (this.tray.isFull) this.#guess();
    else this.#publish();
  }

  /** @param {number} [slot] the last one, unless given */
  erase(slot) {
    if (this.phase !== "playing") return;
    this.tray.takeBack(slot);
    this.#publish();
  }

  shuffle() {
    if (this.phase !== "playing") return;
    this.tray.shuffle();
    this.#publish();
  }

  async hint() {
    if (this.phase !== "playing" || !this.canHint) return;
    const hint = await this.#awaitReply(this.#channel.send("hint", { ...this.#where, placed: this.tray.word }));
    if (!hint) return;
    if (hint.locked) {
      this.game = { ...this.game, hints: this.game.hints - 1, locked: hint.locked };
      this.tray.lock(hint.locked);
    }
    this.#playOn({ locked: hint.locked });
  }

  pass() {
    if (this.phase === "playing" && !this.isTimed) this.#miss();
  }

  /** A pause between two rounds is not marked. It begins once the round's end has been shown. */
  pause() {
    if (this.phase === "paused") return this.proceed();
    if (this.phase === "playing") {
      this.#markPause();
      return this.#enter("paused");
    }
    this.#isPauseQueued = true;
    this.leaveAnswers({ atOnce: true });
  }

  /** Go on from a pause or from a missed round. */
  proceed() {
    if (this.phase === "paused") this.#resume();
    else if (this.phase === "elsewhere") this.#listener.reopen();
    else this.leaveAnswers({ atOnce: false });
  }

  /** @param {{atOnce: boolean}} how `atOnce` is for a key that nobody presses by accident in mid-word */
  leaveAnswers({ atOnce }) {
    if (this.phase === "missed" && this.answers && (atOnce || !this.hasJustMissed)) this.#next();
  }

  leave() {
    this.#listener.leave();
  }

  checkOtherTabs() {
    if (this.phase !== "elsewhere" && this.#record.isTaken) this.#enter("elsewhere");
  }

  /** The clock stands still while the tab is hidden. */
  followVisibility() {
    if (this.phase !== "playing" || !this.isTimed) return;
    if (!document.hidden && this.#wasAwayLong(Date.now())) this.pause();
    else this.#enter("playing");
  }

  get #where() {
    return { ...puzzleOf(this.game), round: this.round };
  }

  get #isOver() {
    return this.game.marks.length === this.rules.lengths.length;
  }

  async #guess() {
    const { word } = this.tray;
    const guess = { ...this.#where, word, plain_keys: this.#usedPlainKeys };
    const verdict = await this.#awaitReply(this.#channel.send("guess", guess));
    if (!verdict) return;
    this.#usedPlainKeys = false;
    if (verdict.word) {
      this.tray.spell(verdict.word);
      this.#nextTimer = setTimeout(() => this.#next(), CELEBRATE_MS);
      this.#endRound(true);
    } else {
      this.tray.clear();
      this.#playOn({ wrong: word, rule: verdict.rule });
    }
  }

  async #miss() {
    this.#endRound(false);
    const reply = await this.#channel.send("reveal", this.#where);
    this.answers = reply.refusal === null ? reply.value.answers : [];
    this.#revealedAt = performance.now();
    if (!this.#isStopped) this.#listener.change();
  }

  /**
   * The clock stands still meanwhile, so a slow connection or a restarting server costs the player nothing.
   * @template Value
   * @param {Promise<import("../shared/protocol.js").Reply<Value>>} pending
   * @returns {Promise<Value | null>} null if it was refused, or the game has left this screen since
   */
  async #awaitReply(pending) {
    this.#typedAhead = [];
    this.#enter("asking");
    const reply = await pending;
    if (this.phase !== "asking" || this.#isStopped) return null;
    if (reply.refusal === null) return reply.value;
    this.#enter("paused"); // not marked, since the fault is the server's
    return null;
  }

  /** A full word whose verdict never came is sent again. */
  #resume() {
    this.#enter("playing");
    if (this.phase === "playing" && this.tray.isFull) this.#guess();
  }

  /** @param {Feedback} feedback */
  #playOn(feedback) {
    this.feedback = feedback;
    this.#enter("playing");
    for (const letters of this.#typedAhead.splice(0)) this.type(letters);
    if (!this.#isPauseQueued || this.phase !== "playing") return;
    this.#isPauseQueued = false;
    this.pause();
  }

  /** @param {boolean} solved */
  #endRound(solved) {
    this.game = afterRound(this.game, solved, this.rules);
    this.answers = null;
    this.#enter(solved ? "solved" : "missed");
  }

  #next() {
    if (this.#isOver) return this.#listener.finish(this.game);
    this.#deal();
    const waits = this.#isPauseQueued || document.hidden;
    this.#isPauseQueued = false;
    this.#enter(waits ? "paused" : "playing");
  }

  #deal() {
    this.round = this.game.marks.length;
    this.tray = new Tray(this.#shuffles[this.round]);
    this.tray.lock(this.game.locked);
    if (this.game.layout) this.tray.restore(this.game.layout);
    this.#usedPlainKeys = this.game.layout?.plainKeys === true;
    this.clock.hold(Math.min(this.game.left, this.rules.seconds));
  }

  /** @param {Phase} phase */
  #enter(phase) {
    // A sleeping tab gets no storage events, so check before saving.
    this.phase = this.#record.isTaken ? "elsewhere" : phase;
    if (this.phase === "elsewhere") clearTimeout(this.#nextTimer);
    if (this.phase !== "playing" && this.phase !== "asking") this.feedback = null;
    if (this.phase === "playing" && this.isTimed && !document.hidden) this.clock.run();
    else this.clock.hold();
    this.#publish();
  }

  #publish() {
    this.#save();
    this.#listener.change();
  }

  #save() {
    if (this.phase === "elsewhere" || this.#record.isTaken) return;
    if (this.#isOver) return this.#record.close(this.game, this.#channel.view.today);
    const isInRound = this.round === this.game.marks.length;
    const layout = { ...this.tray.layout, plainKeys: this.#usedPlainKeys };
    this.game = { ...this.game, ...(isInRound && { left: this.clock.left, layout }), savedAt: Date.now() };
    this.#record.save(this.game);
  }

  /** A game with no clock is never marked, since a pause gains nothing there. */
  #markPause() {
    if (this.isTimed) this.game = { ...this.game, paused: true };
  }

  /** @param {number} backAt */
  #wasAwayLong(backAt) {
    return backAt - this.game.savedAt > BRIEF_ABSENCE_MS;
  }
}
