// The bar that stays on top of Skorlar: the filters, and on a phone the tabs.

import { choice } from "../shared/choice.js";
import { h, redraw } from "../shared/dom.js";
import { scrollToTop } from "../shared/focus.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/texts.js";
import { download } from "./download.js";

/** @import { BAR, BarView, FilterView } from "#python/ui/scores/bar" */
/** @import { Channel } from "../shared/channel.js" */

/**
 * @param {HTMLElement} root
 * @param {Channel<BAR>} channel
 */
export function start(root, channel) {
  const title = h("h1");
  const filters = filterRow((link) => channel.send("choose", { link }));
  const tabs = tabSwitch();
  const message = h("section", { class: "card stack" });
  root.append(h("div", { class: "bar" }, title, filters.element), tabs.element, message);
  addEventListener("click", downloadOnClick);

  /** @param {BarView} view */
  function render(view) {
    const hasGames = view.tabs.length > 0;
    root.classList.toggle("has-games", hasGames);
    title.textContent = t("scores.title");
    if (!channel.busy) filters.render(view);
    tabs.render(view.tabs);
    message.hidden = hasGames;
    redraw(
      message,
      [hasGames, view.trouble],
      () => !hasGames && (view.trouble ? notice(view.trouble) : invitation(view)),
    );
  }

  function stop() {
    removeEventListener("click", downloadOnClick);
    tabs.stop();
  }

  return { render, stop };
}

/** @param {(link: Record<string, string>) => void} choose */
function filterRow(choose) {
  const fields = h("div", { class: "filters", role: "group" });
  const reset = h("button", { class: "button", "data-testid": "reset-filters", onclick: () => choose({}) });
  /** @type {Record<string, string>} The link as last chosen, which the server may not have seen yet. */
  let current = {};

  /** @param {FilterView} filter */
  function field({ name, label, options, is_offered }) {
    const attributes = { name, hidden: !is_offered, "aria-label": label, "data-testid": `filter-${name}` };
    const items = [["", label], ...options].map(([value, text]) => h("option", { value }, text));
    const select = h("select", attributes, items);
    select.onchange = () => {
      choose((current = { ...current, [name]: select.value }));
      fields.scrollTo(0, 0);
    };
    return select;
  }

  /** @param {BarView} view */
  function render({ filters, link }) {
    current = link;
    fields.ariaLabel = t("scores.filters");
    redraw(fields, filters, () => filters.map(field));
    redraw(reset, null, () => [icon("cross"), t("scores.reset")]);
    reset.hidden = filters.length === 0 || Object.keys(link).length === 0;
    element.hidden = reset.hidden && !filters.some(({ is_offered }) => is_offered);
    for (const select of fields.querySelectorAll("select")) {
      select.value = link[select.name] ?? "";
      select.classList.toggle("chosen", select.name in link);
    }
  }

  const element = h("div", { class: "filter-row" }, fields, reset);
  return { element, render };
}

/** The chosen tab is an attribute of the body, by which style.css hides the other parts of the page. */
function tabSwitch() {
  const element = h("div", { class: "tabs" });
  const { dataset } = document.body;

  /** @param {string[]} tabs */
  function render(tabs) {
    const chosen = tabs.find((tab) => tab === dataset.scoresTab) ?? tabs[0] ?? "all";
    dataset.scoresTab = chosen;
    /** @type {[string, string][]} */
    const options = tabs.map((name) => [name, t(`scores.tab_${name}`)]);
    redraw(element, tabs, () => tabs.length > 0 && choice("scores-tab", t("scores.tabs"), options, chosen, show));
  }

  /** @param {string} tab */
  function show(tab) {
    dataset.scoresTab = tab;
    scrollToTop();
  }

  return { element, render, stop: () => delete dataset.scoresTab };
}

/** @param {MouseEvent} event */
function downloadOnClick({ target }) {
  const button = target instanceof Element && target.closest("[data-testid=download]");
  if (button) download(button.getAttribute("data-query") ?? "");
}

/** @param {string} trouble */
function notice(trouble) {
  return h("p", { class: "notice", role: "status", "data-testid": "store-trouble" }, t(`shared.store_${trouble}`));
}

/** @param {BarView} view */
function invitation({ is_temporary }) {
  const link = { class: "button primary large", href: "./", "data-page": "chain" };
  return [
    h(
      "h2",
      { class: "centre", "data-testid": "no-games" },
      t(is_temporary ? "scores.no_games_since" : "scores.no_games"),
    ),
    h("p", { class: "centre soft" }, t("scores.be_first")),
    h("a", link, icon("microphone"), t("scores.play")),
  ];
}
