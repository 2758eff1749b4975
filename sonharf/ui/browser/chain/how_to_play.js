// How Son Harf is played: an example and three steps, for the list and the clock that are chosen.

import { wordTiles } from "../board/pieces.js";
import { h, redraw } from "../shared/dom.js";
import { steps } from "../shared/pieces.js";
import { t } from "../shared/texts.js";
import { choices, listLanguage } from "./choices.js";

/** @type {Record<string, string[]>} The layout expects five letters, and then at most six. */
const EXAMPLES = {
  "names tr": ["HASAN", "NİYAZİ"],
  "names en": ["SUSAN", "NATHAN"],
  "places tr": ["SİVAS", "SAMSUN"],
  "countries tr": ["MISIR", "RUANDA"],
  "countries en": ["JAPAN", "NORWAY"],
  "words tr": ["KÖPEK", "KARPUZ"],
};

export function howToPlay() {
  const element = h("div", { class: "stack how-to-play" });

  /** @param {number} standardSeconds */
  function render(standardSeconds) {
    const { category, turn } = choices();
    const language = listLanguage();
    const seconds = turn === "standard" ? standardSeconds : Number(turn) || null;
    const [first, second] = EXAMPLES[`${category} ${language}`] ?? EXAMPLES[`names ${language}`];
    const noun = t(`chain.noun_${category}`);
    redraw(element, [seconds, language, category], () => [
      h(
        "div",
        { class: "example", role: "img", lang: language, "aria-label": `${first} → ${second}` },
        wordTiles(first, { [first.length - 1]: "gold" }),
        wordTiles(second, { 0: "gold", [second.length - 1]: "primary" }),
      ),
      steps(["1", "2", seconds ? "3" : "no_clock"].map((step) => t(`chain.how_${step}`, { seconds, noun }))),
    ]);
  }

  return { element, render };
}
