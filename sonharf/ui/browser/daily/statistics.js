// The player's own figures, and moving them to another device.

import { fill, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { figures } from "../shared/pieces.js";
import { fileButtons } from "../shared/share.js";
import { language, t } from "../shared/texts.js";
import { readBackup, toBackup } from "./backup.js";
import { scoreChart, shareChart } from "./charts.js";
import { score, successByLength, sum } from "../puzzle/history.js";
import { dateOf, streakFigures } from "./parts.js";
import { addBackup, savedGames, savedHistory, savedStreaks } from "../puzzle/saved.js";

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

  /** @param {boolean} forSheet Chrome's share sheet takes text files, but no JSON. */
  function backupFile(forSheet) {
    const [ending, type] = forSheet ? ["txt", "text/plain"] : ["json", "application/json"];
    const name = `21-kelime-${dateOf(today, rules).toISOString().slice(0, 10)}.${ending}`;
    return new File([toBackup({ history: savedHistory(), games: savedGames() })], name, { type });
  }

  async function load() {
    const file = chooser.files?.[0];
    if (!file) return;
    const reading = await readBackup(file, today);
    chooser.value = ""; // so that the same file can be chosen again
    outcome.className = `notice ${"fault" in reading ? "bad" : "good"}`;
    if ("fault" in reading) {
      return fill(outcome, t(`daily.import_${reading.fault}`, reading), " ", t("daily.import_unchanged"));
    }
    const counts = addBackup(reading);
    fill(
      outcome,
      t("daily.imported", counts),
      counts.replaced > 0 && ` ${t("daily.imported_replaced", counts)}`,
      counts.unfinished > 0 && ` ${t("daily.imported_unfinished", counts)}`,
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
      fileButtons(backupFile, { share: t("daily.share_backup"), download: t("daily.export") }, "export"),
      h(
        "button",
        { class: "button", "data-testid": "import", onclick: () => chooser.click() },
        icon("again"),
        t("daily.import"),
      ),
    ),
    chooser,
    h("div", { role: "status" }, outcome),
    h("p", { class: "soft small", "data-testid": "safari-note" }, t("daily.about_safari")),
  );
}
