// Where in 21 Kelime this tab is, kept so that Back and a reload lead where the player expects.

import { Stored } from "../shared/storage.js";

/**
 * A host that shows the app in a frame loses the frame's history at a reload; this outlives it.
 * @type {Stored<string>}
 */
const lastPlace = new Stored("daily.place", {
  version: 1,
  initial: () => "",
  isValid: (value) => typeof value === "string",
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
 * @param {{isStep: boolean}} how a step can be undone with Back
 */
export function notePlace(place, { isStep }) {
  lastPlace.write(place);
  const state = { ...history.state, dailyPlace: place };
  if (isStep && place !== placeInHistory()) history.pushState(state, "");
  else history.replaceState(state, "");
}
