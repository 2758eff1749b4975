// The player's own figures, and moving them to another device.

import { backupCard } from "../backup/card.js";
import { score, successByLength, sum } from "../puzzle/history.js";
import { savedHistory, savedStreaks } from "../puzzle/saved.js";
import { h, redraw } from "../shared/dom.js";
import { figures } from "../shared/pieces.js";
import { language, t } from "../shared/texts.js";
import { scoreChart, shareChart } from "./charts.js";
import { streakFigures } from "./pieces.js";

/** @import { DailyView as View } from "#python/play/daily/views" */

export function statisticsScreen() {
  const charts = h("section", { class: "card stack" });
  const backup = backupCard();

  /** @param {View} view */
  function render(view) {
    redraw(charts, [view.today, savedHistory(), savedStreaks(view.today)], () => summary(view));
    backup.render(view);
  }

  return { element: h("div", { class: "stack" }, charts, backup.element), render };
}

/** @param {View} view */
function summary({ today, rules }) {
  const history = savedHistory();
  const results = Object.values(history);
  const scores = results.map(({ marks }) => score(marks));
  const mean = (sum(scores) / scores.length).toLocaleString(language(), { maximumFractionDigits: 1 });
  const top = [
    h("h1", {}, t("daily.statistics")),
    figures([
      ...streakFigures(savedStreaks(today)),
      [scores.length, t("daily.played"), "played"],
      [scores.length ? mean : "–", t("daily.mean"), "mean"],
    ]),
  ];
  if (!results.length) return [...top, h("p", { class: "soft" }, t("daily.no_games"))];
  const games = Array.from(
    { length: rules.lengths.length + 1 },
    (_, points) => scores.filter((each) => each === points).length,
  );
  const lengths = successByLength(results, rules.lengths).map(({ length, share }) => ({
    label: t("daily.of_length", { length }),
    share,
  }));
  return [
    ...top,
    h("h2", {}, t("daily.your_scores")),
    scoreChart(games, history[today] ? score(history[today].marks) : null),
    h("h2", {}, t("daily.by_length")),
    shareChart(lengths, { "data-testid": "by-length" }),
  ];
}
