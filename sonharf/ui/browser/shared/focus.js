// Where the player is on the page: the keyboard's focus, and the scroll.

/**
 * The element that last had the focus, then its ancestors. A removed element no longer knows them.
 * @type {HTMLElement[]}
 */
let trail = [];

addEventListener("focusin", (event) => {
  const path = event.composedPath().filter((each) => each instanceof HTMLElement);
  if (path.some((each) => each.matches("main"))) trail = path;
});

// Streamlit's "Connection error" makes the page inert, and does not give the focus back.
new MutationObserver(() => {
  if (document.activeElement !== document.body) return;
  trail[0]?.focus({ preventScroll: true });
  rescueFocus();
}).observe(document.body, { subtree: true, attributeFilter: ["inert"] });

/**
 * If the focused control has been removed, hidden or disabled, focus the nearest heading or container.
 * Another control is never chosen, since a late Enter would press it.
 */
export function rescueFocus() {
  const [last, ...around] = trail;
  const current = document.activeElement;
  if (!last || (current !== last && current !== document.body)) return;
  if (isShown(last) && !last.matches(":disabled")) return;
  const place = around.find((each) => each.closest(".sh") && isShown(each) && !each.matches("fieldset"));
  const headings = /** @type {NodeListOf<HTMLElement>} */ (
    place?.querySelectorAll("h1, h2") ?? document.querySelectorAll(".sh h1")
  );
  const target = [...headings].find(isShown) ?? place;
  if (target) focusOn(target);
}

/** @param {HTMLElement} element such as a heading, which Tab passes by */
export function focusOn(element) {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/**
 * A `mousedown` handler that stops a button from taking the focus, so that a phone's keyboard stays open.
 * @param {Event} event
 */
export function keepFocus(event) {
  event.preventDefault();
}

/** Whether the player is in the middle of a word or a line, and must not be disturbed. */
export function isTyping() {
  const current = document.activeElement;
  return current instanceof HTMLInputElement && current.offsetParent !== null && current.value !== "";
}

export function scrollToTop() {
  document.querySelector("main")?.scrollTo(0, 0);
}

/** @param {HTMLElement} element */
function isShown(element) {
  return element.getClientRects().length > 0;
}
