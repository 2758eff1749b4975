// The top of Skorlar: the top five, the filters and the whole table.

import { choice } from "../shared/choice.js";
import { h, redraw } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { Pager, rankTable } from "../shared/ranks.js";
import { t } from "../shared/texts.js";

/** @typedef {import("../shared/ranks.js").Rank} Rank */

/**
 * @typedef {object} Table
 * @property {Record<string, string[]>} filters
 * @property {Record<string, string>} kind
 * @property {string} period
 * @property {boolean} bestOnly
 * @property {boolean} hasOwnSettings
 * @property {number} page
 * @property {number} pageSize
 * @property {number} total
 * @property {Rank[]} top
 * @property {Rank[]} rows
 * @property {Rank | null} own
 */

/** @typedef {(name: string, value: string) => void} Choose */

/**
 * @param {HTMLElement} root
 * @param {import("../shared/channel.js").Channel} channel
 * @returns {import("../shared/mount.js").Screen}
 */
export function start(root, channel) {
  const title = h("h1");
  const top = h("section", { class: "card stack" });
  const filters = h("section", { class: "card stack" });
  const rows = h("div", { class: "stack" });
  const pager = new Pager((page) => channel.send("turn", { page }));
  const whole = h("section", { class: "card stack" }, rows, pager.element);
  root.append(h("div", { class: "stack" }, title, top, filters, whole));
  let sessions = 0;

  /** @type {Choose} */
  const choose = (name, value) => channel.send("choose", { name, value });

  /** @param {{trouble: string | null, table: Table | null, temporary?: boolean}} view */
  function render({ trouble, table, temporary }) {
    title.textContent = t("scores.title");
    redraw(top, [trouble, table?.top, table?.kind], () => [
      ...(trouble ? [storeNotice(trouble)] : table ? topFive(table) : invitation()),
      temporary && h("p", { class: "notice small", "data-testid": "temporary" }, t("shared.temporary")),
    ]);
    filters.hidden = !table;
    whole.hidden = !table?.total;
    if (!table) return;
    redraw(filters, sessions, () => filterFields(table, choose));
    redraw(rows, [table.rows, table.own, table.total], () => wholeTable(table));
    pager.render(table);
  }

  return { render, greet: () => sessions++ };
}

/** @param {string} trouble */
function storeNotice(trouble) {
  return h("p", { class: "notice", "data-testid": "store-trouble" }, t(`shared.store_${trouble}`));
}

function invitation() {
  const link = { class: "button primary large", href: "./", "data-page": "chain" };
  return [
    h("h2", { class: "centre", "data-testid": "no-games" }, t("scores.no_games")),
    h("p", { class: "centre soft" }, t("scores.be_first")),
    h("a", link, icon("microphone"), t("scores.play")),
  ];
}

/** @param {Table} table */
function topFive({ top, kind, filters, hasOwnSettings }) {
  const chosen = Object.keys(filters).flatMap((name) => (kind[name] ? t(`shared.${kind[name]}`) : []));
  if (hasOwnSettings) chosen.push(t("scores.own_settings"));
  const about = h("p", { class: "soft small" }, chosen.join(" · ") || t("scores.every_kind"));
  return [
    h("div", {}, h("h2", {}, t("shared.top_five")), about),
    top.length ? rankTable(top, "top-five") : h("p", { "data-testid": "top-five" }, t("scores.none_match")),
  ];
}

/**
 * @param {Table} table
 * @param {Choose} choose
 */
function filterFields({ filters, kind, period, bestOnly }, choose) {
  /** @type {(name: string, options: string[][], chosen: string) => HTMLElement} */
  const select = (name, options, chosen) => {
    const items = options.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
    const field = h("select", { class: "field", "data-testid": `filter-${name}` }, items);
    field.onchange = () => choose(name, field.value);
    const label = t(name === "rows" ? "scores.rows" : `shared.${name}`);
    return h("label", {}, h("span", { class: "label" }, label), field);
  };
  const kinds = Object.entries(filters).map(([name, values]) => {
    const options = values.map((value) => [value, t(`shared.${value}`)]);
    return select(name, [["", t("scores.any")], ...options], kind[name] ?? "");
  });
  const rows = ["best", "every"].map((value) => [value, t(`scores.rows_${value}`)]);
  /** @type {[string, string][]} */
  const periods = ["today", "week", "all"].map((value) => [value, t(`scores.period_${value}`)]);
  return [
    choice("filter-period", t("scores.period"), periods, period, (value) => choose("period", value)),
    h("div", { class: "filters" }, kinds, select("rows", rows, bestOnly ? "best" : "every")),
  ];
}

/** @param {Table} table */
function wholeTable({ rows, own, total }) {
  const isElsewhere = own && !rows.some(({ rank }) => rank === own.rank);
  const shown = own && isElsewhere ? [...rows, own].sort((a, b) => a.rank - b.rank) : rows;
  const place = own ? t("scores.own_rank", { rank: own.rank, total }) : t("scores.no_own_rank");
  return [
    h("div", {}, h("h2", {}, t("scores.whole")), h("p", { "data-testid": "own-rank" }, place)),
    rankTable(shown, "ranking"),
    h("p", { class: "soft small" }, t("scores.ties")),
  ];
}
