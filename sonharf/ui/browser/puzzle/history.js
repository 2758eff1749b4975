// 21 Kelime's finished days, and the figures that come from them. Pure.

/** @typedef {import("#python/games/daily/rules").Mode} Mode */

/**
 * This is a stored format: see "What is stored" in docs/daily.md before changing it.
 * @typedef {object} Result
 * @property {string} marks a letter a round: SOLVED, HINTED or MISSED
 * @property {Mode} mode
 * @property {boolean} paused in the middle of a round
 * @property {boolean} onTime played on its own day, so it counts for the streak
 * @property {string} attempt the random id under which the server counts it once
 */

/** @typedef {Record<string, Result>} History by day number */

export const SOLVED = "s";
export const HINTED = "h";
export const MISSED = "m";

/** @param {string} key */
export function isDayNumber(key) {
  return /^[1-9]\d{0,5}$/.test(key);
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * The fields that a result shares with a game in progress.
 * @param {unknown} value
 */
export function isAttempt(value) {
  return (
    isRecord(value) &&
    typeof value.marks === "string" &&
    /^[shm]{0,21}$/.test(value.marks) &&
    (value.mode === "timed" || value.mode === "relaxed") &&
    typeof value.paused === "boolean" &&
    typeof value.onTime === "boolean" &&
    typeof value.attempt === "string" &&
    /^[0-9a-f]{32}$/.test(value.attempt)
  );
}

/** @param {any} value */
export function isResult(value) {
  return isAttempt(value) && value.marks.length === 21;
}

/**
 * @param {Result} source
 * @returns {Result} without any other field
 */
export function resultOf({ marks, mode, paused, onTime, attempt }) {
  return { marks, mode, paused, onTime, attempt };
}

/** @param {string} marks */
export function score(marks) {
  return [...marks].filter((mark) => mark !== MISSED).length;
}

/**
 * A day keeps its first result, unless only the other was played on the day itself.
 * @param {History} history
 * @param {History} more
 * @returns {History}
 */
export function merged(history, more) {
  const news = Object.entries(more).filter(([day, result]) => !history[day] || (result.onTime && !history[day].onTime));
  return { ...history, ...Object.fromEntries(news) };
}

/**
 * @param {Result[]} results
 * @param {number[]} lengths of each round's word
 * @returns {{length: number, share: number}[]} the share of rounds solved
 */
export function successByLength(results, lengths) {
  return [...new Set(lengths)].map((length) => {
    const marks = results.flatMap(({ marks }) => [...marks].filter((_, i) => lengths[i] === length));
    return { length, share: score(marks.join("")) / (marks.length || 1) };
  });
}

/**
 * How many other games there are, and how many of them a score matches or beats.
 * @param {number[]} games how many ended on each score
 * @param {number} own
 * @param {boolean} counted whether the own game is among them
 */
export function standing(games, own, counted) {
  const self = counted && games[own] > 0 ? 1 : 0;
  const others = sum(games) - self;
  return others ? { others, matched: sum(games.slice(0, own + 1)) - self } : null;
}

/** @param {number[]} numbers */
export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
