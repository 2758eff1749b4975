// A link that opens another page with a new room, and the options that it takes along.

import { h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @typedef {object} NewRoomOptions
 * @property {string} language
 * @property {string} category with "own", the room gets the list that this browser has saved
 * @property {string} [rules]
 * @property {string} opening the first word, or "" to let the computer choose
 */

/** All pages share one document, so this variable survives the change of page. @type {NewRoomOptions | undefined} */
let requested;

/**
 * @param {"friends" | "classroom"} page
 * @param {string} testId
 * @param {string} label
 * @param {() => NewRoomOptions} options read when the link is followed
 */
export function newRoomLink(page, testId, label, options) {
  const onclick = () => void (requested = options());
  const attributes = { class: "button", href: `./${page}`, "data-page": page, "data-testid": testId, onclick };
  return h("a", attributes, icon("people"), label);
}

/** The options of the room that the player has just asked for, if any. They are returned once. */
export function takeNewRoomOptions() {
  const options = requested;
  requested = undefined;
  return options;
}
