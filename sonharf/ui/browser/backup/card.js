// The card that saves the player's backup and loads one. Skorlar, the privacy page and 21 Kelime show it.

import { h, redraw } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { fileButtons } from "../shared/share.js";
import { askForLastingStorage } from "../shared/storage.js";
import { hasText, loadTexts, t } from "../shared/texts.js";
import { backupText, restoreFile } from "./file.js";

/** A loaded backup is announced to `onStorageChange`. */
export function backupCard() {
  let today = 0;
  /** @type {Awaited<ReturnType<typeof restoreFile>> | undefined} */
  let result;
  const controls = h("div", { class: "stack" });
  const chooser = h("input", { type: "file", hidden: true, "data-testid": "import-file", onchange: load });
  const outcome = h("p", { class: "notice", "data-testid": "import-outcome" });
  const note = h("p", { class: "soft small", "data-testid": "safari-note" });
  const element = h("section", { class: "card stack", "data-testid": "backup", hidden: true });
  element.append(controls, chooser, h("div", { role: "status" }, outcome), note);
  const texts = loadTexts("backup").then(draw);

  async function load() {
    const file = chooser.files?.[0];
    if (!file) return;
    [result] = await Promise.all([restoreFile(file, today), texts]);
    chooser.value = ""; // so that the same file can be chosen again
    if (!("fault" in result)) askForLastingStorage();
    draw();
  }

  function draw() {
    if (!hasText("backup.title")) return;
    element.hidden = false;
    redraw(controls, null, () => [
      h("h2", {}, t("backup.title")),
      h("p", { class: "soft" }, t("backup.about")),
      h(
        "div",
        { class: "button-grid" },
        fileButtons(backupFile, { share: t("backup.share"), download: t("backup.export") }, "export"),
        h("button", { class: "button", "data-testid": "import", onclick: () => chooser.click() }, [
          icon("again"),
          t("backup.import"),
        ]),
      ),
    ]);
    redraw(note, null, () => t("backup.safari"));
    if (!result) return;
    const sentences = outcomeOf(result);
    outcome.className = `notice ${"fault" in result || !result.isSaved ? "bad" : "good"}`;
    redraw(outcome, sentences, () => sentences.join(" "));
  }

  /** @param {{today: number}} share 21 Kelime's day */
  function render(share) {
    today = share.today;
    draw();
  }

  return { element, render };
}

/** @param {boolean} forSheet Chrome's share sheet takes text files, but no JSON. */
function backupFile(forSheet) {
  const [ending, type] = forSheet ? ["txt", "text/plain"] : ["json", "application/json"];
  const date = new Date().toLocaleDateString("sv"); // this locale gives YYYY-MM-DD
  return new File([backupText()], `son-harf-${date}.${ending}`, { type });
}

/** @param {Awaited<ReturnType<typeof restoreFile>>} result */
function outcomeOf(result) {
  if ("fault" in result) return [t(`backup.refused_${result.fault}`, result), t("backup.unchanged")];
  const days = result.days > 0 ? [t("backup.days", result)] : [];
  return [t(result.isSaved ? "backup.imported" : "backup.not_saved"), ...days];
}
