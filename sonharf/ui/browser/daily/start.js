// The screen before a game: the day's, an old one, or practice.

import { PRACTICE } from "../puzzle/game.js";
import { dropGame, preferredMode, resumable, savedStreaks } from "../puzzle/saved.js";
import { choice } from "../shared/choice.js";
import { h, redraw } from "../shared/dom.js";
import { figures, steps, tilesOf } from "../shared/pieces.js";
import { t } from "../shared/texts.js";
import { challengeOf } from "./challenges.js";
import { MODES, dayTitle, markStrip, scoreLine, streakFigures } from "./pieces.js";

/** @import { DailyView, Rules } from "#python/play/daily/views" */

/**
 * @param {string} key a day's number, or PRACTICE
 * @param {() => void} play
 * @param {() => void} onDropped called when the player has thrown an unfinished game away
 */
export function startScreen(key, play, onDropped) {
  const logo = tilesOf(["21", ..."KELİME"], (index) => `pop ${index ? "primary" : "gold"}`);
  const day = h("p", { class: "start-day", "data-testid": "day" });
  const dare = h("p", { class: "notice good", "data-testid": "challenge" });
  const about = h("p", { class: "soft" }, t(key === PRACTICE ? "daily.about_practice" : "daily.about_archive"));
  const progress = h("div");
  const mode = modeChoice();
  const start = h("button", { class: "button primary large", "data-testid": "start", onclick: play });
  const startOver = h("button", { class: "button quiet", onclick: drop }, t("daily.start_over"));
  const streak = h("div");
  const how = h("div");
  const element = h(
    "div",
    { class: "stack" },
    h(
      "section",
      { class: "card stack centre start" },
      h("h1", { "aria-label": "21 Kelime" }, h("span", { class: "tiles", "aria-hidden": "true" }, logo)),
      [day, dare, about, progress, mode.element, start, startOver, streak],
    ),
    h("section", { class: "card stack" }, h("h2", {}, t("shared.how")), how),
  );

  function drop() {
    dropGame(key);
    onDropped();
  }

  /** @param {DailyView} view */
  function render({ today, rules, challenge: link }) {
    const [begun, streaks] = [resumable(key, today), savedStreaks(today)];
    const challenge = challengeOf(Number(key), link);
    const isToday = Number(key) === today;
    day.textContent = key === PRACTICE ? t("daily.practice") : dayTitle(Number(key), rules);
    dare.hidden = !challenge;
    if (challenge)
      dare.textContent = t("daily.dare", { theirs: scoreLine(challenge.score, rules.lengths.length, challenge) });
    about.hidden = isToday || Boolean(begun?.onTime);
    progress.hidden = !begun;
    redraw(progress, begun?.marks, () => begun && markStrip(begun.marks, begun.marks.length, rules.lengths));
    mode.element.hidden = Boolean(begun);
    mode.render(rules);
    redraw(start, begun?.marks, () =>
      begun ? t("daily.resume", { round: begun.marks.length + 1 }) : t("daily.start"),
    );
    startOver.hidden = !begun?.practice;
    streak.hidden = !isToday || streaks.best === 0;
    redraw(streak, streaks, () => figures(streakFigures(streaks)));
    redraw(how, rules, () => steps([1, 2, 3].map((step) => t(`daily.how_${step}`, { hints: rules.hints }))));
  }

  return { element, render };
}

function modeChoice() {
  const about = h("p", { class: "soft small" });
  const options = MODES.map((mode) => /** @type {[string, string]} */ ([mode, t(`daily.${mode}`)]));
  const radios = choice("mode", t("daily.mode"), options, preferredMode.read(), choose);
  let seconds = 0;

  /** @param {string} mode */
  function choose(mode) {
    preferredMode.write(mode === "relaxed" ? mode : "timed");
    render({ seconds });
  }

  /** @param {Pick<Rules, "seconds">} rules */
  function render(rules) {
    const mode = preferredMode.read();
    seconds = rules.seconds;
    for (const radio of radios.querySelectorAll("input")) radio.checked = radio.value === mode;
    about.textContent = t(`daily.about_${mode}`, { seconds });
  }

  return { element: h("div", { class: "stack" }, radios, about), render };
}
