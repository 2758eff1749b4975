// What the page says about a proposed list, and the choices that go with it.

import { h } from "../shared/dom.js";
import { language, t } from "../shared/texts.js";

const EXAMPLES = 8;

/** @import { Proposal } from "./upload.js" */

/**
 * @param {Proposal} proposal
 * @param {(column: number) => void} onChoice
 * @param {boolean} isChosen the player has chosen, so nothing is in doubt
 */
export function columnChoice({ columns, column, doubt }, onChoice, isChosen) {
  const options = columns.map(({ number, header, examples }) =>
    h("option", { value: number }, `${header || t("own.column", { number })}: ${examples.join(", ")}`),
  );
  const all = h("option", { value: 0 }, t("own.all_columns"));
  const select = h("select", { class: "field", "data-testid": "own-column" }, options, all);
  select.value = String(column);
  select.onchange = () => onChoice(Number(select.value));
  const why = doubt && !isChosen && h("span", { class: "small why" }, t(`own.doubt_${doubt}`));
  return h("label", { class: why ? "notice" : "" }, h("span", { class: "label" }, t("own.which")), select, why);
}

/**
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChoice
 */
export function givenNamesChoice(checked, onChoice) {
  const box = h("input", { type: "checkbox", checked, "data-testid": "own-given-names" });
  box.onchange = () => onChoice(box.checked);
  const text = h(
    "span",
    {},
    h("strong", {}, t("own.given_names")),
    h("span", { class: "small why" }, t("own.given_names_why")),
  );
  return h("label", { class: "notice tick" }, box, text);
}

/** @param {Proposal} proposal */
export function summary({ entries, count }) {
  const examples = entries.split("\n", EXAMPLES).join(", ");
  return h("p", { class: "notice good" }, [
    h("strong", {}, t("own.read", { count: count.toLocaleString(language()) })),
    ` ${examples}${count > EXAMPLES ? " …" : ""}`,
  ]);
}

/**
 * @param {Proposal} proposal
 * @param {(language: string) => void} onLanguage
 */
export function warnings({ other_language: other, chains }, onLanguage) {
  const switchButton = (/** @type {string} */ to) =>
    h(
      "button",
      { class: "button", "data-testid": "own-language", onclick: () => onLanguage(to) },
      t(`own.play_in_${to}`),
    );
  return [
    other && h("div", { class: "notice stack" }, h("p", {}, t(`own.looks_${other}`)), switchButton(other)),
    chains && h("p", { class: chains === "few" ? "notice" : "notice bad" }, t(`own.chains_${chains}`)),
  ];
}

/** @param {Proposal} proposal */
export function leftOut({ left_out: shown, left_out_count: count }) {
  const items = shown.map(([text, reason]) => h("li", {}, h("bdi", {}, text), ` (${t(`own.left_${reason}`)})`));
  return (
    count > 0 &&
    h("details", { class: "small" }, [
      h("summary", {}, t("own.left_out", { count: count.toLocaleString(language()) })),
      h("ul", {}, items, count > shown.length && h("li", {}, "…")),
    ])
  );
}
