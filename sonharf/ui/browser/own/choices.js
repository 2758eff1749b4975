// What the player can choose about a file: its sheet, its column, and given names only.

/** @import { Proposal } from "#python/play/list_proposal" */
/** @import { Source } from "./saved.js" */

import { h, redraw } from "../shared/dom.js";
import { t } from "../shared/texts.js";

/** @param {(chosen: Partial<Source>) => void} choose */
export function readerChoices(choose) {
  const sheet = labelledSelect("own-sheet", (number) => choose({ sheet: number || null, column: null }));
  const column = labelledSelect("own-column", (number) => choose({ column: number }));
  const box = h("input", { type: "checkbox", "data-testid": "own-given-names" });
  const boxText = h("span");
  const givenNames = h("label", { class: "notice tick" }, box, boxText);
  const element = h("div", { class: "stack" }, sheet.element, column.element, givenNames);
  box.onchange = () => choose({ givenNames: box.checked });

  return {
    element,
    /** @param {{source: Source, proposal: Proposal} | null} share */
    render(share) {
      element.hidden = !share;
      if (!share) return;
      const { source, proposal } = share;
      const { sheets, columns, doubt } = proposal;
      sheet.render({
        label: t("own.which_sheet"),
        options: sheets.map((name, index) => [index + 1, name]),
        all: t("own.all_sheets"),
        value: source.sheet ?? 0,
      });
      column.render({
        label: t("own.which"),
        options: columns.map(({ number, header, examples }) => [
          number,
          `${header || t("own.column", { number })}: ${examples.join(", ")}`,
        ]),
        all: t("own.all_columns"),
        value: source.column ?? proposal.column,
        why: doubt ? t(`own.doubt_${doubt}`) : "",
      });
      box.checked = source.givenNames;
      givenNames.hidden = !proposal.has_full_names && !source.givenNames;
      redraw(boxText, null, () => [
        h("strong", {}, t("own.given_names")),
        h("span", { class: "small why" }, t("own.given_names_why")),
      ]);
      element.hidden = [...element.children].every((child) => child.hasAttribute("hidden"));
    },
  };
}

/**
 * A choice among numbered options, with 0 for all of them. With a single option, only `why` is shown.
 * @param {string} testId
 * @param {(number: number) => void} onChoice
 */
function labelledSelect(testId, onChoice) {
  const select = h("select", { class: "field", "data-testid": testId, onchange: () => onChoice(Number(select.value)) });
  const title = h("span", { class: "label" });
  const reason = h("span", { class: "small why" });
  const element = h("label", {}, title, select, reason);

  return {
    element,
    /** @param {{label: string, options: [number, string][], all: string, value: number, why?: string}} share */
    render({ label, options, all, value, why = "" }) {
      title.hidden = select.hidden = options.length < 2;
      reason.hidden = !why;
      element.hidden = select.hidden && !why;
      element.classList.toggle("notice", Boolean(why));
      title.textContent = label;
      reason.textContent = why;
      redraw(select, options, () => [...options, [0, all]].map(([value, text]) => h("option", { value }, text)));
      if (select.value !== String(value)) select.value = String(value);
    },
  };
}
