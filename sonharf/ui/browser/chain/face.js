// The face of the computer or of a rival. Its `data-mood` moves the eyes and the mouth, in face.css.

/** @import { GameView } from "#python/play/chain/view" */

import { h, redraw } from "../shared/dom.js";
import { head } from "./heads.js";

/**
 * A face at rest.
 * @param {number} level a rival's
 */
export function portrait(level) {
  return h("span", { class: "face", "data-rival": level, "aria-hidden": "true" }, features(level));
}

/** The opponent's face during a game and after it. */
export function face() {
  const element = h("span", { class: "face", "data-testid": "face", "aria-hidden": "true" });

  /** @param {Pick<GameView, "phase" | "outcome" | "party" | "difficulty" | "rival">} game */
  function render({ phase, outcome, party, difficulty, rival }) {
    const isWorried = phase !== "speaking" && rival?.stocks.some(({ left }) => left === 0);
    const atTheEnd = outcome?.won ? "beaten" : "pleased";
    redraw(element, rival?.level, () => features(rival?.level));
    element.hidden = party.length > 0;
    element.dataset.mood = outcome ? atTheEnd : phase;
    element.classList.toggle("worried", Boolean(isWorried && !outcome));
    element.classList.toggle("stern", !rival && difficulty === "usta");
    if (rival) element.dataset.rival = String(rival.level);
    else delete element.dataset.rival;
  }

  return { element, render };
}

/** @param {number | undefined} level */
function features(level) {
  const dots = [0, 1, 2].map((index) => h("i", { style: `--index: ${index}` }));
  const parts = ["eye", "eye", "mouth", "sweat"].map((part) => h("i", { class: part }));
  return [level ? head(level) : null, ...parts, h("span", { class: "thought" }, dots)];
}
