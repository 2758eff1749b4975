// What this player can do now: choose the secret, hand in a word, guess, or wait.

/** @import { TypedWord } from "#python/games/hunt/state" */
/** @import { RoundView } from "#python/games/hunt/view" */
/** @import { HuntLimits } from "#python/play/hunt/session" */
/** @import { Part, Room, Seat } from "./types.js" */

import { field, sendForm, wordButton } from "../rooms/forms.js";
import { playerAt, word } from "../rooms/pieces.js";
import { h, redraw, WORD_FIELD } from "../shared/dom.js";
import { isTyping, keepFocus } from "../shared/focus.js";
import { icon } from "../shared/icons.js";
import { upper } from "../shared/pieces.js";
import { language, t } from "../shared/texts.js";

/**
 * @param {Seat} seat
 * @param {HuntLimits} limits
 * @param {ReturnType<typeof import("../rooms/forms.js").lateNotice>} late
 * @returns {Part}
 */
export function moves(seat, limits, late) {
  let isEbe = false;
  const attributes = { ...WORD_FIELD, lang: "tr", maxlength: limits.word, "aria-labelledby": "hunt-task" };
  const secret = field("secret-word", { ...attributes, placeholder: t("hunt.secret_hint") });
  const answer = field("answer", attributes);
  const choosing = sendForm(secret, "hunt", (text) => seat.play("choose", { text }), late);
  const answering = sendForm(
    answer,
    "hunt",
    (text) => (isEbe ? seat.play("guess", { text }) : seat.play("submit", { text })),
    late,
  );
  if (language() !== "tr") {
    choosing.element.append(turkishKeys(secret));
    answering.element.append(turkishKeys(answer));
  }
  const task = h("p", { id: "hunt-task", class: "task" });
  const own = h("div", { class: "row own", "data-testid": "own-words", "aria-live": "polite" });
  const spent = h("p", { class: "soft small" });
  const forms = [choosing.element, answering.element];
  for (const form of forms) form.prepend(h("p", { class: "private" }, icon("lock"), t("hunt.private")));
  const element = h("section", { class: "card stack tight moves" }, task, forms, own, spent);

  return {
    element,
    render(room) {
      const { round, phase } = room;
      element.hidden = !round || phase === "reveal";
      const role = playerAt(room)?.role;
      isEbe = role === "ebe";
      choosing.element.hidden = phase !== "choosing" || !isEbe;
      answering.element.hidden = phase !== "hunting" ? !(isEbe && phase === "last_call") : !isEbe && role !== "masum";
      const isNewChoice = choosing.setTurn(choosing.element.hidden ? null : room);
      const isNewTry = answering.setTurn(answering.element.hidden ? null : room);
      if (!round || element.hidden) return;
      answer.placeholder = `${upper(round.prefix)}…`;

      const wording = taskOf(room, round, limits);
      redraw(task, [wording, round.secret], () => [round.secret && ownSecret(round.secret), wording]);
      redraw(own, [round.suggestions, round.own_words], () => ownWords(seat, round, isEbe, answer));
      spent.hidden = round.revealed.length === 0;
      redraw(spent, round.revealed, () => t("hunt.spent", { words: round.revealed.join(", ") }));

      const hasKeyboard = matchMedia("(pointer: fine)").matches;
      if ((isNewChoice || isNewTry) && hasKeyboard && !isTyping()) {
        (phase === "choosing" ? secret : answer).focus({ preventScroll: true });
      }
    },
  };
}

/**
 * @param {Room} room
 * @param {RoundView} round
 * @param {HuntLimits} limits
 */
function taskOf(room, round, limits) {
  const role = playerAt(room)?.role;
  const values = { ebe: round.ebe.name, prefix: upper(round.prefix), most: limits.guesses };
  if (!role) return t(room.phase === "hunting" ? "hunt.cue_hunting" : `hunt.task_masum_${room.phase}`, values);
  if (role === "watcher") return t(round.number < room.rounds ? "hunt.task_watcher" : "hunt.task_watcher_last");
  const isReady = role === "masum" && room.phase === "hunting" && round.own_words.length > 0;
  return t(isReady ? "hunt.task_ready" : `hunt.task_${role}_${room.phase}`, values);
}

/** @param {string} secret */
function ownSecret(secret) {
  return h("span", { class: "own-secret" }, `${t("hunt.your_secret")} `, word(secret));
}

/**
 * @param {Seat} seat
 * @param {RoundView} round
 * @param {boolean} isEbe
 * @param {HTMLInputElement} answer
 */
function ownWords(seat, { suggestions, own_words: readings }, isEbe, answer) {
  if (suggestions.length > 0) {
    return [
      h("span", { class: "label" }, t("hunt.suggestions")),
      ...suggestions.map((text) => wordButton(text, () => seat.play("choose", { text }))),
    ];
  }
  return readings.map((reading) => {
    if (!isEbe) return h("span", { class: "chip primary pop" }, icon("check"), mended(reading));
    const withdraw = {
      class: "chip guess",
      "aria-label": t("hunt.withdraw", { word: upper(reading.word) }),
      onclick: (/** @type {Event} */ event) => {
        if (event.currentTarget === document.activeElement) answer.focus(); // ready for a better guess
        seat.play("unguess", { word: reading.word });
      },
      onmousedown: keepFocus,
    };
    return h("button", withdraw, word(reading.word), icon("cross"));
  });
}

/** @param {TypedWord} reading */
function mended({ typed, word: meant }) {
  return [typed !== meant && `${typed} → `, word(meant)];
}

/**
 * For keyboards that lack them.
 * @param {HTMLInputElement} input
 */
function turkishKeys(input) {
  const keys = [..."çğıöşü"].map((letter) => {
    const onclick = () => {
      input.setRangeText(letter, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
      input.focus();
    };
    return h("button", { type: "button", lang: "tr", onclick, onmousedown: keepFocus }, letter);
  });
  return h("div", { class: "keys", role: "group", "aria-label": t("hunt.turkish_letters") }, keys);
}
