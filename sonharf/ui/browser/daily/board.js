// A game in progress. It draws the state of a `Play`, and hands keys and taps to it.

import { HINTED, score } from "../puzzle/history.js";
import { keepAwake } from "../shared/awake.js";
import { countdown } from "../shared/countdown.js";
import { animate, announce, h, redraw } from "../shared/dom.js";
import { keepFocus } from "../shared/focus.js";
import { icon } from "../shared/icons.js";
import { upper } from "../shared/pieces.js";
import { play as sound } from "../shared/sounds.js";
import { ignoreSecondTap } from "../shared/taps.js";
import { t } from "../shared/texts.js";
import { Keyboard, commandOf, isForOthers } from "./keys.js";
import { entryLink, markStrip, spelledOut } from "./pieces.js";
import { now } from "./stopwatch.js";
import { rackRow, wordRow } from "./tiles.js";

/** @import { Command } from "./keys.js" */
/** @import { Play } from "./play.js" */

const URGENT_SECONDS = 5;
const keyboard = new Keyboard();

/** @param {Play} play */
export function board(play) {
  const { rules, isTimed } = play;
  const heading = h("h1", { "data-testid": "round" });
  const found = h("span", { class: "chip primary", "data-testid": "running-score" });
  const pause = h(
    "button",
    { class: "button", "data-testid": "pause", "aria-label": t("daily.pause"), onclick: () => play.pause() },
    icon("pause"),
  );
  const strip = h("div", { class: "board-strip" });
  const clock = countdown(now, { urgentFrom: URGENT_SECONDS, onUrgent: warn });
  const rack = rackRow((tile) => play.place(tile));
  const word = wordRow((slot) => play.erase(slot), rack.boxOf);
  const message = h("p", { class: "board-message", "data-testid": "message" });
  const cover = h("div", { class: "board-cover stack centre" });
  const buttons = controls(play);
  const element = h(
    "section",
    // A clicked button must not keep the focus, or Space would press it again.
    { class: "board stack", "data-testid": "board", tabindex: -1, onmousedown: keepFocus },
    h("header", { class: "row" }, heading, found, pause),
    strip,
    isTimed && clock.element,
    h("div", { class: "board-table" }, word.element, message, rack.element, cover),
    buttons.element,
    h("p", { class: "board-keys soft small centre" }, t(isTimed ? "daily.keys" : "daily.keys_relaxed")),
  );
  const stopListening = listen(play, element);
  /** @type {Pick<Play, "phase" | "answers" | "feedback" | "rejectedKeys"> | undefined} What was drawn last. */
  let before;

  function render() {
    const { game, phase, round, answers, feedback, rejectedKeys, isInterrupted } = play;
    const { deadline, left } = play.clock;
    Object.assign(element.dataset, { phase, round: round + 1 });
    heading.textContent = t("daily.round", { round: round + 1, of: rules.lengths.length });
    found.textContent = t("daily.found", { count: score(game.marks) });
    redraw(strip, [game.marks, round], () => markStrip(game.marks, round, rules.lengths));
    clock.render(deadline === null ? { left, total: rules.seconds } : { deadline, total: rules.seconds });
    // During a pause the letters are removed, so that they cannot be read from the page either.
    const tray = isInterrupted ? null : play.tray;
    rack.render({ tray, phase });
    word.render({ tray, phase, answers });
    [message.textContent, message.dataset.tone] = messageOf(play);
    cover.hidden = !isInterrupted && phase !== "missed";
    redraw(cover, cover.hidden || [phase, answers], () => !cover.hidden && coverOf(play));
    buttons.render();
    keepAwake(!isInterrupted);

    // On the header's link, Space would not shuffle.
    if (!before || document.activeElement === document.body) element.focus({ preventScroll: true });
    if (phase !== before?.phase) cuePhase();
    if (answers && answers !== before?.answers) announce(`${message.textContent} ${answers.join(", ")}`);
    if (feedback && feedback !== before?.feedback) cueFeedback(feedback);
    if (before && rejectedKeys !== before.rejectedKeys) animate(rack.element, "nudge");
    before = { phase, answers, feedback, rejectedKeys };
  }

  function cuePhase() {
    const { phase, tray } = play;
    if (play.isInterrupted) announce(t(`daily.${phase}`));
    if (phase === "playing" && before?.phase !== "asking")
      announce(`${heading.textContent}. ${spelledOut(tray.rackLetters)}`);
    if (phase === "solved") announce(`${upper(tray.word)}. ${message.textContent}`);
    if (before && (phase === "solved" || phase === "missed")) sound(phase === "solved" ? "good" : "lose");
  }

  /** @param {import("./play.js").Feedback} feedback */
  function cueFeedback(feedback) {
    announce(message.textContent ?? "");
    if ("wrong" in feedback) {
      sound("bad");
      animate(word.element, "shake");
    } else if (feedback.locked) {
      sound("turn");
    }
  }

  function stop() {
    stopListening();
    clock.stop();
    keepAwake(false);
  }

  return { element, render, stop };
}

/**
 * Hand the whole window's keys and taps to the game.
 * @param {Play} play
 * @param {HTMLElement} element the board
 * @returns {() => void} stops listening
 */
function listen(play, element) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (isForOthers(event)) return;
    const [command, letters] = [commandOf(event), keyboard.lettersOf(event)];
    if (command || letters.length) event.preventDefault();
    if (event.repeat && command !== "erase") return;
    if (play.phase === "missed" && command !== "pause") play.leaveAnswers({ atOnce: event.key === "Enter" });
    else if (command) play[command]();
    else if (event.key === "Enter") play.proceed();
    else if (letters.length) play.type(letters);
  }

  /**
   * On the click, not the press, or the same tap would also hit what the next round puts there.
   * @param {MouseEvent} event
   */
  function onClick(event) {
    if (play.hasJustMissed) event.preventDefault();
    // A button of the header would keep the focus, and with it Space and Enter.
    if (event.detail > 0) element.focus({ preventScroll: true });
    const isOnControl = event.target instanceof Element && event.target.closest("a, button");
    if (isOnControl || play.phase !== "missed") return;
    ignoreSecondTap(event);
    play.leaveAnswers({ atOnce: false });
  }

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("keydown", onKey, { signal, capture: true });
  addEventListener("click", onClick, { signal });
  document.addEventListener("visibilitychange", () => play.followVisibility(), { signal });
  return () => listening.abort();
}

/** @param {number} seconds */
function warn(seconds) {
  sound("tick");
  if (seconds === URGENT_SECONDS) announce(t("shared.seconds_left", { seconds }));
}

/**
 * @param {Play} play
 * @returns {[text: string, tone: string]}
 */
function messageOf({ phase, game, feedback, isTimed }) {
  if (phase === "solved") return [t(game.marks.endsWith(HINTED) ? "daily.right_hinted" : "daily.right"), "good"];
  if (phase === "missed") return [t(isTimed ? "daily.time_up" : "daily.passed"), "bad"];
  if (!feedback) return ["", ""];
  if ("wrong" in feedback) {
    return [t(feedback.rule ? `daily.wrong_${feedback.rule}` : "daily.wrong", { word: upper(feedback.wrong) }), "bad"];
  }
  return [feedback.locked ? t("daily.hinted", { start: upper(feedback.locked) }) : t("daily.last_letter"), ""];
}

/**
 * What takes the rack's place: a missed round's answers, or a pause.
 * @param {Play} play
 */
function coverOf(play) {
  const { phase, answers, game } = play;
  const label = t(phase === "elsewhere" ? "daily.continue_here" : "daily.continue");
  const proceed = h(
    "button",
    { class: "button primary large", "data-testid": "proceed", onclick: () => play.proceed() },
    label,
  );
  if (phase === "missed") {
    const list =
      answers && h("p", { class: "row centre board-answers", "data-testid": "answers" }, answers.map(entryLink));
    return list && [list, proceed, h("p", { class: "soft small" }, t("daily.any_key"))];
  }
  return [
    h("h2", {}, t(`daily.${phase}`)),
    phase === "paused" && game.paused && h("p", { class: "soft" }, t("daily.pause_is_marked")),
    proceed,
    h("button", { class: "button quiet", "data-testid": "leave", onclick: () => play.leave() }, t("daily.leave")),
  ];
}

/** @param {Play} play */
function controls(play) {
  /**
   * @param {Command} command
   * @param {Parameters<typeof icon>[0]} picture
   */
  function button(command, picture, label = h("span", {}, t(`daily.${command}`))) {
    const repeats = command === "shuffle" || command === "erase";
    const attributes = { class: "button", "data-testid": command, "data-repeats": repeats };
    return h("button", { ...attributes, onclick: () => play[command]() }, icon(picture), label);
  }

  const hintLabel = h("span");
  const hint = button("hint", "bulb", hintLabel);
  const all = [!play.isTimed && button("pass", "send"), button("shuffle", "shuffle"), hint, button("erase", "erase")];

  function render() {
    hint.ariaDisabled = String(!play.canHint);
    hintLabel.textContent = t("daily.hint", { left: play.game.hints });
  }

  return { element: h("div", { class: "board-controls" }, all), render };
}
