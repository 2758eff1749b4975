// Before a room: a nickname, then a new room or a friend's code.

/** @import { Desk } from "./desk.js" */
/** @import { Reply, View } from "./types.js" */

import { h, WORD_FIELD } from "../shared/dom.js";
import { tilesOf } from "../shared/pieces.js";
import { NICKNAME_LENGTH, profile, remember } from "../shared/profile.js";
import { t } from "../shared/texts.js";
import { Feedback, field } from "./forms.js";
import { howToPlay } from "./help.js";

const EXPLAINED_LOSSES = ["removed", "no_such_room"];

/**
 * @param {Desk} desk
 * @param {View} view
 */
export function entrance(desk, { invited_to: invitedTo, lost_seat: lostSeat }) {
  const loss = invitedTo && lostSeat && EXPLAINED_LOSSES.includes(lostSeat) ? lostSeat : "";
  const isInvited = Boolean(invitedTo) && !loss;
  const feedback = new Feedback();
  const nickname = field("nickname", {
    ...WORD_FIELD,
    autocapitalize: "words",
    maxlength: NICKNAME_LENGTH,
    value: profile().nickname,
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key === "Enter") (code.value.trim() ? join : create)();
    },
  });
  const code = field("room-code", {
    ...WORD_FIELD,
    class: "field code grow",
    autocapitalize: "characters",
    maxlength: 20,
    placeholder: t("hunt.code"),
    "aria-label": t("hunt.code"),
    onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && join(),
  });
  if (invitedTo) code.value = isInvited ? invitedTo : "";

  /** @param {() => Promise<Reply>} ask */
  async function enter(ask) {
    if (desk.isWaiting) return;
    const reply = await ask();
    if (feedback.show(reply)) remember({ nickname: nickname.value.trim() });
    else (reply.refusal?.startsWith("nickname") ? nickname : code).focus();
  }

  const create = () => enter(() => desk.create(nickname.value));
  const join = () => enter(() => desk.join(code.value, nickname.value));
  const look = (/** @type {boolean} */ isMain) => (isMain ? "button primary large" : "button");
  const creating = h(
    "button",
    { class: look(!isInvited), "data-testid": "create-room", onclick: create },
    t("hunt.create"),
  );
  const joining = h(
    "div",
    { class: "row joining" },
    code,
    h("button", { class: look(isInvited), "data-testid": "join-room", onclick: join }, t("hunt.join")),
  );
  const or = h("p", { class: "or" }, t("hunt.or"));

  const element = h(
    "div",
    { class: "stack entrance" },
    h(
      "header",
      { class: "stack tight centre" },
      h("h1", { class: "game-title" }, t("hunt.title")),
      h(
        "div",
        { class: "tiles", "aria-hidden": "true" },
        tilesOf("KEL???", (index) => `pop ${["primary", "primary", "gold"][index] ?? "empty"}`),
      ),
      h("p", { class: "soft" }, t(isInvited ? "hunt.invited" : "hunt.tagline")),
    ),
    loss && h("p", { class: "notice", role: "alert", "data-testid": "lost" }, t(`hunt.lost_${loss}`)),
    h(
      "div",
      { class: "card stack" },
      h("label", {}, h("span", { class: "label" }, t("shared.nickname")), nickname),
      feedback.element,
      isInvited ? [joining, or, creating] : [creating, or, joining],
    ),
    howToPlay({ open: true }),
    h("p", { class: "soft small centre" }, t("hunt.privacy")),
  );
  return { element, render() {} };
}
