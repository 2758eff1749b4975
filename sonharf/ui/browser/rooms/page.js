// A room game's page: the entrance until it has a seat, then the room.

/** @import { Channel } from "../shared/channel.js" */
/** @import { Room, RoomGame, View } from "./types.js" */

import { replaceAddress } from "../shared/address.js";
import { keepAwake } from "../shared/awake.js";
import { announce, fill, h } from "../shared/dom.js";
import { play } from "../shared/sounds.js";
import { language, loadTexts, t } from "../shared/texts.js";
import { entrance, goToRoom } from "./entrance.js";
import { isInPlay, playerAt } from "./pieces.js";
import { roomPage } from "./room.js";
import { Seat } from "./seat.js";

await loadTexts("rooms");

/**
 * @param {HTMLElement} root
 * @param {Channel} channel
 * @param {RoomGame} game
 * @returns {import("../shared/mount.js").Screen}
 */
export function startRoomPage(root, channel, game) {
  const seat = new Seat(channel, game.name, () => render(view));
  const outage = h("p", { class: "notice bad", role: "alert", "data-testid": "outage" });
  const place = h("div");
  root.classList.add("stack", "rooms");
  root.append(outage, place);

  /** @type {View} */
  let view;
  /** Through a change of server or an outage, the room stays as it was last seen. @type {Room | undefined} */
  let room;
  /** Why the page is not in the room that it asked for. */
  let loss = "";
  let mustReturn = false;
  let isReturning = false;
  let isFirstView = true;
  let pageName = "";
  /** @type {{element: HTMLElement, render: (room: any, view: View) => void, stop?: () => void} | undefined} */
  let page;

  /** Tell a new server session where we are: here already, at the link's room, or at the last one. */
  async function returnToRoom() {
    mustReturn = false;
    const isAsked = Boolean(seat.code || view.invited_to);
    seat.isScreen ||= !seat.code && view.wants_screen;
    seat.code ||= view.invited_to || seat.lastCode;
    if (!seat.code) return;
    isReturning = true;
    const { refusal, value } = await seat.send(seat.isScreen ? "show" : "resume");
    isReturning = false;
    if (refusal === "other_game") return goToRoom(value);
    if (refusal === "unavailable")
      mustReturn = true; // with the next view that says it is back
    else if (refusal) lose(isAsked ? refusal : "");
  }

  /** @param {Promise<import("./types.js").Reply> | undefined} creating */
  async function awaitRoom(creating) {
    if (!creating) return;
    mustReturn = false;
    isReturning = true;
    loss = (await creating).refusal ?? "";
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

  /** @param {View} next */
  function render(next) {
    view = next;
    if (isFirstView && !view.invited_to) awaitRoom(game.open?.(seat));
    isFirstView = false;
    // Streamlit answers a new address with a run, which would take the place of a mail under way.
    if (!channel.isWaiting) showInAddress(view, game);
    if (mustReturn && view.is_available) returnToRoom();
    const trouble = view.is_available ? "" : t("rooms.refused_unavailable");
    if (outage.textContent !== trouble) outage.textContent = trouble;

    if (view.room) {
      const before = room;
      room = { ...view.room, ...view.room.game };
      seat.follow(room);
      loss = "";
      cue(before, room, game);
    } else if (seat.code && view.lost_seat && !isReturning && !mustReturn) {
      return lose(view.lost_seat);
    } else if (!seat.code) {
      room = undefined;
    }
    keepAwake(Boolean(room && (isInPlay(room) || seat.isScreen)));
    if (room) show(`room ${room.code} ${room.seat}`, () => roomPage(seat, game, view.limits));
    else if (!isReturning) show(`entrance ${loss}`, () => entrance(seat, game, view, loss));
  }

  /**
   * @param {string} name
   * @param {() => NonNullable<typeof page>} build
   */
  function show(name, build) {
    if (!page || pageName !== `${name} ${language()}`) {
      pageName = `${name} ${language()}`;
      page?.stop?.();
      page = build();
      fill(place, page.element);
      page.element.scrollIntoView();
    }
    page.render(room, view);
  }

  function stop() {
    page?.stop?.();
    keepAwake(false);
  }

  return { greet: () => (mustReturn = true), render, stop };
}

/**
 * So that a reload finds this tab's room, and the address bar is an invitation too. Set by the
 * server, each address would be one more step for Back.
 * @param {View} view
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
  } else if (line && line.number !== before.chat.at(-1)?.number && line.by.seat !== room.seat) {
    play("tap");
  }
  game.cue(before, room);
}
