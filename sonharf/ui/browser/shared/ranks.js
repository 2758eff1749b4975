// Son Harf's results, which Skorlar shows too: a leaderboard, its pages, and a chain.

import { h } from "./dom.js";
import { t, tenths } from "./texts.js";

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
  const body = rows.map(({ rank, nickname, score, length, seconds, mine }) =>
    h("tr", { class: mine && "mine" }, [
      h("td", {}, h("span", { class: "medal", "data-rank": rank }, rank)),
      h("td", {}, h("bdi", {}, nickname || t("shared.anonymous")), mine && h("small", {}, ` ${t("shared.you")}`)),
      h("td", {}, length),
      h("td", {}, tenths(seconds)),
      h("td", {}, score),
    ]),
  );
  return h("table", { class: "ranks", "data-testid": testId }, h("thead", {}, head), h("tbody", {}, body));
}

/**
 * An item of an `<ol class="links">`.
 * @param {{word: string, source: string}} link
 */
export function chainLink({ word, source }) {
  return h("li", { class: source === "computer" ? "chip" : "chip primary own" }, word);
}

/** Previous and next. At either end a button only looks disabled, so that it keeps the focus. */
export class Pager {
  #buttons = ["‹", "›"].map((arrow) => h("button", { class: "button" }, arrow));
  #place = h("span", { class: "grow centre soft small" });
  element = h("div", { class: "row", "data-repeats": true }, this.#buttons[0], this.#place, this.#buttons[1]);
  #onTurn;

  /** @param {(page: number) => void} onTurn */
  constructor(onTurn) {
    this.#onTurn = onTurn;
  }

  /** @param {{page: number, pageSize: number, total: number}} paging */
  render({ page, pageSize, total }) {
    const pages = Math.ceil(total / pageSize);
    this.element.hidden = pages <= 1 && page === 0;
    this.#place.textContent = `${page + 1} / ${pages}`;
    for (const [index, button] of this.#buttons.entries()) {
      button.setAttribute("aria-label", t(index ? "shared.next_page" : "shared.previous_page"));
      const isAtEnd = index ? page + 1 >= pages : page === 0;
      button.ariaDisabled = String(isAtEnd);
      button.onclick = isAtEnd ? null : () => this.#onTurn(page + (index ? 1 : -1));
    }
  }
}
