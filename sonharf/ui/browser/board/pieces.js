// Small elements and sentences that the board shares with the screens before and after a game.

/** @import { BoardView, LossView } from "#python/play/chain/board_view" */

import { h, redraw } from "../shared/dom.js";
import { hasText, t } from "../shared/texts.js";

/**
 * A word in tiles. They are inline, so that it reads, copies and wraps as text.
 * @param {string} word
 * @param {Record<number, string>} colours by place
 */
export function wordTiles(word, colours) {
  const letters = [...word];
  const tiles = letters.map((letter, index) =>
    letter === " " ? " " : h("span", { class: `tile pop ${colours[index] ?? ""}`, style: `--index:${index}` }, letter),
  );
  const longest = Math.max(...word.split(" ").map((part) => part.length));
  const count = Math.min(14, letters.length <= 11 ? letters.length : Math.max(11, longest));
  return h("span", { class: "word-tiles", style: `--count:${count}` }, tiles);
}

/** The chain's newest word, and under it the letter that the next word must start with. */
export function wordAndLetter() {
  const word = h("p", { class: "word", "data-testid": "word" });
  const letter = h("strong", { class: "letter", "data-testid": "letter" });
  const prompt = h("span");
  const cue = h("div", { class: "cue" }, letter, prompt);
  return {
    element: h("div", { class: "word-and-letter" }, word, cue),
    word,
    cue,
    /** @param {Pick<BoardView, "word" | "mark" | "letter" | "language"> & {prompt: string}} share */
    render(share) {
      word.lang = letter.lang = share.language;
      word.hidden = !share.word;
      redraw(word, [share.word, share.mark], () => wordTiles(share.word, { [share.mark]: "gold" }));
      redraw(letter, share.letter, () => share.letter);
      redraw(prompt, share.prompt, () => share.prompt);
    },
  };
}

/** Two linked names, as a picture of the game. */
export function exampleChain() {
  const tiles = [wordTiles("HASAN", { 4: "gold" }), wordTiles("NİYAZİ", { 0: "gold", 5: "primary" })];
  return h("div", { class: "example", "aria-hidden": "true" }, tiles);
}

/** Five bars that follow the --level that is set on them. */
export function levelMeter() {
  const bars = [0.45, 0.75, 1, 0.75, 0.45].map((reach) => h("i", { style: `--reach:${reach}` }));
  return h("span", { class: "meter", "data-testid": "level", "aria-hidden": "true" }, bars);
}

/**
 * Why the last word did not count.
 * @param {BoardView} board
 */
export function remarkText({ remark, letter, category }) {
  if (!remark) return "";
  const { miss, word, source } = remark;
  if (miss === "unsure") return t(word ? "chain.miss_unsure" : "chain.miss_unclear", { word });
  if (miss === "sounds_alike") return t("chain.miss_sounds_alike", { word });
  if (miss === "not_listed" && category === "names") return t("chain.miss_not_a_name", { word });
  const what = t(source === "voice" ? "chain.heard" : "chain.typed_word", { word });
  return `${what} ${t(`chain.miss_${miss}`, { letter })}`;
}

/**
 * Why a life was lost.
 * @param {LossView} loss
 * @param {number | null} seat the reader's, in a room
 */
export function causeOf(loss, seat) {
  const key = `chain.cause_${loss.ending}`;
  return t(loss.seat === seat && hasText(`${key}_you`) ? `${key}_you` : key, loss);
}
