// Where in 21 Kelime this tab is, stored so that Back and a reload lead where the player expects.

import { isResult } from "../puzzle/history.js";
import { addStep } from "../shared/address.js";
import { Stored } from "../shared/storage.js";

// A place in the menu is one of these, PRACTICE, or a day's number.
export const TODAY = "today";
export const ARCHIVE = "archive";
export const STATISTICS = "statistics";
export const PRACTICE_RESULT = "practice-result";

/** @type {import("../shared/storage.js").Format<string> & {thisTab: true}} */
const TEXT = { version: 1, initial: () => "", isValid: (value) => typeof value === "string", thisTab: true };

/** A host that shows the app in a frame loses the frame's history at a reload, so the place is stored too. */
const lastPlace = new Stored("daily.place", TEXT);

/** The key of the game on this tab's screen, which a reload goes back to; "" in the menu. */
export const openGame = new Stored("daily.screen", TEXT);

/** The practice game that this tab finished last. */
export const lastPractice = new Stored("daily.practised", {
  version: 1,
  initial: () => /** @type {import("../puzzle/game.js").Game | null} */ (null),
  isValid: (value) => isResult(value) && Number.isInteger(value.day),
  thisTab: true,
});

/**
 * The place that the current entry of the browser's history stands for.
 * @returns {string | undefined}
 */
export function placeInHistory() {
  return history.state?.dailyPlace;
}

/** The place that the tab showed before it was reloaded, or put away and brought back; else "". */
export function placeBeforeReload() {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return load?.type === "reload" || load?.type === "back_forward" ? lastPlace.read() : "";
}

/**
 * @param {string} place
 * @param {{isStep: boolean}} how Back undoes a step
 */
export function notePlace(place, { isStep }) {
  lastPlace.write(place);
  const state = { ...history.state, dailyPlace: place };
  if (isStep && place !== placeInHistory()) addStep(state);
  else history.replaceState(state, "");
}
