// After a game: who won and why, the top five, a review, and something to share.

import { announce, h, redraw } from "../shared/dom.js";
import { scrollToTop } from "../shared/focus.js";
import { figures } from "../shared/pieces.js";
import { rankTable } from "../shared/ranks.js";
import { copyButton, shareButton } from "../shared/share.js";
import { play } from "../shared/sounds.js";
import { t, tenths } from "../shared/texts.js";
import { nameOf, remarkText } from "./pieces.js";

/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./types.js").Outcome} Outcome */

export class Ending {
  verdict = h("section", { class: "verdict stack", "data-testid": "outcome", tabindex: -1 });
  #standing = h("section", { class: "card stack" });
  #review = h("section", { class: "card stack", "data-testid": "review" });
  #share = h("section", { class: "card stack" });
  details = h("div", { class: "stack details" }, this.#standing, this.#review, this.#share);
  #celebrated = "";

  /** @param {import("./types.js").View} view */
  render({ game, temporary }) {
    const outcome = game?.outcome;
    this.verdict.hidden = this.details.hidden = !outcome;
    if (!game || !outcome) return;
    this.verdict.dataset.won = String(outcome.won);
    this.verdict.dataset.ending = outcome.ending;
    redraw(this.verdict, game.id, () => verdict(game, outcome));
    redraw(this.#standing, [game.id, outcome.stored], () => standing(game, outcome, temporary));
    redraw(this.#review, [game.id, outcome.stored], () => review(game, outcome));
    redraw(this.#share, game.id, () => share(game, outcome));
    this.#review.hidden = this.#review.querySelector("dt") === null;
    if (this.#celebrated === game.id) return;
    this.#celebrated = game.id;
    play(outcome.won ? "win" : "lose");
    announce(`${headline(game, outcome)} ${reason(game, outcome)}`);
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
  return t(won ? "chain.won" : "chain.lost");
}

/**
 * @param {Game} game
 * @param {Outcome} outcome
 */
function reason(game, { won, ending }) {
  const facts = { letter: game.letter, noun: t(`chain.noun_${game.category}`) };
  if (ending === "out_of_time") return `${t("chain.ending_out_of_time", facts)} ${lastTry(game)}`;
  if (ending === "no_word_left" && !won) return t("chain.ending_cornered", facts);
  const isMiss = ["wrong_letter", "repeated", "not_listed"].includes(ending);
  return isMiss ? remarkText(game) : t(`chain.ending_${ending}`, facts);
}

/** @param {Game} game */
function lastTry(game) {
  return ["unsure", "thinking_aloud"].includes(game.remark?.miss ?? "") ? "" : remarkText(game);
}

/**
 * @param {Game} game
 * @param {Outcome} outcome
 */
function verdict(game, outcome) {
  /** @type {("score" | "length")[]} */
  const shown = game.party.length ? ["length"] : ["score", "length"];
  return [
    h("h1", { class: "pop" }, headline(game, outcome)),
    h("p", {}, reason(game, outcome)),
    figures(shown.map((key) => [game[key], t(`chain.${key}`), `final-${key}`])),
  ];
}

/**
 * @param {Game} game
 * @param {Outcome} outcome
 * @param {boolean} isTemporary
 */
function standing(game, { stored, difficulty, rules }, isTemporary) {
  if (!stored) return h("p", { class: "soft" }, t("chain.unranked"));
  const title = h("h2", {}, t("shared.top_five"));
  if (stored.trouble) {
    const trouble = t(`shared.store_${stored.trouble}`);
    const notice = { class: "notice", role: "status", "data-testid": "store-trouble" };
    return [title, h("p", notice, stored.trouble === "unsaved" ? trouble : `${trouble} ${t("chain.will_retry")}`)];
  }
  if (!stored.standing) return [title, h("p", { class: "soft" }, t("chain.saving"))];
  const kind = [game.language, game.category, difficulty, rules, stored.standing.input];
  return [
    h("div", {}, title, h("p", { class: "soft small" }, kind.map((k) => t(`shared.${k}`)).join(" · "))),
    rankTable(stored.standing.top, "top-five"),
    isTemporary && h("p", { class: "soft small" }, t("shared.temporary")),
    h("a", { href: "./scores", "data-page": "scores" }, t("chain.all_scores")),
  ];
}

/**
 * @param {Game} game
 * @param {Outcome} outcome
 */
function review(game, { could_have_said, slowest, rarest, stored }) {
  const times = slowest.map(({ word, seconds }) => t("chain.took", { word, seconds: tenths(seconds) }));
  const notes = [
    [t("chain.could_have_said", { letter: game.letter }), could_have_said.join(", ")],
    [t("chain.slowest"), game.party.length ? "" : times.join(", ")],
    [t("chain.rarest"), game.party.length ? "" : rarest],
    [t("chain.place"), stored?.standing && placeOf(stored.standing)],
  ];
  const rows = notes.filter(([, value]) => value);
  const list = rows.map(([name, value]) => h("div", {}, h("dt", { class: "label" }, name), h("dd", {}, value)));
  return [h("h2", {}, t("chain.review")), h("dl", { class: "stack" }, list)];
}

/** @param {{place: number | null, games: number}} standing */
function placeOf({ place, games }) {
  if (place === null) return t("chain.no_place");
  return games === 1 ? t("chain.only_game") : t("chain.place_of", { place, games });
}

/**
 * @param {Game} game
 * @param {Outcome} outcome
 */
function share(game, { won, difficulty, opening, link }) {
  const squares = game.chain.slice(0, 40).map(({ source }) => (source === "computer" ? "⬜" : "🟩"));
  const facts = { length: game.length, score: game.score, difficulty: t(`shared.${difficulty}`) };
  const text = [
    t(game.party.length ? "chain.share_party" : "chain.share_result", facts),
    squares.join("") + (won ? "🏆" : ""),
    opening && t("chain.share_dare", { word: opening }),
    link,
  ].filter(Boolean).join("\n");
  return [
    h("h2", {}, t("chain.dare")),
    h("p", { class: "share-text small", "data-testid": "share-text" }, text),
    h("div", { class: "button-grid" }, copyButton(() => text), shareButton(() => text)),
  ];
}
