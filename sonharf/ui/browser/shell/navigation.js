// The way from one page to another. The browser changes the address, and Streamlit follows it.
// With st.switch_page, any run that the old page asked for meanwhile would undo the change.

import { replaceAddress } from "../shared/address.js";
import { confirmLeaving, keptQuery, pushAddress } from "../shared/leaving.js";

export class Navigation {
  /** The address that was asked for, until its page is shown. */
  #wanted = "";
  #shownPath;
  #ask;

  /**
   * @param {() => string} shownPath the path of the page that the server drew last
   * @param {() => Promise<unknown>} ask settles when the server has drawn a page again
   */
  constructor(shownPath, ask) {
    this.#shownPath = shownPath;
    this.#ask = ask;
    addEventListener("click", this.#followLink);
    addEventListener("popstate", this.#onBack);
  }

  /**
   * Streamlit does not repeat a request that a lost connection swallowed, so this asks until the page is drawn.
   * @param {string} address
   * @param {{isStep: boolean}} how a step can be undone with Back
   */
  async open(address, { isStep }) {
    const url = new URL(address, document.baseURI);
    if (this.#wanted ? this.#wanted === url.href : this.#isShown(url)) return;
    this.#wanted = url.href;
    if (isStep) pushAddress(url);
    while (this.#wanted === url.href) {
      replaceAddress(url);
      await this.#ask();
      if (this.#wanted === url.href && this.#isShown(url)) this.#wanted = "";
    }
  }

  stop() {
    removeEventListener("click", this.#followLink);
    removeEventListener("popstate", this.#onBack);
  }

  /** @param {URL} url */
  #isShown(url) {
    return new URL(`./${this.#shownPath()}`, url).pathname === url.pathname;
  }

  // Any component can link to a page: <a href="./scores" data-page="scores">.
  #followLink = (/** @type {MouseEvent} */ event) => {
    const link = event.target instanceof Element ? event.target.closest("a[data-page]") : null;
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const url = new URL(link.href);
    url.search ||= keptQuery(link.dataset.page ?? "");
    if (this.#wanted || !this.#isShown(url)) confirmLeaving(() => this.open(url.href, { isStep: true }));
  };

  #onBack = (/** @type {PopStateEvent} */ event) => {
    if (event.isTrusted) this.#wanted = "";
  };
}
