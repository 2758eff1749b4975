// The host's controls, which are the same in every game, and what the others are told of them.

/** @import { Seat } from "./seat.js" */
/** @import { Part, Room } from "./types.js" */

import { askingButton } from "../shared/asking_button.js";
import { h, redraw } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/texts.js";
import { feedback } from "./forms.js";
import { hostName, isHost, isWatching, listed, memberAt } from "./pieces.js";

const NEW_HOST_NOTICE_MS = 12_000;

/**
 * During a game: pause, and end the game.
 * @param {Seat} seat
 * @returns {Part}
 */
export function gameControls(seat) {
  const pause = h("button", { class: "button", "data-testid": "pause-game" });
  const end = askingButton({
    attributes: { class: "button", "data-testid": "end-game" },
    label: (isAsking) => t(isAsking ? "rooms.end_sure" : "rooms.end"),
    act: () => seat.control({ type: "end_game" }),
  });
  const element = h("div", { class: "button-grid game-controls" }, pause, end);

  return {
    element,
    render(room) {
      element.hidden = !room.is_running || !isHost(room);
      pause.classList.toggle("primary", room.is_paused);
      pause.onclick = () => seat.control({ type: "pause", is_paused: !room.is_paused });
      redraw(pause, room.is_paused, () => (room.is_paused ? t("rooms.resume") : [icon("pause"), t("rooms.pause")]));
    },
  };
}

/**
 * Watching without playing, and handing the room over. A former host who watches can start playing here.
 * @param {Seat} seat
 * @returns {Part}
 */
export function roleControls(seat) {
  const refusal = feedback(seat.game);
  const watch = h("button", { class: "button", "data-testid": "watch-only" });
  const successor = h("select", { class: "field grow", "aria-label": t("rooms.new_host"), "data-testid": "new-host" });
  const handOver = askingButton({
    attributes: { class: "button", "data-testid": "hand-over" },
    label: (isAsking) => t(isAsking ? "rooms.hand_over_sure" : "rooms.hand_over"),
    act: async () => refusal.show(await seat.control({ type: "hand_over", seat: Number(successor.value) })),
  });
  const handing = h("div", { class: "row" }, successor, handOver);
  const summary = h("summary", { "data-testid": "role-controls" });
  const body = h("div", { class: "stack tight" }, watch, handing, refusal.element);
  const element = h("details", { class: "card role-controls" }, summary, body);

  return {
    element,
    render(room) {
      const watches = isWatching(room);
      const others = [...room.watchers, ...room.players]
        .filter((each) => each.presence === "here" && each.seat !== room.seat)
        .map(({ seat, name }) => ({ seat, name }));
      watch.hidden = room.is_running || (isHost(room) ? room.is_supervised : !watches);
      handing.hidden = !isHost(room) || others.length === 0;
      element.hidden = watch.hidden && handing.hidden;
      watch.onclick = async () => refusal.show(await seat.control({ type: "watch", is_watching: !watches }));
      redraw(watch, watches, () => t(watches ? "rooms.play_too" : "rooms.watch_only"));
      const title = !isHost(room) ? "role_watcher" : watch.hidden ? "role_hand_over" : "role_host";
      redraw(summary, title, () => t(`rooms.${title}`));
      const chosen = successor.value;
      const option = (/** @type {(typeof others)[number]} */ { seat, name }) => h("option", { value: seat }, name);
      redraw(successor, others, () => [h("option", { value: "" }, t("rooms.new_host")), ...others.map(option)]);
      successor.value = others.some(({ seat }) => String(seat) === chosen) ? chosen : "";
    },
  };
}

/**
 * Why the clock stands, and who has become the host.
 * @returns {Part}
 */
export function roomNotices() {
  const paused = h("p", { class: "notice", role: "status", "data-testid": "game-paused" });
  const waiting = h("p", { class: "notice", role: "status", "data-testid": "waiting" });
  const role = h("p", { class: "notice good", role: "status", "data-testid": "host-notice" });
  let host = 0;
  let changedAt = -Infinity;

  return {
    element: h("div", { class: "notices" }, paused, waiting, role),
    render(room) {
      if (host && host !== room.host) changedAt = performance.now();
      host = room.host;
      const names = room.is_paused ? [] : room.waiting_for;
      const aboutHost = hostInWords(room, performance.now() - changedAt < NEW_HOST_NOTICE_MS);
      redraw(paused, room.is_paused, () => room.is_paused && t("rooms.paused"));
      redraw(waiting, names, () => names.length > 0 && t("rooms.waiting_for", { names: listed(names) }));
      redraw(role, aboutHost, () => aboutHost);
    },
  };
}

/**
 * @param {Room} room
 * @param {boolean} isNew whether the host has just changed
 */
function hostInWords(room, isNew) {
  const names = { name: hostName(room), owner: memberAt(room, room.owner)?.name };
  const person = isHost(room) ? "_you" : "";
  if (!names.name) return t("rooms.host_left");
  if (room.owner !== null && room.owner !== room.host) return t(`rooms.stand_in${person}`, names);
  return isNew ? t(`rooms.host_now${person}`, names) : "";
}
