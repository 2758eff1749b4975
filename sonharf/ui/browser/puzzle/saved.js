// 21 Kelime's progress on this device. It is outside daily/, since the home page and the backup read it too.

import { Stored, keepHere, mergeByKey } from "../shared/storage.js";
import { streaks } from "../shared/streaks.js";
import { isAhead, isGame, isOnTime, keyOf } from "./game.js";
import { isDayNumber, isRecord, isResult, merged, score } from "./history.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./history.js").History} History */

/** @type {Stored<History>} */
const results = new Stored("daily.results", {
  version: 1,
  initial: () => ({}),
  isValid: (value) =>
    isRecord(value) && Object.entries(value).every(([day, each]) => isDayNumber(day) && isResult(each)),
  merge: merged,
});

/** @type {Stored<Record<string, Game>>} */
const games = new Stored("daily.games", {
  version: 1,
  initial: () => ({}),
  isValid: (value) =>
    isRecord(value) && Object.entries(value).every(([key, each]) => isGame(each) && keyOf(each) === key),
  merge: mergeByKey((here, other) => (isAhead(other, here) ? other : here)),
});

/**
 * The mode that was chosen last.
 * @type {Stored<import("./history.js").Mode>}
 */
export const preferredMode = new Stored("daily.mode", {
  version: 1,
  initial: () => /** @type {import("./history.js").Mode} */ ("timed"),
  isValid: (value) => value === "timed" || value === "relaxed",
  merge: keepHere,
});

export function savedHistory() {
  return results.read();
}

/** @param {History} more */
export function addResults(more) {
  results.mergeIn(more);
}

/** The games that are begun and have no result, by key. */
export function savedGames() {
  const history = results.read();
  return Object.fromEntries(Object.entries(games.read()).filter(([key]) => !history[key]));
}

/**
 * Old practice words may have become today's, so such a game is not taken up again.
 * @param {string} key
 * @param {number} today
 * @returns {Game | undefined}
 */
export function resumable(key, today) {
  const game = savedGames()[key];
  return game?.practice && game.day < today - 1 ? undefined : game;
}

/**
 * Whether yesterday's game is unfinished, and would still count for the streak.
 * @param {number} today
 */
export function isYesterdayOpen(today) {
  const game = savedGames()[today - 1];
  return game !== undefined && isOnTime(game, today);
}

/** @param {number} today */
export function savedStreaks(today) {
  const onTime = Object.entries(results.read()).flatMap(([day, result]) => (result.onTime ? Number(day) : []));
  return streaks(onTime, today, isYesterdayOpen(today));
}

/**
 * The current streak, and today's score if the day is finished.
 * @param {number} today
 */
export function puzzleToday(today) {
  const result = results.read()[today];
  return { streak: savedStreaks(today).current, score: result ? score(result.marks) : null };
}

/** @param {Game} game */
export function saveGame(game) {
  games.update((all) => ({ ...all, [keyOf(game)]: game }));
}

/** @param {string} key */
export function dropGame(key) {
  games.update((all) => Object.fromEntries(Object.entries(all).filter(([other]) => other !== key)));
}

/** What the player should be told about storage, if anything. */
export function storageTrouble() {
  const stores = [results, games];
  for (const store of stores) store.read();
  if (stores.some((store) => !store.persistent)) return "blocked";
  return stores.some((store) => store.setAside) ? "set_aside" : null;
}
