// The bar that stays on top of Skorlar: the filters, and on a phone the tabs.

import { choice } from "../shared/choice.js";
import { h, redraw } from "../shared/dom.js";
import { scrollToTop } from "../shared/focus.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/texts.js";
import { download } from "./download.js";

/**
 * @typedef {object} View
 * @property {Record<string, string[]> | null} filters null when there is nothing to filter
 * @property {Record<string, string>} link the filters that are set
 * @property {string | null} trouble
 * @property {boolean} hasFailedToDelete
 */

const FILTERS = ["period", "difficulty", "input", "category", "language", "rules"];
const TABS = ["leaders", "games", "words", "mine"];

/**
 * @param {HTMLElement} root
 * @param {import("../shared/channel.js").Channel} channel
 * @returns {import("../shared/mount.js").Screen}
 */
export function start(root, channel) {
  const title = h("h1");
  const fields = h("div", { class: "filters", role: "group" });
  const reset = h("button", { class: "button", "data-testid": "reset-filters", onclick: () => channel.send("reset") });
  const tabs = h("div", { class: "tabs" });
  const message = h("section", { class: "card stack" });
  root.append(h("div", { class: "bar" }, title, fields, reset), tabs, message);
  let tab = TABS[0];
  /** @type {Record<string, string>} */
  let shownLink = {};

  /** @param {MouseEvent} event */
  function onClick({ target }) {
    if (target instanceof Element && target.closest("[data-testid=download]")) download(shownLink);
  }
  addEventListener("click", onClick);

  /**
   * @param {string} name
   * @param {string[]} values
   */
  function filter(name, values) {
    const isPeriod = name === "period";
    const any = h("option", { value: "" }, t(isPeriod ? "scores.period_all" : `scores.any_${name}`));
    const options = values.map((value) =>
      h("option", { value }, t(`${isPeriod ? "scores.period_" : "shared."}${value}`)),
    );
    const label = t(isPeriod ? "scores.period" : `shared.${name}`);
    const field = h("select", { name, "aria-label": label, "data-testid": `filter-${name}` }, any, options);
    field.onchange = () => {
      channel.send("choose", { name, value: field.value });
      fields.scrollTo(0, 0);
    };
    return field;
  }

  function tabSwitch() {
    /** @type {[string, string][]} */
    const options = TABS.map((name) => [name, t(`scores.tab_${name}`)]);
    return choice("scores-tab", t("scores.tabs"), options, tab, (name) => {
      tab = name;
      scrollToTop();
    });
  }

  /** @param {View} view */
  function render({ filters, link, trouble, hasFailedToDelete }) {
    shownLink = link;
    root.classList.toggle("filtering", !!filters);
    title.textContent = t("scores.title");
    fields.ariaLabel = t("scores.filters");
    redraw(fields, filters, () => filters && FILTERS.map((name) => filter(name, filters[name])));
    redraw(tabs, !!filters, () => filters && tabSwitch());
    redraw(reset, null, () => [icon("cross"), t("scores.reset")]);
    reset.hidden = Object.keys(link).length === 0;
    if (!channel.busy) {
      for (const field of fields.querySelectorAll("select")) field.value = link[field.name] ?? "";
    }
    message.hidden = !!filters;
    redraw(message, [!!filters, trouble, hasFailedToDelete], () =>
      trouble ? troubles(trouble, hasFailedToDelete) : !filters && invitation(),
    );
  }

  return { render, stop: () => removeEventListener("click", onClick) };
}

/**
 * @param {string} trouble
 * @param {boolean} hasFailedToDelete
 */
function troubles(trouble, hasFailedToDelete) {
  const failure = { class: "notice bad", role: "alert", "data-testid": "not-deleted" };
  return [
    hasFailedToDelete && h("p", failure, t("scores.not_deleted")),
    h("p", { class: "notice", role: "status", "data-testid": "store-trouble" }, t(`shared.store_${trouble}`)),
  ];
}

function invitation() {
  const link = { class: "button primary large", href: "./", "data-page": "chain" };
  return [
    h("h2", { class: "centre", "data-testid": "no-games" }, t("scores.no_games")),
    h("p", { class: "centre soft" }, t("scores.be_first")),
    h("a", link, icon("microphone"), t("scores.play")),
  ];
}
