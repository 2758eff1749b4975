// A rival on the screen: who is next on the ladder, and during a game how many names it has left.

/** @import { RivalView, StockView } from "#python/play/chain/rival_view" */

import { announce, h, redraw } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { portrait } from "./face.js";
import { RIVAL_COUNT, nextRival, rivalsBeaten } from "./ladder.js";

/** @param {number} level */
export function rivalName(level) {
  return t(`shared.rival-${level}`);
}

/** The large picture of a returning player's home page. */
export function rivalCard() {
  const element = h("div", { class: "rival-card" });

  function render() {
    const [level, beaten] = [nextRival(), rivalsBeaten()];
    redraw(element, beaten, () => [
      portrait(level),
      h(
        "div",
        {},
        h("p", { class: "label" }, t(beaten < RIVAL_COUNT ? "chain.rival_next" : "chain.rivals_all_beaten")),
        h("h2", {}, rivalName(level)),
        h("p", { class: "soft small" }, t(`chain.rival_about_${level}`)),
      ),
      ladder(beaten),
    ]);
  }

  return { element, render };
}

/** @param {number} beaten */
function ladder(beaten) {
  const rungs = Array.from({ length: RIVAL_COUNT }, (_, below) => {
    const state = ["beaten", "next", "locked"][Math.sign(below - beaten) + 1];
    return h("span", { "data-state": state }, portrait(below + 1));
  });
  const label = t("chain.rivals_beaten", { beaten, count: RIVAL_COUNT });
  return h("div", { class: "ladder", role: "img", "aria-label": label, "data-testid": "ladder" }, rungs);
}

/** The letters that the rival is lowest on, with a dot for each name, and what to do about it. */
export function rivalStocks() {
  const element = h("div", { class: "stocks", "data-testid": "stocks" });

  /** @param {RivalView | null} rival */
  function render(rival) {
    element.hidden = !rival;
    if (!rival) return;
    const { level, stocks } = rival;
    const usedUp = stocks.find(({ left }) => left === 0);
    const advice = t(usedUp ? "chain.rival_used_up" : "chain.rival_goal", { name: rivalName(level), ...usedUp });
    const isNew = redraw(element, [level, stocks], () => [
      stocks.length > 0 && h("ul", { "aria-label": t("chain.rival_stocks") }, stocks.map(stockItem)),
      (usedUp || stocks.length === 0) && h("p", { class: usedUp ? "trap" : "soft" }, advice),
    ]);
    if (isNew && usedUp) announce(advice);
  }

  return { element, render };
}

/** @param {StockView} stock */
function stockItem({ letter, known, left }) {
  const dots = Array.from({ length: known }, (_, index) => h("i", { class: index < left && "unsaid" }));
  const count = { class: "dots", role: "img", "aria-label": t("chain.rival_left", { left }) };
  return h("li", { "data-left": left }, h("strong", {}, letter), h("span", count, dots));
}
