// The invitation, and the button that starts the game.

/** @import { Desk } from "./desk.js" */
/** @import { Limits, Part, View } from "./types.js" */

import { h, redraw } from "../shared/dom.js";
import { tilesOf } from "../shared/pieces.js";
import { copyButton, shareButton } from "../shared/share.js";
import { t } from "../shared/texts.js";
import { isHost, isPresent, playerAt } from "./pieces.js";

/**
 * @param {Desk} desk
 * @param {Limits} limits
 * @returns {Part}
 */
export function lobby(desk, limits) {
  const invitation = h("div", { class: "card invitation" });
  const paused = h("p", { class: "notice", "data-testid": "paused" }, t("hunt.paused"));
  const start = h("button", {
    class: "button primary large",
    "data-testid": "start-game",
    onclick: () => desk.play("start"),
  });
  const reset = h("button", { class: "button", onclick: () => desk.play("reset") }, t("hunt.reset"));
  const status = h("p", { class: "centre soft", role: "status" });
  const element = h("section", { class: "stack" }, paused, invitation, start, status, reset);

  return {
    element,
    render(room, view) {
      element.hidden = room.phase !== "lobby";
      if (element.hidden) return;
      redraw(invitation, view.link, () => invite(room.code, view));
      const missing = limits.min_players - room.players.filter(isPresent).length;
      paused.hidden = !room.has_begun;
      reset.hidden = !room.has_begun || !isHost(room);
      start.hidden = !isHost(room);
      start.disabled = missing > 0;
      redraw(start, room.has_begun, () => t(room.has_begun ? "hunt.go_on" : "hunt.start"));
      const host = playerAt(room, room.host)?.name ?? "";
      status.hidden = missing <= 0 && isHost(room);
      redraw(status, [missing, host], () =>
        missing > 0 ? t("hunt.missing", { missing }) : t("hunt.host_starts", { host }),
      );
    },
  };
}

/**
 * @param {string} code
 * @param {View} view
 */
function invite(code, { link = "", qr }) {
  const spelt = { role: "img", "aria-label": [...code].join(" "), "data-testid": "room-code" };
  return [
    h(
      "div",
      { class: "code-tiles" },
      h("h2", { class: "label" }, t("hunt.code")),
      h("div", { class: "tiles", ...spelt }, tilesOf(code, () => "gold pop")),
    ),
    h("img", { class: "qr", src: qr, alt: t("hunt.qr") }),
    h(
      "div",
      { class: "stack tight link" },
      h("p", { class: "share-text small", "data-testid": "room-link" }, link),
      h(
        "div",
        { class: "button-grid" },
        copyButton(() => link),
        shareButton(() => t("hunt.invitation", { link })),
      ),
    ),
  ];
}
