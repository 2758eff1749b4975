// The screen of a finished game.

import { fill, h } from "../shared/dom.js";
import { figures } from "../shared/pieces.js";
import { copyButton, fileButtons, shareButton } from "../shared/share.js";
import { t } from "../shared/texts.js";
import { cardOf, cardText } from "./card.js";
import { duelNotice } from "./challenges.js";
import { answersOf, crowd } from "./crowd.js";
import { score } from "../puzzle/history.js";
import { dayTitle, entryLink, markBadge, streakFigures } from "./parts.js";
import { drawPicture } from "./picture.js";
import { savedStreaks } from "../puzzle/saved.js";

/** @typedef {import("./server.js").Server} Server */
/** @typedef {import("../puzzle/history.js").Result} Result */

/** The least score that earns each word of praise. */
const PRAISE = { perfect: 21, great: 17, good: 11, fair: 0 };

/**
 * @param {Server} server
 * @param {Result} result
 * @param {{day: number, seed?: string | null}} puzzle
 * @param {Node} next a button for what to play next
 */
export function resultScreen(server, result, puzzle, next) {
  const { today, rules, challenge } = server.view;
  const day = puzzle.seed ? null : puzzle.day;
  const streak = savedStreaks(today);
  const showsStreak = result.onTime && puzzle.day >= today - 1;
  const card = cardOf(result, day, showsStreak ? streak.current : 0, server.view);
  const title = day === null ? t("daily.practice") : dayTitle(day, rules);
  const praise = Object.entries(PRAISE).find(([, least]) => score(result.marks) >= least)?.[0];
  const answers = answersOf(server, puzzle);
  return [
    h(
      "section",
      { class: "card stack centre result", "data-testid": "result" },
      h("p", { class: "soft" }, title),
      h("h1", {}, h("span", { "data-testid": "score" }, card.score), " ", h("small", {}, t(`daily.praise_${praise}`))),
      card.tags.length > 0 &&
        h(
          "p",
          { class: "row centre" },
          card.tags.map((tag) => h("span", { class: "chip" }, tag)),
        ),
      h("div", { class: "mark-grid" }, [...result.marks].map(markBadge)),
      day !== null && duelNotice(day, result, challenge),
      showsStreak && figures(streakFigures(streak)),
      day === today && h("p", { class: "soft" }, t("daily.next_in"), " ", untilMidnight(server)),
    ),
    sharing(card, title, day),
    day !== null && section("daily.everyone", crowd(server, day, { result, answers })),
    section(
      "daily.answers",
      answerList(result.marks, answers),
      h("p", { class: "soft small" }, t("daily.answers_link")),
    ),
    next,
  ];
}

/**
 * @param {string} title
 * @param {import("../shared/dom.js").Child[]} children
 */
function section(title, ...children) {
  return h("section", { class: "card stack" }, h("h2", {}, t(title)), children);
}

/**
 * @param {import("./card.js").Card} card
 * @param {string} title
 * @param {number | null} day
 */
function sharing(card, title, day) {
  const text = h("p", { class: "share-text", "data-testid": "share-text" }, cardText(card));
  async function picture() {
    const name = `21-kelime-${day ?? "practice"}.png`;
    return new File([await drawPicture(card, title, text)], name, { type: "image/png" });
  }
  return section(
    "daily.share",
    text,
    h(
      "div",
      { class: "button-grid" },
      copyButton(() => cardText(card), t("daily.copy_result"), {
        class: "button primary",
        "data-testid": "copy-result",
      }),
      shareButton(() => cardText(card)),
      fileButtons(picture, { share: t("daily.share_picture"), download: t("daily.picture") }, "picture"),
      day !== null && copyButton(() => card.link, t("daily.copy_link"), { "data-testid": "copy-link" }),
    ),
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

/** @param {Server} server */
function untilMidnight(server) {
  const element = h("strong", { class: "until-midnight", role: "timer" });
  function paint() {
    element.textContent = new Date(server.secondsToMidnight * 1000).toISOString().slice(11, 19);
    setTimeout(() => element.isConnected && paint(), 1000);
  }
  paint();
  return element;
}
