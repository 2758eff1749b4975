// What there is to share: the game that has just ended, or else today's daily chain.

import { h, redraw } from "../shared/dom.js";
import { copyButton, shareButton } from "../shared/share.js";
import { t } from "../shared/texts.js";
import { dailyCard, tryOn } from "./daily.js";

const MAX_SQUARES = 40;

export class Sharing {
  element = h("section", { class: "stack sharing" });

  /** @param {import("#python/play/chain/view").PageView} view */
  render({ game, today, root }) {
    const day = game ? game.daily?.day : today;
    const played = day && tryOn(day);
    const isOver = !game || game.outcome !== null;
    const daily = isOver && played && dailyCard(day, played, root);
    const text = daily || (game?.outcome && !game.daily && gameCard(game, game.outcome));
    this.element.hidden = !text;
    if (!text) return;
    redraw(this.element, text, () => [
      h("h2", { class: "label" }, t(daily ? "chain.share_today" : "chain.dare")),
      h(
        "div",
        { class: "button-grid" },
        shareButton(() => text),
        copyButton(() => text, t("chain.copy_result")),
      ),
      h("p", { class: "share-text small", "data-testid": "share-text" }, text),
    ]);
  }
}

/**
 * @param {import("#python/play/chain/view").GameView} game
 * @param {import("#python/play/chain/view").OutcomeView} outcome
 */
function gameCard(game, { won, opening, link }) {
  const squares = game.board.chain.slice(0, MAX_SQUARES).map(({ source }) => (source === "computer" ? "⬜" : "🟩"));
  const facts = {
    length: game.board.length,
    score: game.score,
    difficulty: game.difficulty && t(`shared.${game.difficulty}`),
  };
  const lines = [
    t(game.party.length ? "chain.share_party" : "chain.share_result", facts),
    squares.join("") + (won ? "🏆" : ""),
    opening && t("chain.share_dare", { word: opening }),
    link,
  ];
  return lines.filter(Boolean).join("\n");
}
