// Small things that several parts of the page draw.

/** @import { Person, Player, Room } from "./types.js" */

import { h } from "../shared/dom.js";
import { upper } from "../shared/pieces.js";
import { language } from "../shared/texts.js";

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
 * @param {Room} room
 * @param {number} [seat]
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
