// What a player can do in a turn: type, answer "Defne mi?", hold to talk, or give up.

/** @import { QuestionView } from "#python/play/chain/board_view" */
/** @import { VoiceInput } from "../speech/input.js" */
/** @import { Act, Turn } from "./board.js" */

import { askingButton } from "../shared/asking_button.js";
import { announce, fill, h, redraw, WORD_FIELD } from "../shared/dom.js";
import { isTyping, keepFocus } from "../shared/focus.js";
import { sendButton } from "../shared/pieces.js";
import { t } from "../shared/texts.js";

const LATE_NOTICE_MS = 7000;

/**
 * @param {Act} act
 * @param {VoiceInput["hold"]} hold
 * @param {HTMLElement} [tool]
 */
export function controls(act, hold, tool) {
  const answer = answerField(act);
  const asking = question(act);
  const giveUp = h("span", { class: "give-up" });
  const tools = h("div", { class: "row tools" }, tool, giveUp);
  const active = h("div", { class: "stack tight" }, asking.element, answer.element, hold.element, tools);

  return {
    element: h("div", { class: "stack tight" }, active, answer.lateNotice),
    field: answer.field,
    /** @param {Turn | null} turn */
    render(turn) {
      active.hidden = turn?.role === "watching";
      answer.render(turn);
      if (!turn) return;
      asking.render(turn.board.question, turn.board.language);
      hold.render(turn.isHeard && (turn.listener.is_too_loud || hold.isOn));
      redraw(giveUp, [turn.id, turn.role], () =>
        askingButton({
          attributes: {
            class: "button quiet",
            "data-testid": "give-up",
            disabled: turn.role !== "answering",
            onmousedown: keepFocus,
          },
          label: (isAsking) => t(isAsking ? "chain.give_up_sure" : "chain.give_up"),
          act: () => act({ type: "give_up" }),
        }),
      );
    },
  };
}

/**
 * The field stays between turns, so that a phone's keyboard stays open. Text never carries over
 * into another turn, except what was typed while the computer was thinking.
 * @param {Act} act
 */
function answerField(act) {
  /** @type {Turn | null} */
  let last = null;
  let lateTimer = 0;
  const attributes = { ...WORD_FIELD, class: "field grow", maxlength: 80, enterkeyhint: "send" };
  const field = h("input", { ...attributes, "data-testid": "answer" });
  const send = sendButton();
  const lateNotice = h("p", { class: "notice", role: "alert", "data-testid": "late" });
  const element = h("form", { class: "row", onsubmit }, field, send);
  field.oninput = () => void (last?.role === "waiting" && (field.value = ""));

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const [text, sentIn] = [field.value.trim(), last?.id];
    const slip = last?.board.remark?.miss === "slip" && last.board.question;
    if (!text && slip) act({ type: "confirm", word: slip.word, is_right: true }); // Enter means yes
    if (!text || last?.role !== "answering") return;
    field.value = "";
    const { refusal } = await act({ type: "answer", text });
    if (!refusal) return;
    if (refusal === "out_of_turn" || sentIn !== last?.id) showLate(text);
    else field.value ||= text; // the server could not take it, so it can be sent again
  }

  /** @param {string} word */
  function showLate(word) {
    fill(lateNotice, t("chain.too_late", { word }));
    clearTimeout(lateTimer);
    lateTimer = setTimeout(() => fill(lateNotice), LATE_NOTICE_MS);
  }

  /** @param {Turn | null} turn */
  function render(turn) {
    const before = last;
    last = turn;
    const isNewTurn = turn?.id !== before?.id; // a pause changes only the role
    const startsAfresh = (isNewTurn || turn?.role !== before?.role) && !(turn && before?.role === "next");
    if (isNewTurn && startsAfresh && before) {
      if (turn?.board.loss && field.value.trim()) showLate(field.value.trim());
      field.value = "";
    }
    if (!turn) return;
    field.lang = turn.board.language;
    field.placeholder = t(turn.role === "waiting" ? "chain.wait" : turn.isHeard ? "chain.or_type" : "chain.type_here");
    field.setAttribute("aria-label", t("chain.answer"));
    send.setAttribute("aria-label", t("shared.send"));
    const wantsField = turn.role === "answering" && (!turn.isHeard || matchMedia("(pointer: fine)").matches);
    const hasLostVoice = before?.isHeard && !turn.isHeard;
    if (wantsField && (startsAfresh || hasLostVoice) && !isTyping()) field.focus({ preventScroll: true });
  }

  return { element, field, lateNotice, render };
}

/** @param {Act} act */
function question(act) {
  const element = h("div", { class: "asked", "data-testid": "question" });

  /**
   * @param {string} word
   * @param {"yes" | "no"} name
   */
  function button(word, name) {
    const onclick = () => act({ type: "confirm", word, is_right: name === "yes" });
    const look = name === "yes" ? "button primary" : "button";
    return h("button", { class: look, "data-testid": name, onclick }, t(`chain.${name}`));
  }

  return {
    element,
    /**
     * @param {QuestionView | null} asked
     * @param {string} lang
     */
    render(asked, lang) {
      element.hidden = !asked;
      const isNew = redraw(element, asked, () =>
        asked
          ? [h("strong", { class: "pop", lang }, asked.text), button(asked.word, "yes"), button(asked.word, "no")]
          : null,
      );
      if (isNew && asked) announce(asked.text);
    },
  };
}
