/**
 * Change the address with no new step for Back, and have Streamlit follow it.
 * @param {URL} url
 */
export function replaceAddress(url) {
  history.replaceState({}, "", url);
  dispatchEvent(new PopStateEvent("popstate"));
}
