// The choice of a room's word list, for the games that can be played with the host's own.

/** @import { Language } from "#python/words/alphabet" */
/** @import { Category } from "#python/words/lists" */
/** @import { NewRoomOptions } from "../shared/new_room.js" */
/** @import { Seat } from "./seat.js" */
/** @import { GameView, Room } from "./types.js" */

import { ownList } from "../own/own_list.js";
import { h, redraw } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { labelled, select } from "./forms.js";
import { isHost } from "./pieces.js";

/** @typedef {{language: Language, category: Category}} ListOptions */

/** @type {Category[]} */
const CATEGORIES = ["names", "words", "places", "countries", "own"];
/** @type {Language[]} */
const LANGUAGES = ["tr", "en"];

/**
 * An open editor sends this browser's saved list to the room, so only a tap opens it.
 * @type {WeakMap<Seat, string>} the code of the room in which it is open
 */
const openEditors = new WeakMap();

/**
 * Create a room with the options that the player chose on the page before.
 * @param {Seat} seat
 * @param {string} nickname
 * @param {NewRoomOptions} requested
 */
export async function createWithOptions(seat, nickname, { opening, ...chosen }) {
  const reply = await seat.send("create", { nickname });
  const defaults = seat.channel.view.room?.game.options;
  if (!defaults) return reply;
  const options = Object.entries(defaults).map(([name, value]) => [name, Object(chosen)[name] ?? value]);
  if (chosen.category === "own") openEditors.set(seat, seat.code);
  await seat.play("configure", { options: Object.fromEntries(options), opening });
  return reply;
}

/**
 * @param {Seat} seat
 * @param {(changes: Partial<ListOptions>) => void} configure
 */
export function listChoice(seat, configure) {
  let hasList = false;
  const named = (/** @type {string} */ value) => t(`shared.${value}`);
  const category = select("rule-category", named, (/** @type {Category} */ chosen) => {
    if (chosen === "own" && !hasList) openEditors.set(seat, seat.code);
    configure({ category: chosen });
  });
  const language = select("rule-language", named, (/** @type {Language} */ chosen) => configure({ language: chosen }));
  const editor = ownList(seat.channel, (chosen) => configure({ language: /** @type {Language} */ (chosen) }));
  const note = h("p", { class: "soft small" });
  const open = h("button", { class: "button", "data-testid": "use-own-list", onclick: openEditor });
  const own = h("div", { class: "stack tight wide" }, note, open, editor.element);
  const controls = [labelled(t("shared.category"), category.element), labelled(t("shared.language"), language.element)];

  function openEditor() {
    openEditors.set(seat, seat.code);
    editor.sendAgain();
    seat.onChange();
  }

  return {
    element: h("div", { class: "contents" }, controls, own),
    /** Settles once the room has the list as it stands in the editor. */
    settled: async () => void (editor.element.hidden || (await editor.settled())),
    /** @param {{room: Room<GameView & {own_words: number}>, options: ListOptions}} share */
    render({ room, options }) {
      const mayReplace = isHost(room) && (room.owner ?? room.host) === room.host;
      if (!mayReplace) openEditors.delete(seat);
      const isOpen = openEditors.get(seat) === room.code;
      hasList = room.own_words > 0;
      own.hidden = options.category !== "own" || !isHost(room);
      editor.render({ isShown: room.phase === "lobby" && isOpen && !own.hidden, language: options.language });
      category.render({ choices: CATEGORIES, value: options.category });
      language.render({ choices: LANGUAGES, value: options.language });
      language.element.disabled = !own.hidden && !isOpen;
      note.hidden = isOpen;
      open.hidden = isOpen || !mayReplace;
      const state = !mayReplace ? "list_is_owners" : hasList ? "list_in_room" : "list_missing";
      redraw(note, [state, room.own_words], () => t(`rooms.${state}`, { count: room.own_words }));
      redraw(open, hasList, () => t(hasList ? "rooms.list_replace" : "rooms.list_open"));
    },
  };
}

/**
 * The list's name, for a summary of the settings.
 * @param {{options: ListOptions, own_words: number}} room
 */
export function listInWords({ options: { category }, own_words: count }) {
  return category === "own" ? t("rooms.own_list", { count }) : t(`shared.${category}`);
}
