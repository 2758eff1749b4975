// The backup's card, for the pages that Streamlit lays out.

import { backupCard } from "./card.js";

/**
 * @param {HTMLElement} root
 * @returns {import("../shared/mount.js").Screen}
 */
export function start(root) {
  const { element, render } = backupCard();
  root.append(element);
  return { render };
}
