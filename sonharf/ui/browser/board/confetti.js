// A shower of letter tiles for a win or a record.

import { h } from "../shared/dom.js";

const PIECES = 36;
const COLOURS = ["primary", "gold", "accent"];

/**
 * @param {HTMLElement} parent
 * @param {string} text whose letters fall
 */
export function showerLetters(parent, text) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const letters = [...text.replaceAll(" ", "")];
  const pieces = Array.from({ length: PIECES }, (_, index) =>
    h(
      "span",
      { class: `tile ${COLOURS[index % COLOURS.length]}`, style: `left: ${(100 * index) / PIECES}%` },
      letters[index % letters.length],
    ),
  );
  const shower = h("div", { class: "confetti", "aria-hidden": "true", "data-testid": "confetti" }, pieces);
  parent.append(shower);
  const falls = pieces.map((piece) => {
    const [drift, turn] = [160 * (Math.random() - 0.5), 900 * (Math.random() - 0.5)];
    const timing = { duration: 1500 + 900 * Math.random(), delay: 700 * Math.random(), easing: "ease-in" };
    return piece.animate({ transform: ["none", `translate(${drift}px, 115vh) rotate(${turn}deg)`] }, timing).finished;
  });
  Promise.allSettled(falls).then(() => shower.remove());
}
