// Every past day, a month at a time, with the player's result for each.

import { score } from "../puzzle/history.js";
import { savedGames, savedHistory } from "../puzzle/saved.js";
import { h, redraw } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { Stored } from "../shared/storage.js";
import { t } from "../shared/texts.js";
import { dateOf, dayTitle, formatDate, scoreLine } from "./pieces.js";

/** @import { DailyView as View } from "#python/play/daily/views" */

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

/** @param {(day: number) => void} open */
export function archiveScreen(open) {
  const grid = h("div", { class: "month" });
  const onchange = () => turnTo(picker.selectedIndex);
  const picker = h("select", { class: "field grow", "aria-label": t("daily.month"), "data-testid": "month", onchange });
  const [earlier, later] = [stepButton(-1, "earlier"), stepButton(1, "later")];
  const element = h(
    "section",
    { class: "card stack" },
    h("h1", {}, t("daily.archive")),
    h("div", { class: "row", "data-repeats": true }, earlier, picker, later),
    grid,
    h("p", { class: "soft small" }, t("daily.archive_legend")),
  );
  /** @type {View} */
  let view;

  /**
   * @param {number} by
   * @param {string} name
   */
  function stepButton(by, name) {
    const onclick = () => turnTo(Math.max(0, picker.selectedIndex + by));
    return h("button", { class: `button ${name}`, "aria-label": t(`daily.${name}_month`), onclick }, icon("send"));
  }

  /** @param {number} month */
  function turnTo(month) {
    lastMonth.write(month < picker.length - 1 ? month : null);
    render(view);
  }

  /** @param {View} next */
  function render(next) {
    view = next;
    const months = monthsOf(view);
    const month = Math.min(lastMonth.read() ?? Infinity, months.length - 1);
    redraw(picker, months.length, () =>
      months.map(([first]) =>
        h("option", {}, formatDate(dateOf(first, view.rules), { month: "long", year: "numeric" })),
      ),
    );
    if (picker.selectedIndex !== month) picker.selectedIndex = month;
    earlier.ariaDisabled = String(month === 0);
    later.ariaDisabled = String(month === months.length - 1);
    const facts = [months[month], view.today, savedHistory(), Object.keys(savedGames())];
    redraw(grid, facts, () => [...weekdays(view), ...dayButtons(view, months[month], open)]);
  }

  return { element, render };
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
