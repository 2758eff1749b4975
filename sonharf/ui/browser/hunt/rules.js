// The room's settings: the host changes them in the lobby, and the others read them.

/** @import { Desk } from "./desk.js" */
/** @import { Limits, Part, Rules } from "./types.js" */

import { h, redraw } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { Feedback } from "./forms.js";
import { isHost } from "./pieces.js";

/** @type {(keyof Rules)[]} */
const POINTS = ["jackpot_points", "match_points", "catch_points", "stall_points"];

/**
 * @param {Desk} desk
 * @param {Limits} limits
 * @returns {Part}
 */
export function rulesForm(desk, limits) {
  const counts = Array.from({ length: limits.rounds }, (_, index) => h("option", {}, index + 1));
  const everyone = h("option", { value: "" }, t("hunt.everyone_once"));
  /** @type {[keyof Rules, HTMLInputElement | HTMLSelectElement][]} */
  const controls = [["rounds", h("select", { class: "field" }, everyone, counts)]];
  controls.push(["seconds", numberField(limits.seconds)]);
  for (const name of POINTS) controls.push([name, numberField(limits.points)]);

  const feedback = new Feedback();
  const labelled = controls.map(([name, control]) => {
    control.dataset.testid = `rule-${name}`;
    return h("label", {}, h("span", { class: "label" }, t(`hunt.rule_${name}`)), control);
  });
  const fieldset = h("fieldset", { onchange: configure }, labelled);
  const gist = h("span", { class: "soft small", "data-testid": "rules-gist" });
  const summary = h("summary", { "data-testid": "rules" }, t("hunt.rules"), " ", gist);
  const element = h("details", { class: "card rules" }, summary, fieldset, feedback.element);

  async function configure() {
    const rules = controls.map(([name, { value }]) => {
      const emptied = name === "rounds" ? null : -1; // for the server to refuse with the ranges
      return [name, value === "" ? emptied : Math.round(Number(value))];
    });
    feedback.show(await desk.play("configure", { rules: Object.fromEntries(rules) }));
  }

  return {
    element,
    render(room) {
      element.hidden = room.phase !== "lobby";
      const { rounds, seconds } = room.rules;
      const length = rounds ? t("hunt.n_rounds", { rounds }) : t("hunt.everyone_once");
      redraw(gist, room.rules, () => `${length} · ${t("hunt.n_seconds", { seconds })}`);
      fieldset.disabled = !isHost(room);
      if (desk.isWaiting) return;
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
