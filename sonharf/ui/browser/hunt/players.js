// Who is in the room: their points, who is ready, and who has dropped out.

/** @import { Desk } from "./desk.js" */
/** @import { Limits, Part, Player, Room } from "./types.js" */

import { fill, h, redraw } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/texts.js";
import { avatar, isHost, isPresent, nameOf } from "./pieces.js";

/**
 * @param {Desk} desk
 * @param {Limits} limits
 * @returns {Part}
 */
export function players(desk, limits) {
  const heading = h("h2", { class: "label" });
  const list = h("ul", { "data-testid": "players" });
  /** @type {Map<number, HTMLElement>} */
  const rows = new Map();

  return {
    element: h("section", { class: "players" }, heading, list),
    render(room) {
      const count = room.players.filter(isPresent).length;
      redraw(heading, count, () => t("hunt.players", { count, most: limits.max_players }));
      // Each row stays, so that one player's change takes no focus from another's button.
      for (const [seat, row] of rows) {
        if (room.players.some((player) => player.seat === seat)) continue;
        row.remove();
        rows.delete(seat);
      }
      for (const player of room.players) {
        const row = rows.get(player.seat) ?? list.appendChild(h("li", { class: "pop" }));
        rows.set(player.seat, row);
        row.dataset.presence = player.presence;
        row.dataset.ready = String(player.is_ready);
        row.dataset.role = player.role ?? "";
        redraw(row, [player, room.host, room.has_begun], () => describe(player, room, desk));
      }
    },
  };
}

/**
 * @param {Player} player
 * @param {Room} room
 * @param {Desk} desk
 */
function describe(player, room, desk) {
  const tags = [
    player.presence !== "here" && t(`hunt.presence_${player.presence}`),
    player.role === "ebe" && t("hunt.tag_ebe"),
    player.role === "watcher" && player.presence === "here" && t("hunt.tag_watcher"),
    player.seat === room.seat && t("shared.you"),
    player.seat === room.host && !player.role && t("hunt.tag_host"),
  ].filter(Boolean);
  const ready = { class: "ready", role: "img", "aria-label": t("hunt.ready") };
  const points = { class: "points", role: "img", "aria-label": t("hunt.n_points", player) };
  return [
    h("span", { class: "face" }, avatar(player), player.is_ready && h("span", ready, icon("check"))),
    h("span", { class: "who" }, nameOf(player), h("span", { class: "tags" }, tags.join(" · "))),
    room.has_begun && h("strong", points, player.points),
    isHost(room) && player.seat !== room.seat && removeButton(player, desk),
  ];
}

/**
 * It asks once before it acts, since a removed player cannot come back.
 * @param {Player} player
 * @param {Desk} desk
 */
function removeButton({ seat, name }, desk) {
  const button = h("button", {
    class: "remove",
    "data-testid": "remove-player",
    onclick: () => (button.classList.contains("asking") ? desk.play("remove", { seat }) : ask(true)),
    onblur: () => ask(false),
  });
  /** @param {boolean} isAsking */
  function ask(isAsking) {
    button.classList.toggle("asking", isAsking);
    button.ariaLabel = t(isAsking ? "hunt.remove_sure" : "hunt.remove", { name });
    fill(button, isAsking ? t("hunt.remove_short") : icon("cross"));
  }
  ask(false);
  return button;
}
