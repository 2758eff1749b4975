// The two rows of a round: the word that is being laid, and the rack that it is laid from.

import { fill, h } from "../shared/dom.js";
import { upper } from "../shared/pieces.js";
import { ignoreEarlyTaps } from "../shared/taps.js";
import { t } from "../shared/texts.js";

const MOVE = { duration: 140, easing: "ease-out" };
const LONGEST_RACK_ROW = 5;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Tiles {
  word = h("div", { class: "tiles board-word", "data-testid": "word", role: "img" });
  rack = h("div", { class: "tiles board-rack", "data-testid": "rack", role: "group", "data-repeats": true });
  /** @type {HTMLElement[]} */
  #slots = [];
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  /** @type {import("./tray.js").Tray | null} */
  #dealt = null;
  /** Shared by all tiles, since a press on one can end as a click on another. */
  #pressed = false;
  #play;

  /** @param {import("./play.js").Play} play */
  constructor(play) {
    this.#play = play;
  }

  get rackLetters() {
    const { tray } = this.#play;
    return tray.rack.map((tile) => tray.letters[tile]).join("");
  }

  paint() {
    const { tray, phase, answers } = this.#play;
    // Hidden letters are removed, so that they cannot be read from the page either.
    const shown = phase === "paused" || phase === "elsewhere" ? null : tray;
    if (shown !== this.#dealt) this.#deal(shown);
    this.word.hidden = !shown;
    this.rack.hidden = !shown || phase === "missed";

    const letters = upper(phase === "missed" ? (answers?.[0] ?? "") : tray.word);
    this.word.ariaLabel = shown && t("daily.your_word", { word: letters || "–" });
    this.rack.ariaLabel = t("daily.letters");
    for (const [index, slot] of this.#slots.entries()) {
      slot.textContent = letters[index] ?? "";
      slot.className = `tile ${this.#look(index, letters.length)}`;
    }
    for (const [tile, button] of this.#buttons.entries()) {
      button.ariaDisabled = String(tray.placed.includes(tile));
    }
  }

  /**
   * Move the last placed letter from its tile to its slot.
   * @param {number} tile
   */
  fly(tile) {
    const slot = this.#slots[this.#play.tray.placed.length - 1];
    const flight = glide(slot, this.#buttons[tile].getBoundingClientRect());
    if (!flight) return;
    // It sets off from under the finger, whose click would take it straight back.
    slot.style.pointerEvents = "none";
    flight.onfinish = flight.oncancel = () => (slot.style.pointerEvents = "");
  }

  /** Move the tiles to their new places on the rack. */
  slide() {
    const before = this.#buttons.map((button) => button.getBoundingClientRect());
    this.#arrange();
    this.#buttons.forEach((button, tile) => glide(button, before[tile]));
  }

  /**
   * @param {number} slot
   * @param {number} filled
   */
  #look(slot, filled) {
    const { tray, phase } = this.#play;
    if (slot >= filled) return slot === filled && phase === "playing" ? "empty next" : "empty";
    if (phase === "missed") return "accent pop";
    const colour = slot < tray.locked ? "gold locked" : phase === "solved" ? "primary" : "";
    return phase === "solved" ? `${colour} cheer` : colour;
  }

  /** @param {import("./tray.js").Tray | null} tray */
  #deal(tray) {
    const letters = tray?.letters ?? [];
    const count = letters.length;
    this.#dealt = tray;
    this.#slots = letters.map((_, slot) =>
      h("span", { style: `--index: ${slot}`, onclick: () => this.#takeBack(slot) }),
    );
    this.#buttons = letters.map((letter, tile) => this.#button(letter, tile));
    for (const row of [this.word, this.rack]) row.style.setProperty("--count", String(count));
    this.rack.style.setProperty("--row", String(count > LONGEST_RACK_ROW ? Math.ceil(count / 2) : count));
    fill(this.word, this.#slots);
    this.#arrange();
  }

  /**
   * The next letter slides into the slot, where a second tap would take it back too.
   * @param {number} slot
   */
  #takeBack(slot) {
    this.#play.erase(slot);
    ignoreEarlyTaps(this.#slots[slot]);
  }

  #arrange() {
    fill(this.rack, h("div", {}, this.#dealt?.rack.map((tile) => this.#buttons[tile]) ?? []));
  }

  /**
   * Quick thumbs overlap, and then no click is fired, so a tile is taken on the press.
   * The click is left for keyboards and screen readers.
   * @param {string} letter
   * @param {number} tile
   */
  #button(letter, tile) {
    const button = h("button", { class: "tile dealt", style: `--index: ${tile}`, lang: "tr" }, upper(letter));
    button.onpointerdown = (event) => {
      this.#pressed = event.button === 0;
      if (this.#pressed) this.#play.place(tile);
    };
    button.onclick = (event) => {
      if (!this.#pressed || event.detail === 0) this.#play.place(tile);
      this.#pressed = false;
    };
    button.onanimationend = () => button.classList.remove("dealt");
    return button;
  }
}

/**
 * @param {HTMLElement} element
 * @param {DOMRect} from
 */
function glide(element, from) {
  if (stillness.matches) return null;
  const to = element.getBoundingClientRect();
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
  return element.animate({ transform: [start, "none"] }, MOVE);
}
