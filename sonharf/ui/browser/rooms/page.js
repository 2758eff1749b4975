// A room game's page: the entrance until it has a seat, then the room.

/** @import { PageView } from "#python/play/rooms/view" */
/** @import { Channel } from "../shared/channel.js" */
/** @import { Part, Room, RoomGame } from "./types.js" */

import { replaceAddress } from "../shared/address.js";
import { keepAwake } from "../shared/awake.js";
import { announce, h } from "../shared/dom.js";
import { askBeforeLeaving } from "../shared/leaving.js";
import { takeNewRoomOptions } from "../shared/new_room.js";
import { slot } from "../shared/slot.js";
import { play } from "../shared/sounds.js";
import { loadTexts, t } from "../shared/texts.js";
import { entrance, goToRoom } from "./entrance.js";
import { playerAt } from "./pieces.js";
import { roomPage } from "./room.js";
import { Seat } from "./seat.js";

await loadTexts("rooms");

/**
 * @param {HTMLElement} root
 * @param {Channel<{view: PageView, message: any}>} channel
 * @param {RoomGame} game
 * @returns {import("../shared/mount.js").Screen}
 */
export function startRoomPage(root, channel, game) {
  const seat = new Seat(channel, game.name, () => render(view));
  const outage = h("p", { class: "notice bad", role: "alert", "data-testid": "outage" });
  const place = slot();
  root.classList.add("stack", "rooms");
  root.append(outage, place.element);

  /** @type {PageView} */
  let view;
  /** Through a change of server or an outage, the room stays as it was last seen. @type {Room | undefined} */
  let room;
  /** Why the page is not in the room that it asked for. */
  let loss = "";
  let mustReturn = false;
  let isReturning = false;
  let isFirstView = true;
  /** @type {Part<any> | undefined} */
  let page;

  /** On a new server session, rejoin the current room, else the link's room, else the last one used. */
  async function returnToRoom() {
    mustReturn = false;
    const isAsked = Boolean(seat.code || view.invited_to);
    seat.isScreen ||= !seat.code && view.wants_screen;
    seat.code ||= view.invited_to || seat.lastCode;
    if (!seat.code) return;
    isReturning = true;
    const { refusal, value } = await seat.send(seat.isScreen ? "show" : "resume");
    isReturning = false;
    if (refusal === "other_game") return goToRoom(value, { asScreen: seat.isScreen });
    mustReturn = refusal === "unavailable"; // retried once a view says that the store is back
    if (refusal && !mustReturn) lose(isAsked ? refusal : "");
  }

  /** Create the room that a link on the previous page asked for, if one did. */
  async function createRequestedRoom() {
    const options = takeNewRoomOptions();
    if (!options || !game.create) return;
    mustReturn = false;
    isReturning = true;
    loss = (await game.create(seat, options)).refusal ?? "";
    isReturning = false;
    render(view);
  }

  /** @param {string} refusal */
  function lose(refusal) {
    const wasIn = Boolean(room) || seat.hasSatIn(seat.code);
    loss = refusal === "no_such_room" && wasIn ? "closed" : refusal;
    if (refusal === "no_seat") loss = room ? "seat" : "";
    seat.forget();
  }

  /** @param {PageView} next */
  function render(next) {
    view = next;
    if (isFirstView && !view.invited_to) createRequestedRoom();
    isFirstView = false;
    // A new address makes Streamlit rerun the script, which would cancel a request that is under way.
    if (!channel.isWaiting) showInAddress(view, game);
    if (mustReturn && view.is_available) returnToRoom();
    const trouble = view.is_available ? "" : t("rooms.refused_unavailable");
    if (outage.textContent !== trouble) outage.textContent = trouble;

    if (view.room) {
      const before = room;
      room = /** @type {Room} */ ({ ...view.room, ...view.room.game });
      seat.follow(room);
      loss = "";
      cue(before, room, game);
    } else if (seat.code && view.lost_seat && !isReturning && !mustReturn) {
      return lose(view.lost_seat);
    } else if (!seat.code) {
      room = undefined;
    }
    keepAwake(Boolean(room && (room.is_running || seat.isScreen)));
    askBeforeLeaving(Boolean(room?.is_running && !seat.isScreen));
    if (room) show(`room ${room.code} ${room.seat}`, () => roomPage(seat, game, view.limits));
    else if (!isReturning) show(`entrance ${loss}`, () => entrance(seat, game, view, loss));
  }

  /**
   * @param {string} name
   * @param {() => Part<any>} build
   */
  function show(name, build) {
    const part = /** @type {Part<any>} */ (place.show(name, /** @type {() => any} */ (build)));
    if (part !== page) part.element.scrollIntoView();
    page = part;
    page.render(room, view);
  }

  function stop() {
    place.stop();
    keepAwake(false);
    askBeforeLeaving(false);
  }

  return { greet: () => (mustReturn = true), render, stop };
}

/**
 * Put the room's code in the address, so that a reload rejoins it and the address is an invitation.
 * The browser does this because each address that the server sets adds a history entry.
 * @param {PageView} view
 * @param {RoomGame} game
 */
function showInAddress({ invited_to: room, wants_screen }, game) {
  const url = new URL(location.href);
  if (!url.pathname.endsWith(`/${game.name}`)) return; // the player is on the way to another page
  for (const [name, value] of Object.entries({ room, screen: room && wants_screen ? "1" : "" })) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  if (url.href !== location.href) replaceAddress(url);
}

/**
 * Sounds and announcements for what changed between two views of a room.
 * @param {Room | undefined} before
 * @param {Room} room
 * @param {RoomGame} game
 */
function cue(before, room, game) {
  if (before?.code !== room.code) return announce(t("rooms.entered", { code: [...room.code].join(" ") }));
  const arrival = room.players.find(({ seat }) => !playerAt(before, seat));
  const line = room.chat.at(-1);
  if (arrival) {
    announce(t("rooms.arrived", arrival));
    play("turn");
  } else if (line && line.number > (before.chat.at(-1)?.number ?? 0) && line.by.seat !== room.seat) {
    play("tap");
  }
  game.cue(before, room);
}
