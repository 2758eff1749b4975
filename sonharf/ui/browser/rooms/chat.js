// The room's chat.

/** @import { Seat } from "./seat.js" */
/** @import { ChatLine, Part, RoomGame } from "./types.js" */

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/texts.js";
import { field, sendForm } from "./forms.js";
import { avatar, nameOf } from "./pieces.js";

const LINE_LENGTH = 200;
const NEAR_THE_END_PIXELS = 40;

/**
 * @param {Seat} seat
 * @param {RoomGame} game
 * @returns {Part}
 */
export function chat(seat, game) {
  const log = h("div", {
    class: "log",
    role: "log",
    tabindex: 0,
    "aria-label": t("rooms.chat"),
    "data-empty": t(`${game.name}.chat_empty`),
    "data-testid": "chat-log",
  });
  const input = field("chat", { maxlength: LINE_LENGTH, autocomplete: "off", "aria-label": t("rooms.chat") });
  const form = sendForm(input, game.name, (text) => seat.send("say", { text }));
  const heading = h("h2", { class: "label" }, icon("people"), t("rooms.chat_public"));
  let latest = 0;

  return {
    element: h("section", { class: "chat" }, heading, log, !seat.isScreen && form.element),
    render(room) {
      input.placeholder = game.chatHint(room);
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
