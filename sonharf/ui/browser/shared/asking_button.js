// A button that must be pressed twice.

/** @import { Child } from "./dom.js" */

import { fill, h } from "./dom.js";

const QUESTION_MS = 4000;

/**
 * A button whose first press only asks, for what cannot be undone.
 * @param {object} options
 * @param {Record<string, unknown>} options.attributes
 * @param {(isAsking: boolean) => Child | Child[]} options.label
 * @param {(isAsking: boolean) => string} [options.spoken] for a label that is not words
 * @param {() => boolean} [options.mustAsk]
 * @param {(isAsking: boolean) => void} [options.onAsk]
 * @param {() => void} options.act
 */
export function askingButton({ attributes, label, spoken, mustAsk = () => true, onAsk, act }) {
  function onclick() {
    const isSure = button.classList.contains("asking") || !mustAsk();
    ask(!isSure);
    if (isSure) act();
  }
  const button = h("button", { ...attributes, onclick, onblur: () => ask(false) });
  let timer = 0;
  /** @param {boolean} isAsking */
  function ask(isAsking) {
    clearTimeout(timer);
    // Safari gives a tapped button no focus, and so no blur.
    if (isAsking && document.activeElement !== button) timer = setTimeout(() => ask(false), QUESTION_MS);
    button.classList.toggle("asking", isAsking);
    if (spoken) button.ariaLabel = spoken(isAsking);
    fill(button, label(isAsking));
    onAsk?.(isAsking);
  }
  ask(false);
  return button;
}
