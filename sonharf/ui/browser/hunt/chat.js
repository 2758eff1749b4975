// The room's chat, where clues are given.

/** @import { Desk } from "./desk.js" */
/** @import { ChatLine, Limits, Part } from "./types.js" */

import { h } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { field, sendForm } from "./forms.js";
import { avatar, nameOf, playerAt } from "./pieces.js";

const NEAR_THE_END_PIXELS = 40;

/**
 * @param {Desk} desk
 * @param {Limits} limits
 * @returns {Part}
 */
export function chat(desk, limits) {
  const log = h("div", {
    class: "log",
    role: "log",
    tabindex: 0,
    "aria-label": t("hunt.chat"),
    "data-empty": t("hunt.chat_empty"),
    "data-testid": "chat-log",
  });
  const input = field("chat", { maxlength: limits.chat, autocomplete: "off", "aria-label": t("hunt.chat") });
  const form = sendForm(input, (text) => desk.play("say", { text }));
  let latest = 0;

  return {
    element: h("section", { class: "chat" }, log, form.element),
    render(room) {
      input.placeholder = t(playerAt(room)?.role === "masum" ? "hunt.chat_clue" : "hunt.chat_say");
      const fresh = room.chat.filter((line) => line.number > latest);
      if (fresh.length === 0) return;
      const isFollowing = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END_PIXELS;
      latest = fresh[fresh.length - 1].number;
      log.append(...fresh.map((line) => bubble(line, line.by.seat === room.seat)));
      while (log.childElementCount > room.chat.length) log.firstElementChild?.remove();
      if (isFollowing || fresh.some(({ by }) => by.seat === room.seat)) log.scrollTop = log.scrollHeight;
    },
  };
}

/**
 * @param {ChatLine} line
 * @param {boolean} isOwn
 */
function bubble({ by, text }, isOwn) {
  const said = h("p", {}, nameOf(by), " ", h("bdi", {}, text));
  return h("div", { class: isOwn ? "line own" : "line" }, avatar(by), said);
}
