// Fields that never lose what was typed, and the place where a refusal is explained.

/** @import { Reply } from "./types.js" */

import { animate, fill, h } from "../shared/dom.js";
import { sendButton, upper } from "../shared/pieces.js";
import { play } from "../shared/sounds.js";
import { t } from "../shared/texts.js";

const SHARED_TEXTS = ["nickname_too_long", "nickname_offensive"];

/**
 * The latest field of each name. A change of language builds them anew.
 * @type {Map<string, HTMLInputElement>}
 */
const fields = new Map();

/**
 * @param {string} name also its test id
 * @param {Record<string, unknown>} attributes
 */
export function field(name, attributes) {
  const input = h("input", { class: "field", type: "text", "data-testid": name, ...attributes });
  input.value = fields.get(name)?.value || input.value;
  fields.set(name, input);
  return input;
}

export class Feedback {
  element = h("div", { class: "notice bad", role: "alert", "data-testid": "refusal" });

  /**
   * @param {Reply} reply
   * @param {(word: string) => void} [onChoose] for the words that the player may have meant
   * @returns {boolean} whether the server agreed
   */
  show({ refusal, choices }, onChoose = () => {}) {
    this.clear();
    if (!refusal) return true;
    const text = t(SHARED_TEXTS.includes(refusal) ? `shared.${refusal}` : `hunt.refused_${refusal}`);
    const buttons = choices.map((choice) => wordButton(choice, () => onChoose(choice)));
    const offer = h("div", { class: "row" }, t("hunt.did_you_mean"), buttons);
    fill(this.element, text, choices.length > 0 && offer);
    animate(this.element, "shake");
    play("bad");
    return false;
  }

  clear() {
    fill(this.element);
  }
}

/**
 * @param {string} word
 * @param {() => void} onclick
 */
export function wordButton(word, onclick) {
  return h("button", { type: "button", class: "button word", lang: "tr", onclick }, upper(word));
}

/**
 * One field with a send button. The text stays until the server has taken it.
 * @param {HTMLInputElement} input
 * @param {(text: string) => Promise<Reply>} send
 */
export function sendForm(input, send) {
  const feedback = new Feedback();
  let onItsWay = "";

  /** @param {string} text */
  async function deliver(text) {
    const typed = (onItsWay = input.value);
    const isTaken = feedback.show(await send(text), deliver);
    onItsWay = "";
    // Whatever was typed meanwhile belongs to the next message.
    if (isTaken && input.value.startsWith(typed)) input.value = input.value.slice(typed.length);
    if (document.activeElement === document.body) input.focus();
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    if (input.value.trim() && input.value !== onItsWay) deliver(input.value);
  }

  input.classList.add("grow");
  input.enterKeyHint = "send";
  const row = h("div", { class: "row" }, input, sendButton());
  return { element: h("form", { class: "stack tight", onsubmit }, row, feedback.element), feedback };
}

/** Whether the player is in the middle of a word or a line, and must not be disturbed. */
export function isTyping() {
  const current = document.activeElement;
  return current instanceof HTMLInputElement && current.offsetParent !== null && current.value !== "";
}
