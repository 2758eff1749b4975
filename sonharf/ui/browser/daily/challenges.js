// Friends' scores from shared links. They are stored, so that they outlast the link in the address bar.

import { isRecord, score } from "../puzzle/history.js";
import { savedHistory } from "../puzzle/saved.js";
import { Stored, keepHere, mergeByKey } from "../shared/storage.js";

/** @import { Challenge as Link } from "#python/games/daily/challenge" */
/** @import { Result } from "../puzzle/history.js" */
/** @typedef {Link & {score: number}} Challenge */

/** @type {Stored<Record<string, Challenge>>} */
const challenges = new Stored("daily.challenges", {
  version: 1,
  initial: () => ({}),
  isValid: (value) => isRecord(value) && Object.values(value).every((each) => Number.isInteger(each?.score)),
  merge: mergeByKey(keepHere),
});

/**
 * A link names nobody, so one that equals the player's result may be their own. That one is not stored.
 * @param {Link} link
 */
export function keepChallenge(link) {
  const result = savedHistory()[link.day];
  if (!hasScore(link) || (result && isSame(link, scoreOf(result)))) return;
  challenges.update((all) => ({ ...all, [link.day]: link }));
}

/**
 * The score to beat on a day: that of the link which opened this page, or else the last one stored.
 * @param {number} day
 * @param {Link | null} link
 * @returns {Challenge | undefined}
 */
export function challengeOf(day, link) {
  return link?.day === day && hasScore(link) ? link : challenges.read()[day];
}

/**
 * How the player's result compares with the day's challenge. "same" is a link that may be their own.
 * @param {number} day
 * @param {Result} result
 * @param {Link | null} link
 */
export function duelOf(day, result, link) {
  const [challenge, stored] = [challengeOf(day, link), challenges.read()[day]];
  if (!challenge) return null;
  const mayBeOwn = isSame(challenge, scoreOf(result)) && !(stored && isSame(challenge, stored));
  const outcome = mayBeOwn ? "same" : ["lost", "drawn", "won"][Math.sign(score(result.marks) - challenge.score) + 1];
  return { challenge, outcome };
}

/**
 * @param {Link} link
 * @returns {link is Challenge}
 */
function hasScore(link) {
  return link.score !== null;
}

/** @param {Result} result */
function scoreOf({ marks, mode, paused }) {
  return { score: score(marks), mode, paused };
}

/**
 * @param {Omit<Challenge, "day">} one
 * @param {Omit<Challenge, "day">} other
 */
function isSame(one, other) {
  return one.score === other.score && one.mode === other.mode && one.paused === other.paused;
}
