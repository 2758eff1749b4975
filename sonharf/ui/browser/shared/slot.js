// A part of a screen is a function that builds its elements once and returns a `Part`.

import { fill, h } from "./dom.js";
import { language } from "./texts.js";

/**
 * @template [Share=void]
 * @typedef {object} Part
 * @property {HTMLElement} element
 * @property {(share: Share) => void} render brings the elements up to date with its share of the view
 * @property {() => void} [stop] ends its timers and listeners
 */

/**
 * A place that holds one part at a time.
 * @param {HTMLElement} [element]
 */
export function slot(element = h("div")) {
  /** @type {{key: string, part: Part<any>} | undefined} */
  let current;

  /**
   * Return the part for this key. It is built anew when the key or the language has changed.
   * @template {Part<any>} P
   * @param {string} name
   * @param {() => P} build
   * @returns {P}
   */
  function show(name, build) {
    const key = `${language()} ${name}`;
    if (current?.key !== key) {
      stop();
      current = { key, part: build() };
      fill(element, current.part.element);
    }
    return /** @type {P} */ (current.part);
  }

  function stop() {
    current?.part.stop?.();
    current = undefined;
  }

  return { element, show, stop };
}
