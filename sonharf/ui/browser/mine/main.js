// "My games" on Skorlar: a few figures, each chain again, and deleting.

import { fill, h, redraw } from "../shared/dom.js";
import { figures } from "../shared/pieces.js";
import { Pager, timedChain } from "../shared/ranks.js";
import { locale, t, whole } from "../shared/texts.js";

/**
 * @typedef {object} Played
 * @property {number} finished_at
 * @property {string} language
 * @property {string} difficulty
 * @property {number} score
 * @property {boolean} won
 * @property {Parameters<typeof timedChain>[0]} links
 */

/**
 * @typedef {object} View
 * @property {number} total
 * @property {number} page
 * @property {number} pageSize
 * @property {number} best
 * @property {number} wins
 * @property {number} names
 * @property {boolean} hasFailed to delete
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
  const title = h("h2", { class: "question" });
  const failure = h("p", { class: "notice bad", role: "alert", "data-testid": "not-deleted" });
  root.append(h("div", { class: "stack" }, title, games, pager.element, failure, deleting));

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
    title.textContent = t("mine.title");
    failure.textContent = view.hasFailed && view.total ? t("mine.not_deleted") : "";
    redraw(games, view, () => (view.total ? sections(view) : h("p", { class: "soft" }, t("mine.none"))));
    redraw(deleting, view.total, () => view.total > 0 && offerDeleting());
    pager.render(view);
  }

  return { render };
}

/** @param {View} view */
function sections({ best, total, wins, names, chains }) {
  const counts = Object.entries({ best, games: total, wins, names });
  return [
    figures(counts.map(([name, value]) => [whole(value), t(`mine.${name}`), `own-${name}`])),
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
    timedChain(links, spoken),
  );
}
