// Each tap shows one more letter of an easy answer. The view has a hint only in games that cannot be ranked.

/** @import { GameView } from "#python/play/chain/view" */

import { announce, h, redraw } from "../shared/dom.js";
import { keepFocus } from "../shared/focus.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/texts.js";
/** @typedef {Pick<GameView, "id" | "turn" | "hint" | "board">} Turn */

export function hintButton() {
  const attributes = { type: "button", class: "button hint-button", "data-testid": "hint" };
  const element = h("button", { ...attributes, onmousedown: keepFocus, onclick: reveal });
  /** @type {Turn} */
  let current;
  let taps = 0;

  /** The first letter is on the screen already, so the first tap shows two. */
  function revealed() {
    return taps ? `${[...(current.hint ?? "")].slice(0, taps + 1).join("")}…` : "";
  }

  function reveal() {
    taps++;
    render(current);
    announce(revealed());
  }

  /** @param {Turn} game */
  function render(game) {
    if (game.id !== current?.id || game.turn !== current.turn) taps = 0;
    current = game;
    element.hidden = game.hint === null;
    element.disabled = !game.hint;
    const letters = revealed();
    redraw(element, letters, () => [
      icon("bulb"),
      letters ? h("strong", { lang: game.board.language }, letters) : t("chain.hint"),
    ]);
  }

  return { element, render };
}
