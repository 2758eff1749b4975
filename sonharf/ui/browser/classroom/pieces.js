// Small elements and sentences that several of the class's screens share.

/** @import { RefusedWord, RoundReport } from "#python/games/chain/classroom/report" */
/** @import { PromptView, RoundView } from "#python/games/chain/classroom/view" */
/** @import { Room, Seat } from "./types.js" */

import { listed } from "../rooms/pieces.js";
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t, whole } from "../shared/texts.js";

/**
 * @param {Room} room
 * @param {RoundView} round
 */
export function roundTitle({ options }, round) {
  const topic = round.is_practice ? t("classroom.practice") : options.category === "own" && options.topic;
  return [t("classroom.round", round), topic].filter(Boolean).join(" · ");
}

/** @param {RoundView} round */
export function promptInWords(round) {
  const { letter } = round.prompt;
  return `${t("classroom.round", round)}. ${letter} ${t("classroom.prompt", { noun: nounOf(round) })}`;
}

/** @param {RoundView} round */
export function nounOf({ category }) {
  return t(`chain.noun_${category}`);
}

/**
 * Why the letter is not simply the last letter of the word before it, if it is not.
 * @param {PromptView} prompt
 * @param {boolean} isFirst
 */
export function whyThisLetter({ origin, skipped, letter }, isFirst) {
  if (origin === "new_letter") return isFirst ? "" : t("classroom.new_letter");
  const reasons = [false, true].flatMap((isUsedUp) => {
    const letters = skipped.filter((each) => each.is_used_up === isUsedUp).map((each) => each.letter);
    return letters.length
      ? t(`classroom.skipped_${isUsedUp ? "used_up" : "no_word"}`, { letters: listed(letters) })
      : [];
  });
  return reasons.length ? [...reasons, t("classroom.skipped_so", { letter })].join(" ") : "";
}

/** @param {RoundReport} result */
export function resultInWords({ word, points, is_unique: isUnique, examples }) {
  if (word) return t(isUnique ? "classroom.result_unique" : "classroom.result_shared", { word, points });
  return t(examples.length ? "classroom.result_could" : "classroom.result_none", { words: examples.join(", ") });
}

/**
 * @template {{rank: number}} T
 * @param {T[]} entries
 */
export function byRank(entries) {
  return [...entries].sort((one, other) => one.rank - other.rank);
}

/** @param {Room} room */
export function teamScores({ teams }) {
  const rows = byRank(teams.map((team, index) => ({ ...team, index }))).map(({ name, points, index }) =>
    h("li", { "data-team": index }, h("bdi", {}, name), h("strong", {}, whole(points))),
  );
  return teams.length > 0 && h("ol", { class: "teams", "data-testid": "teams" }, rows);
}

/**
 * @param {Seat} seat
 * @param {RefusedWord} refused
 * @param {string} label
 */
export function acceptButton(seat, { key, word }, label) {
  const attributes = {
    class: "button accept",
    "aria-label": t("classroom.accept_word", { word }),
    "data-testid": "accept-word",
    onclick: () => seat.play("accept", { word: key ?? "" }),
  };
  return h("button", attributes, icon("check"), h("bdi", {}, label));
}
