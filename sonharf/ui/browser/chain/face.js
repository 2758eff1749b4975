// The computer's face. style.css draws it, by its `data-mood` and `data-difficulty`.

import { h } from "../shared/dom.js";

export class Face {
  element = h(
    "span",
    { class: "face", "data-testid": "face", "aria-hidden": "true" },
    ["eye", "eye", "mouth"].map((part) => h("i", { class: part })),
    h(
      "span",
      { class: "thought" },
      [0, 1, 2].map((index) => h("i", { style: `--index: ${index}` })),
    ),
  );

  /** @param {import("#python/play/chain/view").GameView} game */
  render({ phase, outcome, party, difficulty }) {
    const last = outcome?.won ? "beaten" : "pleased";
    this.element.hidden = party.length > 0;
    this.element.dataset.mood = outcome ? last : phase;
    this.element.dataset.difficulty = difficulty ?? "";
  }
}
