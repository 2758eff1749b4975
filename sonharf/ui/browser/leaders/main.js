// Skorlar's table: the top five, the ranks below them on request, and a way into each chain.

import { choice } from "../shared/choice.js";
import { h, redraw } from "../shared/dom.js";
import { Pager, rankTable } from "../shared/ranks.js";
import { t, whole } from "../shared/texts.js";
import { ChainDialog } from "./dialog.js";

/** @typedef {import("../shared/ranks.js").Rank} Rank */

/**
 * @typedef {object} View
 * @property {"usual" | "daily" | "yesterday"} table
 * @property {string} about which games it ranks
 * @property {boolean} bestOnly
 * @property {number} total
 * @property {Rank[]} top
 * @property {Rank | null} own
 * @property {{page: number, pageSize: number, total: number, rows: Rank[]} | null} rest
 * @property {import("./dialog.js").Chain | null} chain
 */

/**
 * @param {HTMLElement} root
 * @param {import("../shared/channel.js").Channel} channel
 * @returns {import("../shared/mount.js").Screen}
 */
export function start(root, channel) {
  const [title, tables, about] = [h("h2"), h("div"), h("p", { class: "soft small", "data-testid": "table-kind" })];
  const [top, rest, showing] = [h("div"), h("div"), h("label", { class: "row" })];
  const place = h("p", { class: "grow", "data-testid": "own-rank" });
  const more = h("button", { class: "button", "data-testid": "more-ranks" });
  const ties = h("p", { class: "soft small" });
  const pager = new Pager((page) => channel.send("turn", { page }));
  const dialog = new ChainDialog((id) => channel.send("open", { id }));
  const below = h("div", { class: "stack" }, rest, pager.element, ties);
  const head = h("header", { class: "row" }, title, tables, about);
  root.append(
    h("div", { class: "stack" }, head, top, below, h("div", { class: "row" }, place, more), showing),
    dialog.element,
  );

  /** @type {(name: string, value: string) => void} */
  const choose = (name, value) => channel.send("choose", { name, value });
  /** @param {Rank} row */
  const open = (row) => dialog.open(row);

  function tableSwitch() {
    /** @type {[string, string][]} */
    const options = [
      ["usual", t("leaders.table_usual")],
      ["daily", t("shared.daily")],
    ];
    return choice("filter-table", t("leaders.table"), options, "usual", (value) => choose("table", value));
  }

  /** @param {boolean} isDaily */
  function rowsField(isDaily) {
    const [name, label, ...values] = isDaily
      ? ["table", "day", "daily", "yesterday"]
      : ["rows", "rows", "best", "every"];
    const options = values.map((value) => h("option", { value }, t(`leaders.${label}_${value}`)));
    const field = h("select", { class: "field", "data-testid": `filter-${label}` }, options);
    field.onchange = () => choose(name, field.value);
    return [h("span", { class: "label" }, t("leaders.rows")), field];
  }

  /** @param {View} view */
  function renderControls({ table, bestOnly }) {
    const isDaily = table !== "usual";
    redraw(tables, null, tableSwitch);
    redraw(showing, isDaily, () => rowsField(isDaily));
    if (channel.busy) return;
    tables.querySelectorAll("input")[Number(isDaily)].checked = true;
    for (const field of showing.querySelectorAll("select")) field.value = isDaily ? table : bestOnly ? "best" : "every";
  }

  /** @param {View} view */
  function render(view) {
    const { own, total } = view;
    title.textContent = t("shared.top_five");
    about.textContent = view.about;
    ties.textContent = t("leaders.ties");
    renderControls(view);
    redraw(top, view.top, () =>
      total ? rankTable(view.top, "top-five", open) : h("p", { "data-testid": "top-five" }, t("leaders.none_match")),
    );
    const isOwnShown = [...view.top, ...(view.rest?.rows ?? [])].some(({ id }) => id === own?.id);
    const rows = [...(view.rest?.rows ?? []), ...(own && !isOwnShown ? [own] : [])].sort((a, b) => a.rank - b.rank);
    redraw(rest, rows, () => rows.length > 0 && rankTable(rows, "ranking", open));
    below.hidden = rows.length === 0;
    ties.hidden = !view.rest;
    pager.render(view.rest ?? { page: 0, pageSize: 1, total: 0 });
    place.hidden = !total;
    place.textContent = own
      ? t("leaders.own_rank", { rank: whole(own.rank), total: whole(total) })
      : t("leaders.no_own_rank");
    more.hidden = total <= view.top.length;
    more.textContent = t(view.rest ? "leaders.fewer" : "leaders.more");
    more.ariaExpanded = String(!!view.rest);
    more.onclick = () => channel.send("turn", view.rest ? {} : { page: 0 });
    dialog.render(view.chain);
  }

  return { render, greet: () => dialog.askAgain() };
}
