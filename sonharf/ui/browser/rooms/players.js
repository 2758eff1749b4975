// Who is in the room, how they stand in the game, and who has dropped out.

/** @import { Child } from "../shared/dom.js" */
/** @import { Seat } from "./seat.js" */
/** @import { Limits, Part, Player, Room, RoomGame } from "./types.js" */

import { h, redraw } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/texts.js";
import { askingButton } from "./forms.js";
import { avatar, isHost, isInPlay, isPresent, nameOf } from "./pieces.js";

/**
 * What a game says of a player in the list.
 * @typedef {object} Details
 * @property {Record<string, string>} data the row's data attributes
 * @property {(string | false)[]} tags
 * @property {Child} [badge] on the avatar
 * @property {Child} [score]
 */

/**
 * @param {Seat} seat
 * @param {RoomGame} game
 * @param {Limits} limits
 * @returns {Part}
 */
export function players(seat, game, limits) {
  const heading = h("h2", { class: "label" });
  const list = h("ul", { "data-testid": "players" });
  /** @type {Map<number, HTMLElement>} */
  const rows = new Map();

  return {
    element: h("section", { class: "players" }, heading, list),
    render(room) {
      const count = room.players.filter(isPresent).length;
      redraw(heading, count, () => t("rooms.players", { count, most: limits.max_players }));
      // Each row stays, so that one player's change takes no focus from another's button.
      for (const [number, row] of rows) {
        if (room.players.some((player) => player.seat === number)) continue;
        row.remove();
        rows.delete(number);
      }
      for (const player of room.players) {
        const row = rows.get(player.seat) ?? list.appendChild(h("li", { class: "pop" }));
        rows.set(player.seat, row);
        redraw(row, [player, room.host, room.has_begun, isInPlay(room)], () => {
          const details = game.describe(player, room);
          Object.assign(row.dataset, { presence: player.presence }, details.data);
          return contents(player, details, room, seat);
        });
      }
    },
  };
}

/**
 * @param {Player} player
 * @param {Details} details
 * @param {Room} room
 * @param {Seat} seat
 */
function contents(player, details, room, seat) {
  const tags = [
    player.presence !== "here" && t(`rooms.presence_${player.presence}`),
    ...details.tags,
    player.seat === room.seat && t("shared.you"),
    player.seat === room.host && !isInPlay(room) && t("rooms.tag_host"),
  ].filter(Boolean);
  return [
    h("span", { class: "face" }, avatar(player), details.badge),
    h("span", { class: "who" }, nameOf(player), h("span", { class: "tags" }, tags.join(" · "))),
    details.score,
    isHost(room) && player.seat !== room.seat && removeButton(player, seat),
  ];
}

/**
 * It asks first, since a removed player cannot come back.
 * @param {Player} player
 * @param {Seat} seat
 */
function removeButton({ seat: number, name }, seat) {
  return askingButton({
    attributes: { class: "remove", "data-testid": "remove-player" },
    label: (isAsking) => (isAsking ? t("rooms.remove_short") : icon("cross")),
    spoken: (isAsking) => t(isAsking ? "rooms.remove_sure" : "rooms.remove", { name }),
    act: () => seat.send("remove", { seat: number }),
  });
}
