// The invitation, the host's settings, and the buttons that start a game or a rematch.

/** @import { RoomLimits } from "#python/play/rooms/view" */
/** @import { Reply } from "../shared/protocol.js" */
/** @import { Seat } from "./seat.js" */
/** @import { Part, Room } from "./types.js" */

import { askingButton } from "../shared/asking_button.js";
import { h, redraw } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { tilesOf } from "../shared/pieces.js";
import { copyButton, shareButton } from "../shared/share.js";
import { ignoreEarlyTaps } from "../shared/taps.js";
import { t } from "../shared/texts.js";
import { feedback } from "./forms.js";
import { hostName, isHost, isPresent, textOf } from "./pieces.js";

/** Tapping Start also commits the field being edited. If that is refused, the game must not start. */
const JUST_REFUSED_MS = 1000;

/**
 * @param {Seat} seat
 * @param {RoomLimits} limits
 * @param {ReturnType<typeof settingsCard>} settings
 * @returns {Part}
 */
export function lobby(seat, limits, settings) {
  const invitation = h("div", { class: "card invitation" });
  const refusal = feedback(seat.game);
  const start = h("button", {
    class: "button primary large",
    "data-testid": "start-game",
    onclick: async () => (await settings.areAgreed()) && refusal.show(await seat.play("start")),
  });
  const status = h("p", { class: "centre soft status", role: "status" });
  const element = h("section", { class: "stack lobby" }, invitation, start, refusal.element, status, settings.element);

  return {
    element,
    render(room) {
      element.hidden = room.phase !== "lobby";
      if (element.hidden) return refusal.clear();
      redraw(invitation, room.link, () => invite(room, seat.game));
      const count = room.players.filter(isPresent).length;
      const missing = limits.min_players - count;
      const host = hostName(room);
      start.hidden = !isHost(room);
      start.disabled = missing > 0;
      redraw(start, room.has_begun, () => t(room.has_begun ? "rooms.go_on" : "rooms.start"));
      status.hidden = !host;
      const key = missing > 0 ? "missing" : isHost(room) ? "enough" : "host_starts";
      redraw(status, [key, count, host], () => textOf(seat.game, key, { missing, count, host }));
    },
  };
}

/**
 * The card in which the host changes a game's settings, and the others read them.
 * @param {Seat} seat
 * @param {HTMLElement[]} controls
 * @param {() => unknown} [whenSent] settles once a control that sends by itself has done so
 */
export function settingsCard(seat, controls, whenSent = () => {}) {
  const gist = h("span", { class: "soft small", "data-testid": "rules-gist" });
  const fieldset = h("fieldset", {}, controls);
  const refusal = feedback(seat.game);
  const summary = h("summary", { "data-testid": "rules" }, t("rooms.rules"), " ", gist);
  let sending = 0;
  let refusedAt = -Infinity;
  /** @type {Promise<unknown>} */
  let latest = Promise.resolve();

  return {
    element: h("details", { class: "card rules" }, summary, fieldset, refusal.element),
    /** While it is true, the controls are newer than the room's view. */
    isSending: () => sending > 0,
    /** @param {Promise<Reply>} change one that is on its way to the server */
    follow(change) {
      sending++;
      latest = change.then((reply) => {
        sending--;
        refusedAt = refusal.show(reply) ? -Infinity : performance.now();
        seat.onChange();
      });
    },
    async areAgreed() {
      await Promise.all([latest, whenSent()]);
      const isAgreed = performance.now() - refusedAt > JUST_REFUSED_MS;
      if (!isAgreed) refusal.element.scrollIntoView({ block: "nearest" });
      return isAgreed;
    },
    /** @param {{room: Room, summary: string[]}} share */
    render({ room, summary }) {
      redraw(gist, summary, () => summary.join(" · "));
      fieldset.disabled = !isHost(room);
    },
  };
}

/**
 * After a game: the host's two ways on, or who the others are waiting for.
 * @param {Seat} seat
 * @param {() => string} [warning] what either way would erase, if anything; they then ask first
 * @returns {Part}
 */
export function rematch(seat, warning = () => "") {
  const refusal = feedback(seat.game);
  const mustAsk = () => warning() !== "";
  const again = askingButton({
    attributes: { class: "button primary grow", "data-testid": "rematch" },
    label: (isAsking) => (isAsking ? warning() : [icon("again"), textOf(seat.game, "rematch")]),
    mustAsk,
    act: async () => refusal.show(await seat.play("start")),
  });
  const toLobby = askingButton({
    attributes: { class: "button", "data-testid": "to-lobby" },
    label: (isAsking) => (isAsking ? warning() : t("rooms.to_lobby")),
    mustAsk,
    act: () => seat.play("reset"),
  });
  const buttons = h("div", { class: "row" }, again, toLobby);
  const waiting = h("p", { class: "soft centre" });
  let wasOffered = false;
  return {
    element: h("div", { class: "stack rematch" }, buttons, refusal.element, waiting),
    render(room) {
      const isOffered = room.phase === "finished" && isHost(room);
      if (isOffered && !wasOffered) ignoreEarlyTaps(buttons);
      if (!isOffered) refusal.clear();
      wasOffered = isOffered;
      buttons.hidden = !isOffered;
      const host = hostName(room);
      waiting.hidden = isOffered || !host;
      redraw(waiting, host, () => textOf(seat.game, "host_rematches", { host }));
    },
  };
}

/**
 * @param {Room} room
 * @param {string} game
 */
function invite({ code, link, qr }, game) {
  const spelt = { role: "img", "aria-label": [...code].join(" "), "data-testid": "room-code" };
  return [
    h(
      "div",
      { class: "code-tiles" },
      h("h2", { class: "label" }, t("rooms.code")),
      h(
        "div",
        { class: "tiles", ...spelt },
        tilesOf(code, () => "gold pop"),
      ),
    ),
    h("img", { class: "qr", src: qr, alt: t("rooms.qr") }),
    h(
      "div",
      { class: "stack tight link" },
      h("p", { class: "share-text small", "data-testid": "room-link" }, link),
      h(
        "div",
        { class: "button-grid" },
        copyButton(() => link),
        shareButton(() => t(`${game}.invitation`, { link })),
      ),
    ),
  ];
}
