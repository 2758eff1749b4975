// Kelime Avı, on the page that all rooms share.

/** @import { PlayerView } from "#python/games/hunt/view" */
/** @import { HuntLimits, HuntSession } from "#python/play/hunt/session" */
/** @import { Part, Room, Seat } from "./types.js" */

import { lateNotice } from "../rooms/forms.js";
import { startRoomPage } from "../rooms/page.js";
import { playerAt } from "../rooms/pieces.js";
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { tilesOf } from "../shared/pieces.js";
import { t } from "../shared/texts.js";
import { cue } from "./cues.js";
import { finish } from "./finish.js";
import { huntLobby } from "./lobby.js";
import { moves } from "./moves.js";
import { reveal } from "./reveal.js";
import { stage } from "./stage.js";

/**
 * @param {HTMLElement} root
 * @param {import("../shared/channel.js").Channel<HuntSession>} channel
 * @returns {import("../shared/mount.js").Screen}
 */
export function start(root, channel) {
  return startRoomPage(root, channel, { name: "hunt", emblem, parts, describe, cue, chatHint });
}

function emblem() {
  const tiles = tilesOf("KEL???", (index) => `pop ${["primary", "primary", "gold"][index] ?? "empty"}`);
  return h("div", { class: "tiles", "aria-hidden": "true" }, tiles);
}

/**
 * @param {Seat} seat
 * @param {HuntLimits} limits
 * @returns {Part[]}
 */
function parts(seat, limits) {
  const late = lateNotice();
  return [huntLobby(seat, limits), finish(seat), stage(seat, limits), moves(seat, limits, late), late, reveal(seat)];
}

/**
 * @param {PlayerView} player
 * @param {Room} room
 */
function describe(player, room) {
  const ready = { class: "ready", role: "img", "aria-label": t("hunt.ready") };
  const points = { class: "points", role: "img", "aria-label": t("hunt.n_points", player) };
  return {
    data: { ready: String(player.is_ready), role: player.role ?? "" },
    tags: [
      player.role === "ebe" && t("hunt.tag_ebe"),
      player.role === "watcher" && player.presence === "here" && t("rooms.tag_watcher"),
    ],
    badge: player.is_ready && h("span", ready, icon("check")),
    score: room.has_begun && h("strong", points, player.points),
  };
}

/** @param {Room} room */
function chatHint(room) {
  return t(playerAt(room)?.role === "masum" ? "hunt.chat_clue" : "rooms.chat_say");
}
