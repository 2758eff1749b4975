// Hold to talk, for a room that is too loud to listen to all the time.

import { h, redraw } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/texts.js";

export class HoldToTalk {
  /** Whether the player has taken to the button. From then on, nothing else is heard. */
  isOn = false;
  isHeld = false;
  #note = h("p", { class: "notice", role: "status", "data-testid": "too-loud" });
  #button = h("button", { class: "button primary large hold", "data-testid": "hold-to-talk" });
  #off = h("button", { class: "button quiet", "data-testid": "hands-free", onclick: () => this.#set(false, false) });
  element = h("div", { class: "stack", hidden: true }, this.#button, this.#note, this.#off);
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    const button = this.#button;
    const release = () => this.isHeld && this.#set(true, false);
    button.onpointerdown = ({ pointerId }) => {
      button.setPointerCapture(pointerId);
      this.#set(true, true);
    };
    button.onkeydown = ({ key }) => ([" ", "Enter"].includes(key) && !this.isHeld ? this.#set(true, true) : undefined);
    for (const name of ["pointerup", "pointercancel", "keyup", "blur"]) button.addEventListener(name, release);
    button.oncontextmenu = (event) => event.preventDefault(); // a long press must open no menu
  }

  /** @param {boolean} isOffered */
  render(isOffered) {
    this.element.hidden = !isOffered;
    this.#note.hidden = this.isOn;
    this.#off.hidden = !this.isOn;
    this.#button.ariaPressed = String(this.isHeld);
    redraw(this.#note, null, () => t("shared.too_loud"));
    redraw(this.#button, null, () => [icon("microphone"), t("shared.hold_to_talk")]);
    redraw(this.#off, null, () => t("shared.hands_free"));
  }

  /**
   * @param {boolean} isOn
   * @param {boolean} isHeld
   */
  #set(isOn, isHeld) {
    this.isOn = isOn;
    this.isHeld = isHeld;
    this.#onChange();
  }
}
