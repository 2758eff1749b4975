// The game's settings. Its parts are built once for each language, so that focus is never lost.

import { OwnList } from "../own/own_list.js";
import { choice } from "../shared/choice.js";
import { h, redraw } from "../shared/dom.js";
import { NICKNAME_LENGTH } from "../shared/profile.js";
import { t } from "../shared/texts.js";
import { Check } from "./check.js";
import { OFFERED, choices, choose } from "./choices.js";

export class Options {
  element = h("section", { class: "card stack options" });
  #hints = { difficulty: hint(), rules: hint(), category: hint(), turn: hint(), people: hint() };
  #party = h("div", { class: "party-names" });
  #onChange;

  /**
   * @param {import("../shared/channel.js").Channel} channel
   * @param {import("../speech/microphone.js").Microphone} microphone
   * @param {() => void} onChange
   */
  constructor(channel, microphone, onChange) {
    this.own = new OwnList(channel, (language) => {
      choose({ language: /** @type {"tr" | "en"} */ (language) });
      onChange();
    });
    this.check = new Check(channel, microphone, onChange);
    this.#onChange = onChange;
  }

  /**
   * @param {import("#python/play/chain/view").PageView} view
   * @param {boolean} isPlaying
   */
  render(view, isPlaying) {
    this.element.hidden = isPlaying;
    if (isPlaying) return;
    const { difficulty, rules, category, turn, people } = choices();
    redraw(this.element, null, () => [
      h("h2", {}, t("chain.settings")),
      this.#choice("language"),
      this.#choice("difficulty", this.#hints.difficulty),
      this.#choice("rules", this.#hints.rules),
      this.#choice("category", this.#hints.category),
      this.own.element,
      this.#choice("turn", this.#hints.turn, view.turn_seconds),
      this.#choice("people", this.#hints.people),
      this.#party,
      this.check.element,
    ]);
    // A link, or another tab, changes the choices too.
    for (const [name, value] of Object.entries(choices())) {
      const radios = /** @type {NodeListOf<HTMLInputElement>} */ (
        this.element.querySelectorAll(`[name="game-${name}"]`)
      );
      for (const radio of radios) radio.checked = radio.value === value;
    }
    this.#hints.turn.textContent = t(turn === "standard" ? "chain.hint_standard" : "chain.hint_learner");
    this.#hints.difficulty.textContent = t(`chain.hint_${difficulty}`);
    this.#hints.rules.textContent = t(`chain.hint_${rules}`);
    this.#hints.category.textContent = t(`chain.hint_${category}`);
    this.#hints.people.textContent = t(people === "1" ? "chain.hint_alone" : "chain.hint_party");
    this.#party.hidden = people === "1";
    redraw(this.#party, people, () => Array.from({ length: Number(people) }, (_, n) => nameField(n)));
    this.own.render(category === "own", choices().language);
    this.check.render(view);
  }

  /**
   * @param {keyof typeof OFFERED} name
   * @param {HTMLElement} [note]
   * @param {number} [seconds] of a standard turn
   */
  #choice(name, note, seconds) {
    const labelOf = (/** @type {string} */ value) =>
      name === "people" ? value : t(name === "turn" ? `chain.turn_${value}` : `shared.${value}`, { seconds });
    /** @type {[string, string][]} */
    const options = OFFERED[name].map((value) => [value, labelOf(value)]);
    const buttons = choice(`game-${name}`, t(`shared.${name}`), options, choices()[name], (value) => {
      choose({ [name]: value });
      this.#onChange();
    });
    return h("div", {}, buttons, note);
  }
}

function hint() {
  return h("p", { class: "soft small hint" });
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
    value: choices().party[seat] ?? "",
    oninput: () => {
      const party = OFFERED.people.map((_, other) => choices().party[other] ?? "");
      choose({ party: party.with(seat, field.value) });
    },
  });
  return field;
}
