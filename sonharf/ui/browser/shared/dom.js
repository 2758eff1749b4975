// Building the page. Strings always become text nodes, never markup.

/** @typedef {Node | string | number | null | undefined | false} Child */

/**
 * `h("button", { class: "button", onclick: play }, "Oyna")`. False and null leave an attribute out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {(Child | Child[])[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const shown = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Refill an element only if `facts` or the language changed, so that an unchanged view keeps the focus.
 * @param {Element} element
 * @param {unknown} facts
 * @param {() => Child | Child[]} build
 * @returns {boolean} whether it was refilled
 */
export function redraw(element, facts, build) {
  const signature = document.documentElement.lang + JSON.stringify(facts);
  if (drawn.get(element) === signature) return false;
  drawn.set(element, signature);
  fill(element, build());
  return true;
}

/**
 * Play a CSS animation class from its start.
 * @param {HTMLElement} element
 * @param {string} name such as "shake" or "pop"
 */
export function animate(element, name) {
  element.classList.remove(name);
  void element.offsetWidth;
  element.classList.add(name);
}

const announcer = h("div", { class: "visually-hidden", role: "status", "aria-live": "polite" });
document.body.append(announcer);

/**
 * Say something to screen readers.
 * @param {string} text
 */
export function announce(text) {
  announcer.textContent = text;
}

/** Attributes of a field that takes a word. They turn a phone's autocorrection off. */
export const WORD_FIELD = {
  type: "text",
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "off",
  spellcheck: "false",
};
