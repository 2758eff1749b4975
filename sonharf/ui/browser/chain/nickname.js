// The field for the name under which a game is published.

import { h } from "../shared/dom.js";
import { NICKNAME_LENGTH, profile, remember } from "../shared/profile.js";
import { t } from "../shared/texts.js";

export function nicknameField() {
  const field = h("input", {
    id: "nickname",
    class: "field",
    "aria-describedby": "nickname-note",
    type: "text",
    maxlength: NICKNAME_LENGTH,
    autocomplete: "nickname",
    spellcheck: "false",
    "data-testid": "nickname",
    oninput: () => remember({ nickname: field.value }),
  });
  const label = h("label", { class: "label", for: "nickname" });
  const note = h("p", { class: "soft small note", id: "nickname-note", "data-testid": "public-note" });
  const element = h("div", {}, label, field, note);

  function render() {
    label.textContent = t("chain.nickname_optional");
    note.textContent = t("chain.nickname_public");
    if (field.value !== profile().nickname) field.value = profile().nickname;
  }

  return { element, render, select: () => field.select() };
}
