// "My own list": pasted or chosen as a file, read by Python, and shown back for the player to edit.

/** @import { Language } from "#python/words/alphabet" */
/** @import { Source } from "./saved.js" */
/** @import { ListSender } from "./upload.js" */

import { announce, h, redraw, WORD_FIELD } from "../shared/dom.js";
import { loadTexts, t } from "../shared/texts.js";
import { listActions } from "./actions.js";
import { readerChanges } from "./changes.js";
import { readerChoices } from "./choices.js";
import { currentList, entriesOf, newSource, pastedText, replaceList, saveList } from "./saved.js";
import { listSummary } from "./summary.js";
import { ListSync } from "./sync.js";
import { MAX_BYTES } from "./upload.js";

const FILE_TYPES = ".txt,.csv,.tsv,.xlsx,.xls,.ods,.docx,.pdf";
const REPLACED_LENGTH = 40;

await loadTexts("own");

/**
 * @param {ListSender} channel
 * @param {(language: Language) => void} onLanguage the player wants the game in the list's language
 */
export function ownList(channel, onLanguage) {
  const sync = new ListSync(channel, draw);
  const pasted = textArea(4, "own-text", takePasted);
  const entries = textArea(6, "own-entries", takeEdit);
  const entriesLabel = h("span", { class: "label" });
  const editor = h("label", {}, entriesLabel, entries);
  const file = h("input", { type: "file", class: "visually-hidden", "data-testid": "own-file", accept: FILE_TYPES });
  const fileLabel = h("span", { class: "button" });
  const choices = readerChoices(choose);
  const summary = listSummary(onLanguage);
  const changes = readerChanges(keep);
  const actions = listActions({ replace, retry, onChange: draw });
  const report = h("div", { class: "stack", "data-testid": "own-report" }, summary.element, changes.element);
  const picker = h("label", { class: "file" }, file, fileLabel);
  const element = h(
    "div",
    { class: "stack own-list" },
    pasted,
    picker,
    choices.element,
    report,
    editor,
    actions.element,
  );
  file.onchange = takeFile;

  async function takeFile() {
    const [chosen] = file.files ?? [];
    if (!chosen) return;
    // One byte too many is enough for the refusal.
    const reading = chosen.slice(0, MAX_BYTES + 1).arrayBuffer();
    sync.pendingFile = newSource(chosen.name, await reading.catch(() => new ArrayBuffer(0)));
    file.value = ""; // so that the same file can be chosen again after it is corrected
    send();
  }

  function takePasted() {
    const before = currentList();
    const source = pasted.value ? newSource("", new TextEncoder().encode(pasted.value).buffer) : null;
    const isCorrection = before?.edited === null && !before.name && !losesMuch(pastedText(before), pasted.value);
    if (isCorrection) saveList(source && { ...before, bytes: source.bytes });
    else replaceList(source);
    typed();
  }

  function takeEdit() {
    const before = currentList();
    if (!before) return;
    const meanings = before.edited === null ? sync.outcome.proposal?.lines : before.meanings;
    const save = losesMuch(before.edited ?? "", entries.value) ? replaceList : saveList;
    save({ ...before, edited: entries.value, meanings });
    typed();
  }

  /** @param {Partial<Source>} chosen */
  function choose(chosen) {
    const before = currentList();
    if (before) saveList({ ...before, ...chosen });
    send();
  }

  /** @param {string} textOrKind */
  function keep(textOrKind) {
    choose({ kept: [...(currentList()?.kept ?? []), textOrKind] });
    announce(t("own.kept"));
  }

  /** @param {Source | null} source */
  function replace(source) {
    replaceList(source);
    sync.outcome = {};
    send();
  }

  function retry() {
    sync.pendingFile = sync.refusedFile?.source;
    sync.forgetSent();
    send();
  }

  function send() {
    sync.refusedFile = undefined;
    sync.settled();
    draw();
  }

  function typed() {
    sync.pendingFile = sync.refusedFile = undefined;
    sync.afterTyping();
    draw();
  }

  function draw() {
    const source = currentList();
    const { proposal, fault } = source && !sync.pendingFile ? sync.outcome : {};
    const isEdited = typeof source?.edited === "string";
    const isWaiting = sync.isSending && !proposal && Boolean(source ?? sync.pendingFile);
    show(pasted, pastedText(source));
    show(entries, source?.edited ?? entriesOf(proposal?.lines ?? ""));
    // Pasted text that needed no cleaning is its own editor.
    editor.hidden = !isEdited && (!proposal || entries.value === pasted.value.trim());
    pasted.placeholder = pasted.ariaLabel = t("own.paste");
    redraw(fileLabel, source?.name, () => source?.name || t("own.file"));
    redraw(entriesLabel, null, () => t("own.entries"));
    choices.render(source && proposal && !isEdited ? { source, proposal } : null);
    summary.render({ proposal, fault, isWaiting, refusedFile: sync.refusedFile });
    changes.render(proposal?.changes ?? []);
    actions.render({ source, fault: sync.refusedFile?.fault ?? fault });
  }

  return {
    element,
    /** @param {{isShown: boolean, language: Language}} share nothing is sent while it is hidden */
    render({ isShown, language }) {
      element.hidden = !isShown;
      sync.language = language;
      if (!isShown) return;
      sync.refresh();
      draw();
    },
    /** Settles once the server has the list as it now stands. */
    settled: () => sync.settled(),
    /**
     * Send a message that needs the list. The server may have dropped an idle list to make room.
     * @template {{refusal: string | null}} Reply
     * @param {() => Promise<Reply>} send
     */
    async withList(send) {
      await sync.settled();
      const reply = await send();
      if (reply.refusal !== "own_missing" || !sync.outcome.proposal) return reply;
      sync.forgetSent();
      await sync.settled();
      return send();
    },
    /** For when the server has lost the list, as a new session has. */
    sendAgain: () => sync.forgetSent(),
  };
}

/**
 * Whether one input, such as pasting over a selection, removed several words or most of a list.
 * @param {string} before
 * @param {string} after
 */
function losesMuch(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  const lost = before.slice(start, before.length - end);
  return /[\s,;]/.test(lost.trim()) && lost.length > Math.min(REPLACED_LENGTH, before.length / 2);
}

/**
 * Setting the same text again would move the caret.
 * @param {HTMLTextAreaElement} field
 * @param {string} text
 */
function show(field, text) {
  if (field.value !== text) field.value = text;
}

/**
 * @param {number} rows
 * @param {string} testId
 * @param {() => void} oninput
 */
function textArea(rows, testId, oninput) {
  return h("textarea", { ...WORD_FIELD, type: null, class: "field", rows, "data-testid": testId, oninput });
}
