// The player's own figures, and moving them to another device.

import { fill, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { figures } from "../shared/pieces.js";
import { download } from "../shared/share.js";
import { language, t } from "../shared/texts.js";
import { readBackup, toBackup } from "./backup.js";
import { scoreChart, shareChart } from "./charts.js";
import { score, streaks, successByLength, sum } from "./history.js";
import { dateOf, streakFigures } from "./parts.js";
import { addResults, savedHistory } from "./saved.js";

/** @typedef {import("./server.js").View} View */

/** @param {View} view */
export function statisticsScreen(view) {
  const charts = h("section", { class: "card stack" });
  const draw = () => fill(charts, summary(view));
  draw();
  return [charts, backupCard(view, draw)];
}

/** @param {View} view */
function summary({ today, rules }) {
  const history = savedHistory();
  const results = Object.values(history);
  const scores = results.map(({ marks }) => score(marks));
  const mean = (sum(scores) / scores.length).toLocaleString(language(), {
    maximumFractionDigits: 1,
  });
  const top = [
    h("h1", {}, t("daily.statistics")),
    figures([
      ...streakFigures(streaks(history, today)),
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

/**
 * @param {View} view
 * @param {() => void} onImport
 */
function backupCard({ today, rules }, onImport) {
  const outcome = h("p", { class: "notice", "data-testid": "import-outcome" });
  const chooser = h("input", {
    type: "file",
    hidden: true,
    "data-testid": "import-file",
    onchange: load,
  });

  function save() {
    const name = `21-kelime-${dateOf(today, rules).toISOString().slice(0, 10)}.json`;
    download(new Blob([toBackup(savedHistory())], { type: "application/json" }), name);
  }

  async function load() {
    const file = chooser.files?.[0];
    if (!file) return;
    const reading = await readBackup(file, today);
    chooser.value = ""; // so that the same file can be chosen again
    outcome.className = `notice ${"fault" in reading ? "bad" : "good"}`;
    if ("fault" in reading) {
      return fill(
        outcome,
        t(`daily.import_${reading.fault}`, reading),
        " ",
        t("daily.import_unchanged"),
      );
    }
    const before = savedHistory();
    const days = Object.keys(reading.history);
    addResults(reading.history);
    fill(
      outcome,
      t("daily.imported", { days: days.length, added: days.filter((day) => !before[day]).length }),
    );
    onImport();
  }

  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, t("daily.new_phone")),
    h("p", { class: "soft" }, t("daily.about_backup")),
    h(
      "div",
      { class: "button-grid" },
      h(
        "button",
        { class: "button", "data-testid": "export", onclick: save },
        icon("download"),
        t("daily.export"),
      ),
      h(
        "button",
        { class: "button", "data-testid": "import", onclick: () => chooser.click() },
        icon("share"),
        t("daily.import"),
      ),
    ),
    chooser,
    h("div", { role: "status" }, outcome),
  );
}
