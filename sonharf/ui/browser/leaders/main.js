// The top of Skorlar: today's chain, the table of leaders, and a way into each chain.

import { choice } from "../shared/choice.js";
import { h, redraw } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { chainDialog } from "./dialog.js";
import { leaderTable } from "./table.js";

/** @import { LEADERS, LeadersView, TableLink, TodayView } from "#python/ui/scores/leaders" */
/** @import { Channel } from "../shared/channel.js" */

/**
 * @param {HTMLElement} root
 * @param {Channel<LEADERS>} channel
 */
export function start(root, channel) {
  /** @param {Record<string, string>} link */
  const choose = (link) => channel.send("choose", { link });
  const dialog = chainDialog((game) => channel.send("open", { game }));
  const table = leaderTable(dialog.open, choose);
  const today = h("section", { class: "card row today", "data-testid": "daily-leaders" });
  const [tables, title, kinds] = [h("div"), h("h2"), h("div")];
  const about = h("p", { class: "soft small", "data-testid": "table-kind" });
  const card = h("section", { class: "card stack" }, tables, h("header", {}, title, about), table.element, kinds);
  root.append(h("div", { class: "stack" }, today, card), dialog.element);
  addEventListener("click", openOnClick);

  /**
   * Any button on the page can open a chain, as the headline's record does: `<button data-game="ID">`.
   * @param {MouseEvent} event
   */
  function openOnClick({ target }) {
    const game = target instanceof Element && target.closest("[data-game]")?.getAttribute("data-game");
    if (game) dialog.open(game);
  }

  /** @param {TableLink[]} links */
  function renderSwitch(links) {
    const labels = links.map(({ label }) => label);
    /** @type {[string, string][]} */
    const options = labels.map((label, index) => [String(index), label]);
    const pick = (/** @type {string} */ index) => choose(channel.view.tables[Number(index)].link);
    redraw(tables, labels, () => choice("filter-table", t("leaders.table"), options, "", pick));
    if (channel.busy) return;
    tables.querySelectorAll("input").forEach((radio, index) => (radio.checked = links[index].is_shown));
  }

  /** @param {TableLink[]} links */
  function kindButtons(links) {
    const buttons = links.map(({ label, link }) =>
      h("button", { class: "button", onclick: () => choose(link) }, label),
    );
    return [
      h("h3", { class: "label" }, t("leaders.alike")),
      h("div", { class: "row", "data-testid": "kinds" }, buttons),
    ];
  }

  /** @param {LeadersView} view */
  function render(view) {
    today.hidden = !view.today;
    redraw(today, view.today, () => view.today && dailyLeaders(view.today));
    renderSwitch(view.tables);
    title.textContent = view.title;
    about.textContent = view.about;
    table.render(view);
    kinds.hidden = view.kinds.length === 0;
    redraw(kinds, view.kinds, () => kindButtons(view.kinds));
    dialog.render(view.chain);
  }

  function stop() {
    removeEventListener("click", openOnClick);
    dialog.stop();
  }

  return { render, greet: dialog.askAgain, stop };
}

/** @param {TodayView} today */
function dailyLeaders({ day, top, has_tried }) {
  const items = top.map(({ rank, nickname, score }) =>
    h("li", {}, [
      h("span", { class: "medal", "data-rank": rank }, rank),
      h("bdi", {}, nickname || t("shared.anonymous")),
      h("strong", { class: "small" }, t("leaders.points", { score })),
    ]),
  );
  return [
    h("h2", { class: "grow" }, t("leaders.daily", { day })),
    !has_tried && h("a", { class: "button primary", href: "./", "data-page": "chain" }, t("leaders.play")),
    top.length ? h("ol", { class: "row" }, items) : h("p", { class: "soft" }, t("leaders.nobody_today")),
  ];
}
