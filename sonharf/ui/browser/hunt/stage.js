// What must stay in view during a round: the open letters and the countdown.

/** @import { RoundView } from "#python/games/hunt/view" */
/** @import { HuntLimits } from "#python/play/hunt/session" */
/** @import { Part, Room, Seat } from "./types.js" */

import { roomCountdown } from "../rooms/clock.js";
import { playerAt } from "../rooms/pieces.js";
import { h, redraw } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { tilesOf, upper } from "../shared/pieces.js";
import { play } from "../shared/sounds.js";
import { t } from "../shared/texts.js";

const URGENT_SECONDS = 5;

/**
 * @param {Seat} seat
 * @param {HuntLimits} limits
 * @returns {Part}
 */
export function stage(seat, limits) {
  const facts = h("div", { class: "facts" });
  const letters = h("div", { class: "tiles", role: "img", lang: "tr", "data-testid": "prefix" });
  const urgent = roomCountdown(seat, { urgentFrom: URGENT_SECONDS, onUrgent: () => play("tick") });
  const calm = roomCountdown(seat, { urgentFrom: -1 });
  const clock = h("div");
  const element = h("section", { class: "stage" }, facts, letters, clock);

  function stop() {
    urgent.stop();
    calm.stop();
  }

  return {
    element,
    stop,
    render(room) {
      const { round, deadline } = room;
      element.hidden = !round;
      if (!round || deadline === null) return stop();
      const role = playerAt(room)?.role;
      redraw(facts, [round.number, room.rounds, round.misses, role, round.ebe], () => [
        h("span", {}, t("hunt.round", { number: round.number, of: Math.max(room.rounds, round.number) })),
        role
          ? h("span", { class: `chip role ${role}`, "data-testid": "role" }, t(`hunt.you_${role}`))
          : h("span", { class: "chip role ebe" }, t("hunt.recap_ebe", round.ebe)),
        missMarks(round.misses, limits.misses),
      ]);
      drawLetters(letters, room, round);
      const countdown = room.phase === "reveal" ? calm : urgent;
      if (redraw(clock, room.phase === "reveal", () => countdown.element)) stop();
      countdown.render({ clock: room.clock, deadline, seconds: room.phase_seconds });
    },
  };
}

/**
 * @param {number} misses
 * @param {number} most
 */
function missMarks(misses, most) {
  const marks = Array.from({ length: most }, (_, index) =>
    h("span", { class: index < misses ? "missed" : "" }, index < misses && icon("cross")),
  );
  const label = t("hunt.misses", { misses, most });
  return h("span", { class: "misses", role: "img", "aria-label": label, title: label }, t("hunt.misses_short"), marks);
}

/**
 * The open letters, then one open-ended tile, since the word's length is a secret too.
 * @param {HTMLElement} letters
 * @param {Room} room
 * @param {RoundView} round
 */
function drawLetters(letters, room, { prefix, secret, ending, verdict }) {
  const isWhole = Boolean(ending && secret);
  const shown = upper(isWhole ? String(secret) : prefix);
  const isFresh = room.phase === "reveal" && verdict?.outcome === "match";
  const classOf = (/** @type {number} */ index) => {
    if (index >= prefix.length) return `${ending === "found" ? "gold" : ""} turning`;
    return isFresh && index === prefix.length - 1 ? "gold turning" : "primary";
  };
  redraw(letters, [shown, isWhole, isFresh], () => [
    ...tilesOf(shown, classOf),
    !isWhole && h("span", { class: "tile empty unknown" }),
  ]);
  letters.style.setProperty("--count", String(shown.length + 1));
  letters.ariaLabel = shown ? t("hunt.letters", { letters: shown }) : t("hunt.no_letters");
}
