// After a game: the score and why it ended, then the top five and a review.

import { showerLetters } from "../board/confetti.js";
import { remarkText } from "../board/pieces.js";
import { announce, h, redraw } from "../shared/dom.js";
import { scrollToTop } from "../shared/focus.js";
import { figures } from "../shared/pieces.js";
import { rankTable } from "../shared/ranks.js";
import { play } from "../shared/sounds.js";
import { t, tenths } from "../shared/texts.js";
import { streakOn } from "./daily.js";
import { Face } from "./face.js";
import { duelResult } from "./invitation.js";
import { nameOf } from "./pieces.js";

/** @typedef {import("#python/play/chain/view").GameView} Game */
/** @typedef {import("#python/play/chain/view").OutcomeView} Outcome */

export class Ending {
  verdict = h("section", { class: "verdict stack", "data-testid": "outcome", tabindex: -1 });
  #standing = h("section", { class: "card stack" });
  #review = h("section", { class: "card stack", "data-testid": "review" });
  #face = new Face();
  #record = h("p", { class: "record", "data-testid": "record" });
  details = h("div", { class: "stack details" }, this.#standing, this.#review);
  #announced = "";
  #celebrated = "";

  /** @param {import("#python/play/chain/view").PageView} view */
  render({ game, temporary }) {
    const outcome = game?.outcome;
    this.verdict.hidden = this.details.hidden = !outcome;
    if (!game || !outcome) return;
    this.verdict.dataset.won = String(outcome.won);
    this.verdict.dataset.ending = outcome.ending;
    this.#face.render(game);
    redraw(this.verdict, game.id, () => [verdict(game, outcome, this.#face), this.#record].flat());
    redraw(this.#standing, [game.id, outcome.stored], () => standing(game, outcome, temporary));
    redraw(this.#review, [game.id, outcome.stored], () => review(game, outcome));
    this.#review.hidden = this.#review.querySelector("dt") === null;
    // The record is known only once the game is stored.
    const record = recordText(game, outcome);
    const isNewRecord = redraw(this.#record, [game.id, record], () => record) && record !== "";
    const isWin = outcome.won || (game.dare !== null && game.score > game.dare.score);
    if ((isWin || record) && this.#celebrated !== game.id) {
      this.#celebrated = game.id;
      play("win");
      showerLetters(this.verdict, game.board.word);
    }
    if (this.#announced === game.id && !isNewRecord) return;
    const duel = game.dare ? duelResult(game.dare, game.score).text : "";
    announce([headline(game, outcome), reason(game, outcome), duel, record].join(" "));
    if (this.#announced === game.id) return;
    this.#announced = game.id;
    if (this.#celebrated !== game.id) play("lose");
    // Not the Play button: a typist's late Enter would begin another game.
    this.verdict.focus({ preventScroll: true });
    scrollToTop();
  }
}

/**
 * @param {Game} game
 * @param {Outcome} outcome
 */
function headline(game, { won, winner, ending }) {
  if (ending === "left") return t("chain.ended");
  if (game.party.length) return t("chain.party_won", { name: nameOf(game, winner ?? 0) });
  if (game.daily) return t("chain.daily_number", game.daily);
  if (game.dare && !won) return t("chain.ended");
  return t(won ? "chain.won" : "chain.lost");
}

/**
 * @param {Game} game
 * @param {Outcome} outcome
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
 * @param {Game} game
 * @param {Outcome} outcome
 */
function recordText({ score }, { stored }) {
  const { place = null, best_before: best = null } = stored?.standing ?? {};
  return place !== null && best !== null && score > best ? t("chain.record", { best }) : "";
}

/**
 * @param {Game} game
 * @param {Outcome} outcome
 */
function cause(game, { won, ending }) {
  const facts = { letter: game.board.letter, noun: t(`chain.noun_${game.board.category}`) };
  if (ending === "out_of_time") return `${t("chain.ending_out_of_time", facts)} ${lastTry(game)}`;
  if (ending === "no_word_left" && !won) return t("chain.ending_cornered", facts);
  const isMiss = ["wrong_letter", "repeated", "not_listed"].includes(ending);
  return isMiss ? remarkText(game.board) : t(`chain.ending_${ending}`, facts);
}

/** @param {Game} game */
function lastTry(game) {
  return ["unsure", "thinking_aloud"].includes(game.board.remark?.miss ?? "") ? "" : remarkText(game.board);
}

/**
 * @param {Game} game
 * @param {Outcome} outcome
 * @param {Face} face
 */
function verdict(game, outcome, face) {
  /** @type {("score" | "length")[]} */
  const shown = game.party.length ? ["length"] : ["score", "length"];
  /** @type {import("../shared/pieces.js").Figure[]} */
  const numbers = shown.map((key) => [
    key === "score" ? game.score : game.board.length,
    t(`chain.${key}`),
    `final-${key}`,
  ]);
  if (game.daily) numbers.push([streakOn(game.daily.day), t("chain.streak"), "streak"]);
  const duel = game.dare && duelResult(game.dare, game.score);
  const look = duel?.result === "won" ? "notice good" : "notice";
  return [
    h("div", { class: "headline" }, face.element, h("h1", { class: "pop" }, headline(game, outcome))),
    h("p", {}, reason(game, outcome)),
    figures(numbers),
    duel && h("p", { class: look, "data-testid": "duel", "data-result": duel.result }, duel.text),
  ];
}

/**
 * @param {Game} game
 * @param {Outcome} outcome
 * @param {boolean} isTemporary
 */
function standing(game, { stored, is_too_fast }, isTemporary) {
  if (!stored) return h("p", { class: "soft" }, t("chain.unranked"));
  if (game.turn_length !== "standard") return h("p", { class: "soft" }, t("chain.unranked_learner"));
  const title = h("h2", {}, t("shared.top_five"));
  if (stored.trouble) {
    const trouble = t(`shared.store_${stored.trouble}`);
    const notice = { class: "notice", role: "status", "data-testid": "store-trouble" };
    return [title, h("p", notice, stored.trouble === "unsaved" ? trouble : `${trouble} ${t("chain.will_retry")}`)];
  }
  if (!stored.standing) return [title, h("p", { class: "soft" }, t("chain.saving"))];
  const { difficulty, rules, daily } = game;
  const { language, category } = game.board;
  const kind = daily ? [language] : [language, category, difficulty, rules, stored.standing.input];
  const about = [daily && t("chain.daily_number", daily), ...kind.map((each) => t(`shared.${each}`))];
  const table = daily ? "./scores?table=daily" : "./scores";
  return [
    h("div", {}, title, h("p", { class: "soft small" }, about.filter(Boolean).join(" · "))),
    stored.standing.place === null &&
      h(
        "p",
        { class: "notice", "data-testid": "not-ranked" },
        t(
          is_too_fast
            ? "chain.unranked_too_fast"
            : game.board.length > 1
              ? "chain.unranked_again"
              : "chain.unranked_empty",
        ),
      ),
    stored.standing.top.length > 0 && rankTable(stored.standing.top, "top-five"),
    isTemporary && h("p", { class: "soft small" }, t("shared.temporary")),
    h("a", { href: table, "data-page": "scores" }, t("chain.all_scores")),
  ];
}

/**
 * @param {Game} game
 * @param {Outcome} outcome
 */
function review(game, { could_have_said, slowest, rarest, stored }) {
  const times = slowest.map(({ word, seconds }) => t("chain.took", { word, seconds: tenths(seconds) }));
  const notes = [
    [t("chain.could_have_said"), could_have_said.join(", ")],
    [t("chain.slowest"), game.party.length ? "" : times.join(", ")],
    [t("chain.rarest"), game.party.length ? "" : rarest],
    [t(game.daily ? "chain.place_daily" : "chain.place"), stored?.standing && placeOf(stored.standing)],
  ];
  const rows = notes.filter(([, value]) => value);
  const list = rows.map(([name, value]) => h("div", {}, h("dt", { class: "label" }, name), h("dd", {}, value)));
  return [h("h2", {}, t("chain.review")), h("dl", { class: "stack" }, list)];
}

/** @param {{place: number | null, games: number}} standing */
function placeOf({ place, games }) {
  if (place === null) return "";
  return games === 1 ? t("chain.only_game") : t("chain.place_of", { place, games });
}
