// A leaderboard.

import { h } from "./dom.js";
import { language, t } from "./texts.js";

/**
 * @typedef {object} Rank
 * @property {number} rank
 * @property {string} nickname
 * @property {number} score
 * @property {number} length
 * @property {number} seconds
 * @property {boolean} mine
 */

/**
 * @param {Rank[]} rows
 * @param {string} testId
 */
export function rankTable(rows, testId) {
  const titles = ["rank", "player", "length", "seconds", "score"];
  const head = h("tr", {}, titles.map((name) => h("th", { scope: "col" }, t(`shared.column_${name}`))));
  const tenths = new Intl.NumberFormat(language(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const body = rows.map(({ rank, nickname, score, length, seconds, mine }) =>
    h("tr", { class: mine && "mine" }, [
      h("td", {}, h("span", { class: "medal", "data-rank": rank }, rank)),
      h("td", {}, h("bdi", {}, nickname || t("shared.anonymous")), mine && h("small", {}, t("shared.you"))),
      h("td", {}, length),
      h("td", {}, tenths.format(seconds)),
      h("td", {}, score),
    ]),
  );
  return h("table", { class: "ranks", "data-testid": testId }, h("thead", {}, head), h("tbody", {}, body));
}
