// After a game: why it ended, one large number, and the coach's lesson.

/** @import { GameView, OutcomeView, PageView } from "#python/play/chain/view" */

import { showerLetters } from "../board/confetti.js";
import { remarkText } from "../board/pieces.js";
import { announce, h, redraw } from "../shared/dom.js";
import { scrollToTop } from "../shared/focus.js";
import { play } from "../shared/sounds.js";
import { t } from "../shared/texts.js";
import { coachCard } from "./coach.js";
import { streakOn } from "./daily.js";
import { face } from "./face.js";
import { duelResult } from "./invitation.js";
import { RIVAL_COUNT } from "./ladder.js";
import { nameOf } from "./pieces.js";
import { rivalName } from "./rival.js";

export function ending() {
  const opponent = face();
  const lesson = coachCard();
  const result = h("div", { class: "result" });
  const record = h("p", { class: "record", "data-testid": "record" });
  const verdict = h("section", { class: "verdict", "data-testid": "outcome", tabindex: -1 }, result, record);
  const element = h("div", { class: "stack" }, verdict, lesson.element);
  let announcedGame = "";
  let celebratedGame = "";

  /** @param {Pick<PageView, "game">} view */
  function render({ game }) {
    const outcome = game?.outcome;
    element.hidden = !outcome;
    if (!game || !outcome) return;
    verdict.dataset.won = String(outcome.won);
    verdict.dataset.ending = outcome.ending;
    opponent.render(game);
    lesson.render({ game, coach: outcome.coach });
    redraw(result, game.id, () => [
      h("div", { class: "headline" }, opponent.element, h("h1", { class: "pop" }, headline(game, outcome))),
      h("p", { class: "soft" }, reason(game, outcome)),
      ...figure(game),
    ]);
    // A record is known only once the game is stored, so it may come in a later view.
    const recordLine = recordText(game, outcome);
    const isNewRecord = redraw(record, [game.id, recordLine], () => recordLine) && recordLine !== "";
    const duel = game.dare && duelResult(game.dare, game.score);
    if ((outcome.won || duel?.result === "won" || recordLine) && celebratedGame !== game.id) {
      celebratedGame = game.id;
      play("win");
      showerLetters(verdict, game.board.word);
    }
    const isNew = announcedGame !== game.id;
    if (isNew || isNewRecord)
      announce([headline(game, outcome), reason(game, outcome), duel?.text, recordLine].join(" "));
    if (!isNew) return;
    announcedGame = game.id;
    if (celebratedGame !== game.id) play("lose");
    // Not the Play button: a typist's late Enter would begin another game.
    verdict.focus({ preventScroll: true });
    scrollToTop();
  }

  return { element, render };
}

/**
 * The score, or the chain's length in pass and play, and what it means for a streak or a dare.
 * @param {GameView} game
 */
function figure({ party, score, board, daily, dare }) {
  const [name, value] = party.length ? ["length", board.length] : ["score", score];
  const days = daily ? streakOn(daily.day) : 0;
  const duel = dare && duelResult(dare, score);
  const look = duel?.result === "won" ? "notice good" : "notice";
  return [
    h("p", { class: "final" }, h("strong", { "data-testid": `final-${name}` }, value), " ", t(`chain.${name}`)),
    days > 0 && h("p", { class: "chip" }, "🔥 ", h("span", { "data-testid": "streak" }, days), " ", t("chain.streak")),
    duel && h("p", { class: look, "data-testid": "duel", "data-result": duel.result }, duel.text),
  ];
}

/**
 * @param {GameView} game
 * @param {OutcomeView} outcome
 */
function headline(game, { won, winner, ending }) {
  if (game.daily) return t("chain.daily_number", game.daily);
  if (ending === "left") return t("chain.ended");
  if (game.party.length) return t("chain.party_won", { name: nameOf(game, winner ?? 0) });
  if (won && game.rival?.level === RIVAL_COUNT) return t("chain.rivals_all_beaten");
  if (game.dare && !won) return t("chain.ended");
  return t(won ? "chain.won" : "chain.lost");
}

/**
 * @param {GameView} game
 * @param {OutcomeView} outcome
 */
function reason(game, outcome) {
  const { loss } = game.board;
  if (!loss || !game.party.length || outcome.ending === "left") return cause(game, outcome);
  const name = nameOf(game, loss.seat);
  if (outcome.ending === "out_of_time") return t("chain.party_out_of_time", { name, letter: game.board.letter });
  const why = outcome.ending === "gave_up" ? t("chain.cause_gave_up") : cause(game, outcome);
  return `${t("chain.knocked_out", { name })} ${why}`;
}

/**
 * @param {GameView} game
 * @param {OutcomeView} outcome
 */
function cause({ board, rival }, { won, ending }) {
  const facts = { letter: board.letter, noun: t(`chain.noun_${board.category}`) };
  if (rival && won) return t("chain.ending_rival_beaten", { ...facts, name: rivalName(rival.level) });
  if (ending === "no_word_left" && !won) return t("chain.ending_cornered", facts);
  if (["wrong_letter", "repeated", "not_listed"].includes(ending)) return remarkText(board);
  const wasTrying = ending === "out_of_time" && !["unsure", "thinking_aloud"].includes(board.remark?.miss ?? "");
  return `${t(`chain.ending_${ending}`, facts)} ${wasTrying ? remarkText(board) : ""}`.trim();
}

/**
 * Against a rival the aim is to win, not to score.
 * @param {GameView} game
 * @param {OutcomeView} outcome
 */
function recordText({ score, rival }, { stored }) {
  const { place = null, best_before: best = null } = stored?.standing ?? {};
  return !rival && place !== null && best !== null && score > best ? t("chain.record", { best }) : "";
}
