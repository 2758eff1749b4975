// "My own list": pasted or chosen as a file, read by Python, and shown back for the player to edit.

import { h, redraw, WORD_FIELD } from "../shared/dom.js";
import { loadTexts, t } from "../shared/texts.js";
import { columnChoice, givenNamesChoice, leftOut, summary, warnings } from "./report.js";
import { loadSource, noSource, saveSource } from "./saved.js";
import { MAX_BYTES, upload } from "./upload.js";

const TYPING_MS = 400;
const SAME_TEXT_LENGTH = 20; // text that still begins alike is the same list, and keeps its column

await loadTexts("own");

/** It is kept here too, so that a list too large to store outlives a look at another page. */
let source = loadSource();

export class OwnList {
  #pasted = textArea(4, "own-text");
  #entries = textArea(6, "own-entries");
  #entriesLabel = h("span", { class: "label" });
  #editor = h("label", {}, this.#entriesLabel, this.#entries);
  #file = h("input", { type: "file", class: "visually-hidden", "data-testid": "own-file" });
  #fileLabel = h("span");
  #choices = h("div", { class: "stack" });
  #report = h("div", { class: "stack", role: "status", "data-testid": "own-report" });
  #actions = h("div", { class: "row" });
  element = h("div", { class: "stack own-list" }, [
    this.#pasted,
    h("label", { class: "button" }, this.#file, this.#fileLabel),
    this.#choices,
    this.#report,
    this.#editor,
    this.#actions,
  ]);
  /** @type {import("./upload.js").Outcome} */
  #outcome = {};
  /** What the server was last sent. */
  #sent = { source: /** @type {typeof source | undefined} */ (undefined), language: "" };
  /** @type {Promise<void> | undefined} */
  #sending;
  #language = "";
  #isRemembered = true;
  #typingTimer = 0;
  #channel;
  #onLanguage;

  /**
   * @param {import("./upload.js").Sender} channel
   * @param {(language: string) => void} onLanguage the player wants the game in the list's language
   */
  constructor(channel, onLanguage) {
    this.#channel = channel;
    this.#onLanguage = onLanguage;
    this.#file.accept = ".txt,.csv,.tsv,.xlsx,.xls,.ods";
    this.#file.onchange = () => this.#takeFile();
    this.#pasted.value = source.name ? "" : new TextDecoder().decode(source.bytes);
    this.#pasted.oninput = () => this.#takePasted();
    this.#entries.value = source.edited ?? "";
    this.#entries.oninput = () => this.#change({ edited: this.#entries.value }, TYPING_MS);
  }

  /**
   * Nothing is sent while it is hidden.
   * @param {boolean} isShown
   * @param {string} language the game's
   */
  render(isShown, language) {
    this.element.hidden = !isShown;
    this.#language = language;
    if (isShown && !this.#typingTimer) this.settled();
    this.#draw();
  }

  /** A new server session has no list. */
  sendAgain() {
    this.#sent = { source: undefined, language: "" };
  }

  /** Settles once the server has the list as it now stands. */
  async settled() {
    clearTimeout(this.#typingTimer);
    this.#typingTimer = 0;
    if (!this.#isSent()) this.#sending ??= this.#send();
    await this.#sending;
  }

  #isSent() {
    return this.#sent.source === source && this.#sent.language === this.#language;
  }

  async #send() {
    while (!this.#isSent()) {
      this.#sent = { source, language: this.#language };
      const outcome = await upload(this.#channel, source, this.#language, () => !this.#isSent());
      if (this.#isSent()) this.#outcome = outcome;
    }
    this.#sending = undefined;
    const entries = this.#outcome.proposal?.entries ?? "";
    if (source.edited === null) this.#entries.value = entries;
    this.#isRemembered = saveSource(source, entries);
    this.#draw();
  }

  /** @param {Partial<typeof source>} changes */
  #change(changes, delay = 0) {
    source = { ...source, ...changes };
    clearTimeout(this.#typingTimer);
    this.#typingTimer = setTimeout(() => {
      this.settled();
      this.#draw();
    }, delay);
  }

  async #takeFile() {
    const [file] = this.#file.files ?? [];
    if (!file) return;
    // One byte too many is enough for the refusal.
    const buffer = await file
      .slice(0, MAX_BYTES + 1)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    this.#file.value = ""; // so that the same file, mended, can be chosen again
    this.#pasted.value = "";
    this.#outcome = {};
    this.#change({ ...noSource(), name: file.name, bytes: new Uint8Array(buffer) });
  }

  #takePasted() {
    const bytes = new TextEncoder().encode(this.#pasted.value);
    const start = source.bytes.subarray(0, SAME_TEXT_LENGTH);
    const isSame = !source.name && start.length > 0 && start.every((byte, index) => byte === bytes[index]);
    this.#change(isSame ? { bytes, edited: null } : { ...noSource(), bytes }, TYPING_MS);
  }

  #clear() {
    this.#pasted.value = "";
    this.#change(noSource());
    this.#pasted.focus();
  }

  #draw() {
    const { proposal, fault } = this.#outcome;
    const { name, bytes, column, givenNames, edited } = source;
    const isEdited = edited !== null;
    const isEmpty = !name && !bytes.length && !isEdited;
    const facts = proposal && { ...proposal, entries: proposal.entries.slice(0, 600) };
    this.#pasted.placeholder = this.#pasted.ariaLabel = t("own.paste");
    this.#fileLabel.textContent = name || t("own.file");
    this.#entriesLabel.textContent = t("own.entries");
    // Pasted text that needed no cleaning is its own editor.
    this.#editor.hidden = !isEdited && (!proposal || proposal.entries === this.#pasted.value.trim());
    redraw(this.#choices, [facts?.columns, facts?.doubt, facts?.has_full_names, facts?.column, isEdited], () =>
      proposal && !isEdited
        ? [
            proposal.columns.length > 0 &&
              columnChoice(proposal, (column) => this.#change({ column }), column !== null),
            (proposal.has_full_names || givenNames) &&
              givenNamesChoice(givenNames, (givenNames) => this.#change({ givenNames })),
          ]
        : [],
    );
    const isWaiting = Boolean(this.#sending) && !proposal;
    redraw(this.#report, [facts, fault, isEmpty, isWaiting, this.#isRemembered], () => {
      if (isEmpty) return [];
      if (isWaiting) return h("p", { class: "soft" }, t("own.sending"));
      if (!proposal) return fault && h("p", { class: "notice bad" }, t(`own.${fault}`));
      const forgets = !this.#isRemembered && h("p", { class: "soft small" }, t("own.not_remembered"));
      return [summary(proposal), ...warnings(proposal, this.#onLanguage), leftOut(proposal), forgets];
    });
    const mayRetry = fault === "no_room" || fault === "failed";
    const mayUndo = !proposal && column !== null ? true : isEdited && bytes.length > 0;
    redraw(this.#actions, [isEmpty, mayUndo, mayRetry], () => [
      mayRetry && action("own-retry", t("own.retry"), () => this.#change({})),
      mayUndo && action("own-undo", t("own.undo"), () => this.#change(isEdited ? { edited: null } : { column: null })),
      !isEmpty && action("own-clear", t("own.clear"), () => this.#clear()),
    ]);
  }
}

/**
 * @param {number} rows
 * @param {string} testId
 */
function textArea(rows, testId) {
  return h("textarea", { ...WORD_FIELD, type: null, class: "field", rows, "data-testid": testId });
}

/**
 * @param {string} testId
 * @param {string} text
 * @param {() => void} onclick
 */
function action(testId, text, onclick) {
  return h("button", { class: "button quiet", "data-testid": testId, onclick }, text);
}
