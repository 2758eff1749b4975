// The lobby of a Son Harf room: a player's nickname and microphone, and the host's options.

/** @import { Options } from "#python/games/chain/friends/state" */
/** @import { FriendsLimits } from "#python/play/friends/session" */
/** @import { Part, Room, Seat } from "./types.js" */

import { feedback, labelled, select } from "../rooms/forms.js";
import { listChoice, listInWords } from "../rooms/list_choice.js";
import { lobby, settingsCard } from "../rooms/lobby.js";
import { isHost, playerAt } from "../rooms/pieces.js";
import { h, redraw, WORD_FIELD } from "../shared/dom.js";
import { newRoomLink } from "../shared/new_room.js";
import { NICKNAME_LENGTH, remember } from "../shared/profile.js";
import { t } from "../shared/texts.js";
import { voiceToggle } from "./voice.js";

const TURN_SECONDS = [5, 8, 10, 15, 20, 30, 60];

/**
 * @param {Seat} seat
 * @param {FriendsLimits} limits
 * @param {import("./voice.js").Voice} voice
 * @returns {Part}
 */
export function friendsLobby(seat, limits, voice) {
  /** The room's options, with the changes that are still on their way. @type {Options} */
  let options;
  let openingWord = "";
  const list = listChoice(seat, configure);
  const named = (/** @type {Options["rules"]} */ value) => t(`shared.${value}`);
  const rules = select("rule-rules", named, (rules) => configure({ rules }));
  const lives = select("rule-lives", String, (/** @type {number} */ lives) => configure({ lives }));
  const inSeconds = (/** @type {number} */ seconds) => t("rooms.n_seconds", { seconds });
  const seconds = select("rule-seconds", inSeconds, (seconds) => configure({ seconds }));
  const fields = Object.entries({ rules, lives, seconds }).map(([name, { element }]) =>
    labelled(t(`friends.option_${name}`), element),
  );
  const hint = h("p", { class: "soft small wide" });
  const settings = settingsCard(seat, [list.element, ...fields, hint], list.settled);
  const shared = lobby(seat, limits, settings);
  const opening = h("p", { class: "notice good", "data-testid": "invitation" });
  const shortList = h("p", { class: "notice", "data-testid": "short-list" });
  const own = ownCard(seat, voice);
  const toClass = newRoomLink("classroom", "create-class", t("rooms.play_class"), () => {
    seat.send("leave");
    return { language: options.language, category: options.category, opening: openingWord };
  });
  toClass.classList.add("off-screen");
  settings.element.before(opening, shortList, own.element);
  settings.element.after(toClass);

  /** @param {Partial<Options>} changes */
  function configure(changes) {
    options = { ...options, ...changes };
    settings.follow(seat.play("configure", { options }));
  }

  return {
    element: shared.element,
    render(room, view) {
      shared.render(room, view);
      if (!settings.isSending()) options = room.options;
      list.render({ room, options });
      if (room.phase !== "lobby") return;
      openingWord = room.opening;
      own.render(room, view);
      settings.render({ room, summary: summaryOf(room) });
      rules.render({ choices: ["relaxed", "classic"], value: options.rules });
      lives.render({ choices: Array.from({ length: limits.lives }, (_, index) => index + 1), value: options.lives });
      seconds.render({ choices: TURN_SECONDS, value: options.seconds });
      toClass.hidden = !isHost(room) || room.players.length + room.watchers.length > 1;
      redraw(opening, room.opening, () => room.opening && t("chain.invited", { word: room.opening }));
      redraw(shortList, room.is_list_short, () => room.is_list_short && t("friends.list_is_short"));
      redraw(hint, options.rules, () => t(`friends.hint_${options.rules}`));
    },
  };
}

/** @param {Room} room */
function summaryOf(room) {
  const { options } = room;
  return [
    listInWords(room),
    t(`shared.${options.rules}`),
    t("friends.n_lives", options),
    t("rooms.n_seconds", options),
  ];
}

/**
 * What each player sets for themselves.
 * @param {Seat} seat
 * @param {import("./voice.js").Voice} voice
 * @returns {Part}
 */
function ownCard(seat, voice) {
  const refusal = feedback(seat.game);
  const attributes = { ...WORD_FIELD, class: "field", autocapitalize: "words", maxlength: NICKNAME_LENGTH };
  const nickname = h("input", { ...attributes, "data-testid": "nickname", onchange: rename });
  const control = voiceToggle(voice);
  const label = h("label", { class: "grow" }, h("span", { class: "label" }, t("shared.nickname")), nickname);
  const note = h("p", { class: "soft small" }, t("friends.voice_on"));
  let shown = "";

  async function rename() {
    const name = nickname.value.trim();
    if (refusal.show(await seat.send("join", { nickname: name }))) remember({ nickname: name });
  }

  const row = h("div", { class: "row" }, label, control.element);
  const element = h("div", { class: "card stack tight own-card" }, row, refusal.element, note, control.notice);
  return {
    element,
    render(room) {
      element.hidden = !playerAt(room);
      const name = playerAt(room)?.name ?? "";
      if (name !== shown) nickname.value = shown = name;
      note.hidden = !voice.isOn;
      control.render();
    },
  };
}
