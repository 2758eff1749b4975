// The way from one page to another. The browser changes the address, and Streamlit follows it.
// With st.switch_page, any run that the old page asked for meanwhile would undo the change.

import { announceAddress, ignoreStreamlitsSteps, replaceAddress } from "../shared/address.js";
import { confirmLeaving, keptQuery, pushAddress } from "../shared/leaving.js";

/** An address that belongs to no page is never drawn, so the requests must end. */
const MAX_REQUESTS = 20;

export class Navigation {
  /** How often the server was asked for a page since the last one arrived. */
  #requests = 0;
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
    addEventListener("popstate", this.#followAddress);
  }

  /**
   * Go on from the page that was drawn to another, unless the player has left it.
   * @param {string} path
   */
  redirect(path) {
    if (this.#isShown(location.href)) replaceAddress(new URL(`./${path}${location.search}`, location.href));
  }

  stop() {
    removeEventListener("click", this.#followLink);
    removeEventListener("popstate", this.#followAddress);
    ignoreStreamlitsSteps(false);
  }

  /** @param {string} address */
  #isShown(address) {
    return new URL(`./${this.#shownPath()}`, address).pathname === new URL(address).pathname;
  }

  // Any component can link to a page: <a href="./scores" data-page="scores">.
  #followLink = (/** @type {MouseEvent} */ event) => {
    const link = event.target instanceof Element ? event.target.closest("a[data-page]") : null;
    if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const url = new URL(link.href);
    url.search ||= keptQuery(link.dataset.page ?? "");
    if (!this.#requests && this.#isShown(url.href)) return;
    confirmLeaving(() => {
      if (url.href !== location.href) pushAddress(url);
      announceAddress();
    });
  };

  // Streamlit does not repeat a request that a lost connection swallowed, so this asks until the page is drawn.
  #followAddress = async () => {
    if (!this.#requests && this.#isShown(location.href)) return;
    const request = ++this.#requests;
    ignoreStreamlitsSteps(true);
    await this.#ask();
    if (request !== this.#requests) return; // the address has changed again
    if (!this.#isShown(location.href) && request < MAX_REQUESTS) return announceAddress();
    this.#requests = 0;
    ignoreStreamlitsSteps(false);
  };
}
