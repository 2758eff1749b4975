// Asks before the player leaves a running game: by a link, by Back, or by closing or reloading the tab.

import { addStep, announceAddress } from "./address.js";
import { h } from "./dom.js";
import { Stored } from "./storage.js";
import { t } from "./texts.js";

/** @type {Stored<Record<string, string>>} */
const queries = new Stored("queries", {
  version: 1,
  initial: () => ({}),
  isValid: (value) => Object.values(value).every((query) => typeof query === "string"),
  thisTab: true,
});

let wasRunning = false;
/** The address of the running game. It is "" when there is none, or its player has chosen to leave. */
let gameAddress = "";
/** @type {{close: () => void} | undefined} */
let question;
// An iPhone asks nothing when Back leaves the site. So a game adds an entry of its own to the history,
// and the first Back only takes that off. This is the entry's path while it is current, else "".
let extraEntry = history.state?.isExtra ? location.pathname : "";

/**
 * Call it with every view, and with false when the page stops.
 * @param {boolean} isRunning
 */
export function askBeforeLeaving(isRunning) {
  if (isRunning === wasRunning) return;
  wasRunning = isRunning;
  if (!isRunning) return stopAsking();
  gameAddress = location.href;
  addExtraEntry();
  addEventListener("beforeunload", askInBrowser);
}

/**
 * Run `leave` at once, or during a game when the player has confirmed it.
 * @param {() => void} leave
 */
export function confirmLeaving(leave) {
  if (!gameAddress) return leave();
  question?.close();
  question = leavingQuestion(leave);
}

/**
 * Add a step for Back. It takes the place of a game's extra entry.
 * @param {URL} url
 */
export function pushAddress(url) {
  if (extraEntry) history.replaceState({}, "", url);
  else addStep({}, url);
  extraEntry = "";
}

/**
 * Have the links to a page lead back to this query, such as a dare that has not been played yet.
 * @param {string} page
 * @param {string} query "" for none
 */
export function keepQuery(page, query) {
  if (keptQuery(page) !== query) queries.update((all) => ({ ...all, [page]: query }));
}

/** @param {string} page */
export function keptQuery(page) {
  return queries.read()[page] ?? "";
}

function stopAsking() {
  gameAddress = "";
  question?.close();
  removeEventListener("beforeunload", askInBrowser);
}

function addExtraEntry() {
  if (!extraEntry) addStep({ isExtra: true }, gameAddress);
  extraEntry = location.pathname;
}

/** @param {BeforeUnloadEvent} event */
function askInBrowser(event) {
  event.preventDefault();
  event.returnValue = true; // Chrome before 119 needs it
}

/** @param {PopStateEvent} event */
function followHistory(event) {
  if (!event.isTrusted) return;
  const hasDroppedExtraEntry = location.pathname === extraEntry;
  extraEntry = event.state?.isExtra ? location.pathname : "";
  if (question || !gameAddress) {
    stopAsking(); // Back while the question is open means "leave"
    if (hasDroppedExtraEntry) history.back(); // or this Back would seem to do nothing
    return;
  }
  event.stopImmediatePropagation(); // Streamlit would change the page
  confirmLeaving(hasDroppedExtraEntry ? goBack : announceAddress);
}

/** Go back, or reload if the tab has no earlier page. */
function goBack() {
  if (history.length > 2) history.back();
  else location.reload();
}

addEventListener("popstate", followHistory, { capture: true });

/**
 * It is not modal, since the clock runs on and the game can still be played.
 * @param {() => void} leave
 */
function leavingQuestion(leave) {
  const stay = h("button", { class: "button primary", "data-testid": "stay", onclick: onStay }, t("shell.stay"));
  const go = h("button", { class: "button", "data-testid": "confirm-leave", onclick: onLeave }, t("shell.leave"));
  const element = h(
    "div",
    { class: "sh leaving", role: "alertdialog", "aria-labelledby": "leaving-text", "data-testid": "leaving" },
    h("p", { id: "leaving-text" }, t("shell.leaving")),
    stay,
    go,
  );
  element.onkeydown = ({ key }) => (key === "Escape" ? onStay() : undefined);
  document.body.append(element);
  stay.focus();

  function close() {
    element.remove();
    question = undefined;
  }

  function onStay() {
    close();
    addExtraEntry();
    /** @type {HTMLElement | null} */ (document.querySelector("[data-testid=answer]"))?.focus();
  }

  function onLeave() {
    stopAsking();
    leave();
  }

  return { close };
}
