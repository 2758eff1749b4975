// The two rows of a round: the word that is being laid, and the rack that its tiles come from.

import { announce, fill, h } from "../shared/dom.js";
import { upper } from "../shared/pieces.js";
import { play as sound } from "../shared/sounds.js";
import { ignoreEarlyTaps } from "../shared/taps.js";
import { t } from "../shared/texts.js";
import { spelledOut } from "./pieces.js";

/** @import { Phase } from "./play.js" */
/** @import { Tray } from "./tray.js" */

const MOVE = { duration: 140, easing: "ease-out" };
const LONGEST_RACK_ROW = 5;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {(slot: number) => void} takeBack
 * @param {(tile: number) => DOMRect} boxOnRack
 */
export function wordRow(takeBack, boxOnRack) {
  const element = h("div", { class: "tiles board-word", "data-testid": "word", role: "img" });
  /** @type {HTMLElement[]} */
  let slots = [];
  /** @type {{tray: Tray | null, placed: number, locked: number}} */
  let before = { tray: null, placed: 0, locked: 0 };

  /** @param {{tray: Tray | null, phase: Phase, answers: string[] | null}} share */
  function render({ tray, phase, answers }) {
    const [placed, locked] = [tray?.placed.length ?? 0, tray?.locked ?? 0];
    if (tray !== before.tray) {
      slots = (tray?.letters ?? []).map((_, index) => slot(index));
      element.style.setProperty("--count", String(slots.length));
      fill(element, slots);
    }
    const letters = upper((phase === "missed" ? answers?.[0] : tray?.word) ?? "");
    element.hidden = !tray;
    element.ariaLabel = tray && t("daily.your_word", { word: letters || "–" });
    for (const [index, each] of slots.entries()) {
      each.textContent = letters[index] ?? "";
      each.className = `tile ${slotStyle(index, letters.length, locked, phase)}`;
    }
    const hasPlacedOne = tray === before.tray && placed === before.placed + 1 && locked === before.locked;
    if (tray && hasPlacedOne) flyIn(slots[placed - 1], boxOnRack(tray.placed[placed - 1]));
    before = { tray, placed, locked };
  }

  /** @param {number} index */
  function slot(index) {
    function onclick() {
      takeBack(index);
      ignoreEarlyTaps(slots[index]); // the next letter moves here, and a second tap would take it back too
    }
    return h("span", { style: `--index: ${index}`, onclick });
  }

  return { element, render };
}

/** @param {(tile: number) => void} place */
export function rackRow(place) {
  const tiles = h("div");
  const attributes = { "data-testid": "rack", role: "group", "aria-label": t("daily.letters"), "data-repeats": true };
  const element = h("div", { class: "tiles board-rack", ...attributes }, tiles);
  /** @type {HTMLButtonElement[]} */
  let buttons = [];
  /** @type {{tray: Tray | null, order?: number[]}} */
  let before = { tray: null };
  /** Shared by all tiles, since a press on one can end as a click on another. */
  let isPressed = false;

  /** @param {{tray: Tray | null, phase: Phase}} share */
  function render({ tray, phase }) {
    element.hidden = !tray || phase === "missed";
    if (tray !== before.tray) deal(tray);
    else if (tray && tray.rack !== before.order) slide(tray);
    buttons.forEach((each, tile) => (each.ariaDisabled = String(tray?.placed.includes(tile))));
    before = { tray, order: tray?.rack };
  }

  /** @param {Tray | null} tray */
  function deal(tray) {
    buttons = (tray?.letters ?? []).map(button);
    const count = buttons.length;
    element.style.setProperty("--count", String(count));
    element.style.setProperty("--row", String(count > LONGEST_RACK_ROW ? Math.ceil(count / 2) : count));
    fill(
      tiles,
      tray?.rack.map((tile) => buttons[tile]),
    );
  }

  /** @param {Tray} tray after a shuffle */
  function slide(tray) {
    const boxes = buttons.map((each) => each.getBoundingClientRect());
    fill(
      tiles,
      tray.rack.map((tile) => buttons[tile]),
    );
    buttons.forEach((each, tile) => glide(each, boxes[tile]));
    announce(spelledOut(tray.rackLetters));
  }

  /**
   * A tile is placed on the press, since two thumbs that overlap fire no click. The click is for
   * keyboards and screen readers.
   * @param {string} letter
   * @param {number} tile
   */
  function button(letter, tile) {
    const each = h("button", { class: "tile dealt", style: `--index: ${tile}`, lang: "tr" }, upper(letter));
    each.onpointerdown = (event) => {
      isPressed = event.button === 0;
      if (isPressed) place(tile);
    };
    each.onclick = (event) => {
      if (!isPressed || event.detail === 0) place(tile);
      isPressed = false;
    };
    each.onanimationend = () => each.classList.remove("dealt");
    return each;
  }

  return { element, render, boxOf: (/** @type {number} */ tile) => buttons[tile].getBoundingClientRect() };
}

/**
 * @param {number} slot
 * @param {number} filled how many slots have a letter
 * @param {number} locked how many of those came from hints
 * @param {Phase} phase
 */
function slotStyle(slot, filled, locked, phase) {
  if (slot >= filled) return slot === filled && phase === "playing" ? "empty next" : "empty";
  if (phase === "missed") return "accent pop";
  const colour = slot < locked ? "gold locked" : phase === "solved" ? "primary" : "";
  return phase === "solved" ? `${colour} cheer` : colour;
}

/**
 * @param {HTMLElement} slot
 * @param {DOMRect} from
 */
function flyIn(slot, from) {
  sound("tap");
  const flight = glide(slot, from);
  if (!flight) return;
  // Ignore taps during the animation, or the same tap's click would take the tile back.
  slot.style.pointerEvents = "none";
  flight.onfinish = flight.oncancel = () => (slot.style.pointerEvents = "");
}

/**
 * @param {HTMLElement} element
 * @param {DOMRect} from
 */
function glide(element, from) {
  if (reducedMotion.matches) return null;
  const to = element.getBoundingClientRect();
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
  return element.animate({ transform: [start, "none"] }, MOVE);
}
