// What a player shares. None of it holds a letter of the puzzle.

import { HINTED, MISSED, SOLVED, score } from "../puzzle/history.js";
import { t } from "../shared/texts.js";
import { caveats } from "./pieces.js";

/**
 * @typedef {object} Card
 * @property {string} title
 * @property {string} marks
 * @property {string} score
 * @property {string[]} tags
 * @property {number} streak 0 where there is none to show
 * @property {string} link
 */

/** @type {Record<string, string>} */
const EMOJI = { [SOLVED]: "🟩", [HINTED]: "💡", [MISSED]: "❌" };
export const MARKS_A_ROW = 7;

/**
 * @param {import("../puzzle/history.js").Result} result
 * @param {number | null} day null for practice
 * @param {number} streak
 * @param {{today: number, root: string}} view
 * @returns {Card}
 */
export function cardOf(result, day, streak, { today, root }) {
  const isArchive = day !== null && !result.onTime;
  return {
    title: day === null ? `21 Kelime · ${t("daily.practice")}` : `21 Kelime #${day}`,
    marks: result.marks,
    score: `${score(result.marks)}/${result.marks.length}`,
    tags: [...caveats(result), ...(isArchive ? [t("daily.tag_archive")] : [])],
    streak,
    link: day === null ? `${root}?day=${today}` : challengeLink(result, day, root),
  };
}

/** @param {Card} card */
export function cardText({ title, marks, score, tags, streak, link }) {
  const grid = [...marks].map((mark, index) => (index % MARKS_A_ROW ? "" : "\n") + EMOJI[mark]);
  const flame = streak > 1 ? `\n🔥 ${t("daily.streak_of", { days: streak })}` : "";
  return `${[title, score, ...tags].join(" · ")}${grid.join("")}${flame}\n${link}`;
}

/**
 * sonharf/games/daily/challenge.py reads this.
 * @param {import("../puzzle/history.js").Result} result
 * @param {number} day
 * @param {string} root
 */
function challengeLink({ marks, mode, paused }, day, root) {
  const query = new URLSearchParams({ day: String(day), score: String(score(marks)) });
  if (mode === "relaxed") query.set("mode", mode);
  if (paused) query.set("paused", "1");
  return `${root}?${query}`;
}
