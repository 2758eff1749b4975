// The table of leaders: the top five, the visitor's own row, and the ranks below on request.

import { h, redraw } from "../shared/dom.js";
import { pager, rankTable } from "../shared/ranks.js";
import { t, whole } from "../shared/texts.js";

/** @import { LeadersView } from "#python/ui/scores/leaders" */

const TOP = 5;
const PAGE_SIZE = 10;

/**
 * @param {(game: string) => void} open
 * @param {(link: Record<string, string>) => void} choose
 */
export function leaderTable(open, choose) {
  const [top, rest] = [h("div"), h("div")];
  const pages = pager((next) => turnTo(next));
  const ties = h("p", { class: "soft small" });
  const every = h("input", { type: "checkbox", "data-testid": "filter-rows" });
  const everyLabel = h("span");
  const everyField = h("label", { class: "row small" }, every, everyLabel);
  const place = h("p", { class: "grow", "data-testid": "own-rank" });
  const more = h("button", { class: "button", "data-testid": "more-ranks" });
  const foot = h("div", { class: "row" }, place, more);
  const element = h("div", { class: "stack" }, top, rest, pages.element, ties, everyField, foot);
  /** @type {LeadersView} */
  let view;
  /** @type {number | null} The page of the ranks below the top five; null while they are folded away. */
  let page = null;
  more.onclick = () => turnTo(page === null ? 0 : null);
  every.onchange = () => choose({ ...view.link, rows: every.checked ? "every" : "" });

  /** @param {number | null} next */
  function turnTo(next) {
    page = next;
    render(view);
  }

  /** @param {LeadersView} next */
  function render(next) {
    if (page !== null && JSON.stringify(next.link) !== JSON.stringify(view.link)) page = 0;
    view = next;
    const { rows, own, link } = view;
    const [first, below] = [rows.slice(0, TOP), rows.slice(TOP)];
    if (page !== null) page = below.length ? Math.min(page, Math.ceil(below.length / PAGE_SIZE) - 1) : null;
    const shown = page === null ? [] : below.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
    if (own && ![...first, ...shown].some(({ id }) => id === own.id)) shown.push(own);
    shown.sort((one, other) => one.rank - other.rank);
    redraw(top, first, () =>
      rows.length ? rankTable(first, "top-five", open) : h("p", { "data-testid": "top-five" }, t("leaders.none_match")),
    );
    redraw(rest, shown, () => shown.length > 0 && rankTable(shown, "ranking", open));
    rest.hidden = shown.length === 0;
    pages.render({ page: page ?? 0, pageSize: PAGE_SIZE, total: page === null ? 0 : below.length });
    ties.hidden = page === null;
    ties.textContent = t("leaders.ties");
    everyField.hidden = view.is_daily || (page === null && !link.rows);
    everyLabel.textContent = t("leaders.every");
    redraw(place, [link, own, view.size], () => {
      every.checked = Boolean(link.rows);
      return ownPlace(view);
    });
    foot.hidden = rows.length === 0;
    more.hidden = below.length === 0;
    more.textContent = t(page === null ? "leaders.more" : "leaders.fewer");
    more.ariaExpanded = String(page !== null);
  }

  return { element, render };
}

/** @param {LeadersView} view */
function ownPlace({ own, size, rows }) {
  if (size !== null) {
    return own ? t("leaders.own_rank", { rank: whole(own.rank), total: whole(size) }) : t("leaders.no_own_rank");
  }
  return own ? t("leaders.own_rank_alone", { rank: own.rank }) : t("leaders.no_own_rank_listed", { rows: rows.length });
}
