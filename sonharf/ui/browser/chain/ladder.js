// How far this browser's player has come: whether they have played at all, and which rivals they have beaten.

/** @import { GameView } from "#python/play/chain/view" */

import { Stored } from "../shared/storage.js";

/** As many as `RIVALS` in games/chain/rivals.py. */
export const RIVAL_COUNT = 8;

/** @type {Stored<{hasPlayed: boolean, beaten: number}>} */
const stored = new Stored("chain.ladder", {
  version: 1,
  initial: () => ({ hasPlayed: /** @type {boolean} */ (false), beaten: 0 }),
  isValid: ({ hasPlayed, beaten }) => typeof hasPlayed === "boolean" && Number.isInteger(beaten) && beaten >= 0,
  merge: (here, other) => ({
    hasPlayed: here.hasPlayed || other.hasPlayed,
    beaten: Math.max(here.beaten, other.beaten),
  }),
});

export function hasPlayed() {
  return stored.read().hasPlayed;
}

export function rivalsBeaten() {
  return Math.min(stored.read().beaten, RIVAL_COUNT);
}

/** Its level, counted from 1. Whoever has beaten them all can play the last again. */
export function nextRival() {
  return Math.min(rivalsBeaten() + 1, RIVAL_COUNT);
}

/**
 * Call it with every view. A game counts as played from its first answer.
 * @param {Pick<GameView, "board" | "rival" | "outcome"> | null} game
 */
export function noteProgress(game) {
  if (!game || game.board.length < 2) return;
  const beaten = game.rival && game.outcome?.won ? game.rival.level : 0;
  if (!hasPlayed() || beaten > rivalsBeaten()) stored.mergeIn({ hasPlayed: true, beaten });
}
