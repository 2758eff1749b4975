// The download button that ui/scores/download.py draws.

import { h } from "../shared/dom.js";

/** @param {Record<string, string>} filters */
export async function download(filters) {
  const address = `./scores.csv?${new URLSearchParams(filters)}`;
  const answer = await fetch(address, { method: "HEAD" }).catch(() => null);
  if (!answer) return; // the line is down, and the page says so
  const inMemory = document.querySelector(".st-key-csv-in-memory button");
  if (answer.headers.get("Content-Type")?.startsWith("text/csv")) {
    h("a", { href: address, download: "sonharf.csv" }).click();
  } else if (inMemory instanceof HTMLElement) {
    inMemory.click();
  } else {
    document.querySelector("[data-testid=download-limit]")?.removeAttribute("hidden");
  }
}
