// Every past day, a month at a time, with the player's result for each.

import { fill, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { Stored } from "../shared/storage.js";
import { t } from "../shared/texts.js";
import { score } from "../puzzle/history.js";
import { dateOf, dayTitle, formatDate, scoreLine } from "./parts.js";
import { savedGames, savedHistory } from "../puzzle/saved.js";

/** @typedef {import("./server.js").View} View */

const A_MONDAY = 1; // day 1

/**
 * The month that this tab showed last, counted from the first; null for the current one.
 * @type {Stored<number | null>}
 */
const lastMonth = new Stored("daily.month", {
  version: 1,
  initial: () => /** @type {number | null} */ (null),
  isValid: (value) => value === null || (Number.isInteger(value) && value >= 0),
  thisTab: true,
});

/**
 * @param {View} view
 * @param {(day: number) => void} open
 */
export function archiveScreen(view, open) {
  const months = monthsOf(view);
  const grid = h("div", { class: "month" });
  const picker = h(
    "select",
    { class: "field grow", "aria-label": t("daily.month"), "data-testid": "month", onchange: show },
    months.map(([first]) => h("option", {}, formatDate(dateOf(first, view.rules), { month: "long", year: "numeric" }))),
  );
  const step = (/** @type {number} */ by, /** @type {string} */ name) => {
    const onclick = () => {
      picker.selectedIndex = Math.min(months.length - 1, Math.max(0, picker.selectedIndex + by));
      show();
    };
    return h("button", { class: `button ${name}`, "aria-label": t(`daily.${name}_month`), onclick }, icon("send"));
  };
  const [earlier, later] = [step(-1, "earlier"), step(1, "later")];

  function show() {
    lastMonth.write(picker.selectedIndex < months.length - 1 ? picker.selectedIndex : null);
    earlier.ariaDisabled = String(picker.selectedIndex === 0);
    later.ariaDisabled = String(picker.selectedIndex === months.length - 1);
    fill(grid, weekdays(view), dayButtons(view, months[picker.selectedIndex], open));
  }
  picker.selectedIndex = Math.min(lastMonth.read() ?? Infinity, months.length - 1);
  show();
  return h(
    "section",
    { class: "card stack" },
    h("h1", {}, t("daily.archive")),
    h("div", { class: "row", "data-repeats": true }, earlier, picker, later),
    grid,
    h("p", { class: "soft small" }, t("daily.archive_legend")),
  );
}

/**
 * @param {View} view
 * @returns {number[][]} the published days of each month
 */
function monthsOf({ today, rules }) {
  /** @type {number[][]} */
  const months = [];
  for (let day = 1; day <= today; day++) {
    if (day === 1 || dateOf(day, rules).getUTCDate() === 1) months.push([]);
    months.at(-1)?.push(day);
  }
  return months;
}

/** @param {View} view */
function weekdays({ rules }) {
  return Array.from({ length: 7 }, (_, index) =>
    h("span", { "aria-hidden": "true" }, formatDate(dateOf(A_MONDAY + index, rules), { weekday: "short" })),
  );
}

/**
 * @param {View} view
 * @param {number[]} days
 * @param {(day: number) => void} open
 */
function dayButtons({ today, rules }, days, open) {
  const [history, games] = [savedHistory(), savedGames()];
  return days.map((day) => {
    const result = history[day];
    const points = result && `${score(result.marks)}/${result.marks.length}`;
    const state = result
      ? scoreLine(score(result.marks), result.marks.length, result)
      : t(games[day] ? "daily.begun" : "daily.unplayed");
    return h(
      "button",
      {
        class: result && (result.onTime ? "on-time" : "late"),
        style: `grid-column: ${((day - A_MONDAY) % 7) + 1}`,
        title: `${dayTitle(day, rules)}: ${state}`,
        "aria-current": day === today && "date",
        "data-testid": `day-${day}`,
        onclick: () => open(day),
      },
      h("strong", { "aria-hidden": "true" }, dateOf(day, rules).getUTCDate()),
      h("small", { "aria-hidden": "true" }, points ?? (games[day] && "…")),
      h("span", { class: "visually-hidden" }, `${dayTitle(day, rules)}: ${state}`),
    );
  });
}
