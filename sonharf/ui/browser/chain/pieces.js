// Small things that several parts of the page draw.

import { h } from "../shared/dom.js";
import { t } from "../shared/texts.js";

/** @param {import("#python/play/chain/view").HearingView} hearing */
export function modelProgress({ progress }) {
  const percent = Math.min(99, Math.round(progress * 100)); // a fetched model has yet to load
  return h(
    "label",
    { class: "notice model", "data-testid": "model" },
    t("chain.model_loading", { percent }),
    h("progress", { max: 100, value: percent }),
  );
}

/**
 * @param {import("#python/play/chain/view").GameView} game
 * @param {number} seat
 */
export function nameOf(game, seat) {
  return game.party[seat] || t("chain.person", { number: seat + 1 });
}

/**
 * Commands are said in the game's language, whatever the page's.
 * @param {{language: string}} game
 */
export function commandsOf({ language }) {
  return language === "tr"
    ? { yes: "Evet", repeat: "tekrar", giveUp: "pes" }
    : { yes: "Yes", repeat: "repeat", giveUp: "give up" };
}
