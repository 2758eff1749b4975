// Small things that several pages draw.

import { h } from "./dom.js";
import { keepFocus } from "./focus.js";
import { icon } from "./icons.js";
import { t } from "./texts.js";

/**
 * Turkish capitals, whatever the interface's language.
 * @param {string} word
 */
export function upper(word) {
  return word.toLocaleUpperCase("tr");
}

/**
 * @param {Iterable<string>} letters
 * @param {(index: number) => string} classOf
 */
export function tilesOf(letters, classOf) {
  return [...letters].map((letter, index) =>
    h("span", { class: `tile ${classOf(index)}`, style: `--index: ${index}` }, letter),
  );
}

/** @typedef {[value: string | number, label: string, testId: string]} Figure */

/** @param {Figure[]} entries */
export function figures(entries) {
  const figure = (/** @type {Figure} */ [value, label, id]) =>
    h("p", {}, h("strong", { "data-testid": id }, value), h("span", {}, label));
  return h("div", { class: "figures" }, entries.map(figure));
}

/** @param {string[]} texts how to play */
export function steps(texts) {
  return h(
    "ol",
    { class: "how" },
    texts.map((text) => h("li", {}, text)),
  );
}

/** The button beside a field that takes a word. */
export function sendButton() {
  const attributes = { class: "button primary", "aria-label": t("shared.send"), onmousedown: keepFocus };
  return h("button", attributes, icon("send"));
}
