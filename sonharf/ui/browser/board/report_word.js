// "Bu gerçek bir isim": tells the operator of a word that the list lacks.

/** @import { RefusedWord, ReportWord } from "#python/play/refused_words" */
/** @import { Sender } from "../shared/protocol.js" */

import { announce, h, redraw } from "../shared/dom.js";
import { keepFocus } from "../shared/focus.js";
import { t } from "../shared/texts.js";

/** @param {Sender<ReportWord>} channel */
export function reportWord(channel) {
  const rows = h("div", { class: "stack" });
  const fault = h("p", { class: "notice" });
  const element = h("div", { class: "stack report-word" }, rows, fault);

  /**
   * @param {RefusedWord} refused
   * @param {string} category
   */
  function row(refused, category) {
    const { shown } = refused;
    if (refused.is_reported) {
      return h("p", { class: "soft small", "data-testid": "reported" }, t("chain.reported", { word: shown }));
    }
    const label = t("chain.report", { noun: t(`chain.noun_${category}`) });
    const attributes = { class: "button", "data-testid": "report-word", "aria-label": `${shown}: ${label}` };
    const button = h("button", { ...attributes, onmousedown: keepFocus, onclick: () => report(refused) }, label);
    return h("div", { class: "row centre" }, h("strong", {}, `“${shown}”`), button);
  }

  /** @param {RefusedWord} refused */
  async function report({ word, shown }) {
    const { refusal } = await channel.send("report_word", { word });
    const key = refusal === "too_many_reports" ? "chain.report_too_many" : "chain.report_failed";
    fault.textContent = refusal ? t(key) : "";
    announce(fault.textContent || t("chain.reported", { word: shown }));
  }

  return {
    element,
    /**
     * @param {RefusedWord[]} words
     * @param {string} category
     */
    render(words, category) {
      element.hidden = words.length === 0;
      if (element.hidden) fault.textContent = "";
      redraw(rows, [words, category], () => words.map((word) => row(word, category)));
    },
  };
}
