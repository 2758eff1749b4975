// Small things that several parts of a room's page draw.

/** @import { Person, Player } from "#python/seating" */
/** @import { Room } from "./types.js" */

import { h } from "../shared/dom.js";
import { steps, upper } from "../shared/pieces.js";
import { hasText, language, t } from "../shared/texts.js";

const FIRST_CHARACTER = /^(\p{Regional_Indicator}{2}|.\p{Emoji_Modifier}?\p{M}*)/u;
/** On a big screen, a ranking takes another column for each of these lengths that it exceeds. */
const COLUMN_STEPS = [5, 12, 24];

/**
 * A game's own wording if it has one, and otherwise the rooms'.
 * @param {string} game
 * @param {string} key
 * @param {Record<string, unknown>} [values]
 */
export function textOf(game, key, values) {
  return t(hasText(`${game}.${key}`) ? `${game}.${key}` : `rooms.${key}`, values);
}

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
  const first = name.match(FIRST_CHARACTER)?.[0] ?? "";
  // Steps of the golden angle keep neighbouring seats far apart in colour.
  const style = `--hue: ${(40 + seat * 137.5) % 360}`;
  return h("span", { class: "avatar", style, "aria-hidden": "true" }, upper(first));
}

/**
 * A nickname, isolated so that right-to-left letters cannot reorder what stands around it.
 * The styles shrink it by `--letters`, the width of its longest word, so that no word is broken.
 * @param {{name: string}} person
 */
export function nameOf({ name }) {
  const widths = name.split(" ").map((part) => part.length + 0.4 * (part.match(/[\p{Lu}mw]/gu)?.length ?? 0));
  return h("bdi", { class: "name", style: `--letters: ${Math.max(...widths)}` }, name);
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

/**
 * A player, or a host who only watches.
 * @param {Room} room
 * @param {number | null} seat
 */
export function memberAt(room, seat) {
  return [...room.players, ...room.watchers].find((member) => member.seat === seat);
}

/** @param {Room} room */
export function isWatching(room) {
  return room.watchers.some(({ seat }) => seat === room.seat);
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
  return memberAt(room, room.host)?.name ?? "";
}

/**
 * @param {string} game
 * @param {{open: boolean}} options
 */
export function howToPlay(game, { open }) {
  const texts = [1, 2, 3, 4].map((step) => t(`${game}.how_${step}`));
  return h("details", { class: "card help", open }, h("summary", {}, t("shared.how")), steps(texts));
}

/** @param {HTMLElement[]} rows made by `rankingRow` */
export function rankingList(rows) {
  const columns = 1 + COLUMN_STEPS.filter((step) => rows.length > step).length;
  return h(
    "ol",
    { class: "ranking", "data-columns": columns, style: `--rows: ${Math.ceil(rows.length / columns)}` },
    rows,
  );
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
    h("span", { class: "who" }, nameOf(player)),
    h("strong", {}, result),
  );
}
