// Who is in the room, how they stand in the game, and who has dropped out.

/** @import { RoomLimits } from "#python/play/rooms/view" */
/** @import { Player } from "#python/seating" */
/** @import { Child } from "../shared/dom.js" */
/** @import { Seat } from "./seat.js" */
/** @import { Part, Room, RoomGame } from "./types.js" */

import { askingButton } from "../shared/asking_button.js";
import { h, redraw } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/texts.js";
import { avatar, isHost, isPresent, nameOf } from "./pieces.js";

/**
 * What a game says of a player in the list.
 * @typedef {object} Details
 * @property {Record<string, string>} data the row's data attributes
 * @property {(string | false)[]} tags
 * @property {Child} [badge] on the avatar
 * @property {Child} [score]
 */

const FEW = 5;

/**
 * @param {Seat} seat
 * @param {RoomGame} game
 * @param {RoomLimits} limits
 * @returns {Part}
 */
export function players(seat, game, limits) {
  const heading = h("h2", { class: "label" });
  const playing = memberList(seat, "players", game.describe);
  const watching = memberList(seat, "watchers", () => ({ data: {}, tags: [t("rooms.tag_watcher")] }));
  const element = h("section", { class: "players" }, heading, playing.element, watching.element);

  return {
    element,
    render(room) {
      const count = room.players.filter(isPresent).length;
      redraw(heading, count, () => t("rooms.players", { count, most: limits.max_players }));
      element.classList.toggle("many", room.players.length > FEW);
      playing.render({ room, members: room.players });
      watching.render({ room, members: room.watchers.filter(({ seat }) => !room.is_supervised || seat !== room.host) });
    },
  };
}

/**
 * Each row is kept between views, so that one player's change takes no focus from another's button.
 * @param {Seat} seat
 * @param {string} testId
 * @param {(player: Player, room: Room) => Details} describe
 */
function memberList(seat, testId, describe) {
  const element = h("ul", { "data-testid": testId });
  /** @type {Map<number, HTMLElement>} */
  const rows = new Map();

  return {
    element,
    /** @param {{room: Room, members: Player[]}} share */
    render({ room, members }) {
      element.hidden = members.length === 0;
      for (const [number, row] of rows) {
        if (members.some((player) => player.seat === number)) continue;
        row.remove();
        rows.delete(number);
      }
      for (const player of members) {
        const row = rows.get(player.seat) ?? element.appendChild(h("li", { class: "pop" }));
        rows.set(player.seat, row);
        const details = describe(player, room);
        redraw(row, [player, details.tags, room.host, room.owner, room.has_begun, room.is_running], () => {
          Object.assign(row.dataset, { presence: player.presence }, details.data);
          const isRemovable = isHost(room) && player.seat !== room.seat && player.seat !== room.owner;
          return [...contents(player, details, room), isRemovable && removeButton(player, row, seat)];
        });
      }
    },
  };
}

/**
 * @param {Player} player
 * @param {Details} details
 * @param {Room} room
 */
function contents(player, details, room) {
  const tags = [
    player.presence !== "here" && t(`rooms.presence_${player.presence}`),
    ...details.tags,
    player.seat === room.seat && t("shared.you"),
    player.seat === room.host && !room.is_running && t("rooms.tag_host"),
  ].filter(Boolean);
  return [
    h("span", { class: "face" }, avatar(player), details.badge),
    h("span", { class: "who" }, nameOf(player), h("span", { class: "tags" }, tags.join(" · "))),
    details.score,
  ];
}

/**
 * It asks first, since a removed player cannot come back. The question takes the avatar's space.
 * @param {Player} player
 * @param {HTMLElement} row
 * @param {Seat} seat
 */
function removeButton({ seat: number, name }, row, seat) {
  return askingButton({
    attributes: { class: "remove", "data-testid": "remove-player" },
    label: (isAsking) => (isAsking ? t("rooms.remove_short") : icon("cross")),
    spoken: (isAsking) => t(isAsking ? "rooms.remove_sure" : "rooms.remove", { name }),
    onAsk: (isAsking) => row.classList.toggle("removing", isAsking),
    act: () => seat.control({ type: "remove", seat: number }),
  });
}
