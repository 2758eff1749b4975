// Everything outside a game: the tabs, any notices, and the screen of the current place.

import { PRACTICE, puzzleOf } from "../puzzle/game.js";
import { isYesterdayOpen, savedHistory, storageTrouble } from "../puzzle/saved.js";
import { h, redraw } from "../shared/dom.js";
import { slot } from "../shared/slot.js";
import { t } from "../shared/texts.js";
import { archiveScreen } from "./archive.js";
import { ARCHIVE, PRACTICE_RESULT, STATISTICS, TODAY, lastPractice } from "./places.js";
import { resultScreen } from "./result.js";
import { startScreen } from "./start.js";
import { statisticsScreen } from "./statistics.js";

/** @import { DailyView } from "#python/play/daily/views" */

const TABS = [TODAY, PRACTICE, ARCHIVE, STATISTICS];

/**
 * @param {import("./main.js").DailyChannel} channel
 * @param {{go: (place: string) => void, open: (key: string) => void}} actions
 */
export function menu(channel, { go, open }) {
  const tabs = TABS.map((name) =>
    h("button", { "data-testid": `tab-${name}`, onclick: () => go(name) }, t(`daily.${name}`)),
  );
  const notices = h("div", { class: "stack" });
  const screen = slot();
  const nav = h("nav", { class: "tabs", "aria-label": "21 Kelime" }, tabs);

  /** @param {{place: string, fault: string | null}} share */
  function render({ place, fault }) {
    const { today } = channel.view;
    const key = place === TODAY ? String(today) : place;
    const tab = tabOf(key, today);
    tabs.forEach((button, index) => (button.ariaCurrent = TABS[index] === tab ? "true" : null));

    const trouble = storageTrouble();
    const unfinished = tab === TODAY && isYesterdayOpen(today) && String(today - 1);
    notices.hidden = !(fault || trouble || unfinished);
    redraw(notices, [fault, trouble, unfinished], () => [
      fault && h("p", { class: "notice bad", role: "alert", "data-testid": "link-fault" }, t(`daily.link_${fault}`)),
      trouble && h("p", { class: "notice", "data-testid": "storage-trouble" }, t(`daily.storage_${trouble}`)),
      unfinished && yesterdayNotice(() => open(unfinished)),
    ]);
    screenFor(key).render(channel.view);
  }

  /**
   * @param {string} key
   * @returns {import("../shared/slot.js").Part<DailyView>}
   */
  function screenFor(key) {
    if (key === ARCHIVE) return screen.show(key, () => archiveScreen((day) => go(String(day))));
    if (key === STATISTICS) return screen.show(key, statisticsScreen);
    const practice = key === PRACTICE_RESULT ? lastPractice.read() : null;
    const result = practice ?? savedHistory()[key];
    if (result) {
      const puzzle = practice ? puzzleOf(practice) : { day: Number(key), seed: null };
      return screen.show(`${key} ${result.attempt}`, () => resultScreen(channel, result, puzzle, go));
    }
    const game = key === PRACTICE_RESULT ? PRACTICE : key;
    return screen.show(game, () =>
      startScreen(
        game,
        () => open(game),
        () => go(game),
      ),
    );
  }

  return { element: h("div", { class: "stack" }, nav, notices, screen.element), render, stop: screen.stop };
}

/**
 * @param {string} key
 * @param {number} today
 */
function tabOf(key, today) {
  if (key === String(today)) return TODAY;
  if (key === PRACTICE_RESULT) return PRACTICE;
  return TABS.includes(key) ? key : ARCHIVE;
}

/** @param {() => void} onclick */
function yesterdayNotice(onclick) {
  return h(
    "p",
    { class: "notice row" },
    h("span", { class: "grow" }, t("daily.yesterday")),
    h("button", { class: "button", "data-testid": "finish-yesterday", onclick }, t("daily.continue")),
  );
}
