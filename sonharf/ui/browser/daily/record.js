// Saves one tab's game, and notices when another tab has written to it since. The tab that wrote last owns it.

import { finished, keyOf } from "../puzzle/game.js";
import { addResults, dropGame, saveGame, savedGames, savedHistory } from "../puzzle/saved.js";

/** @typedef {import("../puzzle/game.js").Game} Game */

export class GameRecord {
  #isClosed = false;
  #key;
  #lastSeen;

  /** @param {Game} game */
  constructor(game) {
    this.#key = keyOf(game);
    this.#lastSeen = JSON.stringify(savedGames()[this.#key]);
  }

  /** Whether another tab has played on, or has finished the day. */
  get isTaken() {
    if (this.#isClosed) return false;
    const saved = savedGames()[this.#key];
    return saved ? JSON.stringify(saved) !== this.#lastSeen : this.#key in savedHistory();
  }

  /** @param {Game} game */
  save(game) {
    saveGame(game);
    this.#lastSeen = JSON.stringify(game);
  }

  /**
   * Turn a finished game into its day's result.
   * @param {Game} game
   * @param {number} today
   */
  close(game, today) {
    if (this.#isClosed) return;
    this.#isClosed = true;
    if (!game.practice) addResults({ [game.day]: finished(game, today) });
    dropGame(this.#key);
  }
}
