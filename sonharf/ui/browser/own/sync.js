// Keeps the server's copy of the own list equal to this browser's.

/** @import { Language } from "#python/words/alphabet" */
/** @import { Source } from "./saved.js" */
/** @import { ListSender, Outcome } from "./upload.js" */

import { currentList, isSame, replaceList, saveEntriesIfLarge } from "./saved.js";
import { upload } from "./upload.js";

const TYPING_MS = 400;

export class ListSync {
  /** @type {Language} */
  language = "tr";
  /** What the server made of the current list. @type {Outcome} */
  outcome = {};
  /** The last file that was chosen, if it was refused. @type {{source: Source, fault: string} | undefined} */
  refusedFile;
  /** A chosen file, until the server has read it. @type {Source | undefined} */
  pendingFile;
  /** @type {{source: Source | null, language: Language} | undefined} */
  #sent;
  /** @type {Promise<void> | undefined} */
  #sending;
  #typingTimer = 0;
  #channel;
  #onChange;

  /**
   * @param {ListSender} channel
   * @param {() => void} onChange
   */
  constructor(channel, onChange) {
    this.#channel = channel;
    this.#onChange = onChange;
  }

  get isSending() {
    return Boolean(this.#sending);
  }

  /** Send the list if it has changed, unless the player is still typing. */
  refresh() {
    if (!this.#typingTimer) this.settled();
  }

  /** Send the list once the player has paused. */
  afterTyping() {
    clearTimeout(this.#typingTimer);
    this.#typingTimer = setTimeout(() => this.settled(), TYPING_MS);
  }

  /** For when the server has lost the list, as a new session has. */
  forgetSent() {
    this.#sent = undefined;
  }

  /** Settles once the server has the list as it now stands. */
  async settled() {
    clearTimeout(this.#typingTimer);
    this.#typingTimer = 0;
    if (!this.#sending && !this.#isSent()) this.#sending = this.#send();
    await this.#sending;
  }

  #isSent() {
    const sent = this.#sent;
    return sent?.language === this.language && isSame(sent.source, this.pendingFile ?? currentList());
  }

  async #send() {
    while (!this.#isSent()) {
      const source = this.pendingFile ?? currentList();
      this.#sent = { source, language: this.language };
      const outcome = await upload(this.#channel, source, this.language, () => !this.#isSent());
      if (this.#isSent()) this.#accept(outcome);
    }
    this.#sending = undefined;
    this.#onChange();
  }

  /**
   * A file replaces the list only once it has been read. After a refusal, the list is sent again.
   * @param {Outcome} outcome
   */
  #accept(outcome) {
    const file = this.pendingFile;
    this.pendingFile = undefined;
    if (file && outcome.fault) {
      this.refusedFile = { source: file, fault: outcome.fault };
      return;
    }
    if (file) replaceList(file);
    if (outcome.proposal) saveEntriesIfLarge(outcome.proposal.lines);
    this.outcome = outcome;
  }
}
