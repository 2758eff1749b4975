// "My own list": pasted or uploaded, read by Python, and shown back before it is played.

import { h, redraw } from "../shared/dom.js";
import { language, t } from "../shared/texts.js";
import { toBase64 } from "../shared/base64.js";
import { choices } from "./choices.js";
import { pause } from "./speaker.js";

const PIECE_BYTES = 96_000; // small enough to arrive before the channel would send it again
const TYPING_MS = 400;

/** @typedef {import("./types.js").Reading} Reading */

export class OwnList {
  #pasted = h("textarea", { class: "field", rows: 4, spellcheck: "false", "data-testid": "own-text" });
  #file = h("input", { type: "file", class: "visually-hidden", "data-testid": "own-file" });
  #fileLabel = h("span");
  #report = h("div", { class: "stack", role: "status", "data-testid": "own-report" });
  element = h(
    "div",
    { class: "stack own-list" },
    this.#pasted,
    h("label", { class: "button" }, this.#file, this.#fileLabel),
    this.#report,
  );
  /** @type {Blob | undefined} */
  #list;
  #column = -1;
  #uploads = 0;
  #typingTimer = 0;
  #maxBytes = 0;
  /** What Python's view is behind on: "sending", or a fault that was plain to see here. */
  #state = "";
  #channel;
  #onChange;

  /**
   * @param {import("../shared/channel.js").Channel} channel
   * @param {() => void} onChange
   */
  constructor(channel, onChange) {
    this.#channel = channel;
    this.#onChange = onChange;
    this.#file.accept = ".txt,.csv,.tsv,.xlsx";
    this.#file.onchange = () => {
      const [file] = this.#file.files ?? [];
      this.#file.value = ""; // so that the same file, mended, can be chosen again
      if (file) this.#take(file);
    };
    this.#pasted.oninput = () => {
      clearTimeout(this.#typingTimer);
      this.#typingTimer = setTimeout(() => this.#take(new Blob([this.#pasted.value])), TYPING_MS);
    };
  }

  /** A new server session has no list. */
  sendAgain() {
    if (this.#list) this.#upload(this.#list);
  }

  read() {
    this.#channel.send("own_read", { language: choices().language, column: this.#column });
  }

  /** @param {import("./types.js").View} view */
  render({ own, maxBytes }) {
    this.#maxBytes = maxBytes;
    this.#pasted.placeholder = t("chain.own_paste");
    this.#pasted.setAttribute("aria-label", t("chain.own_paste"));
    this.#fileLabel.textContent = this.#list instanceof File ? this.#list.name : t("chain.own_file");
    const fault = this.#state || own?.fault;
    redraw(this.#report, [own, fault, this.#list?.size], () => {
      if (fault === "sending") return h("p", { class: "soft" }, t("chain.own_sending"));
      const isUntouched = fault === "empty" && !(this.#list instanceof File) && !this.#list?.size;
      if (fault) return !isUntouched && h("p", { class: "notice bad" }, t(`chain.own_${fault}`));
      return own?.reading && this.#describe(own.reading);
    });
  }

  /** @param {Blob} list */
  #take(list) {
    this.#list = list;
    this.#column = -1;
    this.#upload(list);
  }

  /** @param {Blob} list */
  async #upload(list) {
    const upload = ++this.#uploads;
    this.#channel.send("own_piece", { first: true });
    this.#state = list.size > this.#maxBytes ? "too_large" : "sending";
    this.#onChange();
    if (this.#state !== "sending") return;
    const bytes = await list.arrayBuffer().catch(() => new ArrayBuffer(0));
    for (let start = 0; start < bytes.byteLength && upload === this.#uploads; start += PIECE_BYTES) {
      this.#channel.send("own_piece", { bytes: toBase64(bytes.slice(start, start + PIECE_BYTES)) });
      while (this.#channel.busy && this.element.isConnected) await pause(20);
    }
    if (upload !== this.#uploads) return;
    this.#state = "";
    this.read();
  }

  /** @param {Reading} reading */
  #describe(reading) {
    const { count, words, leftOutCount, leftOut, chains, columns } = reading;
    const more = (/** @type {number} */ all, /** @type {number} */ shown) => (all > shown ? " …" : "");
    const rejects = leftOut.map(([text, reason]) =>
      h("li", {}, h("bdi", {}, text), ` (${t(`chain.left_${reason}`)})`),
    );
    return [
      columns.length > 0 && this.#columnChoice(reading),
      h("p", { class: "notice good" }, [
        h("strong", {}, t("chain.own_read", { count: count.toLocaleString(language()) })),
        ` ${words.join(", ")}${more(count, words.length)}`,
      ]),
      chains && h("p", { class: "notice" }, t(chains === "few" ? "chain.own_few_chains" : "chain.own_no_chain")),
      leftOutCount > 0 &&
        h("details", { class: "small" }, [
          h("summary", {}, t("chain.own_left_out", { count: leftOutCount })),
          h("ul", {}, rejects, leftOutCount > leftOut.length && h("li", {}, "…")),
        ]),
    ];
  }

  /** @param {Reading} reading */
  #columnChoice({ columns, column, isGuess }) {
    const options = columns.map(({ number, header, examples }) => {
      const name = header || t("chain.own_column", { number });
      return h("option", { value: number, selected: number === column }, `${name}: ${examples.join(", ")}`);
    });
    const all = h("option", { value: 0, selected: column === 0 }, t("chain.own_all_columns"));
    const select = h("select", { class: "field", "data-testid": "own-column" }, options, all);
    select.onchange = () => {
      this.#column = Number(select.value);
      this.read();
    };
    return h("label", { class: isGuess ? "notice" : "" }, h("span", { class: "label" }, t("chain.own_which")), select);
  }
}
