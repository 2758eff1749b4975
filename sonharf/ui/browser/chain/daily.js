// The daily chain on this device: the first try of each day, the streak, and the card to share.

import { Stored, keepHere, mergeByKey } from "../shared/storage.js";
import { streaks } from "../shared/streaks.js";
import { t } from "../shared/texts.js";

/**
 * @typedef {object} Try
 * @property {string} game its id
 * @property {string} marks a letter for each answer: quick, steady or close
 * @property {number} score
 */

/** @type {Record<string, string>} */
const SQUARES = { q: "🟩", s: "🟨", c: "🟥" };
const SQUARES_A_ROW = 10;

/** @type {Stored<Record<string, Try>>} */
const tries = new Stored("chain.days", {
  version: 1,
  initial: () => ({}),
  isValid: (value) => Object.values(value).every((each) => /^[qsc]+$/.test(each.marks) && Number.isInteger(each.score)),
  merge: mergeByKey(keepHere),
});

/**
 * A try counts from its first answer, as it does in the table, so leaving it gives no second one.
 * Of two tabs that began together, the table ranks the one that ends first, and the card follows it.
 * @param {import("#python/play/chain/view").GameView | null} game
 */
export function noteTry(game) {
  if (!game?.daily?.marks) return;
  const { day, marks } = game.daily;
  const kept = tryOn(day);
  const played = { game: game.id, marks, score: game.score };
  const counts = !kept || kept.game === game.id || Boolean(game.outcome?.stored?.standing?.place);
  if (counts && JSON.stringify(kept) !== JSON.stringify(played)) tries.update((all) => ({ ...all, [day]: played }));
}

/**
 * @param {number} day
 * @returns {Try | undefined}
 */
export function tryOn(day) {
  return tries.read()[day];
}

export function hasTriedAnyDay() {
  return Object.keys(tries.read()).length > 0;
}

/**
 * The run of days up to this one. It lives through a day that can still be played.
 * @param {number} day
 */
export function streakOn(day) {
  return streaks(Object.keys(tries.read()).map(Number), day).current;
}

/**
 * It holds no name, so it spoils nobody's game.
 * @param {number} day
 * @param {Try} played
 * @param {string} link
 */
export function dailyCard(day, { marks, score }, link) {
  const squares = [...marks].map((mark, index) => (index % SQUARES_A_ROW ? "" : "\n") + SQUARES[mark]);
  const streak = streakOn(day);
  const flame = streak > 1 ? `\n🔥 ${t("chain.streak_of", { days: streak })}` : "";
  return `${t("chain.share_daily", { day, score })}${squares.join("")}${flame}\n${link}`;
}
