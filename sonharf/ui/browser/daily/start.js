// The screen before a game: the day's, an old one, or practice.

import { choice } from "../shared/choice.js";
import { h } from "../shared/dom.js";
import { figures, steps, tilesOf } from "../shared/pieces.js";
import { t } from "../shared/texts.js";
import { dareNotice } from "./challenges.js";
import { PRACTICE } from "../puzzle/game.js";
import { dayTitle, markStrip, streakFigures } from "./parts.js";
import { dropGame, preferredMode, resumable, savedStreaks } from "../puzzle/saved.js";

/**
 * @param {import("./server.js").View} view
 * @param {string} key a day's number, or PRACTICE
 * @param {() => void} play
 * @param {() => void} redraw
 */
export function startScreen({ today, rules }, key, play, redraw) {
  const begun = resumable(key, today);
  const isToday = Number(key) === today;
  const streak = savedStreaks(today);
  const logo = tilesOf(["21", ..."KELİME"], (index) => `pop ${index ? "primary" : "gold"}`);
  function startOver() {
    dropGame(key);
    redraw();
  }
  return [
    h(
      "section",
      { class: "card stack centre start" },
      h("h1", { "aria-label": "21 Kelime" }, h("span", { class: "tiles", "aria-hidden": "true" }, logo)),
      h(
        "p",
        { class: "start-day", "data-testid": "day" },
        key === PRACTICE ? t("daily.practice") : dayTitle(Number(key), rules),
      ),
      dareNotice(key, rules.lengths.length),
      !isToday &&
        !begun?.onTime &&
        h("p", { class: "soft" }, t(key === PRACTICE ? "daily.about_practice" : "daily.about_archive")),
      begun ? markStrip(begun.marks, begun.marks.length, rules.lengths) : modeChoice(rules),
      h(
        "button",
        { class: "button primary large", "data-testid": "start", onclick: play },
        begun ? t("daily.resume", { round: begun.marks.length + 1 }) : t("daily.start"),
      ),
      begun?.practice && h("button", { class: "button quiet", onclick: startOver }, t("daily.start_over")),
      isToday && streak.best > 0 && figures(streakFigures(streak)),
    ),
    h(
      "section",
      { class: "card stack" },
      h("h2", {}, t("shared.how")),
      steps([1, 2, 3].map((step) => t(`daily.how_${step}`, { hints: rules.hints }))),
    ),
  ];
}

/** @param {import("./server.js").Rules} rules */
function modeChoice({ seconds }) {
  const about = h("p", { class: "soft small" });
  function describe() {
    about.textContent = t(`daily.about_${preferredMode.read()}`, { seconds });
  }
  /** @param {string} mode */
  function choose(mode) {
    preferredMode.write(mode === "relaxed" ? mode : "timed");
    describe();
  }
  describe();
  /** @type {[string, string][]} */
  const options = [
    ["timed", t("daily.timed")],
    ["relaxed", t("daily.relaxed")],
  ];
  return [choice("mode", t("daily.mode"), options, preferredMode.read(), choose), about];
}
