// What a player in the game can do: type, answer "Defne mi?", give up a turn, or change to speaking.

/** @import { Seat } from "../rooms/seat.js" */
/** @import { Part } from "./types.js" */

import { levelMeter } from "../chain/pieces.js";
import { askingButton, field, isTyping, LateNotice, sendForm } from "../rooms/forms.js";
import { isInPlay, playerAt } from "../rooms/pieces.js";
import { announce, h, redraw, WORD_FIELD } from "../shared/dom.js";
import { keepFocus } from "../shared/focus.js";
import { t } from "../shared/texts.js";

/**
 * The field stays between turns, so that a phone's keyboard does too, but it then takes no text.
 * @param {Seat} seat
 * @param {import("./voice.js").Voice} voice
 * @returns {Part & {meter: HTMLElement}}
 */
export function answering(seat, voice) {
  let isOwnTurn = false;
  const late = new LateNotice();
  const answer = field("answer", { ...WORD_FIELD, maxlength: 80, "aria-label": t("chain.answer") });
  answer.oninput = () => void (isOwnTurn || (answer.value = ""));
  const form = sendForm(answer, seat.game, (text) => seat.play("answer", { text }), late);
  const question = h("div", { class: "question", "data-testid": "question" });
  const giveUp = askingButton({
    attributes: { class: "button quiet", "data-testid": "give-up", onmousedown: keepFocus },
    label: (isAsking) => t(isAsking ? "friends.give_up_sure" : "friends.give_up"),
    act: () => seat.play("give_up"),
  });
  const control = voice.control();
  control.button.classList.add("quiet");
  const { hold } = voice.input;
  const tools = h("div", { class: "row tools" }, control.button, giveUp);
  const controls = h("div", { class: "stack tight" }, question, form.element, hold.element, tools, control.notice);
  const watching = h("p", { class: "notice", "data-testid": "watching" });
  const meter = levelMeter();
  voice.input.meters = [meter];

  /** @param {boolean} isRight */
  function reply(isRight) {
    const name = isRight ? "yes" : "no";
    const onclick = () => seat.play("confirm", { is_right: isRight });
    return h(
      "button",
      { class: isRight ? "button primary" : "button", "data-testid": name, onclick },
      t(`chain.${name}`),
    );
  }

  return {
    element: h("div", { class: "stack tight", hidden: seat.isScreen }, controls, late.element, watching),
    meter,
    render(room) {
      const player = playerAt(room);
      const isHeard = Boolean(voice.hearing?.is_listening);
      isOwnTurn = Boolean(player?.is_on_turn);
      const isNewTurn = form.setTurn(isOwnTurn ? room : null);
      if (!isInPlay(room)) return;
      controls.hidden = !player?.lives;
      redraw(
        watching,
        player?.lives,
        () => !player?.lives && t(player?.lives === 0 ? "friends.watch_out" : "friends.watch_late"),
      );
      answer.lang = room.board?.language ?? "";
      answer.placeholder = t(isOwnTurn ? (isHeard ? "chain.or_type" : "chain.type_here") : "friends.wait");
      giveUp.disabled = !isOwnTurn;
      meter.hidden = !isHeard;
      hold.render(voice.isOn && Boolean(voice.hearing?.is_too_loud || hold.isOn));
      control.render();

      const asked = room.board?.question;
      question.hidden = !asked;
      const isNew = redraw(
        question,
        asked,
        () => asked && [h("strong", { class: "pop" }, asked.text), reply(true), reply(false)],
      );
      if (isNew && asked) announce(asked.text);

      const wantsField = !voice.isOn || matchMedia("(pointer: fine)").matches;
      if (isNewTurn && isOwnTurn && wantsField && !isTyping()) answer.focus({ preventScroll: true });
    },
  };
}
