// Small things that several parts of a room's page draw.

/** @import { Person, Player, Room } from "./types.js" */

import { h } from "../shared/dom.js";
import { steps, upper } from "../shared/pieces.js";
import { language, t } from "../shared/texts.js";

const graphemes = new Intl.Segmenter();

/** @param {string} text */
export function word(text) {
  return h("strong", { class: "word", lang: "tr" }, upper(text));
}

/** @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat(language()).format(items);
}

/** @param {Person} person */
export function avatar({ seat, name }) {
  const [first] = graphemes.segment(name);
  // Steps of the golden angle keep neighbouring seats far apart in colour.
  const style = `--hue: ${(40 + seat * 137.5) % 360}`;
  return h("span", { class: "avatar", style, "aria-hidden": "true" }, upper(first.segment));
}

/**
 * A nickname, isolated so that right-to-left letters cannot reorder what stands around it.
 * @param {Person} person
 */
export function nameOf({ name }) {
  return h("bdi", { class: "name" }, name);
}

/**
 * @template {Room} R
 * @param {R} room
 * @param {number | null} [seat]
 * @returns {R["players"][number] | undefined}
 */
export function playerAt(room, seat = room.seat) {
  return room.players.find((player) => player.seat === seat);
}

/** @param {Player} player */
export function isPresent({ presence }) {
  return presence === "here" || presence === "away";
}

/** @param {Room} room */
export function isHost(room) {
  return room.seat === room.host;
}

/** @param {Room} room */
export function hostName(room) {
  return playerAt(room, room.host)?.name ?? "";
}

/** @param {Room} room */
export function isInPlay({ phase }) {
  return phase !== "lobby" && phase !== "finished";
}

/**
 * @param {string} game
 * @param {{open: boolean}} options
 */
export function howToPlay(game, { open }) {
  const texts = [1, 2, 3, 4].map((step) => t(`${game}.how_${step}`));
  return h("details", { class: "card help", open }, h("summary", {}, t("shared.how")), steps(texts));
}

/**
 * A row of a final ranking.
 * @param {Person & {rank: number, share: number}} player `share` is the length of its bar, up to 1
 * @param {number} index
 * @param {string} result
 */
export function rankingRow(player, index, result) {
  return h(
    "li",
    { class: player.rank === 1 ? "first" : "", style: `--share: ${player.share}; --index: ${index}` },
    h("span", { class: "rank" }, player.rank),
    avatar(player),
    nameOf(player),
    h("strong", {}, result),
  );
}
