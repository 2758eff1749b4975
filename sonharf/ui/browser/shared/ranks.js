// Son Harf's results, which Skorlar shows too: a leaderboard, its pages, and a chain.

import { h } from "./dom.js";
import { t, tenths, whole } from "./texts.js";

/** @import { RankedGame } from "#python/analytics/ranking" */

/**
 * @param {(RankedGame & {note?: string})[]} rows a note goes under the nickname
 * @param {string} testId
 * @param {(game: string) => void} [onOpen] makes each row open its chain
 */
export function rankTable(rows, testId, onOpen) {
  const titles = ["rank", "player", "length", "seconds", "score"];
  const head = h(
    "tr",
    {},
    titles.map((name) => h("th", { scope: "col" }, t(`shared.column_${name}`))),
  );
  const body = rows.map((row) => {
    const { rank, nickname, score, length, seconds, mine, note } = row;
    const name = h("bdi", {}, nickname || t("shared.anonymous"));
    const opener = onOpen && h("button", { "aria-haspopup": "dialog", "data-testid": "open-chain" }, name);
    return h("tr", { class: mine && "mine", onclick: onOpen && (() => onOpen(row.id)) }, [
      h("td", {}, h("span", { class: "medal", "data-rank": rank }, whole(rank))),
      h(
        "td",
        {},
        opener ?? name,
        mine && h("small", {}, ` ${t("shared.you")}`),
        note && h("small", { class: "kind" }, note),
      ),
      h("td", {}, length),
      h("td", {}, tenths(seconds)),
      h("td", {}, score),
    ]);
  });
  return h("table", { class: "ranks", "data-testid": testId }, h("thead", {}, head), h("tbody", {}, body));
}

/**
 * An item of an `<ol class="links">`.
 * @param {{word: string, source: string}} link
 */
function chainLink({ word, source }) {
  return h("li", { class: source === "computer" ? "chip" : "chip primary own" }, word);
}

/**
 * A whole chain, with the time that each answer took.
 * @param {{word: string, source: string, seconds: number}[]} links
 * @param {string} language
 */
export function timedChain(links, language) {
  const items = links.map((link) => {
    const item = chainLink(link);
    const time = t("shared.seconds", { seconds: tenths(link.seconds) });
    if (link.source !== "computer") item.append(" ", h("small", {}, time));
    return item;
  });
  return h("ol", { class: "links", lang: language }, items);
}

/**
 * Previous and next. At either end a button only looks disabled, so that it keeps the focus.
 * @param {(page: number) => void} onTurn
 */
export function pager(onTurn) {
  const buttons = ["‹", "›"].map((arrow) => h("button", { class: "button" }, arrow));
  const place = h("span", { class: "grow centre soft small" });
  const element = h("div", { class: "row", "data-repeats": true }, buttons[0], place, buttons[1]);

  /** @param {{page: number, pageSize: number, total: number}} paging */
  function render({ page, pageSize, total }) {
    const pages = Math.ceil(total / pageSize);
    element.hidden = pages <= 1;
    place.textContent = `${whole(page + 1)} / ${whole(pages)}`;
    for (const [index, button] of buttons.entries()) {
      button.setAttribute("aria-label", t(index ? "shared.next_page" : "shared.previous_page"));
      const isAtEnd = index ? page + 1 >= pages : page === 0;
      button.ariaDisabled = String(isAtEnd);
      button.onclick = isAtEnd ? null : () => onTurn(page + (index ? 1 : -1));
    }
  }

  return { element, render };
}
