import { h } from "./dom.js";

/**
 * Radio buttons that look like one switch.
 * @param {string} name
 * @param {string} legend
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 * @param {(value: string) => void} onChoose
 */
export function choice(name, legend, options, chosen, onChoose) {
  const radios = options.map(([value, label]) => {
    const radio = { type: "radio", name, value, checked: value === chosen };
    const input = h("input", { ...radio, onchange: () => onChoose(value) });
    return h("label", {}, input, h("span", {}, label));
  });
  return h(
    "fieldset",
    { class: "choice", "data-testid": name },
    h("legend", { class: "label" }, legend),
    h("div", { class: "choice-options" }, radios),
  );
}
