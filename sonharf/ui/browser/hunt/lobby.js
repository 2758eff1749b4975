// Kelime Avı's lobby: its settings, and the notice of an interrupted game.

/** @import { Rules } from "#python/games/hunt/state" */
/** @import { HuntLimits } from "#python/play/hunt/session" */
/** @import { Part, Seat } from "./types.js" */

import { labelled } from "../rooms/forms.js";
import { lobby, settingsCard } from "../rooms/lobby.js";
import { isHost } from "../rooms/pieces.js";
import { askingButton } from "../shared/asking_button.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/texts.js";

/** @type {(keyof Rules)[]} */
const POINTS = ["jackpot_points", "match_points", "catch_points", "stall_points"];

/**
 * @param {Seat} seat
 * @param {HuntLimits} limits
 * @returns {Part}
 */
export function huntLobby(seat, limits) {
  const counts = Array.from({ length: limits.rounds }, (_, index) => h("option", {}, index + 1));
  const everyone = h("option", { value: "" }, t("hunt.everyone_once"));
  /** @type {[keyof Rules, HTMLInputElement | HTMLSelectElement][]} */
  const controls = [["rounds", h("select", { class: "field" }, everyone, counts)]];
  controls.push(["seconds", numberField(limits.seconds)]);
  for (const name of POINTS) controls.push([name, numberField(limits.points)]);

  const fields = controls.map(([name, control]) => {
    control.dataset.testid = `rule-${name}`;
    control.onchange = configure;
    return labelled(t(`hunt.rule_${name}`), control);
  });
  const settings = settingsCard(seat, fields);
  const shared = lobby(seat, limits, settings);
  const paused = h("p", { class: "notice", "data-testid": "paused" }, t("hunt.paused"));
  const reset = askingButton({
    attributes: { class: "button" },
    label: (isAsking) => t(isAsking ? "hunt.reset_sure" : "hunt.reset"),
    act: () => seat.play("reset"),
  });
  shared.element.prepend(paused);
  settings.element.before(reset);

  function configure() {
    const rules = controls.map(([name, { value }]) => {
      const emptied = name === "rounds" ? null : -1; // the server refuses -1, and names the allowed ranges
      return [name, value === "" ? emptied : Math.round(Number(value))];
    });
    settings.follow(seat.play("configure", { rules: Object.fromEntries(rules) }));
  }

  return {
    element: shared.element,
    render(room, view) {
      shared.render(room, view);
      paused.hidden = !room.has_begun;
      reset.hidden = !room.has_begun || !isHost(room);
      const { rounds, seconds } = room.rules;
      const length = rounds ? t("hunt.n_rounds", { rounds }) : t("hunt.everyone_once");
      settings.render({ room, summary: [length, t("rooms.n_seconds", { seconds })] });
      if (settings.isSending()) return;
      for (const [name, control] of controls) {
        if (control !== document.activeElement) control.value = String(room.rules[name] ?? "");
      }
    },
  };
}

/** @param {[number, number]} range */
function numberField([min, max]) {
  return h("input", { class: "field", type: "number", inputmode: "numeric", min, max });
}
