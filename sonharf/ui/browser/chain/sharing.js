// One button that shares the game that has just ended, or else today's daily chain.

/** @import { GameView, OutcomeView, PageView } from "#python/play/chain/view" */

import { h, redraw } from "../shared/dom.js";
import { shareOrCopyButton } from "../shared/share.js";
import { t } from "../shared/texts.js";
import { dailyCard, tryOn } from "./daily.js";
import { rivalName } from "./rival.js";

const MAX_SQUARES = 40;

export function shareResult() {
  const element = h("div", { class: "stack sharing" });

  /** @param {Pick<PageView, "game" | "today" | "root">} view */
  function render(view) {
    const card = cardOf(view);
    element.hidden = !card;
    redraw(element, card, () => {
      if (!card) return null;
      // The text is shown only if the browser will neither share nor copy it.
      const text = h("p", { class: "share-text small", "data-testid": "share-text", hidden: true }, card.text);
      return [shareOrCopyButton(card.text, t(card.label), () => (text.hidden = false)), text];
    });
  }

  return { element, render };
}

/**
 * A game with no answer has nothing to share.
 * @param {Pick<PageView, "game" | "today" | "root">} view
 */
function cardOf({ game, today, root }) {
  if (game?.outcome && !game.daily) {
    const label = game.outcome.dare_link && !game.party.length ? "chain.dare" : "chain.share_button";
    return game.board.length > 1 ? { label, text: gameCard(game, game.outcome, root) } : null;
  }
  const day = game?.daily?.day ?? today;
  const played = tryOn(day);
  return played && { label: "chain.share_today", text: dailyCard(day, played, root) };
}

/**
 * @param {GameView} game
 * @param {OutcomeView} outcome
 * @param {string} root the home page's address
 */
function gameCard({ board, party, rival, difficulty, score }, { won, dare_link }, root) {
  const squares = board.chain.slice(0, MAX_SQUARES).map(({ source }) => (source === "computer" ? "⬜" : "🟩"));
  const opponent = rival ? rivalName(rival.level) : difficulty && t(`shared.${difficulty}`);
  const kind = party.length ? "party" : rival && won ? "beaten" : "result";
  const lines = [
    t(`chain.share_${kind}`, { length: board.length, score, opponent, level: rival?.level }),
    squares.join("") + (won ? "🏆" : ""),
    dare_link && t("chain.share_dare", { word: board.chain[0].word }),
    dare_link ?? root,
  ];
  return lines.filter(Boolean).join("\n");
}
