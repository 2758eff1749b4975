// The one lesson of a finished game.

/** @import { CoachView } from "#python/play/chain/coach_view" */
/** @import { GameView } from "#python/play/chain/view" */

import { h, redraw } from "../shared/dom.js";
import { ownRecord } from "../shared/record.js";
import { t } from "../shared/texts.js";
import { rivalName } from "./rival.js";

export function coachCard() {
  const lesson = h("div", { "data-testid": "coach" });
  const element = h("section", { class: "card coach", "data-testid": "review" }, lesson);

  /** @param {{game: GameView, coach: CoachView}} share */
  function render({ game, coach }) {
    const advice = missedTrap(game, coach) ?? generalLesson(game, coach);
    element.hidden = !advice;
    if (!advice) return;
    lesson.dataset.lesson = advice.kind;
    redraw(lesson, advice, () => [
      h("h2", {}, advice.title),
      h("p", { class: "coach-words", lang: game.board.language }, advice.words.join(", ")),
      advice.note && h("p", { class: "soft small" }, advice.note),
    ]);
  }

  return { element, render };
}

/**
 * The latest turn at which a name that this player has used, in any game, would have won.
 * @param {GameView} game
 * @param {CoachView} coach
 */
function missedTrap({ rival, board }, { missed_traps }) {
  const known = new Set(ownRecord().names[board.language]);
  for (const { answer, after, letter, names } of missed_traps) {
    const word = names.find((name) => known.has(name));
    if (!word || !rival) continue;
    const title = t("chain.coach_missed_trap", { answer, after });
    const note = t("chain.coach_missed_why", { name: rivalName(rival.level), letter });
    return { kind: "missed_trap", title, words: [word], note };
  }
}

/**
 * @param {GameView} game
 * @param {CoachView} coach
 */
function generalLesson({ rival }, { lesson }) {
  if (!lesson) return undefined;
  const note = rival && lesson.kind !== "winning_trap" ? t("chain.coach_steer") : "";
  return { kind: lesson.kind, title: t(`chain.coach_${lesson.kind}`, lesson), words: lesson.words, note };
}
