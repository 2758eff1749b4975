// Hold to talk, for a room that is too loud to listen to all the time.

import { h, redraw } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/texts.js";

/** @param {() => void} onChange */
export function holdToTalk(onChange) {
  let state = { isOn: false, isHeld: false };
  const note = h("p", { class: "notice", role: "status", "data-testid": "too-loud" });
  const button = h("button", { class: "button primary large hold", "data-testid": "hold-to-talk" });
  const off = h("button", { class: "button quiet", "data-testid": "hands-free" });
  const element = h("div", { class: "stack", hidden: true }, button, note, off);

  /** @param {typeof state} next */
  function set(next) {
    state = next;
    onChange();
  }
  const press = () => set({ isOn: true, isHeld: true });
  const release = () => state.isHeld && set({ isOn: true, isHeld: false });

  button.onpointerdown = ({ pointerId }) => {
    button.setPointerCapture(pointerId);
    press();
  };
  button.onkeydown = ({ key }) => {
    if ([" ", "Enter"].includes(key) && !state.isHeld) press();
  };
  for (const name of ["pointerup", "pointercancel", "keyup", "blur"]) button.addEventListener(name, release);
  button.oncontextmenu = (event) => event.preventDefault(); // a long press must open no menu
  off.onclick = () => set({ isOn: false, isHeld: false });

  /** @param {boolean} isOffered */
  function render(isOffered) {
    element.hidden = !isOffered;
    note.hidden = state.isOn;
    off.hidden = !state.isOn;
    button.ariaPressed = String(state.isHeld);
    redraw(note, null, () => t("shared.too_loud"));
    redraw(button, null, () => [icon("microphone"), t("shared.hold_to_talk")]);
    redraw(off, null, () => t("shared.hands_free"));
  }

  return {
    element,
    render,
    /** True from the first press. The player is then heard only while the button is held. */
    get isOn() {
      return state.isOn;
    },
    get isHeld() {
      return state.isHeld;
    },
  };
}
