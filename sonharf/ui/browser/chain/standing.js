// Where a finished game stands: the top five of its kind, or why it is not ranked.

/** @import { GameView, PageView, StandingView, StoredView } from "#python/play/chain/view" */

import { h, redraw } from "../shared/dom.js";
import { rankTable } from "../shared/ranks.js";
import { t } from "../shared/texts.js";

export function standing() {
  const element = h("section", { class: "card stack" });

  /** @param {Pick<PageView, "game" | "temporary">} view */
  function render({ game, temporary }) {
    element.hidden = !game?.outcome;
    if (!game?.outcome) return;
    const { stored } = game.outcome;
    redraw(element, [game.id, stored], () => content(game, stored, temporary));
  }

  return { element, render };
}

/**
 * @param {GameView} game
 * @param {StoredView | null} stored
 * @param {boolean} isTemporary whether scores are lost when the server restarts
 */
function content(game, stored, isTemporary) {
  if (!stored) return h("p", { class: "soft small" }, t("chain.unranked"));
  if (game.turn_length !== "standard") return h("p", { class: "soft small" }, t("chain.unranked_learner"));
  const title = h("h2", {}, t("shared.top_five"));
  if (stored.trouble) {
    const trouble = t(`shared.store_${stored.trouble}`);
    const notice = { class: "notice", role: "status", "data-testid": "store-trouble" };
    return [title, h("p", notice, stored.trouble === "unsaved" ? trouble : `${trouble} ${t("chain.will_retry")}`)];
  }
  if (!stored.standing) return [title, h("p", { class: "soft" }, t("chain.saving"))];
  const { caption, query } = tableOf(game, stored.standing);
  return [
    h("div", {}, title, h("p", { class: "soft small" }, caption)),
    stored.standing.top.length > 0 && rankTable(stored.standing.top, "top-five"),
    place(game, stored.standing),
    isTemporary && h("p", { class: "soft small" }, t("shared.temporary")),
    h("a", { href: `./scores?${new URLSearchParams(query)}`, "data-page": "scores" }, t("chain.all_scores")),
  ];
}

/**
 * What the table is called, and its filters on Skorlar.
 * @param {GameView} game
 * @param {StandingView} standing
 * @returns {{caption: string, query: Record<string, string>}}
 */
function tableOf({ board: { language, category }, difficulty, rules, daily, rival }, { input }) {
  const named = (/** @type {string[]} */ ...values) => values.map((each) => t(`shared.${each}`)).join(" · ");
  if (daily)
    return { caption: `${t("chain.daily_number", daily)} · ${named(language)}`, query: { table: "daily", language } };
  if (rival)
    return { caption: named(`rival-${rival.level}`, language, input), query: { difficulty: "rival", language, input } };
  const query = { language, category, difficulty: String(difficulty), rules, input };
  return { caption: named(...Object.values(query)), query };
}

/**
 * @param {GameView} game
 * @param {StandingView} standing
 */
function place({ board, outcome }, { place, games }) {
  if (place !== null) return games > 1 && h("p", { "data-testid": "place" }, t("chain.place_of", { place, games }));
  const why = t(`chain.unranked_${outcome?.is_too_fast ? "too_fast" : board.length > 1 ? "again" : "empty"}`);
  return h("p", { class: "soft small", "data-testid": "not-ranked" }, why);
}
