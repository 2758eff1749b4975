// The way from the Son Harf page into a new room, and what is taken along.

import { choices } from "../chain/choices.js";
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/texts.js";

/** @typedef {{language: string, category: string, rules: string, opening: string}} Wish */

/** Both pages are in one document, so a variable outlives the change. @type {Wish | undefined} */
let wish;

/** @param {string} opening the word that the page's link asks for, if any */
export function friendsLink(opening) {
  function onclick() {
    const { language, category, rules } = choices();
    wish = { language, category: category === "own" ? "names" : category, rules, opening };
  }
  const link = { class: "button", href: "./friends", "data-page": "friends", "data-testid": "play-friends", onclick };
  return h("a", link, icon("people"), t("chain.play_friends"));
}

/** What the room is to be like, if the player has just asked for one. */
export function takeWish() {
  const taken = wish;
  wish = undefined;
  return taken;
}
