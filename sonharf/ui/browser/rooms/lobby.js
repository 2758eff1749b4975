// The invitation, the host's settings, and the buttons that start a game or a rematch.

/** @import { Seat } from "./seat.js" */
/** @import { Limits, Part, Room } from "./types.js" */

import { h, redraw } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { tilesOf } from "../shared/pieces.js";
import { copyButton, shareButton } from "../shared/share.js";
import { ignoreEarlyTaps } from "../shared/taps.js";
import { t } from "../shared/texts.js";
import { Feedback } from "./forms.js";
import { hostName, isHost, isPresent } from "./pieces.js";

/** A tap on Start ends the editing of a setting, whose refusal must then be seen. */
const JUST_REFUSED_MS = 1000;

/**
 * @param {Seat} seat
 * @param {Limits} limits
 * @param {Settings} settings
 * @returns {Part}
 */
export function lobby(seat, limits, settings) {
  const invitation = h("div", { class: "card invitation" });
  const feedback = new Feedback(seat.game);
  const start = h("button", {
    class: "button primary large",
    "data-testid": "start-game",
    onclick: async () => (await settings.areAgreed()) && feedback.show(await seat.play("start")),
  });
  const status = h("p", { class: "centre soft status", role: "status" });
  const element = h("section", { class: "stack lobby" }, invitation, start, feedback.element, status, settings.element);

  return {
    element,
    render(room) {
      element.hidden = room.phase !== "lobby";
      if (element.hidden) return feedback.clear();
      redraw(invitation, room.link, () => invite(room, seat.game));
      const count = room.players.filter(isPresent).length;
      const missing = limits.min_players - count;
      const host = hostName(room);
      start.hidden = !isHost(room);
      start.disabled = missing > 0;
      redraw(start, room.has_begun, () => t(room.has_begun ? "rooms.go_on" : "rooms.start"));
      const key = missing > 0 ? "missing" : isHost(room) ? "enough" : "host_starts";
      redraw(status, [key, count, host], () => t(`rooms.${key}`, { missing, count, host }));
    },
  };
}

/** The card in which the host changes a game's settings, and the others read them. */
export class Settings {
  #gist = h("span", { class: "soft small", "data-testid": "rules-gist" });
  #fieldset;
  #feedback;
  #seat;
  #whenSent;
  #sending = 0;
  #refusedAt = -Infinity;
  /** @type {Promise<unknown>} */
  #latest = Promise.resolve();

  /**
   * @param {Seat} seat
   * @param {HTMLElement[]} controls
   * @param {() => unknown} [whenSent] settles once a control that sends by itself has done so
   */
  constructor(seat, controls, whenSent = () => {}) {
    this.#whenSent = whenSent;
    this.#seat = seat;
    this.#feedback = new Feedback(seat.game);
    this.#fieldset = h("fieldset", {}, controls);
    const summary = h("summary", { "data-testid": "rules" }, t("rooms.rules"), " ", this.#gist);
    this.element = h("details", { class: "card rules" }, summary, this.#fieldset, this.#feedback.element);
  }

  /** While it is true, the room's view is behind the controls. */
  get isSending() {
    return this.#sending > 0;
  }

  /** @param {Promise<import("./types.js").Reply>} change one that is on its way to the server */
  async follow(change) {
    this.#sending++;
    this.#latest = change.then((reply) => {
      this.#sending--;
      this.#refusedAt = this.#feedback.show(reply) ? -Infinity : performance.now();
      this.#seat.onChange();
    });
  }

  async areAgreed() {
    await Promise.all([this.#latest, this.#whenSent()]);
    const isAgreed = performance.now() - this.#refusedAt > JUST_REFUSED_MS;
    if (!isAgreed) this.#feedback.element.scrollIntoView({ block: "nearest" });
    return isAgreed;
  }

  /**
   * @param {Room} room
   * @param {string[]} gist
   */
  render(room, gist) {
    redraw(this.#gist, gist, () => gist.join(" · "));
    this.#fieldset.disabled = !isHost(room);
  }
}

/**
 * After a game: the host's two ways on, or who the others are waiting for.
 * @param {Seat} seat
 * @returns {Part}
 */
export function rematch(seat) {
  const feedback = new Feedback(seat.game);
  const again = async () => feedback.show(await seat.play("start"));
  const buttons = h(
    "div",
    { class: "row" },
    h(
      "button",
      { class: "button primary grow", "data-testid": "rematch", onclick: again },
      icon("again"),
      t("rooms.rematch"),
    ),
    h("button", { class: "button", "data-testid": "to-lobby", onclick: () => seat.play("reset") }, t("rooms.to_lobby")),
  );
  const waiting = h("p", { class: "soft centre" });
  let wasOffered = false;
  return {
    element: h("div", { class: "stack" }, buttons, feedback.element, waiting),
    render(room) {
      const isOffered = room.phase === "finished" && isHost(room);
      if (isOffered && !wasOffered) ignoreEarlyTaps(buttons);
      if (!isOffered) feedback.clear();
      wasOffered = isOffered;
      buttons.hidden = !isOffered;
      waiting.hidden = isOffered;
      const host = hostName(room);
      redraw(waiting, host, () => t("rooms.host_rematches", { host }));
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
