// The browser sets the address, and Streamlit follows it.

const pushState = history.pushState.bind(history);

/**
 * Add a step for Back.
 * @param {object} state
 * @param {string | URL} [url] the current address, unless given
 */
export function addStep(state, url) {
  pushState(state, "", url);
}

/**
 * Change the address with no new step for Back, and have Streamlit follow it.
 * @param {URL} url
 */
export function replaceAddress(url) {
  history.replaceState({}, "", url);
  announceAddress();
}

/** Have Streamlit draw the page at the current address. */
export function announceAddress() {
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * Streamlit adds a step for each reply whose address is not the current one, even if the player has left that
 * page since. It has no setting for this, so `history.pushState` is replaced. `addStep` is not affected.
 * @param {(url: URL) => boolean} isAllowed
 */
export function limitStreamlitsSteps(isAllowed) {
  history.pushState = (state, _, address) => {
    const url = new URL(address ?? "", location.href);
    if (isAllowed(url)) addStep(state, url);
  };
}
