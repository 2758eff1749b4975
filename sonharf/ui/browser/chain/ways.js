// The ways to begin a game. One of them gets the large button, and the others a row each.

/** @import { GameView } from "#python/play/chain/view" */

import { puzzleToday } from "../puzzle/saved.js";
import { h, redraw } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { newRoomLink } from "../shared/new_room.js";
import { t } from "../shared/texts.js";
import { choices } from "./choices.js";
import { streakOn, tryOn } from "./daily.js";
import { portrait } from "./face.js";
import { RIVAL_COUNT, nextRival } from "./ladder.js";
import { rivalName } from "./rival.js";

/** @typedef {"free" | "rival" | "daily"} Way A free game is played by the chosen settings. */
/** @typedef {(way: Way, byVoice: boolean) => void} Play */
/** @typedef {{main: Way, canHear: boolean, last: GameView | null}} Offer `last` has just ended */

const TEST_IDS = { free: "play", rival: "play-rival", daily: "play-daily" };

/** @param {Play} play */
export function mainButtons(play) {
  const element = h("div", { class: "row play-buttons" });

  /** @param {Offer} offer */
  function render(offer) {
    const { main, last } = offer;
    const label = mainLabel(offer);
    const [first, second] = startButtons(main, offer, play);
    const namesBoth = main === "free" && !last;
    redraw(element, [label, first.attributes, Boolean(second), namesBoth], () => [
      h("button", { ...first.attributes, class: "button primary large grow" }, icon(first.icon), label),
      second && namesBoth && h("button", { ...second.attributes, class: "button" }, icon(second.icon), second.label),
      second && !namesBoth && iconButton(second, "button", second.label),
    ]);
  }

  return { element, render };
}

/**
 * It says "again" only if the next game is of the same kind as the last.
 * @param {Offer} offer
 */
function mainLabel({ main, last }) {
  const name = rivalName(nextRival());
  if (main === "rival")
    return t(last?.rival?.level === nextRival() ? "chain.play_rematch" : "chain.play_rival", { name });
  if (!last) return t("chain.play");
  return t(isLikeNext(last) ? "chain.play_again" : "chain.play_free");
}

/** @param {GameView} game */
function isLikeNext(game) {
  const { category, difficulty, rules, turn, people } = choices();
  const next = [category, difficulty, rules, turn, Number(people)];
  const last = [
    game.board.category,
    game.difficulty ?? difficulty,
    game.rules,
    game.turn_length,
    game.party.length || 1,
  ];
  return !game.daily && String(next) === String(last);
}

/** @param {Play} play */
export function otherWays(play) {
  const element = h("ul", { class: "card ways" });

  /** @param {Offer & {today: number, opening: string, showsPuzzle: boolean}} offer */
  function render(offer) {
    const { main, today, opening, showsPuzzle } = offer;
    const [level, puzzle] = [nextRival(), puzzleToday(today)];
    const chain = todayCaption(today, tryOn(today)?.score ?? null, streakOn(today));
    const anagrams = showsPuzzle && todayCaption(today, puzzle.score, puzzle.streak);

    /** @type {(way: Way, ...label: Parameters<typeof rowLabel>) => HTMLElement} */
    function row(way, ...label) {
      const [first, second] = startButtons(way, offer, play);
      return h(
        "li",
        {},
        h("button", { ...first.attributes, class: "way" }, rowLabel(...label)),
        second && iconButton(second, "way-input", `${label[1]}: ${second.label}`),
      );
    }

    const inputs = startButtons("daily", offer, play).map((each) => each.icon);
    const rung = t("chain.rival_rung", { level, count: RIVAL_COUNT });
    redraw(element, [main, inputs, level, chain, anagrams, opening], () => [
      main !== "rival" && row("rival", portrait(level), t("chain.play_rival", { name: rivalName(level) }), rung),
      row("daily", icon("calendar"), t("shared.daily"), chain, "daily-caption"),
      anagrams && h("li", {}, puzzleLink(anagrams)),
      h("li", {}, friendsLink(opening)),
      main !== "free" && row("free", icon("shuffle"), t("chain.play_free")),
    ]);
  }

  return { element, render };
}

/**
 * The button for the input that the player used last, then the other, if there is a choice.
 * @param {Way} way
 * @param {Offer} offer
 * @param {Play} play
 */
function startButtons(way, { canHear, last }, play) {
  /** @type {(byVoice: boolean, testId: string) => {attributes: object, icon: "microphone" | "keyboard", label: string}} */
  const button = (byVoice, testId) => ({
    attributes: {
      "data-testid": testId,
      "data-level": way === "rival" && nextRival(),
      "data-voice": byVoice,
      onclick: () => play(way, byVoice),
    },
    icon: byVoice ? "microphone" : "keyboard",
    label: t(byVoice ? "chain.play_voice" : "chain.play_typed"),
  });
  if (!canHear && way !== "free") return [button(false, TEST_IDS[way])];
  const [spoken, typed] = [button(true, TEST_IDS[way]), button(false, `${TEST_IDS[way]}-typed`)];
  return canHear && (last?.by_voice ?? true) ? [spoken, typed] : [typed, spoken];
}

/**
 * @param {ReturnType<typeof startButtons>[number]} button
 * @param {string} look
 * @param {string} label
 */
function iconButton(button, look, label) {
  return h("button", { ...button.attributes, class: look, "aria-label": label, title: label }, icon(button.icon));
}

/**
 * @param {Element} picture
 * @param {string} title
 * @param {string} [caption]
 * @param {string} [captionId]
 */
function rowLabel(picture, title, caption, captionId) {
  const text = h("span", {}, title, caption && h("small", { "data-testid": captionId }, caption));
  return [h("span", { class: "way-picture" }, picture), text];
}

/**
 * @param {number} today
 * @param {number | null} score null until today's game is played
 * @param {number} streak
 */
function todayCaption(today, score, streak) {
  const state = score === null ? `#${today}` : `✓ ${t("chain.points", { score })}`;
  return streak ? `${state} · ${t("chain.streak_of", { days: streak })}` : state;
}

/** @param {string} caption */
function puzzleLink(caption) {
  const attributes = { class: "way", href: "./daily", "data-page": "daily", "data-testid": "play-puzzle" };
  return h("a", attributes, rowLabel(icon("tiles"), "21 Kelime", caption));
}

/** @param {string} opening the word that the page's link asks for, if any */
function friendsLink(opening) {
  const link = newRoomLink("friends", "play-friends", "", () => ({ ...choices(), opening }));
  link.className = "way";
  link.replaceChildren(...rowLabel(icon("people"), t("chain.play_friends")));
  return link;
}
