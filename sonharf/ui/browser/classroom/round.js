// A round while it is open: the letter, the countdown, and a pupil's field.

/** @import { OwnRound, RoundView } from "#python/games/chain/classroom/view" */
/** @import { ClassLimits } from "#python/play/classroom/session" */
/** @import { Part, Room, Seat } from "./types.js" */

import { wordAndLetter } from "../board/pieces.js";
import { roomCountdown } from "../rooms/clock.js";
import { field, lateNotice, sendForm } from "../rooms/forms.js";
import { isHost, playerAt } from "../rooms/pieces.js";
import { animate, h, redraw, WORD_FIELD } from "../shared/dom.js";
import { isTyping } from "../shared/focus.js";
import { play } from "../shared/sounds.js";
import { ignoreEarlyTaps } from "../shared/taps.js";
import { t } from "../shared/texts.js";
import { nounOf, roundTitle, whyThisLetter } from "./pieces.js";

const URGENT_SECONDS = 5;

/**
 * @param {Seat} seat
 * @param {ClassLimits} limits
 * @returns {Part}
 */
export function openRound(seat, limits) {
  let isPupil = false;
  const heading = h("header", { class: "round-heading" });
  const task = wordAndLetter();
  const clock = roomCountdown(seat, { urgentFrom: URGENT_SECONDS, onUrgent: () => isPupil || play("tick") });
  const remark = h("p", { class: "remark", role: "status", "data-testid": "remark" });
  const late = lateNotice();
  const input = field("answer", { ...WORD_FIELD, maxlength: limits.word, "aria-label": t("classroom.your_answer") });
  const form = sendForm(input, seat.game, answer, late);
  const pass = h(
    "button",
    { class: "button quiet", "data-testid": "give-up", onclick: () => seat.play("pass") },
    t("classroom.pass"),
  );
  const close = h(
    "button",
    { class: "button", "data-testid": "close-round", onclick: () => seat.play("proceed") },
    t("classroom.close_round"),
  );
  const progress = h("span", { class: "grow", "data-testid": "progress" });
  const used = h("p", { class: "soft small used", "data-testid": "chain" });
  const board = h(
    "section",
    { class: "chain-board" },
    heading,
    h("div", { class: "task" }, task.element, clock.element),
    h("div", { class: "reply" }, remark, form.element, h("div", { class: "row progress" }, progress, pass, close)),
    used,
  );

  /** @param {string} text */
  async function answer(text) {
    const reply = await seat.play("answer", { text });
    if (remark.dataset.miss) animate(remark, "shake");
    return reply;
  }

  return {
    element: h("div", { class: "contents" }, board, late.element),
    render(room) {
      const { round, own } = room;
      const isOpen = room.phase === "answering" && own?.progress === "open";
      const isNewTurn = form.setTurn(isOpen ? room : null);
      board.hidden = room.phase !== "answering";
      if (!round || board.hidden) return clock.stop();
      isPupil = own !== null;
      const points = playerAt(room)?.points;
      const isNewRound = redraw(heading, [room.turn, points], () => [
        h("h2", {}, roundTitle(room, round)),
        points !== undefined && h("span", { class: "chip primary" }, t("classroom.n_points", { points })),
      ]);
      task.render({
        ...round.prompt,
        language: round.language,
        prompt: t("classroom.prompt", { noun: nounOf(round) }),
      });
      clock.render({ clock: room.clock, deadline: round.ends_at, seconds: round.seconds });
      remark.dataset.miss = (isOpen && own.last_try?.miss) || "";
      remark.classList.toggle("accepted", own?.progress === "answered");
      const note = noteOf(round, own);
      redraw(remark, note, () => note);
      form.element.hidden = pass.hidden = !isOpen;
      close.hidden = !isHost(room);
      input.lang = round.language;
      input.placeholder = `${round.prompt.letter}…`;
      redraw(progress, [round.done, round.asked], () => t("classroom.progress", round));
      redraw(
        used,
        round.chain,
        () => round.chain.length > 0 && t("classroom.used", { words: round.chain.join(" › ") }),
      );
      if (isNewRound) [pass, close].forEach(ignoreEarlyTaps);
      if (isNewTurn && isOpen && !isTyping()) input.focus({ preventScroll: true });
    },
    stop() {
      clock.stop();
      late.stop();
    },
  };
}

/**
 * The line under the countdown.
 * @param {RoundView} round
 * @param {OwnRound | null} own
 */
function noteOf({ prompt, number }, own) {
  if (own && own.progress !== "open") return t(`classroom.own_${own.progress}`, own);
  if (own?.last_try)
    return t(`classroom.miss_${own.last_try.miss}`, { word: own.last_try.word, letter: prompt.letter });
  return whyThisLetter(prompt, number === 1) || t("classroom.scoring");
}
