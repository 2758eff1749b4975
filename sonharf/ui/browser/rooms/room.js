// The page of someone in a room: the game's parts, then the players and the chat.
// A big screen shows the same parts without their controls, scaled to fill it.

/** @import { Seat } from "./seat.js" */
/** @import { Limits, Room, RoomGame, View } from "./types.js" */

import { h, redraw } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { chat } from "./chat.js";
import { askingButton, isTyping } from "./forms.js";
import { howToPlay, isInPlay, listed } from "./pieces.js";
import { players } from "./players.js";

/** The size that a big screen is laid out in, before it is scaled. */
const SCREEN = { width: 960, height: 540 };

/**
 * @param {Seat} seat
 * @param {RoomGame} game
 * @param {Limits} limits
 */
export function roomPage(seat, game, limits) {
  const own = game.parts(seat, limits);
  const company = [players(seat, game, limits), chat(seat, game), footer(seat)];
  const waiting = h("p", { class: "notice", role: "status", "data-testid": "waiting" });
  const [list, talk, foot] = company.map((part) => part.element);
  const element = h(
    "div",
    { class: seat.isScreen ? "room big-screen" : "stack room", "data-testid": "room" },
    h("h1", { class: seat.isScreen ? "screen-title" : "visually-hidden" }, t(`${game.name}.title`)),
    h(
      "div",
      { class: "stack game" },
      own.map((part) => part.element),
      waiting,
    ),
    h("div", { class: "company" }, list, talk),
    !seat.isScreen && howToPlay(game.name, { open: false }),
    foot,
  );
  const fit = () => {
    const zoom = Math.min(innerWidth / SCREEN.width, innerHeight / SCREEN.height);
    element.style.setProperty("--zoom", String(zoom));
  };
  addEventListener("resize", fit);
  fit();
  let turn = -1;

  return {
    element,
    /**
     * @param {Room} room
     * @param {View} view
     */
    render(room, view) {
      element.dataset.phase = room.phase;
      element.classList.toggle("playing", isInPlay(room));
      element.classList.toggle("crowded", room.players.length > 10);
      for (const part of [...own, ...company]) part.render(room, view);
      const names = room.waiting_for;
      redraw(waiting, names, () => names.length > 0 && t("rooms.waiting_for", { names: listed(names) }));
      if (room.turn !== turn && !isTyping()) element.scrollIntoView();
      turn = room.turn;
    },
    stop() {
      removeEventListener("resize", fit);
      for (const part of own) part.stop?.();
    },
  };
}

/**
 * The code for latecomers, and the way out. In mid-game, leaving is asked about first.
 * @param {Seat} seat
 * @returns {import("./types.js").Part}
 */
function footer(seat) {
  const code = h("span", { class: "soft small grow" }, `${t("rooms.code")}: `, h("strong", {}, seat.code));
  if (seat.isScreen) {
    const qr = h("img", { class: "qr", alt: t("rooms.qr") });
    const toggle = () => (document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen());
    const full =
      document.fullscreenEnabled && h("button", { class: "button quiet", onclick: toggle }, t("rooms.full_screen"));
    return {
      element: h("footer", { class: "row" }, qr, code, full),
      render: (room) => void (qr.src !== room.qr && (qr.src = room.qr ?? "")),
    };
  }
  let mustAsk = false;
  const leave = askingButton({
    attributes: { class: "button quiet leave", "data-testid": "leave-room" },
    label: (isAsking) => t(isAsking ? "rooms.leave_sure" : "rooms.leave"),
    mustAsk: () => mustAsk,
    act: () => seat.leave(),
  });
  const screen = h(
    "a",
    { class: "button quiet", target: "_blank", "data-testid": "big-screen" },
    t("rooms.big_screen"),
  );
  return {
    element: h("footer", { class: "row" }, code, screen, leave),
    render(room) {
      mustAsk = isInPlay(room);
      screen.href = `${room.link}&screen=1`;
    },
  };
}
