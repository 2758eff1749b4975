// Getting text and files out of the page.

import { announce, fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./texts.js";

/**
 * A button that copies. Show the text beside it (class "share-text"): a clipboard can be refused.
 * @param {() => string} getText
 * @param {string} [label]
 * @param {Record<string, unknown>} [attributes]
 */
export function copyButton(getText, label = t("shared.copy"), attributes = {}) {
  const button = h("button", { type: "button", class: "button", ...attributes });
  const rest = () => fill(button, icon("copy"), label);
  button.addEventListener("click", async () => {
    const copied = await copy(getText());
    const message = t(copied ? "shared.copied" : "shared.copy_failed");
    fill(button, icon(copied ? "check" : "cross"), message);
    announce(message);
    setTimeout(rest, 2000);
  });
  rest();
  return button;
}

/**
 * A button for the device's share sheet, or null where there is none.
 * @param {() => string} getText
 */
export function shareButton(getText) {
  if (!navigator.share) return null;
  const onclick = () => navigator.share({ text: getText() }).catch(() => {});
  return h("button", { type: "button", class: "button", onclick }, icon("share"), t("shared.share"));
}

/**
 * One button that opens the device's share sheet, and copies the text where that fails or is absent.
 * @param {string} text
 * @param {string} label
 * @param {() => void} onFailure should show the text, to be copied by hand
 */
export function shareOrCopyButton(text, label, onFailure) {
  const button = h("button", { type: "button", class: "button", "data-testid": "share", onclick });
  const rest = () => fill(button, icon("share"), label);
  async function onclick() {
    try {
      return await navigator.share({ text });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
    const copied = await copy(text);
    const message = t(copied ? "shared.copied_to_paste" : "shared.copy_failed");
    fill(button, icon(copied ? "check" : "cross"), message);
    announce(message);
    setTimeout(rest, 2500);
    if (!copied) onFailure();
  }
  rest();
  return button;
}

/**
 * Buttons that hand over a file. The first opens the share sheet where that takes files, because
 * the browsers inside messaging apps ignore downloads; a plain download then stands beside it.
 * @param {(forSheet: boolean) => File | Promise<File>} makeFile
 * @param {{share: string, download: string}} labels
 * @param {string} testId
 */
export function fileButtons(makeFile, labels, testId) {
  /** @param {File} file */
  const save = (file) => download(file, file.name);
  async function share() {
    try {
      await navigator.share({ files: [await makeFile(true)] });
    } catch (error) {
      const wasClosed = error instanceof DOMException && error.name === "AbortError";
      if (!wasClosed) save(await makeFile(false));
    }
  }
  /**
   * @param {"share" | "download"} way
   * @param {string} id
   */
  function button(way, id) {
    const onclick = way === "share" ? share : async () => save(await makeFile(false));
    return h("button", { type: "button", class: "button", "data-testid": id, onclick }, icon(way), labels[way]);
  }
  const hasSheet = navigator.canShare?.({ files: [new File(["."], "a.txt", { type: "text/plain" })] });
  return hasSheet ? [button("share", testId), button("download", `${testId}-download`)] : [button("download", testId)];
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function download(blob, name) {
  const url = URL.createObjectURL(blob);
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 10000);
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // The Clipboard API is unavailable on plain HTTP and in some frames.
    const field = document.body.appendChild(h("textarea", { class: "visually-hidden" }, text));
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    return copied;
  }
}
