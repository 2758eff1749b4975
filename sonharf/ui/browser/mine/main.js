// "My games" on Skorlar, below its figures: weakest letters, each chain again, and deleting.

import { fill, h, redraw } from "../shared/dom.js";
import { Pager, chainLink } from "../shared/ranks.js";
import { locale, t } from "../shared/texts.js";

/**
 * @typedef {object} Played
 * @property {number} finished_at
 * @property {string} language
 * @property {string} difficulty
 * @property {number} score
 * @property {boolean} won
 * @property {{word: string, source: string}[]} links
 */

/**
 * @typedef {object} View
 * @property {number} total
 * @property {number} page
 * @property {number} pageSize
 * @property {{letter: string, games: number}[]} weakest
 * @property {Played[]} chains
 */

/**
 * @param {HTMLElement} root
 * @param {import("../shared/channel.js").Channel} channel
 * @returns {import("../shared/mount.js").Screen}
 */
export function start(root, channel) {
  const games = h("div", { class: "stack", "data-testid": "my-games" });
  const pager = new Pager((page) => channel.send("turn", { page }));
  const deleting = h("div", { class: "row" });
  root.append(h("div", { class: "stack" }, games, pager.element, deleting));

  function offerDeleting() {
    const button = { class: "button", "data-testid": "delete-games", onclick: askIfSure };
    return h("button", button, t("mine.delete"));
  }

  function askIfSure() {
    const confirm = { class: "button", "data-testid": "confirm-delete", onclick: () => channel.send("delete") };
    const keep = h("button", { class: "button primary" }, t("mine.keep"));
    keep.onclick = () => {
      fill(deleting, offerDeleting());
      deleting.querySelector("button")?.focus();
    };
    fill(deleting, h("p", { role: "alert" }, t("mine.sure")), h("button", confirm, t("mine.confirm")), keep);
    keep.focus();
  }

  /** @param {View} view */
  function render(view) {
    redraw(games, view, () => (view.total ? sections(view) : h("p", { class: "soft" }, t("mine.none"))));
    redraw(deleting, view.total, () => view.total > 0 && offerDeleting());
    pager.render(view);
  }

  return { render };
}

/** @param {View} view */
function sections({ weakest, chains }) {
  const letters = weakest.map(({ letter, games }) =>
    h("li", { class: "chip" }, h("strong", {}, letter), ` × ${games}`),
  );
  return [
    letters.length > 0 && h("h3", {}, t("mine.weakest")),
    letters.length > 0 && h("ul", { class: "row weakest" }, letters),
    h("h3", {}, t("mine.chains")),
    h("div", {}, chains.map(played)),
  ];
}

/** @param {Played} game */
function played({ finished_at, language: spoken, difficulty, score, won, links }) {
  const when = new Date(finished_at * 1000).toLocaleString(locale(), { dateStyle: "short", timeStyle: "short" });
  const facts = t(won ? "mine.won" : "mine.played", { score, difficulty: t(`shared.${difficulty}`) });
  return h(
    "details",
    {},
    h("summary", {}, h("strong", {}, facts), " ", h("span", { class: "soft small" }, when)),
    h("ol", { class: "links", lang: spoken }, links.map(chainLink)),
  );
}
