// The different names that a player has found: a tile for each letter, and the names of the chosen one.

import { h, redraw } from "../shared/dom.js";
import { t } from "../shared/texts.js";

/** @type {Record<string, string>} No name starts with Ğ. */
const ALPHABETS = { tr: "ABCÇDEFGHIİJKLMNOÖPRSŞTUÜVYZ", en: "ABCDEFGHIJKLMNOPQRSTUVWXYZ" };

const { compare } = new Intl.Collator("tr");

/**
 * The alphabet of each language that has a name, and any other letter that a name starts with.
 * @param {Record<string, string[]>} found
 */
export function lettersOf(found) {
  const letters = Object.entries(found).flatMap(([language, names]) =>
    names.length ? [...(ALPHABETS[language] ?? ""), ...names.map((name) => name[0])] : [],
  );
  return [...new Set(letters)].sort(compare);
}

export function collection() {
  const tiles = h("div", { class: "letters", role: "group", "data-repeats": true });
  const list = h("div", { class: "row", "aria-live": "polite", "data-testid": "collected" });
  const element = h("div", { class: "stack", "data-testid": "collection" }, tiles, list);
  /** @type {string[]} */
  let names = [];
  let chosen = "";

  /** @param {string} letter */
  const startingWith = (letter) => names.filter((name) => name[0] === letter);

  /** @param {string} letter */
  function tile(letter) {
    const count = startingWith(letter).length;
    const button = h("button", { value: letter, disabled: count === 0 }, `${letter} `, h("small", {}, count));
    button.onclick = () => {
      chosen = chosen === letter ? "" : letter;
      showChosen();
    };
    return button;
  }

  /** @param {Record<string, string[]>} found by the language of the game */
  function render(found) {
    names = [...new Set(Object.values(found).flat())].sort(compare);
    tiles.ariaLabel = t("mine.collection");
    tiles.hidden = names.length === 0;
    redraw(tiles, found, () => lettersOf(found).map(tile));
    showChosen();
  }

  function showChosen() {
    for (const button of tiles.querySelectorAll("button")) button.ariaPressed = String(button.value === chosen);
    redraw(list, [names, chosen], () =>
      names.length
        ? startingWith(chosen).map((name) => h("span", { class: "chip primary" }, name))
        : h("p", { class: "soft" }, t("mine.no_names")),
    );
  }

  return { element, render };
}
