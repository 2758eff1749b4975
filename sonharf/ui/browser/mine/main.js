// The player's own part of Skorlar: their record and names, each of their chains, and deleting.

import { fill, h, redraw } from "../shared/dom.js";
import { rescueFocus } from "../shared/focus.js";
import { figures } from "../shared/pieces.js";
import { pager, timedChain } from "../shared/ranks.js";
import { addToRecord, clearRecord, countNames, ownRecord } from "../shared/record.js";
import { locale, t, whole } from "../shared/texts.js";
import { collection } from "./collection.js";

/** @import { MINE, MineView } from "#python/ui/scores/mine" */
/** @import { Replay } from "#python/ui/scores/replay" */
/** @import { Channel } from "../shared/channel.js" */

/**
 * @param {HTMLElement} root
 * @param {Channel<MINE>} channel
 */
export function start(root, channel) {
  const [title, record, gamesTitle] = [h("h2", { class: "question" }), h("div"), h("h3")];
  const names = collection();
  const games = h("div", { "data-testid": "my-games" });
  const pages = pager((page) => channel.send("turn", { page }));
  const failure = h("p", { class: "notice bad", role: "alert", "data-testid": "not-deleted" });
  const deleting = deleteButton(deleteEverything);
  const parts = [title, record, names.element, gamesTitle, games, pages.element, failure, deleting.element];
  root.append(h("div", { class: "stack" }, parts));
  let imported = "";

  async function deleteEverything() {
    await channel.send("delete");
    if (!channel.view.has_failed_to_delete) clearRecord();
    render(channel.view);
  }

  /**
   * The server knows games from before the browser kept a record. Each version is added only once,
   * or an older tab would bring back what another has just deleted.
   * @param {MineView} view
   */
  function importRecord({ record: stored }) {
    const version = JSON.stringify(stored);
    if (version !== imported) addToRecord(stored);
    imported = version;
  }

  /** @param {MineView} view */
  function render(view) {
    importRecord(view);
    const own = ownRecord();
    const counts = Object.entries({ best: own.best, longest: own.longest, names: countNames() });
    const hasRecord = counts.some(([, count]) => count > 0);
    title.textContent = t("mine.title");
    record.hidden = !hasRecord;
    redraw(record, counts, () =>
      figures(counts.map(([name, count]) => [whole(count), t(`mine.${name}`), `own-${name}`])),
    );
    names.render(own.names);
    gamesTitle.hidden = view.total === 0;
    fill(gamesTitle, `${t("mine.games")}: `, h("span", { "data-testid": "own-games" }, whole(view.total)));
    redraw(games, [view.games, hasRecord], () =>
      view.total ? view.games.map(played) : h("p", { class: "soft" }, t(hasRecord ? "mine.none_stored" : "mine.none")),
    );
    pages.render({ page: view.page, pageSize: view.page_size, total: view.total });
    failure.textContent = view.has_failed_to_delete ? t("mine.not_deleted") : "";
    deleting.render(view.total > 0 || hasRecord);
  }

  return { render };
}

/** @param {() => Promise<void>} onConfirm */
function deleteButton(onConfirm) {
  const element = h("div", { class: "row" });
  const offer = () => h("button", { class: "button", "data-testid": "delete-games", onclick: ask }, t("mine.delete"));

  function ask() {
    const confirm = { class: "button", "data-testid": "confirm-delete", onclick: () => onConfirm().then(offerAgain) };
    const keep = h("button", { class: "button primary", onclick: offerAgain }, t("mine.keep"));
    fill(element, h("p", { role: "alert" }, t("mine.sure")), h("button", confirm, t("mine.confirm")), keep);
    keep.focus();
  }

  function offerAgain() {
    const button = offer();
    fill(element, button);
    button.focus();
    rescueFocus(); // the button is hidden once there is nothing left to delete
  }

  /** @param {boolean} hasAnything */
  function render(hasAnything) {
    element.hidden = !hasAnything;
    redraw(element, null, offer);
  }

  return { element, render };
}

/** @param {Replay} game */
function played({ finished_at, language, difficulty, score, won, is_ranked, links }) {
  const when = new Date(finished_at * 1000).toLocaleString(locale(), { dateStyle: "short", timeStyle: "short" });
  const facts = t(won ? "mine.won" : "mine.played", { score, difficulty });
  return h(
    "details",
    {},
    h(
      "summary",
      {},
      h("strong", {}, facts),
      " ",
      h("span", { class: "soft small" }, when, !is_ranked && ` · ${t("mine.unranked")}`),
    ),
    timedChain(links, language),
  );
}
