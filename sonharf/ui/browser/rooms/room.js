// The page of someone in a room: the game's parts, then the players and the chat.
// A big screen shows the same parts, scaled to fill the window.

/** @import { RoomLimits } from "#python/play/rooms/view" */
/** @import { Seat } from "./seat.js" */
/** @import { Part, Room, RoomGame } from "./types.js" */

import { askingButton } from "../shared/asking_button.js";
import { h } from "../shared/dom.js";
import { isTyping } from "../shared/focus.js";
import { t } from "../shared/texts.js";
import { chat } from "./chat.js";
import { gameControls, roleControls, roomNotices } from "./host.js";
import { howToPlay, isHost, isWatching } from "./pieces.js";
import { players } from "./players.js";

/** The size that a big screen is laid out in, before it is scaled. */
const SCREEN = { width: 960, height: 540 };
const CROWD = 10;

/**
 * @param {Seat} seat
 * @param {RoomGame} game
 * @param {RoomLimits} limits
 * @returns {Part}
 */
export function roomPage(seat, game, limits) {
  const own = [roomNotices(), ...game.parts(seat, limits)];
  const shared = [gameControls(seat), players(seat, game, limits), chat(seat, game), roleControls(seat), footer(seat)];
  const [controls, list, talk, role, foot] = shared.map((part) => part.element);
  const title = h("h1", {}, t(`${game.name}.title`));
  const stage = h(
    "div",
    { class: "stack game" },
    own.map((part) => part.element),
  );
  const company = h("div", { class: "company" }, list, talk);
  const help = howToPlay(game.name, { open: false });
  const element = h("div", { class: "stack room", "data-testid": "room" });
  element.append(title, stage, controls, company, role, help, foot);
  addEventListener("resize", seat.onChange);
  let turn = -1;

  return {
    element,
    render(room, view) {
      if (room.turn !== turn) seat.prefersPage = false;
      const isBig = isBigScreen(room, seat);
      const scale = Math.min(innerWidth / SCREEN.width, innerHeight / SCREEN.height);
      element.style.setProperty("--scale", String(scale));
      element.dataset.phase = room.phase;
      element.classList.toggle("big-screen", isBig);
      element.classList.toggle("hosted", isHost(room));
      element.classList.toggle("playing", room.is_running);
      element.classList.toggle("crowded", room.players.length > CROWD);
      document.body.classList.toggle("has-big-screen", isBig);
      title.className = isBig ? "screen-title" : "visually-hidden";
      for (const part of [...own, ...shared]) part.render(room, view);
      if (room.turn !== turn && !isTyping()) element.scrollIntoView();
      turn = room.turn;
    },
    stop() {
      removeEventListener("resize", seat.onChange);
      document.body.classList.remove("has-big-screen");
      for (const part of own) part.stop?.();
    },
  };
}

/**
 * Once a game starts, the page of a host who only watches becomes the big screen, if it is wide enough.
 * @param {Room} room
 * @param {Seat} seat
 */
function isBigScreen(room, seat) {
  const isWide = innerWidth >= SCREEN.width && innerHeight >= SCREEN.height;
  const isPresenting = isHost(room) && isWatching(room) && room.phase !== "lobby" && isWide;
  return (seat.isScreen || isPresenting) && !seat.prefersPage;
}

/**
 * The code for latecomers, the big screen, and the way out.
 * @param {Seat} seat
 * @returns {Part}
 */
function footer(seat) {
  let mustAsk = false;
  const qr = h("img", { class: "qr on-screen", alt: t("rooms.qr") });
  const code = h("span", { class: "soft small grow" }, `${t("rooms.code")}: `, h("strong", {}, seat.code));
  const toggle = () => (document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen());
  const full = h("button", { class: "button quiet on-screen full-screen", onclick: toggle }, t("rooms.full_screen"));
  const link = { class: "button quiet off-screen", target: "_blank", "data-testid": "big-screen" };
  const screen = h("a", link, t("rooms.big_screen"));
  screen.onclick = (event) => {
    if (!seat.prefersPage) return;
    event.preventDefault();
    seat.showAsPage(false);
  };
  const manage = h(
    "button",
    { class: "button quiet on-screen", onclick: () => seat.showAsPage(true) },
    t("rooms.manage"),
  );
  const leave = askingButton({
    attributes: { class: "button quiet off-screen leave", "data-testid": "leave-room" },
    label: (isAsking) => t(isAsking ? "rooms.leave_sure" : "rooms.leave"),
    mustAsk: () => mustAsk,
    act: () => seat.leave(),
  });

  return {
    element: h("footer", { class: "row" }, qr, code, manage, document.fullscreenEnabled && full, screen, leave),
    render(room) {
      mustAsk = room.is_running || (room.is_supervised && isHost(room)); // a class's host would lose the report
      manage.hidden = !isHost(room);
      screen.href = `${room.link}&screen=1`;
      if (room.qr && qr.src !== room.qr) qr.src = room.qr;
    },
  };
}
