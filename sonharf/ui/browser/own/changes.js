// What the reader left out, and what it split or shortened. A tap puts each back as it was written.

/** @import { ChangesOfAKind } from "#python/play/list_proposal" */
/** @import { Change } from "#python/words/own/reading" */

import { h, redraw } from "../shared/dom.js";
import { language, t } from "../shared/texts.js";

/** @param {(textOrKind: string) => void} keep */
export function readerChanges(keep) {
  const leftOut = foldedChanges("own-left-out", "own.left_out", keep);
  const changed = foldedChanges("own-changed", "own.changed", keep);
  const isChanged = (/** @type {ChangesOfAKind} */ { shown }) => shown[0].entries.length > 0;

  return {
    element: h("div", {}, leftOut.element, changed.element),
    /** @param {ChangesOfAKind[]} changes */
    render(changes) {
      leftOut.render(changes.filter((each) => !isChanged(each)));
      changed.render(changes.filter(isChanged));
    },
  };
}

/**
 * @param {string} testId
 * @param {string} title a text's key
 * @param {(textOrKind: string) => void} keep
 */
function foldedChanges(testId, title, keep) {
  const summary = h("summary");
  const list = h("ul", { tabindex: 0 });
  const element = h("details", { class: "changes small", "data-testid": testId }, summary, list);

  /** @param {ChangesOfAKind} changes */
  function group({ kind, count, shown }) {
    const all = h(
      "button",
      { class: "button quiet", "data-testid": "own-keep-all", onclick: () => keep(kind) },
      t("own.keep_all"),
    );
    const mayKeepAll = count > 1 && shown.some((change) => change.can_keep);
    const heading = h("li", {}, h("span", {}, h("strong", {}, t(`own.changes_${kind}`))), mayKeepAll && all);
    return [heading, ...shown.map(item), count > shown.length && h("li", {}, "…")];
  }

  /** @param {Change} change */
  function item({ text, entries, can_keep: canKeep }) {
    const label = t(entries.length ? "own.keep" : "own.put_back");
    const button = { class: "button", "data-testid": "own-keep", "aria-label": `${label}: ${text}` };
    return h("li", {}, [
      h("span", {}, h("bdi", {}, text), entries.length > 0 && ` → ${entries.join(", ")}`),
      canKeep && h("button", { ...button, onclick: () => keep(text) }, label),
    ]);
  }

  return {
    element,
    /** @param {ChangesOfAKind[]} changes */
    render(changes) {
      const count = changes.reduce((sum, each) => sum + each.count, 0);
      element.hidden = !count;
      redraw(summary, count, () => t(title, { count: count.toLocaleString(language()) }));
      redraw(list, changes, () => changes.flatMap(group));
    },
  };
}
