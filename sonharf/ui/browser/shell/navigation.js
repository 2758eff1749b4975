// The way from one page to another. The browser changes the address, and Streamlit follows it.
// With st.switch_page, any run that the old page asked for meanwhile would undo the change.

import { announceAddress, limitStreamlitsSteps, replaceAddress } from "../shared/address.js";
import { confirmLeaving, keptQuery, pushAddress } from "../shared/leaving.js";

/** An address that belongs to no page is never drawn. After this many requests, it is replaced. */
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
    // Streamlit may change only the query of the open page, as Skorlar's filters do.
    limitStreamlitsSteps((url) => !this.#requests && url.pathname === location.pathname);
  }

  /**
   * Call it whenever the server has drawn a page. After a reconnection, that may be one that the player has left.
   * @param {string | null} forward the path that this page redirects to
   */
  notePage(forward) {
    if (this.#isShown(location.href)) {
      if (forward) replaceAddress(new URL(`./${forward}${location.search}`, location.href));
    } else if (!this.#requests) {
      confirmLeaving(announceAddress);
    }
  }

  stop() {
    removeEventListener("click", this.#followLink);
    removeEventListener("popstate", this.#followAddress);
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
    await this.#ask();
    if (request !== this.#requests) return; // the address has changed again
    if (this.#isShown(location.href)) this.#requests = 0;
    else if (request < MAX_REQUESTS) announceAddress();
    else replaceAddress(new URL(`./${this.#shownPath()}`, location.href));
  };
}
