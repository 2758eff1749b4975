// The lobby of a Son Harf room: a player's nickname and microphone, and the host's options.

/** @import { Seat } from "../rooms/seat.js" */
/** @import { Limits, Options, Part, Room } from "./types.js" */

import { OwnList } from "../own/own_list.js";
import { Feedback } from "../rooms/forms.js";
import { lobby, Settings } from "../rooms/lobby.js";
import { isHost, playerAt } from "../rooms/pieces.js";
import { h, redraw, WORD_FIELD } from "../shared/dom.js";
import { NICKNAME_LENGTH, remember } from "../shared/profile.js";
import { t } from "../shared/texts.js";

const OFFERED = {
  category: ["names", "places", "countries", "words", "own"],
  language: ["tr", "en"],
  rules: ["relaxed", "classic"],
};
const TURN_SECONDS = [5, 8, 10, 15, 20, 30, 60];

/**
 * @param {Seat} seat
 * @param {Limits} limits
 * @param {import("./voice.js").Voice} voice
 * @returns {Part}
 */
export function friendsLobby(seat, limits, voice) {
  /** @type {Options} */
  let options;
  const worded = (/** @type {string[]} */ values) =>
    values.map((value) => h("option", { value }, t(`shared.${value}`)));
  const selects = {
    category: select("category", worded(OFFERED.category)),
    language: select("language", worded(OFFERED.language)),
    rules: select("rules", worded(OFFERED.rules)),
    lives: select(
      "lives",
      Array.from({ length: limits.lives }, (_, index) => h("option", {}, index + 1)),
    ),
    seconds: select("seconds", []),
  };
  const labelled = Object.entries(selects).map(([name, control]) =>
    h("label", {}, h("span", { class: "label" }, t(`friends.option_${name}`)), control),
  );
  const hint = h("p", { class: "soft small wide" });
  const ownList = new OwnList(seat.channel, (language) =>
    configure({ language: /** @type {Options["language"]} */ (language) }),
  );
  const controls = [...labelled, hint, h("div", { class: "wide" }, ownList.element)];
  const settings = new Settings(seat, controls, () => ownList.element.hidden || ownList.settled());
  const shared = lobby(seat, limits, settings);
  const opening = h("p", { class: "notice good", "data-testid": "invitation" });
  const own = ownCard(seat, voice);
  const shortList = h("p", { class: "notice", "data-testid": "short-list" });
  settings.element.before(opening, shortList, own.element);

  /**
   * @param {keyof Options} name
   * @param {HTMLElement[]} choices
   */
  function select(name, choices) {
    const control = h("select", { class: "field", "data-testid": `rule-${name}` }, choices);
    control.onchange = () =>
      configure({ [name]: typeof options[name] === "number" ? Number(control.value) : control.value });
    return control;
  }

  /** @param {Partial<Options>} changes */
  function configure(changes) {
    options = { ...options, ...changes };
    settings.follow(seat.play("configure", { options }));
  }

  return {
    element: shared.element,
    render(room, view) {
      shared.render(room, view);
      if (!settings.isSending) options = room.options;
      ownList.render(room.phase === "lobby" && isHost(room) && options.category === "own", options.language);
      if (room.phase !== "lobby") return;
      own.render(room, view);
      settings.render(room, gist(room));
      redraw(opening, room.opening, () => room.opening && t("chain.invited", { word: room.opening }));
      redraw(shortList, room.is_list_short, () => room.is_list_short && t("friends.list_is_short"));
      redraw(hint, options.rules, () => t(`friends.hint_${options.rules}`));
      const times = [...new Set([...TURN_SECONDS, options.seconds])].sort((one, other) => one - other);
      redraw(selects.seconds, times, () =>
        times.map((seconds) => h("option", { value: seconds }, t("rooms.n_seconds", { seconds }))),
      );
      for (const [name, value] of Object.entries(options))
        selects[/** @type {keyof Options} */ (name)].value = String(value);
    },
  };
}

/** @param {Room} room */
function gist({ options, own_words: count }) {
  const list = options.category === "own" ? t("friends.own_list", { count }) : t(`shared.${options.category}`);
  return [list, t(`shared.${options.rules}`), t("friends.n_lives", options), t("rooms.n_seconds", options)];
}

/**
 * What each player sets for themselves.
 * @param {Seat} seat
 * @param {import("./voice.js").Voice} voice
 * @returns {Part}
 */
function ownCard(seat, voice) {
  const feedback = new Feedback(seat.game);
  const attributes = { ...WORD_FIELD, class: "field", autocapitalize: "words", maxlength: NICKNAME_LENGTH };
  const nickname = h("input", { ...attributes, "data-testid": "nickname", onchange: rename });
  const control = voice.control();
  const label = h("label", { class: "grow" }, h("span", { class: "label" }, t("shared.nickname")), nickname);
  const note = h("p", { class: "soft small" }, t("friends.voice_on"));
  let shown = "";

  async function rename() {
    const name = nickname.value.trim();
    if (feedback.show(await seat.send("join", { nickname: name }))) remember({ nickname: name });
  }

  const row = h("div", { class: "row" }, label, control.button);
  return {
    element: h(
      "div",
      { class: "card stack tight own-card", hidden: seat.isScreen },
      row,
      feedback.element,
      note,
      control.notice,
    ),
    render(room) {
      const name = playerAt(room)?.name ?? "";
      if (name !== shown) nickname.value = shown = name;
      note.hidden = !voice.isOn;
      control.render();
    },
  };
}
