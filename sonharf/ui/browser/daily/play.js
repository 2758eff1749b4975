// Runs a game: takes keys and taps, asks Python, keeps the clock, and saves as it goes.

import { keepAwake } from "../shared/awake.js";
import { play as sound } from "../shared/sounds.js";
import { ignoreSecondTap } from "../shared/taps.js";
import { Board } from "./board.js";
import { afterRound, puzzleOf } from "../puzzle/game.js";
import { Keyboard, commandOf, isForOthers } from "./keys.js";
import { GameRecord } from "./record.js";
import { Stopwatch } from "./stopwatch.js";
import { Tray } from "./tray.js";

/** @typedef {import("../puzzle/game.js").Game} Game */

/**
 * "asking" waits for a verdict or a hint; "elsewhere" means that another tab took the game over.
 * @typedef {"playing" | "asking" | "solved" | "missed" | "paused" | "elsewhere"} Phase
 */

/**
 * @typedef {object} Exits
 * @property {(game: Game) => void} finish
 * @property {() => void} leave for the menu
 * @property {() => void} reopen from what is saved
 */

const SAVE_EVERY_MS = 500;
const CELEBRATE_MS = 550;
/** Whoever is typing as time runs out must not skip the answer, or follow its link. */
const IGNORE_AFTER_MISS_MS = 600;
/** A reload is no pause. A longer absence is. */
const BRIEF_ABSENCE_MS = 10_000;

export class Play {
  /** @type {Phase} */
  phase = "paused";
  /**
   * The answers of a missed round, once Python has sent them.
   * @type {string[] | null}
   */
  answers = null;
  clock = new Stopwatch(() => this.#miss());
  #usedStandIn = false;
  #pauseWhenFree = false;
  #revealedAt = 0;
  #nextTimer = 0;
  /**
   * Keys pressed while a verdict is on its way, which count if it is "no".
   * @type {string[][]}
   */
  #typedAhead = [];
  #listening = new AbortController();
  #keyboard = new Keyboard();
  #record;
  #shuffles;
  #server;
  #exits;
  #saver;

  /**
   * @param {Game} game
   * @param {string[][]} shuffles
   * @param {import("./server.js").Server} server
   * @param {Exits} exits
   */
  constructor(game, shuffles, server, exits) {
    this.game = game;
    this.rules = server.view.rules;
    this.round = game.marks.length;
    this.tray = new Tray(shuffles[this.round]);
    this.#shuffles = shuffles;
    this.#server = server;
    this.#exits = exits;
    this.#record = new GameRecord(game);
    this.board = new Board(this);
    this.#saver = setInterval(() => this.clock.deadline === null || this.#save(), SAVE_EVERY_MS);
    const { signal } = this.#listening;
    addEventListener("keydown", (event) => this.#onKey(event), { signal, capture: true });
    addEventListener("click", (event) => this.#onClick(event), { signal });
    addEventListener("storage", () => this.#record.isTaken && this.#enter("elsewhere"), { signal });
    document.addEventListener("visibilitychange", () => this.#onVisibility(), { signal });
  }

  get isTimed() {
    return this.game.mode === "timed";
  }

  get canHint() {
    return this.game.hints > 0 && this.tray.locked < this.tray.letters.length - 1;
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
    if (this.#listening.signal.aborted) return;
    this.#save();
    this.clock.hold();
    this.board.stop();
    this.#listening.abort();
    clearInterval(this.#saver);
    clearTimeout(this.#nextTimer);
    keepAwake(false);
  }

  /** @param {number} tile */
  place(tile) {
    if (this.phase !== "playing" || this.tray.placed.includes(tile)) return;
    this.tray.place(tile);
    sound("tap");
    this.board.showPlaced(tile);
    if (this.tray.isFull) this.#guess();
    else this.#save();
  }

  /** @param {number} [slot] the last one, unless given */
  erase(slot) {
    if (this.phase !== "playing") return;
    this.tray.takeBack(slot);
    this.board.paint();
    this.#save();
  }

  shuffle() {
    if (this.phase !== "playing") return;
    this.tray.shuffle();
    this.board.showShuffled();
    this.#save();
  }

  async hint() {
    if (this.phase !== "playing" || !this.canHint) return;
    const reply = await this.#ask("hint", { placed: this.tray.word });
    if (!reply) return;
    if (reply.locked) {
      this.game = { ...this.game, hints: this.game.hints - 1, locked: reply.locked };
      this.tray.lock(reply.locked);
      sound("turn");
    }
    this.#playOn();
    this.board.showHint(reply.locked);
  }

  pass() {
    if (this.phase === "playing" && !this.isTimed) this.#miss();
  }

  /** Between two rounds a pause is free, and begins once the round's end has been shown. */
  pause() {
    if (this.phase === "paused") return this.proceed();
    if (this.phase === "playing") {
      this.#markPause();
      return this.#enter("paused");
    }
    this.#pauseWhenFree = true;
    this.#leaveAnswers({ atOnce: true });
  }

  /** Go on from a pause or from a missed round. */
  proceed() {
    if (this.phase === "paused") this.#resume();
    else if (this.phase === "elsewhere") this.#exits.reopen();
    else this.#leaveAnswers({ atOnce: false });
  }

  leave() {
    this.#exits.leave();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (isForOthers(event)) return;
    const command = commandOf(event);
    const letters = this.#keyboard.lettersOf(event);
    if (command || letters.length) event.preventDefault();
    if (event.repeat && command !== "erase") return;
    if (command && (this.phase !== "missed" || command === "pause")) this[command]();
    else if (this.phase === "missed") this.#leaveAnswers({ atOnce: event.key === "Enter" });
    else if (event.key === "Enter") this.proceed();
    else if (letters.length) this.#type(letters);
  }

  /**
   * On the click, not the press, or the same tap would also hit what the next round puts there.
   * @param {MouseEvent} event
   */
  #onClick(event) {
    const { target } = event;
    if (this.#hasJustMissed) event.preventDefault();
    // A button of the header would keep the focus, and with it Space and Enter.
    if (event.detail > 0) this.board.element.focus({ preventScroll: true });
    const isOnControl = target instanceof Element && target.closest("a, button");
    if (isOnControl || this.phase !== "missed") return;
    ignoreSecondTap(event);
    this.#leaveAnswers({ atOnce: false });
  }

  /** @param {{atOnce: boolean}} how at once for a key that is never pressed in mid-word */
  #leaveAnswers({ atOnce }) {
    if (this.phase !== "missed" || !this.answers) return;
    if (atOnce || !this.#hasJustMissed) this.#next();
  }

  get #hasJustMissed() {
    return this.phase === "missed" && performance.now() - this.#revealedAt < IGNORE_AFTER_MISS_MS;
  }

  /** @param {string[]} letters in order of preference */
  #type(letters) {
    if (this.phase === "asking") this.#typedAhead.push(letters);
    if (this.phase !== "playing") return;
    const tile = letters.map((letter) => this.tray.find(letter)).find((each) => each !== undefined);
    if (tile === undefined) return this.board.showNoSuchTile();
    this.#usedStandIn ||= this.tray.letters[tile] !== letters[0];
    this.place(tile);
  }

  async #guess() {
    const { word } = this.tray;
    const reply = await this.#ask("guess", { word, plain_keys: this.#usedStandIn });
    if (!reply) return;
    this.#usedStandIn = false;
    if (reply.word) {
      this.tray.spell(reply.word);
      this.#nextTimer = setTimeout(() => this.#next(), CELEBRATE_MS);
      this.#endRound(true);
    } else {
      this.tray.clear();
      sound("bad");
      this.board.showWrong(word, reply.rule);
      this.#playOn();
    }
  }

  async #miss() {
    this.#endRound(false);
    const reply = await this.#server.send("reveal", { ...puzzleOf(this.game), round: this.round });
    this.answers = reply.value?.answers ?? [];
    this.#revealedAt = performance.now();
    if (this.phase === "missed" && !this.#listening.signal.aborted) this.board.showPhase();
  }

  /**
   * The clock stands still meanwhile, so a slow line or a restarting server costs nothing.
   * @param {"guess" | "hint"} kind
   * @param {object} question
   * @returns {Promise<any>} null if it was refused, or the game has left this screen since
   */
  async #ask(kind, question) {
    const reply = this.#server.send(kind, { ...puzzleOf(this.game), round: this.round, ...question });
    this.#typedAhead = [];
    this.#enter("asking");
    const { refusal, value } = await reply;
    if (this.phase !== "asking" || this.#listening.signal.aborted) return null;
    // The fault is the server's, so the pause is not marked. Going on asks for the verdict again.
    if (refusal) this.#enter("paused");
    return refusal ? null : value;
  }

  /** A whole word may have been saved while its verdict was on the way. */
  #resume() {
    this.#enter("playing");
    if (this.phase === "playing" && this.tray.isFull) this.#guess();
  }

  #playOn() {
    this.#enter("playing");
    for (const letters of this.#typedAhead.splice(0)) this.#type(letters);
    if (!this.#pauseWhenFree || this.phase !== "playing") return;
    this.#pauseWhenFree = false;
    this.pause();
  }

  /** @param {boolean} solved */
  #endRound(solved) {
    this.game = afterRound(this.game, solved, this.rules);
    this.answers = null;
    sound(solved ? "good" : "lose");
    this.#enter(solved ? "solved" : "missed");
  }

  #next() {
    if (this.#isOver) return this.#exits.finish(this.game);
    this.#deal();
    const waits = this.#pauseWhenFree || document.hidden;
    this.#pauseWhenFree = false;
    this.#enter(waits ? "paused" : "playing");
  }

  #deal() {
    this.round = this.game.marks.length;
    this.tray = new Tray(this.#shuffles[this.round]);
    this.tray.lock(this.game.locked);
    if (this.game.layout) this.tray.restore(this.game.layout);
    this.#usedStandIn = this.game.layout?.plainKeys === true;
    this.clock.hold(Math.min(this.game.left, this.rules.seconds));
  }

  /** @param {Phase} phase */
  #enter(phase) {
    // A phone's sleeping tab hears of no other tab, so it looks before it saves.
    this.phase = this.#record.isTaken ? "elsewhere" : phase;
    if (this.phase === "elsewhere") clearTimeout(this.#nextTimer);
    if (this.phase === "playing" && this.isTimed && !document.hidden) this.clock.run();
    else this.clock.hold();
    this.#save();
    keepAwake(this.phase !== "paused" && this.phase !== "elsewhere");
    this.board.showPhase();
  }

  get #isOver() {
    return this.game.marks.length === this.rules.lengths.length;
  }

  #save() {
    if (this.phase === "elsewhere" || this.#record.isTaken) return;
    if (this.#isOver) return this.#record.close(this.game, this.#server.view.today);
    const isInRound = this.round === this.game.marks.length;
    const layout = { ...this.tray.layout, plainKeys: this.#usedStandIn };
    this.game = { ...this.game, ...(isInRound && { left: this.clock.left, layout }), savedAt: Date.now() };
    this.#record.save(this.game);
  }

  /** With no clock, a pause gains nothing. */
  #markPause() {
    if (this.isTimed) this.game = { ...this.game, paused: true };
  }

  /** @param {number} backAt */
  #wasAwayLong(backAt) {
    return backAt - this.game.savedAt > BRIEF_ABSENCE_MS;
  }

  #onVisibility() {
    if (this.phase !== "playing" || !this.isTimed) return;
    if (!document.hidden && this.#wasAwayLong(Date.now())) this.pause();
    else this.#enter("playing");
  }
}
