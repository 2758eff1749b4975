// How to play, with one worked example.

import { h } from "../shared/dom.js";
import { steps } from "../shared/pieces.js";
import { t } from "../shared/texts.js";

const STEPS = ["secret", "clue", "meet", "catch"];

/** @param {{open: boolean}} options */
export function howToPlay({ open }) {
  return h(
    "details",
    { class: "card help", open },
    h("summary", {}, t("shared.how")),
    steps(STEPS.map((step) => t(`hunt.how_${step}`))),
  );
}
