// The controls of "Where does each letter lead?": a name to look up, and a letter to pick.

import { WORD_FIELD, h, redraw } from "../shared/dom.js";
import { t } from "../shared/texts.js";

/** @import { EXPLORER, ExplorerView } from "#python/ui/scores/explorer" */
/** @import { Channel } from "../shared/channel.js" */

/**
 * @param {HTMLElement} root
 * @param {Channel<EXPLORER>} channel
 */
export function start(root, channel) {
  const field = h("input", { ...WORD_FIELD, class: "field grow", maxlength: 40, "data-testid": "look-up" });
  const button = h("button", { class: "button primary" });
  const form = h("form", { class: "row" }, field, button);
  const result = h("p", { class: "notice good", role: "status", "data-testid": "looked-up" });
  const label = h("span", { class: "label" });
  const picker = h("select", { class: "field", "data-testid": "first-letter" });
  root.append(h("div", { class: "stack" }, form, result, h("label", { class: "row" }, label, picker)));
  form.onsubmit = (event) => {
    event.preventDefault();
    channel.send("look_up", { text: field.value });
  };
  picker.onchange = () => channel.send("pick_letter", { letter: picker.value });

  /** @param {ExplorerView} view */
  function render({ prompt, result: found, letters, letter }) {
    field.placeholder = field.ariaLabel = prompt;
    button.textContent = t("explorer.look_up");
    label.textContent = t("explorer.letter");
    redraw(result, found, () => found);
    redraw(picker, letters, () => letters.map(([value, shown]) => h("option", { value }, shown)));
    if (!channel.busy) picker.value = letter;
  }

  return { render };
}
