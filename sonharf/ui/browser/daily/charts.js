// Two bar charts in plain HTML: the player's figures never reach Python, so Streamlit cannot draw them.

import { h } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { percent } from "./pieces.js";

const LABEL_EVERY = 3;

/**
 * @param {number[]} games how many ended on each score
 * @param {number | null} own the score to point at
 */
export function scoreChart(games, own) {
  const most = Math.max(1, ...games);
  const spoken = games.flatMap((count, score) => (count ? t("daily.chart_bar", { score, count }) : []));
  const columns = games.map((count, score) => {
    const isLabelled = score === own || (score % LABEL_EVERY === 0 && Math.abs(score - (own ?? -9)) > 1);
    return h(
      "div",
      { class: score === own && "own", title: t("daily.chart_bar", { score, count }) },
      h("small", {}, count > 0 && (most < 100 || count === most) && count),
      h("i", { style: `--share: ${count / most}` }),
      h("span", {}, isLabelled && score),
    );
  });
  return h("div", { class: "score-chart", role: "img", "aria-label": spoken.join("; ") }, columns);
}

/**
 * @param {{label: import("../shared/dom.js").Child, share: number}[]} rows
 * @param {Record<string, unknown>} attributes
 */
export function shareChart(rows, attributes) {
  const items = rows.map(({ label, share }) =>
    h(
      "li",
      {},
      h("span", {}, label),
      h("span", { class: "share-track" }, h("i", { style: `--share: ${share}` })),
      h("strong", {}, percent(share)),
    ),
  );
  return h("ul", { class: "share-chart", ...attributes }, items);
}
