// Before a room: a nickname, then a new room or a friend's code.

/** @import { PageView } from "#python/play/rooms/view" */
/** @import { Seat } from "./seat.js" */
/** @import { RoomGame } from "./types.js" */

import { h, WORD_FIELD } from "../shared/dom.js";
import { NICKNAME_LENGTH, profile, remember } from "../shared/profile.js";
import { Stored } from "../shared/storage.js";
import { t } from "../shared/texts.js";
import { feedback, field, refusalInWords } from "./forms.js";
import { howToPlay } from "./pieces.js";

const EXPLAINED_LOSSES = ["removed", "closed", "no_such_room", "bad_code", "too_many_tries"];

/** The code of a room that the player asked to join from another game's entrance. @type {Stored<string>} */
const pendingJoin = new Stored("pending_join", {
  version: 1,
  initial: () => "",
  isValid: (code) => typeof code === "string",
  thisTab: true,
});

/**
 * Open a room of another game, as its link would.
 * @param {string} code
 * @param {{asScreen: boolean}} how
 */
export function goToRoom(code, { asScreen }) {
  location.assign(`./?room=${code}${asScreen ? "&screen=1" : ""}`);
}

/**
 * @param {Seat} seat
 * @param {RoomGame} game
 * @param {PageView} view
 * @param {string} loss why the page is not in the room that it asked for
 */
export function entrance(seat, game, { invited_to: invitedTo }, loss) {
  const isLost = EXPLAINED_LOSSES.includes(loss);
  const isInvited = Boolean(invitedTo) && !isLost;
  const refusal = feedback(game.name);
  const nickname = field("nickname", {
    ...WORD_FIELD,
    autocapitalize: "words",
    maxlength: NICKNAME_LENGTH,
    value: profile().nickname,
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key === "Enter") enter(code.value.trim() ? "join" : "create");
    },
  });
  const code = field("room-code", {
    ...WORD_FIELD,
    class: "field code grow",
    autocapitalize: "characters",
    maxlength: 500,
    placeholder: t("rooms.code"),
    "aria-label": t("rooms.code"),
    onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && enter("join"),
  });
  if (invitedTo) code.value = isInvited || loss === "bad_code" ? invitedTo : "";
  let isWaiting = false;

  /** @param {"create" | "join" | "show"} kind */
  async function enter(kind) {
    if (isWaiting) return;
    isWaiting = true;
    const name = nickname.value.trim();
    const reply = await seat.send(kind, { code: code.value, nickname: name });
    isWaiting = false;
    if (name && (!reply.refusal || reply.refusal === "other_game")) remember({ nickname: name });
    if (reply.refusal === "other_game") {
      if (kind === "join") pendingJoin.update(() => reply.value);
      goToRoom(reply.value, { asScreen: kind === "show" });
    } else if (!refusal.show(reply)) {
      (reply.refusal?.startsWith("nickname") ? nickname : code).focus();
    }
  }

  if (isInvited && pendingJoin.read() === invitedTo) {
    pendingJoin.update(() => "");
    if (nickname.value) enter("join");
  }

  const look = (/** @type {boolean} */ isMain) => (isMain ? "button primary large" : "button");
  const creating = h(
    "button",
    { class: look(!isInvited), "data-testid": "create-room", onclick: () => enter("create") },
    t("rooms.create"),
  );
  const join = { class: look(isInvited), "data-testid": "join-room", onclick: () => enter("join") };
  const joining = h("div", { class: "row joining" }, code, h("button", join, t("rooms.join")));
  const or = h("p", { class: "or" }, t("rooms.or"));
  const show = { class: "button quiet small", "data-testid": "show-room", onclick: () => enter("show") };

  const element = h(
    "div",
    { class: "stack entrance" },
    h(
      "header",
      { class: "stack tight centre" },
      h("h1", { class: "game-title" }, t(`${game.name}.title`)),
      game.emblem(),
      h("p", { class: "soft" }, t(isInvited ? "rooms.invited" : `${game.name}.tagline`)),
    ),
    loss && h("p", { class: "notice", role: "alert", "data-testid": "lost" }, lossInWords(loss)),
    h(
      "div",
      { class: "card stack" },
      h("label", {}, h("span", { class: "label" }, t("shared.nickname")), nickname),
      refusal.element,
      isInvited ? [joining, or, creating] : [creating, game.entranceLink?.(), or, joining],
    ),
    h("button", show, t("rooms.be_screen")),
    howToPlay(game.name, { open: true }),
    h("p", { class: "soft small centre" }, t("rooms.privacy")),
  );
  return { element, render() {} };
}

/** @param {string} loss */
function lossInWords(loss) {
  const hasOwnText = ["removed", "closed", "no_such_room", "seat"].includes(loss);
  return hasOwnText ? t(`rooms.lost_${loss}`) : refusalInWords("rooms", loss);
}
