// The screen of a finished game.

import { PRACTICE } from "../puzzle/game.js";
import { score } from "../puzzle/history.js";
import { savedHistory, savedStreaks } from "../puzzle/saved.js";
import { fill, h, redraw } from "../shared/dom.js";
import { figures } from "../shared/pieces.js";
import { copyButton, fileButtons, shareButton } from "../shared/share.js";
import { t } from "../shared/texts.js";
import { cardOf, cardText } from "./card.js";
import { duelOf } from "./challenges.js";
import { answersOf, crowd } from "./crowd.js";
import { drawPicture } from "./picture.js";
import { dayTitle, entryLink, markBadge, scoreLine, streakFigures } from "./pieces.js";
import { TODAY } from "./places.js";

/** @import { DailyView } from "#python/play/daily/views" */
/** @import { Card } from "./card.js" */
/** @import { DailyChannel } from "./main.js" */

/** The least score that earns each word of praise. */
const PRAISE = { perfect: 21, great: 17, good: 11, fair: 0 };

/**
 * @param {DailyChannel} channel
 * @param {import("../puzzle/history.js").Result} result
 * @param {{day: number, seed: string | null}} puzzle
 * @param {(place: string) => void} go
 */
export function resultScreen(channel, result, puzzle, go) {
  const day = puzzle.seed ? null : puzzle.day;
  const title = day === null ? t("daily.practice") : dayTitle(day, channel.view.rules);
  const answers = answersOf(channel, puzzle);
  const duel = h("div");
  const streak = h("div");
  const clock = untilMidnight(channel);
  const shareText = h("p", { class: "share-text", "data-testid": "share-text" });
  const next = h("button", { class: "button primary large", "data-testid": "next" });
  const element = h(
    "div",
    { class: "stack" },
    h(
      "section",
      { class: "card stack centre result", "data-testid": "result" },
      headline(card(), title),
      duel,
      streak,
      clock.element,
    ),
    section("daily.share", shareText, shareButtons(card, title, day, shareText)),
    day !== null && section("daily.everyone", crowd(channel, day, { result, answers })),
    section(
      "daily.answers",
      answerList(result.marks, answers),
      h("p", { class: "soft small" }, t("daily.answers_link")),
    ),
    next,
  );

  function showsStreak() {
    return result.onTime && puzzle.day >= channel.view.today - 1;
  }

  function card() {
    return cardOf(result, day, showsStreak() ? savedStreaks(channel.view.today).current : 0, channel.view);
  }

  /** @param {DailyView} view */
  function render({ today, challenge }) {
    const comparison = day === null ? null : duelOf(day, result, challenge);
    duel.hidden = !comparison;
    redraw(duel, comparison, () => comparison && duelNotice(comparison, result.marks.length));
    const streaks = showsStreak() && savedStreaks(today);
    streak.hidden = !streaks;
    redraw(streak, streaks, () => streaks && figures(streakFigures(streaks)));
    clock.element.hidden = day !== today;
    clock.render();
    redraw(shareText, card(), () => cardText(card()));
    const offersToday = day !== null && !savedHistory()[today];
    const label = offersToday ? "daily.play_today" : day === null ? "daily.practise_again" : "daily.practise";
    redraw(next, label, () => t(label));
    next.onclick = () => go(offersToday ? TODAY : PRACTICE);
  }

  return { element, render, stop: clock.stop };
}

/**
 * @param {Card} card
 * @param {string} title
 */
function headline({ marks, score: points, tags }, title) {
  const praise = Object.entries(PRAISE).find(([, least]) => score(marks) >= least)?.[0];
  const chips = tags.map((tag) => h("span", { class: "chip" }, tag));
  return [
    h("p", { class: "soft" }, title),
    h("h1", {}, h("span", { "data-testid": "score" }, points), " ", h("small", {}, t(`daily.praise_${praise}`))),
    chips.length > 0 && h("p", { class: "row centre" }, chips),
    h("div", { class: "mark-grid" }, [...marks].map(markBadge)),
  ];
}

/**
 * @param {NonNullable<ReturnType<typeof duelOf>>} duel
 * @param {number} rounds
 */
function duelNotice({ challenge, outcome }, rounds) {
  const [testId, text] = outcome === "same" ? ["same-score", "daily.same_score"] : ["duel", `daily.duel_${outcome}`];
  const theirs = scoreLine(challenge.score, rounds, challenge);
  return h("p", { class: "notice good", "data-testid": testId }, t(text, { theirs }));
}

/**
 * @param {string} title
 * @param {import("../shared/dom.js").Child[]} children
 */
function section(title, ...children) {
  return h("section", { class: "card stack" }, h("h2", {}, t(title)), children);
}

/**
 * @param {() => Card} card
 * @param {string} title
 * @param {number | null} day
 * @param {HTMLElement} styled an element whose font and colours the picture takes
 */
function shareButtons(card, title, day, styled) {
  const text = () => cardText(card());
  const name = `21-kelime-${day ?? "practice"}.png`;
  const picture = async () => new File([await drawPicture(card(), title, styled)], name, { type: "image/png" });
  return h(
    "div",
    { class: "button-grid" },
    copyButton(text, t("daily.copy_result"), { class: "button primary", "data-testid": "copy-result" }),
    shareButton(text),
    fileButtons(picture, { share: t("daily.share_picture"), download: t("daily.picture") }, "picture"),
    day !== null && copyButton(() => card().link, t("daily.copy_link"), { "data-testid": "copy-link" }),
  );
}

/**
 * @param {string} marks
 * @param {Promise<string[][]>} answers
 */
function answerList(marks, answers) {
  const list = h("ol", { class: "answer-list", "data-testid": "answer-list" });
  const row = (/** @type {string[]} */ words, /** @type {number} */ round) =>
    h("li", {}, markBadge(marks[round]), h("span", {}, words.map(entryLink)));
  answers.then((rounds) => fill(list, rounds.map(row)));
  return list;
}

/** @param {DailyChannel} channel */
function untilMidnight(channel) {
  const time = h("strong", { class: "until-midnight", role: "timer" });
  const timer = setInterval(render, 1000);

  function render() {
    const seconds = Math.max(0, channel.view.midnight - channel.now());
    time.textContent = new Date(seconds * 1000).toISOString().slice(11, 19);
  }

  return {
    element: h("p", { class: "soft" }, t("daily.next_in"), " ", time),
    render,
    stop: () => clearInterval(timer),
  };
}
