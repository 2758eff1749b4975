// This browser's seats in each room game.

import { randomId } from "../shared/random.js";
import { Stored } from "../shared/storage.js";

/**
 * @typedef {object} Seats
 * @property {string} token the only way into this browser's seats
 * @property {string[]} codes the rooms where it has one, the latest first
 */

/** @type {Map<string, Stored<Seats>>} */
const byGame = new Map();

/** @param {string} game */
export function savedSeats(game) {
  const stored =
    byGame.get(game) ??
    new Stored(game, {
      version: 1,
      initial: () => /** @type {Seats} */ ({ token: randomId(), codes: [] }),
      isValid: ({ token, codes }) =>
        /^[0-9a-f]{32}$/.test(token) && codes.every((/** @type {unknown} */ code) => typeof code === "string"),
      merge: (here, other) => (here.codes.length ? here : other),
    });
  byGame.set(game, stored);
  return stored;
}
