// "Bu gerçek bir isim": tells the operator of a word that the list lacks.

import { announce, h, redraw } from "../shared/dom.js";
import { t } from "../shared/texts.js";

/** @typedef {{word: string, shown: string, is_reported: boolean}} RefusedWord */

export class ReportWord {
  element = h("div", { class: "stack report-word" });
  #fault = "";
  #draw = () => {};
  #channel;

  /** @param {import("../shared/channel.js").Channel} channel */
  constructor(channel) {
    this.#channel = channel;
  }

  /**
   * @param {RefusedWord[]} words
   * @param {string} category
   */
  render(words, category) {
    this.element.hidden = words.length === 0;
    if (words.length === 0) this.#fault = "";
    this.#draw = () =>
      redraw(this.element, [words, category, this.#fault], () => [
        ...words.map((word) => this.#row(word, category)),
        this.#fault && h("p", { class: "notice" }, this.#fault),
      ]);
    this.#draw();
  }

  /**
   * @param {RefusedWord} refused
   * @param {string} category
   */
  #row({ word, shown, is_reported }, category) {
    if (is_reported)
      return h("p", { class: "soft small", "data-testid": "reported" }, t("chain.reported", { word: shown }));
    const label = t("chain.report", { noun: t(`chain.noun_${category}`) });
    const button = h(
      "button",
      { class: "button", "data-testid": "report-word", "aria-label": `${shown}: ${label}` },
      label,
    );
    button.onmousedown = (event) => event.preventDefault(); // a typist keeps the field and its keyboard
    button.onclick = () => this.#report(word, shown);
    return h("div", { class: "row centre" }, h("strong", {}, `“${shown}”`), button);
  }

  /**
   * @param {string} word
   * @param {string} shown
   */
  async #report(word, shown) {
    const { refusal } = await this.#channel.send("report_word", { word });
    this.#fault = refusal ? t(refusal === "too_many_reports" ? "chain.report_too_many" : "chain.report_failed") : "";
    announce(this.#fault || t("chain.reported", { word: shown }));
    this.#draw();
  }
}
