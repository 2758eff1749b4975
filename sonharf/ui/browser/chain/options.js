// The settings of a free game, folded behind one line that says what is chosen.
// Its controls are built once for each language, so that they keep the focus.

/** @import { ChainSession } from "#python/play/chain/session" */
/** @import { PageView } from "#python/play/chain/view" */
/** @import { Channel } from "../shared/channel.js" */
/** @import { Microphone } from "../speech/microphone.js" */

import { ownList } from "../own/own_list.js";
import { choice } from "../shared/choice.js";
import { h, redraw } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { NICKNAME_LENGTH } from "../shared/profile.js";
import { language, t } from "../shared/texts.js";
import { microphoneCheck } from "./check.js";
import { OFFERED, choices, choose, chosenPreset, listLanguage, presets } from "./choices.js";

/**
 * @param {Channel<ChainSession>} channel
 * @param {Microphone} microphone
 * @param {() => void} onChange
 */
export function settings(channel, microphone, onChange) {
  const own = ownList(channel, (language) => change({ language }));
  const check = microphoneCheck(channel, microphone, onChange);
  const notes = { difficulty: note(), rules: note(), category: note(), turn: note(), people: note() };
  const party = h("div", { class: "party-names" });
  const nicknameSlot = h("div", { class: "slot" });
  const summary = h("summary", { "data-testid": "settings" });
  const fields = h("div", { class: "card stack" });
  const element = h("details", { class: "fold" }, summary, fields);

  /** @param {Parameters<typeof choose>[0]} changes */
  function change(changes) {
    choose(changes);
    onChange();
  }

  /**
   * @param {keyof typeof OFFERED} name
   * @param {number} seconds of a standard turn
   */
  function setting(name, seconds) {
    /** @type {[string, string][]} */
    const options = OFFERED[name].map((value) => [value, labelOf(name, value, seconds)]);
    const buttons = choice(`game-${name}`, t(`shared.${name}`), options, "", (value) => change({ [name]: value }));
    return h("div", {}, buttons, name !== "language" && notes[name]);
  }

  function presetChoice() {
    /** @type {[string, string][]} */
    const options = Object.keys(presets()).map((name) => [name, t(`chain.preset_${name}`)]);
    return choice("game-preset", t("chain.presets"), options, "", (name) => change(presets()[name]));
  }

  /** @param {Pick<PageView, "turn_seconds" | "check" | "hearing">} view */
  function render(view) {
    const { difficulty, rules, category, turn, people } = choices();
    const line = describeChoices(view.turn_seconds);
    redraw(summary, line, () => [icon("sliders"), h("span", { class: "visually-hidden" }, t("chain.settings")), line]);
    redraw(fields, null, () => [
      nicknameSlot,
      presetChoice(),
      setting("category", view.turn_seconds),
      own.element,
      .../** @type {const} */ (["language", "difficulty", "rules", "turn", "people"]).map((name) =>
        setting(name, view.turn_seconds),
      ),
      party,
      check.element,
    ]);
    // A preset, a link or another tab changes the choices too.
    for (const [name, value] of Object.entries({ ...choices(), preset: chosenPreset() })) {
      for (const radio of fields.querySelectorAll(`input[name="game-${name}"]`)) {
        if (radio instanceof HTMLInputElement) radio.checked = radio.value === value;
      }
    }
    notes.turn.textContent = t(turn === "standard" ? "chain.about_standard" : "chain.about_learner");
    notes.difficulty.textContent = t(`chain.about_${difficulty}`);
    notes.rules.textContent = t(`chain.about_${rules}`);
    notes.category.textContent = t(`chain.about_${category}`);
    notes.people.textContent = t(people === "1" ? "chain.about_alone" : "chain.about_party");
    party.hidden = people === "1";
    redraw(party, people, () => Array.from({ length: Number(people) }, (_, seat) => nameField(seat)));
    for (const [seat, field] of [...party.querySelectorAll("input")].entries()) {
      const name = choices().party[seat] ?? "";
      if (field.value !== name) field.value = name;
    }
    own.render({ isShown: category === "own", language: choices().language });
    check.render(view);
  }

  return { element, render, own, nicknameSlot, meter: check.meter };
}

/**
 * Such as "İsimler · Orta · Rahat · 8 sn". The language and the players are named only if unusual.
 * @param {number} seconds of a standard turn
 */
export function describeChoices(seconds) {
  const { category, difficulty, rules, turn, people } = choices();
  const parts = [
    listLanguage() !== language() && t(`shared.${listLanguage()}`),
    t(`shared.${category}`),
    people === "1" ? t(`shared.${difficulty}`) : t("chain.people_count", { people }),
    t(`shared.${rules}`),
    labelOf("turn", turn, seconds),
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * @param {keyof typeof OFFERED} name
 * @param {string} value
 * @param {number} seconds of a standard turn
 */
function labelOf(name, value, seconds) {
  if (name === "people") return value;
  return name === "turn" ? t(`chain.turn_${value}`, { seconds }) : t(`shared.${value}`);
}

function note() {
  return h("p", { class: "soft small note" });
}

/** @param {number} seat */
function nameField(seat) {
  const label = t("chain.person", { number: seat + 1 });
  const field = h("input", {
    class: "field",
    type: "text",
    maxlength: NICKNAME_LENGTH,
    placeholder: label,
    "aria-label": label,
    oninput: () => {
      const party = OFFERED.people.map((_, other) => (other === seat ? field.value : (choices().party[other] ?? "")));
      choose({ party });
    },
  });
  return field;
}
