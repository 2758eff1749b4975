// Small pieces and formats that several screens use.

import { HINTED, MISSED, SOLVED } from "../puzzle/history.js";
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { upper } from "../shared/pieces.js";
import { language, locale, t } from "../shared/texts.js";

/** @import { Rules } from "#python/play/daily/views" */

/** @type {import("../puzzle/history.js").Mode[]} */
export const MODES = ["timed", "relaxed"];

/** @type {Record<string, Parameters<typeof icon>[0]>} */
const MARK_ICONS = { [SOLVED]: "check", [HINTED]: "bulb", [MISSED]: "cross" };
const DAY_MS = 86_400_000;

/** @param {string} letters */
export function spelledOut(letters) {
  return [...upper(letters)].join(", ");
}

/** @param {number} share */
export function percent(share) {
  return share.toLocaleString(language(), { style: "percent" });
}

/**
 * The day's date, at midnight UTC.
 * @param {number} day
 * @param {Rules} rules
 */
export function dateOf(day, rules) {
  return new Date(Date.parse(rules.first_date) + (day - 1) * DAY_MS);
}

/**
 * @param {Date} date from `dateOf`
 * @param {Intl.DateTimeFormatOptions} [style]
 */
export function formatDate(date, style = { dateStyle: "long" }) {
  return date.toLocaleDateString(locale(), { ...style, timeZone: "UTC" });
}

/**
 * What must be said beside a score wherever it is shown or shared.
 * @param {{mode: string, paused: boolean}} result
 */
export function caveats({ mode, paused }) {
  return [mode === "relaxed" && t("daily.tag_relaxed"), paused && t("daily.tag_paused")].filter((tag) => tag !== false);
}

/**
 * @param {number} points
 * @param {number} rounds
 * @param {{mode: string, paused: boolean}} result
 */
export function scoreLine(points, rounds, result) {
  return [`${points}/${rounds}`, ...caveats(result)].join(" · ");
}

/** @param {string} headword in the dictionary's own spelling */
export function entryLink(headword) {
  const href = `https://sozluk.gov.tr/?ara=${encodeURIComponent(headword)}`;
  const title = t("daily.look_up");
  return h("a", { href, title, lang: "tr", target: "_blank", rel: "noopener noreferrer" }, headword);
}

/**
 * @param {string} mark
 * @param {number} [index] staggers its entrance
 */
export function markBadge(mark, index = 0) {
  const attributes = {
    role: "img",
    "aria-label": t(`daily.mark_${mark}`),
    style: `--index: ${index}`,
  };
  return h("span", { class: `mark mark-${mark}`, ...attributes }, icon(MARK_ICONS[mark]));
}

/**
 * The whole game in one line. The heading beside it says the same in words.
 * @param {string} marks
 * @param {number} round
 * @param {number[]} lengths
 */
export function markStrip(marks, round, lengths) {
  const cells = lengths.map((length, index) => {
    const cell = marks[index] ? markBadge(marks[index]) : h("span", { class: "mark" });
    cell.classList.toggle("current", index === round);
    cell.classList.toggle("longer", length > lengths[index - 1]);
    return cell;
  });
  return h("div", { class: "mark-strip", "aria-hidden": "true" }, cells);
}

/**
 * @param {{current: number, best: number}} streak
 * @returns {import("../shared/pieces.js").Figure[]}
 */
export function streakFigures({ current, best }) {
  return [
    [current, t("daily.streak"), "streak"],
    [best, t("daily.best_streak"), "best-streak"],
  ];
}

/**
 * @param {number} day
 * @param {Rules} rules
 */
export function dayTitle(day, rules) {
  return `#${day} · ${formatDate(dateOf(day, rules))}`;
}
