// Small things that several parts of the page draw.

import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/texts.js";

/**
 * @param {number} lives
 * @param {number} most
 */
export function hearts(lives, most) {
  const marks = Array.from({ length: most }, (_, index) =>
    h("span", { class: index < lives ? "full" : "" }, icon("heart")),
  );
  return h("span", { class: "hearts", role: "img", "aria-label": t("friends.n_lives", { lives }) }, marks);
}

/** @param {number} wins */
export function trophies(wins) {
  const label = t("friends.n_wins", { wins });
  return h("span", { class: "trophies", role: "img", "aria-label": label, title: label }, icon("trophy"), wins);
}
