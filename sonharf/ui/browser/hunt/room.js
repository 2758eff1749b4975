// The page of someone with a seat: the phase at the top, then the players and the chat.

/** @import { Channel } from "../shared/channel.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Limits, View } from "./types.js" */

import { h } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { chat } from "./chat.js";
import { finish } from "./finish.js";
import { isTyping } from "./forms.js";
import { howToPlay } from "./help.js";
import { lobby } from "./lobby.js";
import { moves } from "./moves.js";
import { players } from "./players.js";
import { reveal } from "./reveal.js";
import { rulesForm } from "./rules.js";
import { stage } from "./stage.js";

/**
 * @param {Desk} desk
 * @param {Channel} channel
 * @param {Limits} limits
 */
export function roomPage(desk, channel, limits) {
  const theStage = stage(() => channel.now(), limits);
  const between = [lobby(desk, limits), rulesForm(desk, limits), finish(desk)];
  const top = [...between, theStage, moves(desk, limits), reveal(desk)];
  const company = [players(desk, limits), chat(desk, limits)];
  const leave = { class: "button quiet", "data-testid": "leave-room", onclick: () => desk.leave() };
  const element = h(
    "div",
    { class: "stack room", "data-testid": "room" },
    h("h1", { class: "visually-hidden" }, t("hunt.title")),
    top.map((part) => part.element),
    h("div", { class: "company" }, company.map((part) => part.element)),
    howToPlay({ open: false }),
    h(
      "footer",
      { class: "row" },
      h("span", { class: "soft small grow" }, `${t("hunt.code")}: `, h("strong", {}, desk.code)),
      h("button", leave, t("hunt.leave")),
    ),
  );

  let turn = -1;

  /** @param {View} view */
  function render(view) {
    const { room } = view;
    if (!room) return;
    element.dataset.phase = room.phase;
    element.classList.toggle("playing", room.round !== null);
    for (const part of [...top, ...company]) part.render(room, view);
    if (room.turn !== turn && !isTyping()) element.scrollIntoView();
    turn = room.turn;
  }

  return { element, render, stop: theStage.stop };
}
