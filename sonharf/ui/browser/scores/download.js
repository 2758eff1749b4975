// The download button that ui/scores/download.py draws.

import { h } from "../shared/dom.js";

const RETRY_MS = 200;
const MAX_TRIES = 150;

/** @param {string} query the filters of the games that the button counts */
export async function download(query) {
  const address = `./scores.csv?${query}`;
  const answer = await fetch(address, { method: "HEAD" }).catch(() => null);
  if (!answer) return; // the line is down, and the page says so
  const limit = document.querySelector("[data-testid=download-limit][data-is-over=True]");
  if (answer.headers.get("Content-Type")?.startsWith("text/csv")) {
    h("a", { href: address, download: "sonharf.csv" }).click();
  } else if (limit) {
    limit.removeAttribute("hidden");
  } else {
    pressWhenDrawn(MAX_TRIES);
  }
}

/**
 * Streamlit loads its download button lazily, so it may not be there yet.
 * @param {number} tries
 */
function pressWhenDrawn(tries) {
  const button = document.querySelector(".st-key-csv-in-memory button:enabled");
  if (button instanceof HTMLElement) button.click();
  else if (tries) setTimeout(() => pressWhenDrawn(tries - 1), RETRY_MS);
}
