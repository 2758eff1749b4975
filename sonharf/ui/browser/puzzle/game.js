// A game in progress, as a value that can be stored at any moment. Pure.

import { HINTED, MISSED, SOLVED, isAttempt, resultOf } from "./history.js";

/** @import { Rules } from "#python/play/daily/views" */

/**
 * This is a stored format: see "What is stored" in docs/daily.md before changing it.
 * @typedef {object} Progress
 * @property {number} day its own, or for practice the day on which it was begun
 * @property {boolean} practice
 * @property {number} hints that are left
 * @property {string} locked the letters that hints have given in this round
 * @property {number} left seconds, in this round
 * @property {number} savedAt in milliseconds, on this device's clock
 * @property {Layout} [layout] of this round's tiles
 */

/**
 * @typedef {object} Layout
 * @property {number[]} placed the tiles in the word, by their place in the round's first shuffle
 * @property {number} shuffle which of the round's shuffles is on the rack
 * @property {boolean} plainKeys a plain letter's key has placed its Turkish twin
 */

/** @typedef {import("./history.js").Result & Progress} Game */

export const PRACTICE = "practice";

/**
 * @param {string} key a day's number, or PRACTICE
 * @param {import("./history.js").Mode} mode
 * @param {string} attempt
 * @param {{today: number, rules: Rules}} view
 * @returns {Game}
 */
export function newGame(key, mode, attempt, { today, rules }) {
  const practice = key === PRACTICE;
  const day = practice ? today : Number(key);
  const result = { marks: "", mode, paused: false, onTime: !practice && day === today, attempt };
  return {
    ...result,
    day,
    practice,
    hints: rules.hints,
    locked: "",
    left: rules.seconds,
    savedAt: 0,
  };
}

/** @param {any} value */
export function isGame(value) {
  return (
    isAttempt(value) &&
    value.marks.length < 21 &&
    typeof value.practice === "boolean" &&
    typeof value.locked === "string" &&
    Number.isInteger(value.day) &&
    value.day > 0 &&
    [value.hints, value.left, value.savedAt].every((each) => Number.isFinite(each) && each >= 0) &&
    (value.layout === undefined || isLayout(value.layout))
  );
}

/** @param {any} value */
function isLayout(value) {
  return (
    Array.isArray(value?.placed) &&
    [...value.placed, value.shuffle].every((each) => Number.isInteger(each) && each >= 0)
  );
}

/**
 * @param {Game} source
 * @returns {Game} without any other field
 */
export function gameOf(source) {
  const { day, practice, hints, locked, left, savedAt, layout } = source;
  return { ...resultOf(source), day, practice, hints, locked, left, savedAt, ...(layout && { layout }) };
}

/**
 * Of two unfinished games of one day, whether the first is the one to keep.
 * @param {Game} game
 * @param {Game | undefined} other
 */
export function isAhead(game, other) {
  if (!other) return true;
  return game.onTime === other.onTime ? game.marks.length > other.marks.length : game.onTime;
}

/** @param {Game} game */
export function keyOf(game) {
  return game.practice ? PRACTICE : String(game.day);
}

/**
 * How Python knows which words are meant.
 * @param {Game} game
 */
export function puzzleOf(game) {
  return { day: game.day, seed: game.practice ? game.attempt : null };
}

/**
 * @param {Game} game
 * @param {boolean} solved
 * @param {Rules} rules
 * @returns {Game}
 */
export function afterRound(game, solved, rules) {
  const won = game.locked ? HINTED : SOLVED;
  const marks = game.marks + (solved ? won : MISSED);
  return { ...game, marks, locked: "", left: rules.seconds, layout: undefined };
}

/**
 * A game begun on its own day has until the end of the next to count for the streak.
 * @param {Game} game
 * @param {number} today
 */
export function isOnTime(game, today) {
  return game.onTime && today <= game.day + 1;
}

/**
 * @param {Game} game
 * @param {number} today
 */
export function finished(game, today) {
  return resultOf({ ...game, onTime: isOnTime(game, today) });
}
