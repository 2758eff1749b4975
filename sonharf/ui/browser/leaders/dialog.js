// A ranked chain, word by word. It opens at once, and the words follow from the server.

import { fill, h, redraw } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { timedChain } from "../shared/ranks.js";
import { locale, t } from "../shared/texts.js";

/**
 * @typedef {object} Chain
 * @property {string} id
 * @property {"gone" | "secret" | null} refusal with one, the rest is missing
 * @property {number} finished_at
 * @property {string} language
 * @property {string} ending
 * @property {Parameters<typeof timedChain>[0]} links
 */

export class ChainDialog {
  #head = h("header", { class: "row" });
  #words = h("div", { class: "stack", tabindex: 0, "aria-live": "polite" });
  element = h("dialog", { "aria-labelledby": "chain-owner", "data-testid": "ranked-chain" }, this.#head, this.#words);
  #id = "";
  #ask;

  /** @param {(id: string) => void} ask for a game's chain, or with "" for none */
  constructor(ask) {
    this.#ask = ask;
    // The event comes late, when another chain may already be open.
    this.element.onclose = () => {
      if (!this.element.open) ask((this.#id = ""));
    };
    // It has no padding, so a click that is its own fell on the backdrop.
    this.element.onclick = ({ target, detail }) => {
      if (target === this.element && detail < 2) this.element.close();
    };
  }

  /** @param {import("../shared/ranks.js").Rank} row */
  open({ id, nickname, score, length }) {
    const title = h("h2", { id: "chain-owner" }, h("bdi", {}, nickname || t("shared.anonymous")));
    const close = h("button", { class: "button quiet", "aria-label": t("leaders.close") }, icon("cross"));
    close.onclick = () => this.element.close();
    fill(this.#head, h("div", { class: "grow" }, title, h("p", {}, t("leaders.facts", { score, length }))), close);
    this.#ask((this.#id = id));
    this.render(null);
    this.element.showModal();
  }

  /** A new server session does not know which chain is open. */
  askAgain() {
    if (this.#id) this.#ask(this.#id);
  }

  /** @param {Chain | null} chain */
  render(chain) {
    const shown = chain?.id === this.#id ? chain : null;
    redraw(this.#words, shown, () => {
      if (!shown || shown.refusal) return h("p", { class: "soft" }, t(`leaders.${shown?.refusal ?? "loading"}`));
      const day = new Date(shown.finished_at * 1000).toLocaleDateString(locale(), { dateStyle: "long" });
      return [timedChain(shown.links, shown.language), h("p", { class: "soft small" }, `${shown.ending} · ${day}`)];
    });
  }
}
