// The room's chat. The host can turn it off, and delete a line.

/** @import { ChatLine } from "#python/rooms/room" */
/** @import { Seat } from "./seat.js" */
/** @import { Part, RoomGame } from "./types.js" */

import { h, redraw } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/texts.js";
import { field, sendForm } from "./forms.js";
import { avatar, isHost, nameOf } from "./pieces.js";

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
  const heading = h("h2", { class: "label grow" });
  const toggle = h("button", { class: "button quiet small", "data-testid": "switch-chat" });
  const element = h("section", { class: "chat" }, h("header", { class: "row" }, heading, toggle), log, form.element);
  /** @type {Map<number, HTMLElement>} */
  const bubbles = new Map();

  return {
    element,
    render(room) {
      const isOn = room.is_chat_on;
      element.hidden = !isOn && !isHost(room);
      element.classList.toggle("moderated", isHost(room));
      element.classList.toggle("empty", room.chat.length === 0);
      log.hidden = form.element.hidden = !isOn;
      toggle.hidden = !isHost(room);
      toggle.onclick = () => seat.control({ type: "switch_chat", is_on: !isOn });
      redraw(toggle, isOn, () => t(isOn ? "rooms.chat_turn_off" : "rooms.chat_turn_on"));
      redraw(heading, isOn, () => [icon("people"), t(isOn ? "rooms.chat_public" : "rooms.chat_off")]);
      input.placeholder = game.chatHint?.(room) ?? t("rooms.chat_say");

      for (const [number, shown] of bubbles) {
        if (room.chat.some((line) => line.number === number)) continue;
        shown.remove();
        bubbles.delete(number);
      }
      const fresh = room.chat.filter((line) => !bubbles.has(line.number));
      if (fresh.length === 0) return;
      const isFollowing = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END_PIXELS;
      for (const line of fresh) bubbles.set(line.number, log.appendChild(bubble(line, room.seat, seat)));
      if (isFollowing || fresh.some(({ by }) => by.seat === room.seat)) log.scrollTop = log.scrollHeight;
    },
  };
}

/**
 * @param {ChatLine} line
 * @param {number | null} reader
 * @param {Seat} seat
 */
function bubble({ number, by, text }, reader, seat) {
  const remove = {
    class: "delete-line",
    "aria-label": t("rooms.delete_line", { name: by.name, text }),
    "data-testid": "delete-line",
    onclick: () => seat.control({ type: "delete_line", number }),
  };
  const said = h("p", {}, nameOf(by), " ", h("bdi", {}, text));
  return h(
    "div",
    { class: by.seat === reader ? "line own" : "line" },
    avatar(by),
    said,
    h("button", remove, icon("cross")),
  );
}
