// Fields that send a word, a line or a setting, and the place where a refusal is explained.

/** @import { Reply } from "../shared/protocol.js" */

import { animate, fill, h, redraw } from "../shared/dom.js";
import { sendButton, upper } from "../shared/pieces.js";
import { play } from "../shared/sounds.js";
import { hasText, t } from "../shared/texts.js";

const LATE_NOTICE_MS = 7000;

/**
 * The latest field of each name. When a change of language or server rebuilds the page, the new
 * field takes over the old one's unsent text, and the turn that it was typed for.
 * @type {Map<string, HTMLInputElement>}
 */
const fields = new Map();

/**
 * @param {string} name also its test id
 * @param {Record<string, unknown>} attributes
 */
export function field(name, attributes) {
  const input = h("input", { class: "field", type: "text", "data-testid": name, ...attributes });
  const replaced = fields.get(name);
  input.value = replaced?.value || replaced?.dataset.sending || input.value;
  input.dataset.turn = replaced?.dataset.turn ?? "";
  fields.set(name, input);
  return input;
}

/**
 * @param {string} game its own wording comes before the rooms'
 * @param {string} refusal
 */
export function refusalInWords(game, refusal) {
  const keys = [`${game}.refused_${refusal}`, `rooms.refused_${refusal}`, `shared.${refusal}`];
  return t(keys.find(hasText) ?? "rooms.refused_bad_message");
}

/**
 * The place where a refusal is explained.
 * @param {string} game
 */
export function feedback(game) {
  const element = h("div", { class: "notice bad", role: "alert", "data-testid": "refusal" });
  const clear = () => fill(element);

  /**
   * @param {Reply} reply
   * @param {object} [about]
   * @param {string} [about.word] what was refused, if it is no longer in its field
   * @param {(word: string) => void} [about.onChoose] for the words that the player may have meant
   * @returns {boolean} whether the server agreed
   */
  function show({ refusal, value }, { word, onChoose } = {}) {
    clear();
    if (!refusal) return true;
    const choices = onChoose && Array.isArray(value) ? value : [];
    const buttons = choices.map((choice) => wordButton(choice, () => onChoose?.(choice)));
    const offer = choices.length > 0 && h("div", { class: "row" }, t("rooms.did_you_mean"), buttons);
    fill(element, word && h("bdi", {}, `“${word}”: `), refusalInWords(game, refusal), offer);
    animate(element, "shake");
    play("bad");
    return false;
  }

  return { element, show, clear };
}

/** Says that a word did not count because its turn was over. It stays when the word's field has gone. */
export function lateNotice() {
  const element = h("p", { class: "notice", role: "alert", "data-testid": "late" });
  let timer = 0;

  /** @param {string} word */
  function show(word) {
    fill(element, t("rooms.too_late", { word }));
    clearTimeout(timer);
    timer = setTimeout(() => fill(element), LATE_NOTICE_MS);
  }

  return { element, show, render() {}, stop: () => clearTimeout(timer) };
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function labelled(label, control) {
  return h("label", {}, h("span", { class: "label" }, label), control);
}

/**
 * A drop-down list for one setting.
 * @template {string | number} Value
 * @param {string} testId
 * @param {(value: Value) => string} labelOf
 * @param {(value: Value) => void} onChoose
 */
export function select(testId, labelOf, onChoose) {
  const element = h("select", { class: "field", "data-testid": testId });
  return {
    element,
    /** @param {{choices: Value[], value: Value}} share a value that is not among the choices is added */
    render({ choices, value }) {
      const all = choices.includes(value) ? choices : [value, ...choices];
      redraw(element, all, () => all.map((each) => h("option", { value: each }, labelOf(each))));
      element.value = String(value);
      element.onchange = () => onChoose(all[element.selectedIndex]);
    },
  };
}

/**
 * @param {string} word
 * @param {() => void} onclick
 */
export function wordButton(word, onclick) {
  return h("button", { type: "button", class: "button word", lang: "tr", onclick }, upper(word));
}

/**
 * One field with a send button. It is emptied at once, for the next word. A refused text comes
 * back to it, unless the player has typed on.
 * @param {HTMLInputElement} input
 * @param {string} game
 * @param {(text: string) => Promise<Reply>} send
 * @param {ReturnType<typeof lateNotice>} [late]
 */
export function sendForm(input, game, send, late) {
  const refusal = feedback(game);
  const row = h("div", { class: "row" }, input, sendButton());
  const element = h("form", { class: "stack tight", onsubmit }, row, refusal.element);
  let onTheirWay = 0;

  /** @param {string} text */
  async function deliver(text) {
    const sentIn = input.dataset.turn;
    refusal.clear();
    onTheirWay++;
    element.ariaBusy = "true";
    input.dataset.sending = text;
    const reply = await send(text);
    if (input.dataset.sending === text) input.dataset.sending = "";
    element.ariaBusy = String(--onTheirWay > 0);
    if (!reply.refusal) return;
    if (late && (reply.refusal === "out_of_turn" || sentIn !== input.dataset.turn)) return late.show(text);
    const hasTypedOn = input.value !== "" || onTheirWay > 0;
    if (!hasTypedOn) input.value = text;
    refusal.show(reply, { word: hasTypedOn ? text : "", onChoose: (word) => choose(word, text) });
  }

  /**
   * @param {string} word
   * @param {string} refused
   */
  function choose(word, refused) {
    if (input.value === refused) input.value = "";
    input.focus();
    deliver(word);
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const text = input.value.trim();
    input.value = "";
    if (text) deliver(text);
  }

  /**
   * Set the turn that the field is for. A new turn empties it.
   * @param {import("./types.js").Room | null} room null while the field takes nothing
   * @returns {boolean} whether the turn is new
   */
  function setTurn(room) {
    const turn = room ? `${room.code} ${room.turn}` : "";
    if (turn === input.dataset.turn) return false;
    if (input.dataset.turn && input.value.trim()) late?.show(input.value.trim());
    input.dataset.turn = turn;
    input.value = "";
    refusal.clear();
    return true;
  }

  input.classList.add("grow");
  input.enterKeyHint = "send";
  return { element, setTurn };
}
