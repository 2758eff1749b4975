// "My own list": pasted or uploaded, read by Python, and shown back before it is played.

import { h, redraw } from "../shared/dom.js";
import { language, t } from "../shared/texts.js";
import { choices } from "./choices.js";

const PIECE_BYTES = 96_000; // a slow line delivers this before the channel gives up on it
const TYPING_MS = 400;

/** @typedef {import("./types.js").Reading} Reading */

/** @type {{list?: Blob, column: number | null, pasted: string}} It outlives a look at another page. */
const kept = { column: null, pasted: "" };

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
  #uploads = 0;
  #typingTimer = 0;
  #maxBytes = Infinity;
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
    this.#pasted.value = kept.pasted;
    this.#pasted.oninput = () => {
      kept.pasted = this.#pasted.value;
      clearTimeout(this.#typingTimer);
      this.#typingTimer = setTimeout(() => this.#take(new Blob([this.#pasted.value])), TYPING_MS);
    };
  }

  /** A new server session has no list. */
  sendAgain() {
    if (kept.list) this.#upload(kept.list);
  }

  read() {
    this.#channel.send("own_read", { language: choices().language, column: kept.column });
  }

  /** @param {import("./types.js").View} view */
  render({ own, max_bytes }) {
    this.#maxBytes = max_bytes;
    this.#pasted.placeholder = t("chain.own_paste");
    this.#pasted.setAttribute("aria-label", t("chain.own_paste"));
    this.#fileLabel.textContent = kept.list instanceof File ? kept.list.name : t("chain.own_file");
    const fault = this.#state || own?.fault;
    redraw(this.#report, [own, fault, kept.list?.size], () => {
      if (fault === "sending") return h("p", { class: "soft" }, t("chain.own_sending"));
      const isUntouched = fault === "empty" && !(kept.list instanceof File) && !kept.list?.size;
      if (fault) return !isUntouched && h("p", { class: "notice bad" }, t(`chain.own_${fault}`));
      return own?.reading && this.#describe(own.reading);
    });
  }

  /** @param {Blob} list */
  #take(list) {
    kept.list = list;
    kept.column = null;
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
      await this.#channel.send("own_piece", {}, bytes.slice(start, start + PIECE_BYTES));
    }
    if (upload !== this.#uploads) return;
    this.#state = "";
    this.read();
  }

  /** @param {Reading} reading */
  #describe(reading) {
    const { count, words, left_out_count, left_out, chains, columns } = reading;
    const more = (/** @type {number} */ all, /** @type {number} */ shown) => (all > shown ? " …" : "");
    const rejects = left_out.map(([text, reason]) =>
      h("li", {}, h("bdi", {}, text), ` (${t(`chain.left_${reason}`)})`),
    );
    return [
      columns.length > 0 && this.#columnChoice(reading),
      h("p", { class: "notice good" }, [
        h("strong", {}, t("chain.own_read", { count: count.toLocaleString(language()) })),
        ` ${words.join(", ")}${more(count, words.length)}`,
      ]),
      chains && h("p", { class: "notice" }, t(chains === "few" ? "chain.own_few_chains" : "chain.own_no_chain")),
      left_out_count > 0 &&
        h("details", { class: "small" }, [
          h("summary", {}, t("chain.own_left_out", { count: left_out_count })),
          h("ul", {}, rejects, left_out_count > left_out.length && h("li", {}, "…")),
        ]),
    ];
  }

  /** @param {Reading} reading */
  #columnChoice({ columns, column, is_guess }) {
    const options = columns.map(({ number, header, examples }) => {
      const name = header || t("chain.own_column", { number });
      return h("option", { value: number, selected: number === column }, `${name}: ${examples.join(", ")}`);
    });
    const all = h("option", { value: 0, selected: column === 0 }, t("chain.own_all_columns"));
    const select = h("select", { class: "field", "data-testid": "own-column" }, options, all);
    select.onchange = () => {
      kept.column = Number(select.value);
      this.read();
    };
    return h("label", { class: is_guess ? "notice" : "" }, h("span", { class: "label" }, t("chain.own_which")), select);
  }
}
