// Removing an own list, undoing a change to it, and going back to an earlier one.

/** @import { Source } from "./saved.js" */

import { announce, h, redraw } from "../shared/dom.js";
import { t } from "../shared/texts.js";
import { currentList, earlierLists, forgetEarlier, pastedText } from "./saved.js";
import { isTemporary } from "./summary.js";

const TITLE_LENGTH = 40;

/** @param {{replace: (source: Source | null) => void, retry: () => void, onChange: () => void}} editor */
export function listActions({ replace, retry, onChange }) {
  const again = button("own-retry", retry);
  const undo = button("own-undo", () => replace(original(currentList()) ?? earlierLists()[0] ?? currentList()));
  const clear = button("own-clear", () => {
    replace(null);
    announce(t("own.cleared"));
  });
  const summary = h("summary");
  const items = h("ul");
  const earlier = h("details", { class: "changes small", "data-testid": "own-earlier" }, summary, items);
  const element = h("div", {}, h("div", { class: "row" }, again, undo, clear), earlier);

  /** @param {Source} source */
  function item(source) {
    const forget = () => {
      forgetEarlier(source);
      onChange();
    };
    return h("li", {}, [
      h("span", {}, h("bdi", {}, titleOf(source))),
      button("own-restore", () => replace(source), t("own.restore")),
      button("own-forget", forget, t("own.forget")),
    ]);
  }

  return {
    element,
    /** @param {{source: Source | null, fault?: string}} share */
    render({ source, fault }) {
      const lists = earlierLists();
      const isChanged = Boolean(original(source));
      again.hidden = !fault || !isTemporary(fault);
      undo.hidden = !isChanged && !lists.length;
      clear.hidden = !source;
      earlier.hidden = !lists.length;
      redraw(again, null, () => t("own.retry"));
      redraw(undo, isChanged, () => t(isChanged ? "own.undo" : "own.undo_replacement"));
      redraw(clear, null, () => t("own.clear"));
      redraw(summary, lists.length, () => t("own.earlier", { count: lists.length }));
      redraw(items, lists, () => lists.map(item));
    },
  };
}

/**
 * The list before the player's edits, or else before their other choices. Null if there are none.
 * @param {Source | null} source
 * @returns {Source | null}
 */
function original(source) {
  if (!source?.bytes) return null;
  if (source.edited !== null) return { ...source, edited: null, meanings: undefined };
  const hasChoices = source.column !== null || source.sheet || source.kept?.length;
  return hasChoices ? { ...source, column: null, sheet: null, kept: [] } : null;
}

/** @param {Source} source */
function titleOf(source) {
  const text = (source.edited ?? pastedText(source))
    .slice(0, 200)
    .trim()
    .replace(/\s*\n\s*/g, ", ");
  const start = text.length > TITLE_LENGTH ? `${text.slice(0, TITLE_LENGTH)}…` : text;
  return [source.name, start].filter(Boolean).join(": ");
}

/**
 * @param {string} testId
 * @param {() => void} onclick
 */
function button(testId, onclick, text = "") {
  return h("button", { class: "button quiet", "data-testid": testId, onclick }, text);
}
