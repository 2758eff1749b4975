// Guards against taps that the player did not mean. Keys are never held back.
//
// After a tap on any button or link, the spot under the finger takes no second tap for a moment,
// whatever has appeared there. Mark a control that is meant to be tapped fast, or anything around
// it, with `data-repeats`.

import { h } from "./dom.js";
import { keepFocus } from "./focus.js";

/** The longest gap that systems count as a double click. */
const DOUBLE_TAP_MS = 500;

/** @type {WeakMap<HTMLElement, number>} */
const timers = new WeakMap();

/**
 * Cover the spot of a tap, so that the second half of a double tap does nothing.
 * @param {MouseEvent} tap
 */
export function ignoreSecondTap({ detail, clientX, clientY }) {
  if (detail === 0) return; // a key made this click
  const cover = h("div", {
    class: "tap-cover",
    style: `left: ${clientX}px; top: ${clientY}px`,
    onmousedown: keepFocus,
    onclick: (/** @type {Event} */ event) => event.stopPropagation(),
  });
  document.body.append(cover);
  setTimeout(() => cover.remove(), DOUBLE_TAP_MS);
}

/**
 * Let an element take no taps for a moment. Call it when the server or a clock has just put it on
 * the screen or changed its meaning, since a finger may be on its way to what was there before.
 * @template {HTMLElement} T
 * @param {T} element
 * @returns {T}
 */
export function ignoreEarlyTaps(element) {
  clearTimeout(timers.get(element));
  element.style.pointerEvents = "none";
  timers.set(
    element,
    setTimeout(() => (element.style.pointerEvents = ""), DOUBLE_TAP_MS),
  );
  return element;
}

addEventListener(
  "click",
  (event) => {
    const control = event.target instanceof Element && event.target.closest(".sh button, .sh a");
    if (control && !control.closest("[data-repeats]")) ignoreSecondTap(event);
  },
  { capture: true },
);
