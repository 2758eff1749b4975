// Friends' scores from shared links. They are kept, since the link does not stay in the address bar.

import { h } from "../shared/dom.js";
import { Stored, keepHere, mergeByKey } from "../shared/storage.js";
import { t } from "../shared/texts.js";
import { isRecord, score } from "../puzzle/history.js";
import { scoreLine } from "./parts.js";
import { savedHistory } from "../puzzle/saved.js";

/** @typedef {import("./server.js").Challenge} Challenge */
/** @typedef {import("../puzzle/history.js").Result} Result */

/** @type {Stored<Record<string, Challenge & {score: number}>>} */
const challenges = new Stored("daily.challenges", {
  version: 1,
  initial: () => ({}),
  isValid: (value) => isRecord(value) && Object.values(value).every((each) => Number.isInteger(each?.score)),
  merge: mergeByKey(keepHere),
});

/** @param {Challenge} link */
export function keepChallenge(link) {
  if (link.score === null || couldBeOwn(link, savedHistory()[link.day])) return;
  challenges.write({ ...challenges.read(), [link.day]: { ...link, score: link.score } });
}

/**
 * @param {string} day
 * @param {number} rounds
 */
export function dareNotice(day, rounds) {
  const challenge = challenges.read()[day];
  return challenge && notice("challenge", "daily.dare", scoreLine(challenge.score, rounds, challenge));
}

/**
 * @param {number} day
 * @param {Result} result
 * @param {Challenge | null} link the one that opened this page
 */
export function duelNotice(day, result, link) {
  const challenge = challenges.read()[day];
  const [own, rounds] = [score(result.marks), result.marks.length];
  if (challenge) {
    const outcome = ["lost", "drawn", "won"][Math.sign(own - challenge.score) + 1];
    return notice("duel", `daily.duel_${outcome}`, scoreLine(challenge.score, rounds, challenge));
  }
  const isOwn = link?.day === day && couldBeOwn(link, result);
  return isOwn && notice("same-score", "daily.same_score", scoreLine(own, rounds, result));
}

/**
 * A link names nobody, so one that equals the player's own may be theirs.
 * @param {Challenge} link
 * @param {Result | undefined} result
 */
function couldBeOwn(link, result) {
  return result && link.score === score(result.marks) && link.mode === result.mode && link.paused === result.paused;
}

/**
 * @param {string} testId
 * @param {string} text
 * @param {string} theirs
 */
function notice(testId, text, theirs) {
  return h("p", { class: "notice good", "data-testid": testId }, t(text, { theirs }));
}
