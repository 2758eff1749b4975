// Streamlit's component channel, in which each mail costs a script run. It keeps only the newest
// mail, so each one repeats all that is not yet acknowledged. The other end is sonharf/ui/live.py.

import { toBase64 } from "./base64.js";

/** @import { Entry, Mail } from "./mail.js" */

const MAX_ATTACHED_BYTES = 200_000;
const HEAVY_CHARACTERS = 4000;

export class StreamlitCarrier {
  /** Whether the last mail was large. Streamlit uploads it again with every rerun, until another replaces it. */
  isHeavy = false;
  /** @type {(mail: object) => void} */
  setMail = () => {};

  get isConnected() {
    return appState("connection") === "CONNECTED";
  }

  /** Whether the server is at work on a script run for this page. */
  get isWorking() {
    return this.isConnected && appState("script") === "running";
  }

  /**
   * How many of these entries fit one mail.
   * @param {Entry[]} entries
   */
  room(entries) {
    let bytes = 0;
    const fitting = entries.filter((entry) => (bytes += entry.attachment?.byteLength ?? 0) <= MAX_ATTACHED_BYTES);
    return Math.max(1, fitting.length);
  }

  /** @param {Mail} mail */
  post(mail) {
    const entries = mail.entries.map((entry) => ({
      ...entry,
      attachment: entry.attachment ? toBase64(entry.attachment) : null,
    }));
    this.isHeavy = JSON.stringify(entries).length > HEAVY_CHARACTERS;
    this.setMail({ ...mail, entries });
  }
}

/** A value that only triggers a script run. It is not a valid mail, so the server ignores it. */
export function runRequest() {
  return { run: performance.now() };
}

/** @param {() => void} act called each time that Streamlit's connection has come back */
export function onReconnect(act) {
  const observer = new MutationObserver(() => appState("connection") === "CONNECTED" && act());
  observer.observe(document.body, { subtree: true, attributeFilter: ["data-test-connection-state"] });
}

/** @param {"connection" | "script"} name */
function appState(name) {
  return document.querySelector("[data-testid=stApp]")?.getAttribute(`data-test-${name}-state`);
}
